//! The undeafens and unmutes that servers owe. A debt belongs to one server, which counts its
//! `beat` up while it lives. Another takes the debt over after watching that number stand still, so
//! no two clocks are ever compared.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::connection::values;
use crate::links::snowflake;
use crate::store::{Access, Transaction};
use crate::{Error, Item, Snowflake, Store};

/// A server whose debts do not beat for this long is taken for dead.
const SILENCE: Duration = Duration::from_secs(60);

/// After not looking for this long, we start the count again: the outage that kept us out kept the
/// others out too.
const GAP: Duration = Duration::from_secs(25);

/// A statement on the table of one restraint, whose name goes between its two halves.
macro_rules! on_table_of {
    ($restraint:expr, $before:literal, $after:literal) => {
        match $restraint {
            Restraint::Deafen => concat!($before, " madang_debts ", $after),
            Restraint::Mute => concat!($before, " madang_mutes ", $after),
        }
    };
}

/// What a bot has done to someone in voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Restraint {
    /// A server-deafen.
    Deafen,
    /// A server-mute.
    Mute,
}

/// An undeafen or an unmute that is owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Debt {
    /// Where.
    pub guild: Snowflake,
    /// To whom.
    pub account: Snowflake,
    /// What is to be undone.
    pub restraint: Restraint,
}

/// Where a debt stands, whichever server has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebtState {
    /// Its server means the account to be deaf now.
    Held,
    /// The account should hear again.
    Due,
}

/// Other servers' debts: since when each has stood at its beat.
#[derive(Default)]
pub(crate) struct StaleDebts {
    last_look: Option<Instant>,
    still_since: HashMap<(Debt, i64), Instant>,
}

impl StaleDebts {
    /// Those of `sightings` whose server is dead.
    fn abandoned(
        &mut self,
        sightings: impl Iterator<Item = (Debt, i64)>,
        now: Instant,
    ) -> Vec<Debt> {
        if self
            .last_look
            .replace(now)
            .is_some_and(|last| now - last > GAP)
        {
            self.still_since.clear();
        }
        self.still_since = sightings
            .map(|seen| (seen, self.still_since.get(&seen).copied().unwrap_or(now)))
            .collect();
        self.still_since
            .iter()
            .filter(|&(_, &since)| now - since >= SILENCE)
            .map(|(&(debt, _), _)| debt)
            .collect()
    }
}

impl Store {
    /// Makes the debt this server's, and held. Returns `false`, having written nothing, if another
    /// server has it.
    pub async fn claim(&self, debt: Debt) -> Result<bool, Error> {
        let mut transaction = self.begin(Access::Urgent).await?;
        let sql = on_table_of!(
            debt.restraint,
            "SELECT server FROM",
            "WHERE guild = ? AND account = ?"
        );
        let holders: Vec<(String,)> = transaction
            .fetch(sql, values![debt.guild, debt.account])
            .await?;
        let ours = holders.iter().all(|(server,)| *server == self.server);
        if ours {
            // A random first beat, so that no server takes a new debt for an old one that stood
            // still.
            let beat = i64::from(rand::random::<u32>());
            let sql = on_table_of!(
                debt.restraint,
                "REPLACE INTO",
                "(guild, account, server, due, beat) VALUES (?, ?, ?, 0, ?)"
            );
            transaction
                .execute(sql, values![debt.guild, debt.account, &*self.server, beat])
                .await?;
        }
        transaction.commit().await.map(|()| ours)
    }

    /// Marks the debt as due, if it is this server's.
    pub async fn mark_due(&self, debt: Debt) -> Result<(), Error> {
        let sql = on_table_of!(
            debt.restraint,
            "UPDATE",
            "SET due = 1 WHERE guild = ? AND account = ? AND server = ?"
        );
        self.change_debt(sql, debt).await
    }

    /// Forgets the debt, if it is this server's.
    pub async fn settle(&self, debt: Debt) -> Result<(), Error> {
        let sql = on_table_of!(
            debt.restraint,
            "DELETE FROM",
            "WHERE guild = ? AND account = ? AND server = ?"
        );
        self.change_debt(sql, debt).await
    }

    /// This server's debts, after taking over those that dead servers have in `payable`, the guild
    /// where its bot can act. Call it every ten seconds: it is also this server's sign of life.
    pub async fn debts(
        &self,
        now: Instant,
        payable: Option<Snowflake>,
    ) -> Result<Vec<Debt>, Error> {
        let mut transaction = self.begin(Access::Urgent).await?;
        for restraint in [Restraint::Deafen, Restraint::Mute] {
            let sql = on_table_of!(restraint, "UPDATE", "SET beat = beat + 1 WHERE server = ?");
            transaction.execute(sql, values![&*self.server]).await?;
        }
        let (ours, theirs): (Vec<_>, Vec<_>) = transaction
            .every_debt()
            .await?
            .into_iter()
            .partition(|(_, server, _)| *server == self.server);

        let mut abandoned = self
            .stale_debts
            .lock()
            .abandoned(theirs.into_iter().map(|(debt, _, beat)| (debt, beat)), now);
        // A debt that we took and could not pay would be kept from every server that can.
        abandoned.retain(|debt| Some(debt.guild) == payable);
        for debt in &abandoned {
            let sql = on_table_of!(
                debt.restraint,
                "UPDATE",
                "SET server = ?, due = 1, beat = beat + 1 WHERE guild = ? AND account = ?"
            );
            transaction
                .execute(sql, values![&*self.server, debt.guild, debt.account])
                .await?;
        }
        transaction.commit().await?;
        Ok(ours
            .into_iter()
            .map(|(debt, ..)| debt)
            .chain(abandoned)
            .collect())
    }

    /// How many debts this server has. Unlike [`debts`](Self::debts), it is no sign of life.
    pub async fn debt_count(&self) -> Result<usize, Error> {
        let mut transaction = self.begin(Access::Read).await?;
        let debts = transaction.every_debt().await?;
        transaction.commit().await?;
        let ours = debts.iter().filter(|(_, server, _)| *server == self.server);
        Ok(ours.count())
    }

    /// Where the debt stands, if any server has it.
    pub async fn debt_state(&self, debt: Debt) -> Result<Option<DebtState>, Error> {
        let sql = on_table_of!(
            debt.restraint,
            "SELECT due FROM",
            "WHERE guild = ? AND account = ?"
        );
        let rows: Vec<(i64,)> = self.read(sql, values![debt.guild, debt.account]).await?;
        Ok(rows.first().map(|&(due,)| {
            if due == 0 {
                DebtState::Held
            } else {
                DebtState::Due
            }
        }))
    }

    async fn change_debt(&self, sql: &'static str, debt: Debt) -> Result<(), Error> {
        let mut transaction = self.begin(Access::Urgent).await?;
        let asked = values![debt.guild, debt.account, &*self.server];
        transaction.execute(sql, asked).await?;
        transaction.commit().await
    }
}

impl Transaction<'_> {
    /// Each debt with its server and its beat.
    async fn every_debt(&mut self) -> Result<Vec<(Debt, String, i64)>, Error> {
        let sql = "SELECT account, guild, server, beat, 0 FROM madang_debts
            UNION ALL SELECT account, guild, server, beat, 1 FROM madang_mutes";
        let parse = |(account, guild, server, beat, is_mute): (i64, i64, String, i64, i64)| {
            let debt = Debt {
                guild: snowflake(guild)?,
                account: snowflake(account)?,
                restraint: if is_mute == 1 {
                    Restraint::Mute
                } else {
                    Restraint::Deafen
                },
            };
            Some((debt, server, beat))
        };
        self.fetch_every(Item::Debt, sql, parse).await
    }
}
