//! What `/madang doctor` wants to know.

/// The bot's health, fresh from Discord.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkup {
    /// The bot's name, once Discord has accepted its token.
    pub bot: Option<String>,
    /// The link that adds the bot to a guild with the permissions it needs, once Discord has accepted its token.
    pub invite: Option<String>,
    /// The name of the guild it plays in.
    pub guild: Option<String>,
    /// That guild's voice channels.
    pub channels: Vec<VoiceChannel>,
    /// The first thing found wrong, other than a channel's permissions.
    pub trouble: Option<Trouble>,
}

/// A voice channel, and whether the bot can deafen in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoiceChannel {
    /// Its name.
    pub name: String,
    /// The permissions that the bot lacks there, by Discord's English names. Empty when all is well.
    pub missing: Vec<&'static str>,
}

/// What keeps the bot from working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Discord refuses the token.
    BadToken,
    /// Discord does not answer.
    Unreachable,
    /// The bot is in no guild, or not in the one that `discord.guild` names: it must be invited.
    NotInvited,
    /// The bot is in several guilds, and `discord.guild` does not say which.
    SeveralGuilds,
    /// Deafening works, but the gateway is down: slash commands and voice changes do not arrive.
    NoGateway,
    /// The slash command is not registered: the bot must be invited again.
    NoCommand,
}

/// Where a user is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Voice {
    /// In a voice channel.
    In {
        /// The channel's name.
        channel: String,
        /// Whether they are server-deafened, by anyone.
        deaf: bool,
    },
    /// In a voice channel that the bot may not see or join.
    Hidden,
    /// In the guild, but in no voice channel.
    Out,
    /// Not in the guild.
    NotMember,
    /// Discord did not say.
    Unknown,
}
