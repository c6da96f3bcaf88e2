//! The durable record of whom we must undeafen. A server-deafen outlives our process, so this must
//! too.

use crate::{GuildId, UserId};

/// What the bot can do to someone in voice, and must later undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Restraint {
    /// A server-deafen.
    Deafen,
    /// A server-mute.
    Mute,
}

/// An undeafen or an unmute that we owe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Debt {
    /// Where.
    pub guild: GuildId,
    /// To whom.
    pub user: UserId,
    /// What is to be undone.
    pub restraint: Restraint,
}

impl Debt {
    /// The two that a user can be owed: the undeafen, and the unmute.
    pub(crate) fn both(guild: GuildId, user: UserId) -> [Self; 2] {
        [Restraint::Deafen, Restraint::Mute].map(|restraint| Self {
            guild,
            user,
            restraint,
        })
    }

    /// The other of [`Self::both`].
    pub(crate) fn twin(self) -> Self {
        let restraint = match self.restraint {
            Restraint::Deafen => Restraint::Mute,
            Restraint::Mute => Restraint::Deafen,
        };
        Self { restraint, ..self }
    }
}

/// Storage failed. A write that fails may still have been made. Whoever returns this logs the
/// cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("storage is down")]
pub struct StorageDown;

/// Who has a debt after [`Ledger::record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// This server.
    Ours,
    /// Another server, and nothing was written.
    Taken,
}

/// Where a debt stands, whichever server has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There is no such debt.
    Clear,
    /// A live server means the user to be deaf now.
    Held,
    /// The user should hear: the debt is marked due, or its server is dead.
    Due,
}

/// Keeps debts across crashes.
///
/// A debt is also a lock: it belongs to one server at a time (all of it is its key), and only that
/// server deafens the user. So servers that share a database and a bot cannot release each other's
/// targets, and undeafening never has to ask the database. A player who hops from A to B is
/// deafened by B once A has released them.
///
/// Any call may fail or hang. The service has one write per debt under way at a time, and repeats
/// those that fail.
pub trait Ledger: Send + Sync + 'static {
    /// Durably makes the debt this server's and not due, in one atomic step, unless another server
    /// has it.
    fn record(&self, debt: Debt) -> impl Future<Output = Result<Claim, StorageDown>> + Send;

    /// Marks the debt as due, if it is this server's: the user should hear again, though they may
    /// not yet.
    fn mark_due(&self, debt: Debt) -> impl Future<Output = Result<(), StorageDown>> + Send;

    /// Forgets the debt, if it is this server's.
    fn clear(&self, debt: Debt) -> impl Future<Output = Result<(), StorageDown>> + Send;

    /// This server's debts, from this run or an earlier one, after taking over those that dead
    /// servers have in [`Discord::guild`](crate::Discord::guild). Called at the start and every ten
    /// seconds. A server must have been dead for 35 seconds, so that its last undeafens have
    /// landed.
    fn debts(&self) -> impl Future<Output = Result<Vec<Debt>, StorageDown>> + Send;

    /// Where the debt stands, whichever server has it.
    fn standing(&self, debt: Debt) -> impl Future<Output = Result<Standing, StorageDown>> + Send;
}
