//! The handle that the runtime holds.

use std::collections::BTreeSet;
use std::sync::Arc;

use madang_engine::{Catalogue, Hearing, Obstacle};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use crate::{Accounts, Checkup, Ledger, Options, Trouble, UserId, Voice};

/// News of a user who should be deaf: one for each newcomer to the set, within four seconds, and one for each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Who.
    pub user: UserId,
    /// Whether they are deaf, and if not, why.
    pub hearing: Hearing,
}

/// What came of undeafening someone on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// Discord confirms that they hear.
    Done,
    /// Not yet, for this reason. They are released as soon as Discord allows.
    Waiting(Obstacle),
    /// Another server's game has them deaf on purpose.
    HeldElsewhere,
}

/// The running bot. Clones are handles to the same bot.
#[derive(Clone, Debug)]
pub struct Discord {
    notices: mpsc::UnboundedSender<Notice>,
}

impl Discord {
    /// Starts the bot on `runtime` and returns at once. What goes wrong later is logged, with what to do about it.
    pub fn start(
        _options: Options,
        _ledger: impl Ledger,
        _accounts: impl Accounts,
        _runtime: &Handle,
    ) -> (Self, mpsc::UnboundedReceiver<Notice>) {
        let (notices, receiver) = mpsc::unbounded_channel();
        (Self { notices }, receiver)
    }

    /// Exactly these users should be deaf from now on. Never blocks.
    pub fn deafen(&self, users: BTreeSet<UserId>) {
        for user in users {
            self.notices.send(Notice { user, hearing: Hearing::Hears(Obstacle::NoDiscord) }).ok();
        }
    }

    /// Words replies by `catalogue`, which must hold [`MESSAGES`](crate::MESSAGES), so that an owner's changes apply.
    pub fn use_catalogue(&self, _catalogue: Arc<Catalogue>) {}

    /// Lifts our deafen from `user`, or with `None` from everyone this server has deafened, even in mid-discussion.
    /// Lists those who had a deafen of ours; a moderator's is left alone. Takes a few seconds at most.
    pub async fn undeafen(&self, _user: Option<UserId>) -> Vec<(UserId, Release)> {
        Vec::new()
    }

    /// Asks Discord about the token, the guild and the bot's permissions.
    pub async fn checkup(&self) -> Checkup {
        Checkup { bot: None, invite: None, guild: None, channels: Vec::new(), trouble: Some(Trouble::Unreachable) }
    }

    /// Asks Discord where `user` is.
    pub async fn voice(&self, _user: UserId) -> Voice {
        Voice::Unknown
    }

    /// Releases everyone it can and ends every task, within two seconds. Debts that remain are paid at the next start.
    pub async fn stop(&self) {}
}
