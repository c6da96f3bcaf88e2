//! What each gateway event means to the bot.

use std::sync::Arc;

use serenity::model::application::Interaction;
use serenity::model::event::{Event, UnknownEvent};
use serenity::model::voice::VoiceState;
use tracing::{info, warn};

use crate::deafening::{Input, Presence};
use crate::gateway::News;
use crate::service::Bot;
use crate::status::{Status, invite};
use crate::{Accounts, Debt, GuildId, Trouble, slash};

pub(crate) fn hear(bot: &Arc<Bot>, accounts: &Arc<impl Accounts>, news: News) {
    let event = match news {
        News::Event(event) => *event,
        News::Disconnected => return update(bot, |status| status.connected = false),
    };
    let changed = |guild| bot.driver.feed(Input::Changed(guild));
    match event {
        Event::Ready(event) => {
            let ready = event.ready;
            if bot.status.borrow().application.is_none() {
                info!("Connected to Discord as {}.", ready.user.name);
            }
            bot.rest.http.set_application_id(ready.application.id);
            update(bot, |status| {
                status.connected = true;
                status.application = Some(ready.application.id);
                status.joined = ready.guilds.iter().map(|guild| guild.id).collect();
            });
            // Events were lost, and GUILD_CREATE may be long in coming.
            ready.guilds.iter().for_each(|guild| changed(guild.id));
        }
        Event::Resumed(_) => update(bot, |status| status.connected = true),
        Event::GuildCreate(event) => {
            join(bot, event.guild.id);
            let roll = event.guild.voice_states.iter().map(|(&user, state)| (user, presence(state))).collect();
            bot.driver.feed(Input::Roll(event.guild.id, roll));
        }
        Event::GuildDelete(event) if !event.guild.unavailable => {
            update(bot, |status| status.joined.retain(|&guild| guild != event.guild.id));
        }
        Event::VoiceStateUpdate(event) => {
            let state = event.voice_state;
            if let Some(guild) = state.guild_id {
                bot.driver.feed(Input::Voice(Debt { guild, user: state.user_id }, presence(&state)));
            }
        }
        Event::ChannelUpdate(event) => changed(event.channel.guild_id),
        Event::GuildRoleUpdate(event) => changed(event.role.guild_id),
        Event::GuildMemberUpdate(event) => changed(event.guild_id),
        Event::InteractionCreate(event) => {
            if let Interaction::Command(command) = event.interaction {
                bot.tasks.spawn(slash::answer(Arc::clone(bot), Arc::clone(accounts), command));
            }
        }
        Event::Unknown(event) => salvage(bot, &event),
        _ => {}
    }
}

/// serenity calls any event that it cannot parse unknown. A look over REST makes up for most of them.
fn salvage(bot: &Bot, UnknownEvent { kind, value, .. }: &UnknownEvent) {
    let key = match kind.as_str() {
        "GUILD_CREATE" => "id",
        "READY" | "VOICE_STATE_UPDATE" | "INTERACTION_CREATE" => "guild_id",
        _ => return,
    };
    if value["unavailable"] != true {
        warn!("Discord sent a {kind} event that Madang cannot read. A newer Madang may.");
    }
    if let Ok(guild) = serde_json::from_value(value[key].clone()) {
        join(bot, guild);
        bot.driver.feed(Input::Changed(guild));
    }
}

fn join(bot: &Bot, guild: GuildId) {
    update(bot, |status| status.joined.extend([guild]));
}

fn presence(state: &VoiceState) -> Presence {
    Presence { channel: state.channel_id, deaf: state.deaf }
}

fn update(bot: &Bot, change: impl FnOnce(&mut Status)) {
    let before = bot.status.borrow().clone();
    bot.status.send_modify(|status| {
        change(status);
        status.choose_guild(bot.options.guild);
    });
    let after = bot.status.borrow().clone();
    if let Some(guild) = after.guild.filter(|_| after.guild != before.guild) {
        bot.driver.feed(Input::PlayIn(guild));
    }
    match (after.homelessness().filter(|&trouble| Some(trouble) != before.homelessness()), after.application) {
        (Some(Trouble::SeveralGuilds), _) => warn!(
            "The bot is in several Discord servers. Set `discord.guild` in config.toml to the id of the one to play in."
        ),
        (Some(_), Some(application)) => {
            let named = bot.options.guild.map(|guild| format!(" (`discord.guild` is {guild})")).unwrap_or_default();
            warn!("The bot is not in your Discord server{named}. Invite it: {}", invite(application));
        }
        _ => {}
    }
}
