//! What is asked of the Discord bot for a player, and what it reports.

/// What a player should be kept from in their Discord voice channel. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// They hear nobody.
    pub deaf: bool,
    /// Nobody hears them.
    pub mute: bool,
}

impl Voice {
    /// They hear and speak.
    pub const FREE: Self = Self {
        deaf: false,
        mute: false,
    };
    /// They speak, but do not hear.
    pub const DEAF: Self = Self {
        deaf: true,
        mute: false,
    };
    /// They hear, but are not heard.
    pub const MUTE: Self = Self {
        deaf: false,
        mute: true,
    };
}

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
