//! A database in memory that outlives its servers, and fails on request.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use madang_discord::{
    Accounts, Claim, Debt, Ledger, Redeemed, Standing, StorageDown, Unlinked, UserId,
};
use parking_lot::{Mutex, MutexGuard};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Health {
    #[default]
    Up,
    Down,
    Hanging,
}

#[derive(Default)]
pub(crate) struct Tables {
    pub(crate) health: Health,
    /// Each code and its player.
    pub(crate) codes: BTreeMap<String, String>,
    pub(crate) links: BTreeMap<UserId, String>,
    pub(crate) wrong_guesses: usize,
    /// Servers whose debts are handed over.
    pub(crate) dead: BTreeSet<&'static str>,
    debts: BTreeMap<Debt, (&'static str, Standing)>,
}

#[derive(Clone, Default)]
pub(crate) struct Database {
    tables: Arc<Mutex<Tables>>,
    server: &'static str,
}

impl Database {
    pub(crate) fn of(&self, server: &'static str) -> Self {
        Self {
            server,
            ..self.clone()
        }
    }

    pub(crate) fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock()
    }

    pub(crate) fn debts(&self) -> usize {
        self.tables().debts.len()
    }

    pub(crate) fn is_due(&self) -> bool {
        self.tables()
            .debts
            .values()
            .any(|&(_, standing)| standing == Standing::Due)
    }

    async fn query<T>(&self, query: impl FnOnce(&mut Tables) -> T) -> Result<T, StorageDown> {
        while self.tables().health == Health::Hanging {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        let mut tables = self.tables();
        if tables.health == Health::Down {
            Err(StorageDown)
        } else {
            Ok(query(&mut tables))
        }
    }

    fn is_ours(&self, tables: &Tables, debt: Debt) -> Option<bool> {
        tables
            .debts
            .get(&debt)
            .map(|&(server, _)| server == self.server)
    }
}

impl Ledger for Database {
    async fn record(&self, debt: Debt) -> Result<Claim, StorageDown> {
        self.query(|tables| {
            if self.is_ours(tables, debt) == Some(false) {
                return Claim::Taken;
            }
            tables.debts.insert(debt, (self.server, Standing::Held));
            Claim::Ours
        })
        .await
    }

    async fn mark_due(&self, debt: Debt) -> Result<(), StorageDown> {
        self.query(|tables| {
            if self.is_ours(tables, debt) == Some(true) {
                tables.debts.insert(debt, (self.server, Standing::Due));
            }
        })
        .await
    }

    async fn clear(&self, debt: Debt) -> Result<(), StorageDown> {
        self.query(|tables| {
            tables
                .debts
                .retain(|&each, &mut (server, _)| (each, server) != (debt, self.server))
        })
        .await
    }

    async fn debts(&self) -> Result<Vec<Debt>, StorageDown> {
        self.query(|tables| {
            for line in tables
                .debts
                .values_mut()
                .filter(|(server, _)| tables.dead.contains(server))
            {
                *line = (self.server, Standing::Due);
            }
            tables
                .debts
                .keys()
                .copied()
                .filter(|&debt| self.is_ours(tables, debt) == Some(true))
                .collect()
        })
        .await
    }

    async fn standing(&self, debt: Debt) -> Result<Standing, StorageDown> {
        self.query(|tables| {
            tables
                .debts
                .get(&debt)
                .map_or(Standing::Clear, |&(_, standing)| standing)
        })
        .await
    }
}

impl Accounts for Database {
    async fn redeem(&self, user: UserId, code: &str) -> Result<Redeemed, StorageDown> {
        self.query(|tables| match tables.codes.remove(code) {
            _ if tables.wrong_guesses >= 2 => Redeemed::TooManyGuesses,
            Some(player) => {
                tables.links.insert(user, player.clone());
                Redeemed::Linked { player }
            }
            None => {
                tables.wrong_guesses += 1;
                Redeemed::WrongCode
            }
        })
        .await
    }

    async fn unlink(&self, user: UserId) -> Result<Unlinked, StorageDown> {
        self.query(|tables| {
            tables
                .links
                .remove(&user)
                .map_or(Unlinked::NotLinked, |_| Unlinked::Done)
        })
        .await
    }
}
