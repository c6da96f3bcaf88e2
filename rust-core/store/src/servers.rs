//! Which of the servers on a MySQL database may open another's saved rooms.
//!
//! A data folder that is moved or restored gets a new id, as a copy does, since its files cannot
//! tell the two apart. The database can: after a move, the old id never runs again. So a server
//! succeeds each server of its family that has not been seen running since its own first start.
//! And so that no room is orphaned for good, all succeed a server that has been away for a day.
//!
//! "Since" is by a count of check-ins, "running" is a lock that MySQL releases with the connection,
//! and hours are counted by a server that runs. So no clocks are compared.

use crate::connection::values;
use crate::store::{Access, Transaction};
use crate::{Error, Location, Store};

/// A server that has been away while others ran for this many hours is taken to be gone.
pub(crate) const GONE_AFTER_HOURS: i64 = 24;

/// The name of a server's lock. Locks are shared by all databases, and have 64 characters at most.
macro_rules! lock_of {
    ($server:literal) => {
        concat!("SHA2(CONCAT(DATABASE(), ' ', ", $server, "), 256)")
    };
}

impl Store {
    /// Makes sure that this server is known to be running. Call it every few seconds: it is one
    /// small read, unless the connection is new.
    pub async fn check_in(&self) -> Result<(), Error> {
        if matches!(self.location(), Location::File(_)) {
            return Ok(());
        }
        let mut checked_in_on = self.checked_in_on.lock().await;
        let sql = concat!(
            "SELECT CAST(CONNECTION_ID() AS SIGNED), CAST(IF(IS_USED_LOCK(",
            lock_of!("?"),
            ") IS NULL, GET_LOCK(",
            lock_of!("?"),
            ", 0), 0) AS SIGNED)"
        );
        let rows: Vec<(i64, i64)> = self
            .read(sql, values![&*self.server, &*self.server])
            .await?;
        let (connection, is_newly_locked) = rows.first().copied().unwrap_or_default();
        if is_newly_locked == 1 || *checked_in_on != Some(connection) {
            *checked_in_on = None;
            let mut transaction = self.begin(Access::Write).await?;
            transaction.note_who_is_running().await?;
            transaction.commit().await?;
            *checked_in_on = Some(connection);
        }
        Ok(())
    }

    /// Counts an hour against every server that is not running. Call it once an hour.
    pub async fn count_hour(&self) -> Result<(), Error> {
        if matches!(self.location(), Location::File(_)) {
            return Ok(());
        }
        let mut transaction = self.begin(Access::Write).await?;
        let running = transaction.note_who_is_running().await?;
        // One server counts for all.
        if running.iter().min() == Some(&self.server) {
            let sql = "UPDATE madang_servers SET hours_away = hours_away + 1";
            transaction.execute(sql, values![]).await?;
            transaction.note_who_is_running().await?;
        }
        transaction.commit().await
    }
}

impl Transaction<'_> {
    /// Returns their ids.
    async fn note_who_is_running(&mut self) -> Result<Vec<String>, Error> {
        let store = self.store;
        let sql = "SELECT CAST(COALESCE(MAX(last_seen), 0) + 1 AS SIGNED) FROM madang_servers";
        let rows: Vec<(i64,)> = self.fetch(sql, values![]).await?;
        let now = rows.first().map_or(1, |row| row.0);

        let sql = "INSERT IGNORE INTO madang_servers
            (server, family, first_seen, last_seen, hours_away) VALUES (?, ?, ?, 0, 0)";
        self.execute(sql, values![&*store.server, &*store.family, now])
            .await?;
        let sql = concat!(
            "SELECT server FROM madang_servers WHERE server = ? OR IS_USED_LOCK(",
            lock_of!("server"),
            ") IS NOT NULL"
        );
        let running: Vec<(String,)> = self.fetch(sql, values![&*store.server]).await?;
        for (server,) in &running {
            let sql = "UPDATE madang_servers SET last_seen = ?, hours_away = 0 WHERE server = ?";
            self.execute(sql, values![now, &**server]).await?;
        }
        Ok(running.into_iter().map(|(server,)| server).collect())
    }
}
