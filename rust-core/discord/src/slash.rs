//! `/madang link`, `unlink` and `undeafen` on Discord.

use std::sync::Arc;
use std::time::Duration;

use madang_engine::{Catalogue, Language, Obstacle, Text, text};
use serde_json::json;
use serenity::builder::{
    Builder, CreateCommand, CreateCommandOption, CreateInteractionResponse,
    CreateInteractionResponseMessage,
};
use serenity::http::{LightMethod, Request, Route};
use serenity::model::application::CommandOptionType;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tracing::warn;

use crate::deafening::Failure;
use crate::gateway::{Interaction, Pace};
use crate::rest::within_limit;
use crate::service::Bot;
use crate::{Accounts, Debt, Redeemed, Release, StorageDown, Unlinked};

const NAME: &str = "madang";
const LONGEST_CODE: u16 = 32;
const ACCOUNTS_LIMIT: Duration = Duration::from_secs(10);

enum Subcommand<'a> {
    Link(&'a str),
    Unlink,
    Undeafen,
}

/// Registers the command whenever the bot arrives in its guild.
pub(crate) async fn keep_registered(bot: Arc<Bot>) {
    let mut pace = Pace::registrations();
    let mut status = bot.status.subscribe();
    loop {
        sleep_until(pace.next()).await;
        let waiting = status.wait_for(|status| !status.registered && status.home().is_some());
        let Some(guild) = waiting.await.ok().and_then(|status| status.home()) else {
            return;
        };
        pace.attempted(Instant::now());
        let definition = definition(&bot.catalogue());
        // A POST, because a bulk PUT would delete the commands of any other plugin that shares the token.
        match bot
            .rest
            .call(bot.rest.http.create_guild_command(guild, &definition))
            .await
        {
            Ok(_) => bot
                .status
                .send_modify(|status| status.registered = status.home() == Some(guild)),
            Err(Failure::Refused(Obstacle::NoPermission)) => {
                warn!(
                    "Discord refuses to add /madang. Invite the bot again; /madang doctor has the link."
                );
            }
            Err(_) => {}
        }
    }
}

pub(crate) async fn answer(bot: Arc<Bot>, accounts: Arc<impl Accounts>, command: Interaction) {
    let guild = bot.status.borrow().guild;
    let Some(guild) = guild.filter(|&guild| command.guild_id == guild) else {
        return;
    };
    let Some(subcommand) = parse(&command) else {
        return;
    };
    let http = &bot.rest.http;

    // Every server that shares the bot gets every interaction. Discord accepts one acknowledgement, and that server acts.
    let deferral =
        CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
    if !matches!(
        within_limit(deferral.execute(http, (command.id, &command.token))).await,
        Some(Ok(()))
    ) {
        return;
    }

    let user = command.member.user.id;
    let reply = match subcommand {
        Subcommand::Link(code) => {
            in_time(accounts.redeem(user, code))
                .await
                .map(|redeemed| match redeemed {
                    Redeemed::Linked { player } => text!("bot-linked", player = escape(&player)),
                    Redeemed::WrongCode => text!("bot-wrong-code"),
                    Redeemed::TooManyGuesses => text!("bot-too-many-guesses"),
                })
        }
        Subcommand::Unlink => in_time(accounts.unlink(user))
            .await
            .map(|unlinked| match unlinked {
                Unlinked::Done => text!("bot-unlinked"),
                Unlinked::NotLinked => text!("bot-not-linked"),
            }),
        Subcommand::Undeafen => undeafen(&bot, Debt { guild, user }).await,
    };
    let reply = reply.unwrap_or_else(|StorageDown| text!("bot-storage-down"));
    let content = bot.catalogue().plain(&reply, Language::of(&command.locale));
    // By hand, since serenity's call would parse the message that comes back, which takes most of its parsers.
    let edit = json!({ "content": content, "allowed_mentions": { "parse": [] } })
        .to_string()
        .into_bytes();
    let (application_id, token) = (command.application_id, command.token.as_str());
    let edit = Request::new(
        Route::WebhookOriginalInteractionResponse {
            application_id,
            token,
        },
        LightMethod::Patch,
    )
    .body(Some(edit));
    // The deed is done, and without a reply they would watch the bot think for fifteen minutes.
    for _ in 0..3 {
        if let Some(Ok(_)) = within_limit(http.request(edit.clone())).await {
            return;
        }
        sleep(Duration::from_secs(1)).await;
    }
}

async fn undeafen(bot: &Bot, debt: Debt) -> Result<Text, StorageDown> {
    if bot.driver.holds(debt) {
        return Ok(text!("bot-in-discussion"));
    }
    Ok(
        match bot
            .driver
            .lift(Some(debt.guild), Some(debt.user))
            .await
            .pop()
            .map(|(_, release)| release)
        {
            None => text!("bot-not-ours"),
            Some(Release::Done) => text!("bot-undeafened"),
            Some(Release::HeldElsewhere) => text!("bot-in-discussion"),
            Some(Release::Waiting(Obstacle::NotInVoice)) => text!("bot-join-voice"),
            Some(Release::Waiting(Obstacle::NoPermission)) => text!("bot-no-permission"),
            Some(Release::Waiting(Obstacle::NoRecord)) => return Err(StorageDown),
            Some(Release::Waiting(_)) => text!("bot-try-later"),
        },
    )
}

async fn in_time<T>(call: impl Future<Output = Result<T, StorageDown>>) -> Result<T, StorageDown> {
    timeout(ACCOUNTS_LIMIT, call)
        .await
        .unwrap_or(Err(StorageDown))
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

fn parse(command: &Interaction) -> Option<Subcommand<'_>> {
    let subcommand = command
        .data
        .options
        .first()
        .filter(|_| command.data.name == NAME)?;
    match subcommand.name.as_str() {
        "link" => Some(Subcommand::Link(
            subcommand.options.first()?.value.as_str()?.trim(),
        )),
        "unlink" => Some(Subcommand::Unlink),
        "undeafen" => Some(Subcommand::Undeafen),
        _ => None,
    }
}

/// Keeps a name such as `_Steve_` from being read as Markdown, a link or a mention.
fn escape(name: &str) -> String {
    name.chars()
        .flat_map(|c| {
            c.is_ascii_punctuation()
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}
