//! What each gateway event means to the bot.

use std::sync::Arc;

use tracing::{info, warn};

use crate::deafening::{Input, Presence};
use crate::gateway::{Event, News, VoiceState};
use crate::service::Bot;
use crate::status::{Status, invite};
use crate::{Accounts, Debt, GuildId, Trouble, slash};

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
            let roll = in_voice
                .iter()
                .map(|state| (state.user_id, presence(state)))
                .collect();
            bot.driver.feed(Input::Roll(guild, roll));
        }
        Event::Glimpse(guild) => {
            join(bot, guild);
            bot.driver.feed(Input::Missed(guild));
        }
        Event::Removed(guild) => update(bot, |status| {
            status.joined.retain(|&joined| joined != guild)
        }),
        Event::Voice(guild, state) => {
            bot.driver.feed(Input::Voice(
                Debt {
                    guild,
                    user: state.user_id,
                },
                presence(&state),
            ));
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

fn presence(state: &VoiceState) -> Presence {
    Presence {
        channel: state.channel_id,
        deaf: state.deaf,
    }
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
