//! Which of the servers on a MySQL database have run beside which.
//!
//! A data folder that is moved or restored gets a new id, as a copy does, since its files cannot
//! tell the two apart. The database can: after a move, the old id never runs again. So a server
//! succeeds every server that has not been seen running since its own first start, and opens their
//! rooms as its own.
//!
//! "Since" is by a count of check-ins, and "running" is a lock that MySQL releases with the
//! connection, so no clocks are compared and nobody waits for a time-out.

use crate::connection::values;
use crate::store::Access;
use crate::{Error, Location, Store};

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
            self.note_who_is_running().await?;
            *checked_in_on = Some(connection);
        }
        Ok(())
    }

    async fn note_who_is_running(&self) -> Result<(), Error> {
        let mut transaction = self.begin(Access::Write).await?;
        let sql = "SELECT CAST(COALESCE(MAX(last_seen), 0) + 1 AS SIGNED) FROM madang_servers";
        let rows: Vec<(i64,)> = transaction.fetch(sql, values![]).await?;
        let now = rows.first().map_or(1, |row| row.0);

        let sql = concat!(
            "SELECT server FROM madang_servers WHERE IS_USED_LOCK(",
            lock_of!("server"),
            ") IS NOT NULL"
        );
        let mut running: Vec<(String,)> = transaction.fetch(sql, values![]).await?;
        running.push((self.server.clone(),));
        for (server,) in running {
            let sql = "INSERT INTO madang_servers (server, first_seen, last_seen) VALUES (?, ?, ?)
                ON DUPLICATE KEY UPDATE last_seen = ?";
            let row = values![&*server, now, now, now];
            transaction.execute(sql, row).await?;
        }
        transaction.commit().await
    }
}
