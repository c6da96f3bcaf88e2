//! The links between players and Discord users, as far as the slash command needs them.

use crate::{StorageDown, UserId};

/// What came of entering a link code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Redeemed {
    /// The user is now linked.
    Linked {
        /// The Minecraft name they are linked to.
        player: String,
    },
    /// No such code: mistyped, expired or already used.
    WrongCode,
    /// The user has guessed too often, and the code was not looked at.
    TooManyGuesses,
}

/// What came of asking to unlink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlinked {
    /// The link is gone.
    Done,
    /// There was none.
    NotLinked,
}

/// Links and unlinks Discord users. A call that hangs is given up after ten seconds.
pub trait Accounts: Send + Sync + 'static {
    /// Links `user` to the player who was given `code`. The code is as they typed it, trimmed.
    fn redeem(
        &self,
        user: UserId,
        code: &str,
    ) -> impl Future<Output = Result<Redeemed, StorageDown>> + Send;

    /// Removes the link of `user`.
    fn unlink(&self, user: UserId) -> impl Future<Output = Result<Unlinked, StorageDown>> + Send;
}
