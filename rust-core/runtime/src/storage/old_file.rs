//! The `madang.db` that is left behind when an owner moves to MySQL.

use std::time::{Duration, Instant};

use madang_store::{Error, Location, Store};

use super::Storage;
use crate::folder::LOCAL_SERVER;

impl Storage {
    /// The file, if it is there and is not the database in use.
    pub(crate) fn old_file(&self) -> Option<Location> {
        let file = self.folder.database_file();
        (matches!(self.store.location(), Location::MySql(_)) && file.exists())
            .then_some(Location::File(file))
    }

    /// Takes its debts along, or someone who was out of voice during the move would stay deaf.
    pub(crate) async fn carry_debts_over(&self) {
        let Some(file) = self.old_file() else { return };
        let old = Store::new(file, LOCAL_SERVER);
        if let Err(error) = old.open().await {
            return tracing::warn!("{}", old.location().explain(&error));
        }
        while self.take_debts(&old).await.is_err() {
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
        old.close().await;
    }

    async fn take_debts(&self, old: &Store) -> Result<(), Error> {
        for debt in old.debts(Instant::now(), None).await? {
            // If another server has the debt, that one will release them.
            self.store.claim(debt).await?;
            old.settle(debt).await?;
        }
        Ok(())
    }
}
