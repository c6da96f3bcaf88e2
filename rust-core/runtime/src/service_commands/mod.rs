//! The commands that need a service. The engine parses them and checks permissions; they run off
//! the tick.

mod doctor;
mod import;
mod limit;
mod link;
mod reload;
mod stats;
mod top;
mod undeafen;

use std::sync::Arc;

pub(crate) use import::{offer_import, offer_import_in_log};
pub(crate) use limit::InFlightLimit;
use madang_engine::{Arguments, Command, Name, PlayerId, Sender, Text, text};

use crate::services::Services;

const ALL: Name = Name::new("all", "모두");

pub(crate) const COMMANDS: &[Command] = &[
    Command::madang("link", "연동").shortcut("연동"),
    Command::madang("unlink", "연동해제"),
    Command::madang("stats", "전적")
        .taking(Arguments::Player(&[]))
        .on_console(),
    Command::madang("top", "순위")
        .taking(Arguments::GameThenWords(top::SPANS))
        .on_console(),
    Command::madang("undeafen", "음소거해제")
        .also("귀열기")
        .taking(Arguments::Player(&[ALL]))
        .for_admins()
        .on_console(),
    Command::madang("import", "가져오기")
        .for_admins()
        .on_console(),
    Command::madang("doctor", "점검").for_admins().on_console(),
    Command::madang("reload", "새로고침")
        .for_admins()
        .on_console(),
];

/// Lines for the sender's chat, or why there are none.
type Outcome = Result<Vec<Text>, Refusal>;

struct Refusal(Text);

impl From<Text> for Refusal {
    fn from(reason: Text) -> Self {
        Self(reason)
    }
}

/// The cause is in the log and in `/madang doctor`; it is nothing for players to see.
impl From<madang_store::Error> for Refusal {
    fn from(_: madang_store::Error) -> Self {
        Self(text!("storage-down"))
    }
}

/// Has a command carried out and answered, unless its sender has too many under way.
pub(crate) fn start(
    services: &Arc<Services>,
    limit: &InFlightLimit,
    id: &'static str,
    sender: Sender,
    arguments: String,
) {
    let permit = limit.acquire(sender);
    // The way out of a deafen is never refused.
    if permit.is_none() && id != "undeafen" {
        services
            .mailbox
            .tell(sender, text!("errand-busy").refusal());
        return;
    }
    services.spawn(|services| async move {
        let lines = run(&services, id, sender, &arguments).await;
        // Whoever has read the reply may ask again.
        drop(permit);
        for line in lines {
            services.mailbox.tell(sender, line);
        }
    });
}

/// Carries a command out, and returns the reply.
async fn run(services: &Services, id: &'static str, sender: Sender, arguments: &str) -> Vec<Text> {
    let outcome = match (id, sender) {
        ("link", Sender::Player(player)) => link::link(services, player).await,
        ("unlink", Sender::Player(player)) => link::unlink(services, player).await,
        ("stats", _) => stats::stats(services, sender, arguments).await,
        ("top", _) => top::top(services, arguments).await,
        ("undeafen", _) => undeafen::undeafen(services, sender, arguments).await,
        ("import", _) => import::import(services).await,
        ("doctor", _) => doctor::examine(services, sender).await,
        ("reload", _) => reload::reload(services).await,
        _ => run_for_game(services, id, sender, arguments).await,
    };
    outcome.unwrap_or_else(|Refusal(reason)| vec![reason.refusal()])
}

/// A command of a game's library, which does its own answering.
async fn run_for_game(
    services: &Services,
    id: &'static str,
    sender: Sender,
    arguments: &str,
) -> Outcome {
    match services
        .media
        .run_command(id, sender, arguments.to_owned())
        .await
    {
        Some(outcome) => outcome?,
        None => tracing::error!(
            "Nobody carries out /madang {id} for {sender:?}. Please report this bug."
        ),
    }
    Ok(Vec::new())
}

/// The player called `name`, online or not, or with no name the sender.
async fn find_player(
    services: &Services,
    sender: Sender,
    name: &str,
) -> Result<(PlayerId, String), Refusal> {
    if name.is_empty() {
        let Sender::Player(player) = sender else {
            return Err(text!("player-needed").into());
        };
        return Ok((player, services.roster.name(player).unwrap_or_default()));
    }
    for online in services.roster.online() {
        if online.name.eq_ignore_ascii_case(name) {
            return Ok((online.id, online.name));
        }
    }
    let stored = services.store.player_named(name).await?;
    Ok(stored.ok_or_else(|| text!("player-unknown", name = name))?)
}

/// A line that belongs to the one above it.
fn indented(line: Text) -> Text {
    Text::literal(" ").and(line)
}
