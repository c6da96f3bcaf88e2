//! What `/madang doctor` wants to know.

use madang_engine::Obstacle;
use serenity::model::channel::ChannelType;

use crate::UserId;
use crate::deafening::Failure;
use crate::service::Bot;
use crate::status::{NEEDED, invite};

/// The bot's health, fresh from Discord.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

pub(crate) async fn examine(bot: &Bot) -> Checkup {
    let mut checkup = Checkup::default();
    checkup.trouble = fill_in(bot, &mut checkup).await.err();
    checkup
}

async fn fill_in(bot: &Bot, checkup: &mut Checkup) -> Result<(), Trouble> {
    let (rest, http) = (&bot.rest, &bot.rest.http);
    let trouble = |failure| match failure {
        _ if rest.is_token_refused() => Trouble::BadToken,
        Failure::Refused(_) => Trouble::NotInvited,
        Failure::Limited(_) | Failure::Unanswered => Trouble::Unreachable,
    };
    let me = rest.call(http.get_current_user()).await.map_err(trouble)?;
    let status = bot.status.borrow().clone();
    checkup.bot = Some(me.name.clone());
    // A bot has its application's id, unless it is very old.
    checkup.invite = Some(invite(
        status.application.unwrap_or_else(|| me.id.get().into()),
    ));

    let guild = status
        .guild
        .ok_or(status.homelessness().unwrap_or(Trouble::Unreachable))?;
    let (guild, member, mut channels) = tokio::try_join!(
        rest.call(http.get_guild(guild)),
        rest.call(http.get_member(guild, me.id)),
        rest.call(http.get_channels(guild))
    )
    .map_err(trouble)?;
    channels.retain(|channel| channel.kind == ChannelType::Voice);
    channels.sort_by_key(|channel| channel.position);
    for channel in channels {
        let granted = guild.user_permissions_in(&channel, &member);
        let missing = NEEDED
            .iter()
            .filter(|&&(needed, _)| !granted.contains(needed))
            .map(|&(_, name)| name)
            .collect();
        checkup.channels.push(VoiceChannel {
            name: channel.name,
            missing,
        });
    }
    checkup.guild = Some(guild.name);

    match (status.connected, status.registered) {
        (false, _) => Err(Trouble::NoGateway),
        (true, false) => Err(Trouble::NoCommand),
        (true, true) => Ok(()),
    }
}

pub(crate) async fn locate(bot: &Bot, user: UserId) -> Voice {
    let (rest, http) = (&bot.rest, &bot.rest.http);
    let Some(guild) = bot.status.borrow().guild else {
        return Voice::Unknown;
    };
    // Membership first: what a voice state says of a stranger is not documented.
    match rest.call(http.get_member(guild, user)).await {
        Ok(_) => {}
        Err(Failure::Refused(Obstacle::NotMember)) => return Voice::NotMember,
        Err(_) => return Voice::Unknown,
    }
    let state = match rest.call(http.get_user_voice_state(guild, user)).await {
        Ok(state) => state,
        Err(Failure::Refused(Obstacle::NotInVoice)) => return Voice::Out,
        Err(Failure::Refused(Obstacle::NoPermission)) => return Voice::Hidden,
        Err(_) => return Voice::Unknown,
    };
    let Some(id) = state.channel_id else {
        return Voice::Out;
    };
    let Ok(channels) = rest.call(http.get_channels(guild)).await else {
        return Voice::Unknown;
    };
    let channel = channels.into_iter().find(|channel| channel.id == id);
    channel.map_or(Voice::Hidden, |channel| Voice::In {
        channel: channel.name,
        deaf: state.deaf,
    })
}
