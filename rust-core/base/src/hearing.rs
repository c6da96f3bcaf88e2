//! What the Discord bot reports of a player.

/// What became of the wish that a player be deaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hearing {
    /// Discord confirms that they hear nothing.
    Deaf,
    /// They changed voice channel, and are still deaf.
    Moved,
    /// They can hear.
    Hears(Obstacle),
}

/// Why a player who should be deaf can hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The server has no Discord bot.
    NoDiscord,
    /// The player has not linked an account.
    NotLinked,
    /// Their account is not in the server's guild.
    NotMember,
    /// They are in no voice channel.
    NotInVoice,
    /// The bot may not deafen people in their channel.
    NoPermission,
    /// Discord is down, slow or refuses the bot.
    Unreachable,
    /// The deafen could not be recorded first, so it was not tried.
    NoRecord,
    /// Someone lifted the deafen by hand.
    Lifted,
}
