//! The store's one connection, and transactions on it.

use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, MutexGuard};

use crate::connection::{Connection, Row, Value, values};
use crate::debts::Lookout;
use crate::outage::Outage;
use crate::{Error, Location, schema};

/// One server's way into the database. It connects when first used, and again after any failure.
pub struct Store {
    location: Location,
    pub(crate) server: String,
    pub(crate) lookout: parking_lot::Mutex<Lookout>,
    connection: Mutex<Option<Connection>>,
    outage: Outage,
    closed: AtomicBool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Read,
    Write,
}

/// Dropped before its commit, it takes the connection with it, which rolls it back. So a call that was given up on
/// cannot land later, on top of a newer one.
pub(crate) struct Transaction<'a> {
    store: &'a Store,
    connection: Connection,
    slot: MutexGuard<'a, Option<Connection>>,
    access: Access,
}

impl Store {
    /// `server` tells this server's debts from those of others on the same database. It has at most 64 characters.
    pub fn new(location: Location, server: &str) -> Self {
        Self {
            location,
            server: server.to_owned(),
            lookout: parking_lot::Mutex::default(),
            connection: Mutex::default(),
            outage: Outage::default(),
            closed: AtomicBool::default(),
        }
    }

    /// Connects now, checks the database and migrates it.
    ///
    /// # Errors
    /// The database is newer or corrupt, and was left as it was. One that is only down is logged and tried again later.
    pub async fn open(&self) -> Result<(), Error> {
        match self.connect().await {
            Ok(connection) => *self.connection.lock().await = Some(connection),
            Err(down @ Error::Down(_)) => self.outage.failed(&self.location, &down, Access::Read),
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Where the database is.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Whether the last attempt to use the database failed.
    pub fn is_down(&self) -> bool {
        self.outage.is_on()
    }

    /// Writes something harmless, to learn whether writing works.
    pub async fn probe(&self) -> Result<(), Error> {
        let mut transaction = self.begin(Access::Write).await?;
        transaction.links_changed().await?;
        transaction.commit().await
    }

    /// Disconnects for good, after the call that is under way.
    pub async fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
        if let Some(connection) = self.connection.lock().await.take() {
            connection.close().await;
        }
    }

    /// Writers take turns, across all servers: there is little to write, and no race is left to think about.
    pub(crate) async fn begin(&self, access: Access) -> Result<Transaction<'_>, Error> {
        let mut slot = self.connection.lock().await;
        if self.closed.load(Ordering::Relaxed) {
            return Err(Error::Down("Madang is stopping".to_owned()));
        }
        self.outage.rest()?;
        // MySQL drops idle connections, so an old one that fails is no outage yet.
        let mut connection = slot.take();
        if let Some(old) = &mut connection
            && enter(old, access).await.is_err()
        {
            connection = None;
        }
        let connection = match connection {
            Some(connection) => connection,
            None => {
                let mut fresh = self.noted(self.connect().await, Access::Read)?;
                self.noted(enter(&mut fresh, access).await, access)?;
                fresh
            }
        };
        Ok(Transaction {
            store: self,
            connection,
            slot,
            access,
        })
    }

    /// The rows of one query.
    pub(crate) async fn read<T: Row>(
        &self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<T>, Error> {
        let mut transaction = self.begin(Access::Read).await?;
        let rows = transaction.fetch(sql, values).await?;
        transaction.commit().await.map(|()| rows)
    }

    /// Makes one change.
    pub(crate) async fn write(&self, sql: &'static str, values: Vec<Value>) -> Result<(), Error> {
        let mut transaction = self.begin(Access::Write).await?;
        transaction.execute(sql, values).await?;
        transaction.commit().await
    }

    async fn connect(&self) -> Result<Connection, Error> {
        let mut connection = Connection::open(&self.location).await?;
        if let Err(error) = schema::prepare(&mut connection).await {
            if matches!(connection, Connection::Sqlite(_)) {
                connection.close().await;
            }
            return Err(error);
        }
        Ok(connection)
    }

    fn noted<T>(&self, result: Result<T, Error>, access: Access) -> Result<T, Error> {
        result.inspect_err(|error| self.outage.failed(&self.location, error, access))
    }
}

/// The version is checked every time, as another server on the database may have been updated meanwhile.
async fn enter(connection: &mut Connection, access: Access) -> Result<(), Error> {
    const VERSION: &str = "SELECT version FROM madang_state";
    let (begin, version) = match access {
        Access::Read => ("BEGIN", VERSION),
        Access::Write => connection.pick(
            ("BEGIN IMMEDIATE", VERSION),
            ("BEGIN", "SELECT version FROM madang_state FOR UPDATE"),
        ),
    };
    connection.run(begin).await?;
    let rows: Vec<(i64,)> = connection.fetch(version, values![]).await?;
    rows.into_iter()
        .try_for_each(|(found,)| schema::accept(found))
}

impl Transaction<'_> {
    /// Returns the number of rows that the statement touched.
    pub(crate) async fn execute(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<u64, Error> {
        self.store
            .noted(self.connection.execute(sql, values).await, self.access)
    }

    pub(crate) async fn fetch<T: Row>(
        &mut self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Vec<T>, Error> {
        self.store
            .noted(self.connection.fetch(sql, values).await, self.access)
    }

    pub(crate) async fn commit(mut self) -> Result<(), Error> {
        self.store
            .noted(self.connection.run("COMMIT").await, self.access)?;
        self.store.outage.worked(&self.store.location, self.access);
        *self.slot = Some(self.connection);
        Ok(())
    }
}
