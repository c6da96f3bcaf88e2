//! What each gateway event means to the bot.

use std::sync::Arc;

use tracing::{info, warn};

use crate::deafening::{Input, Presence};
use crate::gateway::{Event, News, VoiceState};
use crate::service::Bot;
use crate::status::{Status, invite};
use crate::{Accounts, Debt, GuildId, Restraint, Trouble, slash};

pub(crate) fn hear(bot: &Arc<Bot>, accounts: &Arc<impl Accounts>, news: News) {
    let event = match news {
        News::Event(event) => event,
        News::Disconnected(cause) => {
            return update(bot, |status| {
                status.connected = false;
                status.disconnection = Some(cause);
            });
        }
    };
    match event {
        Event::Ready(ready) => {
            if bot.status.borrow().application.is_none() {
                info!("Connected to Discord as {}.", ready.user.username);
            }
            update(bot, |status| {
                status.connected = true;
                status.application = Some(ready.application.id);
                status.joined = ready.guilds.iter().map(|guild| guild.id).collect();
            });
            // Events were lost, and GUILD_CREATE may be long in coming.
            for guild in &ready.guilds {
                bot.driver.feed(Input::Missed(guild.id));
            }
        }
        Event::Resumed => update(bot, |status| status.connected = true),
        Event::Guild(guild, in_voice) => {
            join(bot, guild);
            let roll = in_voice.iter().flat_map(|state| presences(guild, state));
            bot.driver.feed(Input::Roll(guild, roll.collect()));
        }
        Event::Glimpse(guild) => {
            join(bot, guild);
            bot.driver.feed(Input::Missed(guild));
        }
        Event::Removed(guild) => update(bot, |status| {
            status.joined.retain(|&joined| joined != guild)
        }),
        Event::Voice(guild, state) => {
            for (debt, presence) in presences(guild, &state) {
                bot.driver.feed(Input::Voice(debt, presence));
            }
        }
        Event::Changed(guild) => bot.driver.feed(Input::Changed(guild)),
        Event::Command(command) => bot.tasks.spawn(slash::answer(
            Arc::clone(bot),
            Arc::clone(accounts),
            command,
        )),
    }
}

fn join(bot: &Bot, guild: GuildId) {
    update(bot, |status| status.joined.extend([guild]));
}

/// A voice state as each of the user's two cases sees it.
fn presences(guild: GuildId, state: &VoiceState) -> [(Debt, Presence); 2] {
    let channel = state.channel_id;
    Debt::both(guild, state.user_id).map(|debt| {
        let deaf = match debt.restraint {
            Restraint::Deafen => state.deaf,
            Restraint::Mute => state.mute == true,
        };
        (debt, Presence { channel, deaf })
    })
}

fn update(bot: &Bot, change: impl FnOnce(&mut Status)) {
    let before = bot.status.borrow().clone();
    bot.status.send_modify(|status| {
        change(status);
        status.choose_guild(&bot.options);
    });
    let after = bot.status.borrow().clone();
    if let Some(guild) = after.guild
        && after.guild != before.guild
    {
        bot.driver.feed(Input::PlayIn(guild));
    }
    match (
        after
            .homelessness()
            .filter(|&trouble| Some(trouble) != before.homelessness()),
        after.application,
    ) {
        (Some(Trouble::SeveralGuilds), _) => warn!(
            "The bot is in several Discord servers. Set `discord.guild` in config.toml to the id of the one to play in."
        ),
        (Some(_), Some(application)) => {
            let named = bot
                .options
                .guild
                .map(|guild| format!(" (`discord.guild` is {guild})"))
                .unwrap_or_default();
            warn!(
                "The bot is not in your Discord server{named}. Invite it: {}",
                invite(application)
            );
        }
        _ => {}
    }
}
