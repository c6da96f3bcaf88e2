//! `/madang link`, `unlink` and `undeafen` on Discord.

mod registration;

use std::sync::Arc;
use std::time::Duration;

use madang_base::{Language, Obstacle, Text, text};
pub(crate) use registration::{check_registered, keep_registered};
use serenity::builder::{
    CreateAllowedMentions, CreateInteractionResponse, CreateInteractionResponseMessage,
    EditInteractionResponse,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{sleep, timeout};
use tracing::warn;

use crate::gateway::Interaction;
use crate::markdown::escape;
use crate::rest::{ALREADY_ACKNOWLEDGED, CallError, Rest, request};
use crate::service::Bot;
use crate::{Accounts, GuildId, Redeemed, Release, StorageDown, Unlinked, UserId};

const NAME: &str = "madang";
const REPLY_ATTEMPTS: u32 = 3;
const ACCOUNTS_LIMIT: Duration = Duration::from_secs(10);

enum Subcommand<'a> {
    Link(&'a str),
    Unlink,
    Undeafen,
}

pub(crate) async fn answer(bot: Arc<Bot>, accounts: Arc<impl Accounts>, command: Interaction) {
    let guild = bot.status.borrow().guild;
    let Some(guild) = guild.filter(|&guild| command.guild_id == guild) else {
        return;
    };
    let Some(subcommand) = parse(&command) else {
        return;
    };

    // Every server that shares the bot gets every interaction. Discord accepts one
    // acknowledgement, and that server acts.
    match acknowledge(&bot.rest, &command).await {
        Ok(()) => {}
        Err(CallError::Refused {
            code: ALREADY_ACKNOWLEDGED,
            ..
        }) => return,
        Err(error) => return warn!("A /madang command on Discord was not carried out: {error}."),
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
        Subcommand::Undeafen => undeafen(&bot, guild, user).await,
    };
    let reply = reply.unwrap_or_else(|StorageDown| text!("bot-storage-down"));
    let content = bot.catalogue().plain(&reply, Language::of(&command.locale));
    if let Err(error) = send_reply(&bot.rest, &command, content).await {
        warn!("A /madang command on Discord was carried out, but its reply is lost: {error}.");
    }
}

async fn acknowledge(rest: &Rest, command: &Interaction) -> Result<(), CallError> {
    let route = Route::InteractionResponse {
        interaction_id: command.id,
        token: &command.token,
    };
    let deferral =
        CreateInteractionResponse::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
    rest.respond(request(LightMethod::Post, route, &deferral))
        .await
}

/// Tries a few times: without a reply they would watch the bot think for fifteen minutes.
async fn send_reply(rest: &Rest, command: &Interaction, content: String) -> Result<(), CallError> {
    let route = Route::WebhookOriginalInteractionResponse {
        application_id: command.application_id,
        token: &command.token,
    };
    let reply = EditInteractionResponse::new()
        .content(content)
        .allowed_mentions(CreateAllowedMentions::new());
    let reply = request(LightMethod::Patch, route, &reply);
    for _ in 1..REPLY_ATTEMPTS {
        match rest.respond(reply.clone()).await {
            Ok(()) => return Ok(()),
            Err(CallError::Limited(wait)) => sleep(wait).await,
            Err(_) => sleep(Duration::from_secs(1)).await,
        }
    }
    rest.respond(reply).await
}

async fn undeafen(bot: &Bot, guild: GuildId, user: UserId) -> Result<Text, StorageDown> {
    if bot.driver.holds(guild, user) {
        return Ok(text!("bot-in-discussion"));
    }
    Ok(
        match bot
            .driver
            .lift(Some(guild), Some(user))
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
            Some(Release::TokenRefused) => text!("bot-token-refused"),
            Some(Release::Waiting(_)) => text!("bot-try-later"),
        },
    )
}

async fn in_time<T>(call: impl Future<Output = Result<T, StorageDown>>) -> Result<T, StorageDown> {
    timeout(ACCOUNTS_LIMIT, call)
        .await
        .unwrap_or(Err(StorageDown))
}

fn parse(command: &Interaction) -> Option<Subcommand<'_>> {
    if command.data.name != NAME {
        return None;
    }
    let subcommand = command.data.options.first()?;
    match subcommand.name.as_str() {
        "link" => Some(Subcommand::Link(
            subcommand.options.first()?.value.as_str()?.trim(),
        )),
        "unlink" => Some(Subcommand::Unlink),
        "undeafen" => Some(Subcommand::Undeafen),
        _ => None,
    }
}
