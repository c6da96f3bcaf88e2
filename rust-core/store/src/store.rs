//! The store's two connections, one that reads and one that writes, and transactions on them.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, MutexGuard, OnceCell};

use crate::connection::{Checked, Connection, Row, Value, values};
use crate::debts::StaleDebts;
use crate::outage::Outage;
use crate::{Error, Item, Location, Unreadable, schema};

/// One server's way into the database. It connects when first used, and again after any failure.
pub struct Store {
    location: Location,
    pub(crate) server: String,
    pub(crate) family: String,
    pub(crate) stale_debts: parking_lot::Mutex<StaleDebts>,
    /// MySQL's id of the connection that this server last checked in on.
    pub(crate) checked_in_on: Mutex<Option<i64>>,
    reader: Mutex<Option<Connection>>,
    writer: Mutex<Option<Connection>>,
    /// Ordinary writes queue here first, so that an urgent one waits for one of them at most.
    ordinary_writes: Mutex<()>,
    /// Set once the database has been checked and migrated.
    prepared: OnceCell<()>,
    outage: Outage,
    unreadable: Unreadable,
    closed: AtomicBool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
    /// A write of a debt, for which a player's hearing waits.
    Urgent,
}

/// Dropped before its commit, it takes the connection with it, which rolls it back. So a call that
/// was given up on cannot land later, on top of a newer one.
pub(crate) struct Transaction<'a> {
    pub(crate) store: &'a Store,
    connection: Connection,
    slot: MutexGuard<'a, Option<Connection>>,
    _turn: Option<MutexGuard<'a, ()>>,
    access: Access,
}

impl Store {
    /// `server` tells this server's debts and rooms from those of others on the same database. It
    /// has at most 64 characters.
    pub fn new(location: Location, server: &str) -> Self {
        Self {
            location,
            server: server.to_owned(),
            family: server.to_owned(),
            stale_debts: parking_lot::Mutex::default(),
            checked_in_on: Mutex::default(),
            reader: Mutex::default(),
            writer: Mutex::default(),
            ordinary_writes: Mutex::default(),
            prepared: OnceCell::new(),
            outage: Outage::default(),
            unreadable: Unreadable::default(),
            closed: AtomicBool::default(),
        }
    }

    /// Says that this server's folder descends, by copying or moving, from that of the server
    /// `family`. Otherwise it is the first of a family of its own.
    pub fn in_family(mut self, family: &str) -> Self {
        family.clone_into(&mut self.family);
        self
    }

    /// Connects now, checks the database and migrates it.
    ///
    /// # Errors
    /// The database is newer or corrupt, and was left as it was. One that is only down is logged
    /// and tried again later.
    pub async fn open(&self) -> Result<(), Error> {
        match self.prepare().await {
            Err(error @ (Error::Down(_) | Error::Tls(_))) => {
                self.outage.failed(&self.location, &error, Access::Read);
                self.outage.failed(&self.location, &error, Access::Write);
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Where the database is.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Whether the last attempt to read, or the last to write, failed.
    pub fn is_down(&self) -> bool {
        self.outage.is_on()
    }

    /// What has been found that cannot be used.
    pub fn unreadable(&self) -> &Unreadable {
        &self.unreadable
    }

    /// Writes something harmless and reads it, to learn whether both work.
    pub async fn probe(&self) -> Result<(), Error> {
        let mut transaction = self.begin(Access::Write).await?;
        transaction.links_changed().await?;
        transaction.commit().await?;
        self.links_revision().await.map(drop)
    }

    /// Disconnects for good, after the calls that are under way.
    pub async fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
        for slot in [&self.reader, &self.writer] {
            if let Some(connection) = slot.lock().await.take() {
                connection.close().await;
            }
        }
    }

    /// Writers take turns, across all servers: there is little to write, and no race is left to
    /// think about. Readers wait for no writer, and no writer for them.
    pub(crate) async fn begin(&self, access: Access) -> Result<Transaction<'_>, Error> {
        let turn = match access {
            Access::Write => Some(self.ordinary_writes.lock().await),
            Access::Read | Access::Urgent => None,
        };
        let mut slot = match access {
            Access::Read => self.reader.lock().await,
            Access::Write | Access::Urgent => self.writer.lock().await,
        };
        if self.closed.load(Ordering::Relaxed) {
            return Err(Error::Down("Madang is stopping".to_owned()));
        }
        self.outage.rest(access)?;
        let entered = self.enter(slot.take(), access).await;
        Ok(Transaction {
            store: self,
            connection: self.noted(entered, access)?,
            slot,
            _turn: turn,
            access,
        })
    }

    /// The rows of one query. See [`Transaction::fetch`].
    pub(crate) async fn read<T: Row>(
        &self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<T>, Error> {
        let mut transaction = self.begin(Access::Read).await?;
        let rows = transaction.fetch(sql, values).await?;
        transaction.commit().await?;
        Ok(rows)
    }

    /// Begins a transaction on the connection that is open, or else on a new one.
    async fn enter(&self, open: Option<Connection>, access: Access) -> Result<Connection, Error> {
        if let Some(mut connection) = open {
            match begin_on(&mut connection, access).await {
                Ok(()) => return Ok(connection),
                Err(error) if matches!(connection, Connection::Sqlite(_)) => return Err(error),
                // MySQL drops idle connections, so an old one that fails is no outage yet.
                Err(_) => {}
            }
        }
        self.prepare().await?;
        let mut connection = Connection::open(&self.location).await?;
        begin_on(&mut connection, access).await?;
        Ok(connection)
    }

    async fn prepare(&self) -> Result<(), Error> {
        let prepare = || schema::prepare(&self.location);
        self.prepared.get_or_try_init(prepare).await.copied()
    }

    fn noted<T>(&self, result: Result<T, Error>, access: Access) -> Result<T, Error> {
        result.inspect_err(|error| self.outage.failed(&self.location, error, access))
    }
}

/// The version is checked every time, as another server on the database may have been updated.
async fn begin_on(connection: &mut Connection, access: Access) -> Result<(), Error> {
    let version = if access == Access::Read {
        connection.run("BEGIN").await?;
        schema::read_version(connection).await?
    } else {
        schema::begin_writing(connection).await?
    };
    schema::accept(version)
}

impl Transaction<'_> {
    /// Returns the number of rows that the statement touched.
    pub(crate) async fn execute(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<u64, Error> {
        let outcome = self.connection.execute(sql, values).await;
        self.store.noted(outcome, self.access)
    }

    /// The rows of one query. One that cannot be decoded is reported and left out.
    pub(crate) async fn fetch<T: Row>(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<T>, Error> {
        let mut rows = Vec::new();
        for Checked { key, row } in self.fetch_checked(sql, values).await? {
            match row {
                Some(row) => rows.push(row),
                None => self.store.unreadable.note(Item::Row, &key),
            }
        }
        Ok(rows)
    }

    /// Every `item` there is, as `parse` makes it of its row. Those that it cannot make become the
    /// list of the unreadable ones.
    pub(crate) async fn fetch_every<R: Row, T>(
        &mut self,
        item: Item,
        sql: &'static str,
        parse: impl Fn(R) -> Option<T>,
    ) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        let mut unreadable = BTreeSet::new();
        for Checked { key, row } in self.fetch_checked(sql, values![]).await? {
            match row.and_then(&parse) {
                Some(parsed) => items.push(parsed),
                None => _ = unreadable.insert(key),
            }
        }
        self.store.unreadable.replace(item, &unreadable);
        Ok(items)
    }

    pub(crate) async fn fetch_checked<T: Row>(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<Checked<T>>, Error> {
        let outcome = self.connection.fetch(sql, values).await;
        self.store.noted(outcome, self.access)
    }

    pub(crate) fn pick<T>(&self, sqlite: T, mysql: T) -> T {
        self.connection.pick(sqlite, mysql)
    }

    pub(crate) async fn commit(mut self) -> Result<(), Error> {
        let store = self.store;
        store.noted(self.connection.run("COMMIT").await, self.access)?;
        store.outage.worked(&store.location, self.access);
        // The commit stands even if this fails. The next call then starts on a new connection.
        if self.access == Access::Read || self.connection.checkpoint().await.is_ok() {
            *self.slot = Some(self.connection);
        }
        Ok(())
    }
}
