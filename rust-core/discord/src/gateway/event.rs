//! The gateway events that the bot acts on, with only the fields that it reads.
//!
//! serenity's own events are refused whole when Discord changes a field that we never read.

use serde::Deserialize;
use serde_json::Value;
use serenity::model::id::{ApplicationId, ChannelId, InteractionId};
use tracing::warn;

use crate::{GuildId, UserId};

/// The `type` of an interaction that is a slash command.
const APPLICATION_COMMAND: u8 = 2;

pub(crate) enum Event {
    Ready(Ready),
    Resumed,
    /// The bot is in this guild, and these members are in voice there.
    Guild(GuildId, Vec<VoiceState>),
    /// The bot is in this guild, and nothing more is known: the guild is down, or an event of it
    /// was unreadable.
    Glimpse(GuildId),
    Removed(GuildId),
    Voice(GuildId, VoiceState),
    /// A channel, a role or a member changed, and so perhaps the bot's permissions.
    Changed(GuildId),
    Command(Interaction),
}

#[derive(Deserialize)]
pub(crate) struct Ready {
    pub(crate) user: User,
    pub(crate) application: Named<ApplicationId>,
    pub(crate) guilds: Vec<Named<GuildId>>,
    pub(super) session_id: String,
    pub(super) resume_gateway_url: String,
}

/// An object of which only the id matters.
#[derive(Deserialize)]
pub(crate) struct Named<Id> {
    pub(crate) id: Id,
}

#[derive(Deserialize)]
pub(crate) struct User {
    pub(crate) id: UserId,
    pub(crate) username: String,
}

#[derive(Deserialize)]
pub(crate) struct VoiceState {
    pub(crate) user_id: UserId,
    pub(crate) channel_id: Option<ChannelId>,
    pub(crate) deaf: bool,
    /// Any value, so that an odd one cannot hide the rest.
    #[serde(default)]
    pub(crate) mute: serde_json::Value,
}

/// A slash command that someone used in a guild.
#[derive(Deserialize)]
pub(crate) struct Interaction {
    pub(crate) id: InteractionId,
    pub(crate) application_id: ApplicationId,
    pub(crate) token: String,
    pub(crate) guild_id: GuildId,
    pub(crate) member: Member,
    pub(crate) locale: String,
    pub(crate) data: Word,
}

#[derive(Deserialize)]
pub(crate) struct Member {
    pub(crate) user: User,
}

/// A command, a subcommand or an argument.
#[derive(Deserialize)]
pub(crate) struct Word {
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) value: Value,
    #[serde(default)]
    pub(crate) options: Vec<Word>,
}

impl Event {
    /// `None` for one that means nothing to the bot. A look over REST makes up for most that cannot
    /// be read.
    pub(super) fn read(kind: &str, data: &Value) -> Option<Self> {
        let guild = if matches!(kind, "GUILD_CREATE" | "GUILD_DELETE") {
            &data["id"]
        } else {
            &data["guild_id"]
        };
        let guild = GuildId::deserialize(guild).ok();
        let is_down = data["unavailable"] == true;
        let event = match (kind, guild) {
            ("READY", _) => Ready::deserialize(data).map(Self::Ready),
            ("RESUMED", _) => Ok(Self::Resumed),
            ("GUILD_CREATE", Some(guild)) if is_down => Ok(Self::Glimpse(guild)),
            ("GUILD_CREATE", Some(guild)) => {
                Vec::deserialize(&data["voice_states"]).map(|all| Self::Guild(guild, all))
            }
            ("GUILD_DELETE", Some(guild)) if !is_down => Ok(Self::Removed(guild)),
            ("VOICE_STATE_UPDATE", Some(guild)) => {
                VoiceState::deserialize(data).map(|state| Self::Voice(guild, state))
            }
            ("CHANNEL_UPDATE" | "GUILD_ROLE_UPDATE" | "GUILD_MEMBER_UPDATE", Some(guild)) => {
                Ok(Self::Changed(guild))
            }
            ("INTERACTION_CREATE", Some(_)) if data["type"] == APPLICATION_COMMAND => {
                Interaction::deserialize(data).map(Self::Command)
            }
            _ => return None,
        };
        event.ok().or_else(|| {
            warn!("Discord sent a {kind} event that Madang cannot read. A newer Madang may.");
            guild.map(Self::Glimpse)
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Event;

    #[test]
    fn fields_that_the_bot_does_not_read_may_hold_anything() {
        let state = json!({ "user_id": "7", "channel_id": "8", "deaf": true, "mute": "sometimes" });
        let event = Event::read(
            "GUILD_CREATE",
            &json!({ "id": "5", "roles": "none", "voice_states": [state] }),
        );
        assert!(matches!(event, Some(Event::Guild(guild, states)) if guild == 5 && states[0].deaf));
    }

    #[test]
    fn a_guild_that_is_down_has_not_removed_the_bot() {
        assert!(Event::read("GUILD_DELETE", &json!({ "id": "5", "unavailable": true })).is_none());
        assert!(matches!(
            Event::read("GUILD_DELETE", &json!({ "id": "5" })),
            Some(Event::Removed(_))
        ));
    }

    #[test]
    fn another_plugins_button_is_passed_over() {
        let button = json!({ "type": 3, "guild_id": "5", "data": { "custom_id": "theirs" } });
        assert!(Event::read("INTERACTION_CREATE", &button).is_none());
    }
}
