//! What the gateway has told us about the bot itself, and which guild it plays in.

use std::collections::BTreeSet;

use serenity::model::Permissions;
use serenity::model::id::ApplicationId;

use crate::rest::CallError;
use crate::{GuildId, Options, Trouble};

/// What the bot needs in a voice channel, by Discord's English names.
pub(crate) const NEEDED: [(Permissions, &str); 3] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::CONNECT, "Connect"),
    (Permissions::DEAFEN_MEMBERS, "Deafen Members"),
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Status {
    pub(crate) connected: bool,
    /// Why the gateway last failed or closed.
    pub(crate) disconnection: Option<String>,
    /// Known from the first READY on.
    pub(crate) application: Option<ApplicationId>,
    /// The guilds that the bot is in.
    pub(crate) joined: BTreeSet<GuildId>,
    /// The one it plays in.
    pub(crate) guild: Option<GuildId>,
    pub(crate) command: Registration,
}

/// How the slash command stands in the guild that the bot plays in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Registration {
    #[default]
    Pending,
    Done,
    /// Another program took it away, and it is not back yet.
    Removed,
    Failed(CallError),
}

impl Status {
    /// The guild it plays in, while it is a member.
    pub(crate) fn home(&self) -> Option<GuildId> {
        self.guild.filter(|guild| self.joined.contains(guild))
    }

    /// Settles where it played before, or in the only guild, unless the owner has named one. An
    /// invitation to a second changes nothing.
    pub(crate) fn choose_guild(&mut self, options: &Options) {
        if self.home().is_some() {
            return;
        }
        self.command = Registration::Pending;
        if options.guild.is_some() {
            return;
        }
        if let Some(last) = options.last_guild
            && self.joined.contains(&last)
        {
            self.guild = Some(last);
        } else if self.joined.len() == 1 {
            self.guild = self.joined.first().copied();
        }
    }

    /// Why it has no guild to play in, once Discord has said which it is in.
    pub(crate) fn homelessness(&self) -> Option<Trouble> {
        let undecided = self.guild.is_none() && self.joined.len() > 1;
        let trouble = if undecided {
            Trouble::SeveralGuilds
        } else {
            Trouble::NotInvited
        };
        (self.application.is_some() && self.home().is_none()).then_some(trouble)
    }
}

/// The link that adds the bot to a guild, with just the permissions it needs.
pub(crate) fn invite(application: ApplicationId) -> String {
    let permissions: Permissions = NEEDED.iter().map(|&(permission, _)| permission).collect();
    let permissions = permissions.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}
