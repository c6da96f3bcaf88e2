//! Keeps `/madang` registered. A plugin that shares the token may replace all of the bot's commands
//! at any time, as DiscordSRV and EssentialsX do when they start, and no gateway event reports it.

use std::sync::Arc;
use std::time::Duration;

use madang_base::{Catalogue, Language, Obstacle, text};
use serde::Deserialize;
use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::http::{LightMethod, Route};
use serenity::model::application::CommandOptionType;
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{debug, info, warn};

use super::NAME;
use crate::gateway::Pace;
use crate::limits::Bucket;
use crate::rest::{CallError, request};
use crate::service::Bot;
use crate::status::{Registration, Status};

const LONGEST_CODE: u16 = 32;
/// Checks begin this far apart, since the other plugins start when Madang does.
const SHORTEST_GAP: Duration = Duration::from_secs(2);
const LONGEST_GAP: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
struct Registered {
    name: String,
}

/// Registers the command whenever the bot arrives in its guild, and whenever it is gone.
pub(crate) async fn keep_registered(bot: Arc<Bot>) {
    let mut pace = Pace::registrations();
    let mut status = bot.status.subscribe();
    while !bot.rest.is_token_refused() {
        sleep_until(pace.next(Instant::now())).await;
        if status.wait_for(|it| it.home().is_some()).await.is_err() {
            return;
        }
        pace.attempted(Instant::now());
        register(&bot).await;
        tokio::select! {
            () = keep_checking(&bot) => {}
            _ = status.wait_for(|status| status.command != Registration::Done) => {}
        }
    }
}

/// Asks Discord whether a command that was registered is still there, and notes it if not.
pub(crate) async fn check_registered(bot: &Bot) -> Result<(), CallError> {
    let Some(route) = route(&bot.status.borrow()) else {
        return Ok(());
    };
    if bot.status.borrow().command != Registration::Done {
        return Ok(());
    }
    let commands: Vec<Registered> = bot.rest.get(Bucket::Route("commands"), route).await?;
    if !commands.iter().any(|command| command.name == NAME) {
        bot.status.send_modify(|status| {
            if status.command == Registration::Done {
                status.command = Registration::Removed;
            }
        });
    }
    Ok(())
}

async fn keep_checking(bot: &Bot) {
    let mut gap = SHORTEST_GAP;
    loop {
        sleep(SHORTEST_GAP).await;
        tokio::select! {
            () = sleep(gap - SHORTEST_GAP) => gap = (gap * 2).min(LONGEST_GAP),
            () = bot.command_needed.notified() => {}
        }
        if let Err(error) = check_registered(bot).await {
            debug!("Cannot list the bot's commands: {error}");
        }
    }
}

async fn register(bot: &Bot) {
    let before = bot.status.borrow().clone();
    let Some(route) = route(&before) else { return };
    // A POST, because a bulk PUT would delete the commands of the other plugins in turn.
    let request = request(LightMethod::Post, route, &definition(&bot.catalogue()));
    let outcome = match bot.rest.call(Bucket::Route("register"), request).await {
        Ok(Registered { .. }) => Registration::Done,
        Err(error) => Registration::Failed(error),
    };
    match &outcome {
        Registration::Done if before.command == Registration::Removed => {
            info!(
                "Another program with this bot's token removed /madang from Discord. It is back."
            );
        }
        Registration::Failed(error) if outcome != before.command => log_failure(error),
        _ => {}
    }
    bot.status.send_modify(|status| {
        if status.home() == before.home() {
            status.command = outcome;
        }
    });
}

fn log_failure(error: &CallError) {
    if error.is_refusal(Obstacle::NoPermission) {
        warn!(
            "Cannot add /madang to Discord: {error}. Invite the bot again; /madang doctor has the \
             link."
        );
    } else if *error != CallError::BadToken {
        warn!("Cannot add /madang to Discord: {error}. The bot will try again.");
    }
}

fn route(status: &Status) -> Option<Route<'static>> {
    Some(Route::GuildCommands {
        application_id: status.application?,
        guild_id: status.home()?,
    })
}

fn definition(catalogue: &Catalogue) -> CreateCommand {
    // Discord refuses the whole command if an owner's wording makes one description too long.
    let about = |id, language| -> String {
        catalogue
            .plain(&text!(id), language)
            .chars()
            .take(100)
            .collect()
    };
    let option = |kind, name, id| {
        CreateCommandOption::new(kind, name, about(id, Language::English))
            .description_localized("ko", about(id, Language::Korean))
    };
    let subcommand = |name, id| option(CommandOptionType::SubCommand, name, id);
    let code = option(CommandOptionType::String, "code", "bot-about-code")
        .required(true)
        .max_length(LONGEST_CODE);
    CreateCommand::new(NAME)
        .description(about("bot-about", Language::English))
        .description_localized("ko", about("bot-about", Language::Korean))
        .add_option(subcommand("link", "bot-about-link").add_sub_option(code))
        .add_option(subcommand("unlink", "bot-about-unlink"))
        .add_option(subcommand("undeafen", "bot-about-undeafen"))
}
