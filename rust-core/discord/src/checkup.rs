//! What `/madang doctor` wants to know.

use std::collections::BTreeMap;

use madang_base::Obstacle;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::Route;
use serenity::model::Permissions;
use serenity::model::channel::{ChannelType, GuildChannel};
use serenity::model::guild::{Member, PartialGuild};
use serenity::model::id::{ChannelId, RoleId};
use tokio::time::timeout;

use crate::deafening::CALL_LIMIT;
use crate::gateway::{User, VoiceState};
use crate::limits::Bucket;
use crate::rest::{CallError, Rest, member};
use crate::service::Bot;
use crate::status::{NEEDED, Registration, invite};
use crate::{GuildId, UserId, slash};

const CHANNELS: Bucket = Bucket::Route("channels");

/// What the bot needs to post in a text channel, by Discord's English names.
const NEEDED_TO_POST: [(Permissions, &str); 2] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
];

/// The bot's health, fresh from Discord.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkup {
    /// The bot's name, once Discord has accepted its token.
    pub bot: Option<String>,
    /// The link that adds the bot to a guild with the permissions it needs, once Discord has
    /// accepted its token.
    pub invite: Option<String>,
    /// The name of the guild it plays in.
    pub guild: Option<String>,
    /// That guild's voice channels.
    pub channels: Vec<Channel>,
    /// Its text and announcement channels.
    pub text_channels: BTreeMap<ChannelId, Channel>,
    /// The first thing found wrong, other than a channel's permissions.
    pub trouble: Option<Trouble>,
    /// What Discord or the network said about that, in English.
    pub cause: Option<String>,
}

/// A channel, and whether the bot can deafen or post in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    /// Its name.
    pub name: String,
    /// The permissions that the bot lacks there, by Discord's English names. Empty when all is
    /// well.
    pub missing: Vec<&'static str>,
}

/// What keeps the bot from working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Discord refuses the token.
    BadToken,
    /// Discord does not answer.
    Unreachable,
    /// Discord answers with an error, or tells the bot to wait.
    Failing,
    /// Discord answers with something that Madang cannot read.
    Unreadable,
    /// The bot is in no guild, or not in the one that `discord.guild` names: it must be invited.
    NotInvited,
    /// The bot is in several guilds, and `discord.guild` does not say which.
    SeveralGuilds,
    /// Deafening works, but the gateway is down: slash commands and voice changes do not arrive.
    NoGateway,
    /// The bot may not register the slash command: it must be invited again.
    CommandForbidden,
    /// The slash command is not registered for another reason, and the bot will try again.
    NoCommand,
    /// Another program keeps removing the slash command.
    CommandRemoved,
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

/// A [`Trouble`] and its cause.
struct Finding(Trouble, Option<String>);

impl From<CallError> for Finding {
    fn from(error: CallError) -> Self {
        let trouble = match &error {
            CallError::BadToken => return Self(Trouble::BadToken, None),
            _ if error.is_refusal(Obstacle::NoPermission) => Trouble::NotInvited,
            _ if error.is_refusal(Obstacle::NotMember) => Trouble::NotInvited,
            CallError::Refused { .. } | CallError::Limited(_) | CallError::Status(_) => {
                Trouble::Failing
            }
            CallError::Unreadable(_) => Trouble::Unreadable,
            CallError::NoConnection(_) | CallError::Cut(_) | CallError::TimedOut => {
                Trouble::Unreachable
            }
        };
        Self(trouble, Some(error.to_string()))
    }
}

#[derive(Deserialize)]
struct Roles {
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct ChannelName {
    id: ChannelId,
    name: String,
}

pub(crate) async fn examine(bot: &Bot) -> Checkup {
    let mut checkup = Checkup::default();
    if let Err(Finding(trouble, cause)) = fill_in(bot, &mut checkup).await {
        checkup.trouble = Some(trouble);
        checkup.cause = cause;
    }
    checkup
}

async fn fill_in(bot: &Bot, checkup: &mut Checkup) -> Result<(), Finding> {
    let me: User = bot.rest.get(Bucket::Route("me"), Route::UserMe).await?;
    let status = bot.status.borrow().clone();
    checkup.bot = Some(me.username);
    // A bot has its application's id, unless it is very old.
    checkup.invite = Some(invite(
        status.application.unwrap_or_else(|| me.id.get().into()),
    ));

    let no_gateway = Finding(Trouble::NoGateway, status.disconnection.clone());
    let Some(guild) = status.guild else {
        return Err(match status.homelessness() {
            Some(trouble) => Finding(trouble, None),
            None => no_gateway,
        });
    };
    examine_guild(&bot.rest, guild, me.id, checkup).await?;
    if !status.connected {
        return Err(no_gateway);
    }
    examine_command(bot).await
}

async fn examine_guild(
    rest: &Rest,
    guild_id: GuildId,
    me: UserId,
    checkup: &mut Checkup,
) -> Result<(), CallError> {
    let my_membership = Route::GuildMember {
        guild_id,
        user_id: me,
    };
    let (guild, Roles { roles }, mut channels) = tokio::try_join!(
        rest.get::<PartialGuild>(Bucket::Route("guild"), Route::Guild { guild_id }),
        rest.get(Bucket::MemberReads(guild_id), my_membership),
        rest.get::<Vec<GuildChannel>>(CHANNELS, Route::GuildChannels { guild_id }),
    )?;
    let mut member = Member::default();
    member.guild_id = guild_id;
    member.user.id = me;
    member.roles = roles;

    channels.sort_by_key(|channel| channel.position);
    for channel in channels {
        let granted = guild.user_permissions_in(&channel, &member);
        let examined = |needed: &[(Permissions, &'static str)]| Channel {
            name: channel.name.clone(),
            missing: needed
                .iter()
                .filter(|&&(needed, _)| !granted.contains(needed))
                .map(|&(_, name)| name)
                .collect(),
        };
        match channel.kind {
            ChannelType::Voice => checkup.channels.push(examined(&NEEDED)),
            ChannelType::Text | ChannelType::News => {
                checkup
                    .text_channels
                    .insert(channel.id, examined(&NEEDED_TO_POST));
            }
            _ => {}
        }
    }
    checkup.guild = Some(guild.name);
    Ok(())
}

async fn examine_command(bot: &Bot) -> Result<(), Finding> {
    slash::check_registered(bot).await?;
    // One that is missing is usually back in a moment, and then nothing needs fixing.
    let mut status = bot.status.subscribe();
    let tried = status
        .wait_for(|status| matches!(status.command, Registration::Done | Registration::Failed(_)));
    drop(timeout(CALL_LIMIT, tried).await);
    match &bot.status.borrow().command {
        Registration::Done => Ok(()),
        Registration::Pending => Err(Finding(Trouble::NoCommand, None)),
        Registration::Removed => Err(Finding(Trouble::CommandRemoved, None)),
        Registration::Failed(error) if error.is_refusal(Obstacle::NoPermission) => {
            Err(Finding(Trouble::CommandForbidden, None))
        }
        Registration::Failed(error) => Err(Finding(Trouble::NoCommand, Some(error.to_string()))),
    }
}

pub(crate) async fn locate(bot: &Bot, user: UserId) -> Voice {
    let Some(guild) = bot.status.borrow().guild else {
        return Voice::Unknown;
    };
    match find_voice(&bot.rest, guild, user).await {
        Ok(voice) => voice,
        Err(error) if error.is_refusal(Obstacle::NotMember) => Voice::NotMember,
        Err(_) => Voice::Unknown,
    }
}

async fn find_voice(rest: &Rest, guild: GuildId, user: UserId) -> Result<Voice, CallError> {
    // Membership first: what a voice state says of a stranger is not documented.
    rest.get::<IgnoredAny>(Bucket::MemberReads(guild), member(guild, user))
        .await?;
    let route = Route::GuildVoiceStates {
        guild_id: guild,
        user_id: user,
    };
    let state: VoiceState = match rest.get(Bucket::Route("voice"), route).await {
        Ok(state) => state,
        Err(error) if error.is_refusal(Obstacle::NotInVoice) => return Ok(Voice::Out),
        Err(error) if error.is_refusal(Obstacle::NoPermission) => return Ok(Voice::Hidden),
        Err(error) => return Err(error),
    };
    let Some(id) = state.channel_id else {
        return Ok(Voice::Out);
    };
    let route = Route::GuildChannels { guild_id: guild };
    let channels: Vec<ChannelName> = rest.get(CHANNELS, route).await?;
    let channel = channels.into_iter().find(|channel| channel.id == id);
    Ok(channel.map_or(Voice::Hidden, |channel| Voice::In {
        channel: channel.name,
        deaf: state.deaf,
    }))
}
