//! `/madang undeafen [player|all]`: the way out.

use madang_discord::Release;
use madang_engine::{Color, Obstacle, Sender, Text, text};

use super::{ALL, Outcome, find_player};
use crate::services::Services;

pub(super) async fn undeafen(services: &Services, sender: Sender, word: &str) -> Outcome {
    let bot = services
        .voice
        .bot()
        .ok_or_else(|| text!("undeafen-no-bot"))?;
    if ALL.is(word) || (word.is_empty() && sender == Sender::Console) {
        let releases = bot.undeafen(None).await;
        if releases.is_empty() {
            return Ok(vec![text!("undeafen-nobody").notice()]);
        }
        let own = match sender {
            Sender::Player(player) => services.voice.account(player),
            Sender::Console => None,
        };
        let lines = releases.into_iter().map(|(user, release)| {
            let is_own = own == Some(user.into());
            line(ending_of(release), services.voice.describe(user), is_own).notice()
        });
        return Ok(lines.collect());
    }
    let (player, name) = find_player(services, sender, word).await?;
    let line = |ending| line(ending, Text::literal(&name), sender == player.into());
    let account = services.voice.account(player);
    let account = account.ok_or_else(|| line("not-linked"))?;
    let release = bot.undeafen(Some(account.into())).await.pop();
    let ending = release.map_or("not-ours", |(_, release)| ending_of(release));
    Ok(vec![line(ending).notice()])
}

/// The message with that ending: about `player`, or in the second person if it is the reader's own.
fn line(ending: &str, player: Text, is_own: bool) -> Text {
    let whose = if is_own { "undeafen-own" } else { "undeafen" };
    let all = text!("undeafen-all-button")
        .color(Color::Green)
        .button("madang undeafen all");
    text!(format!("{whose}-{ending}"), player = player, all = all)
}

fn ending_of(release: Release) -> &'static str {
    match release {
        Release::Done => "done",
        Release::HeldElsewhere => "elsewhere",
        Release::Waiting(Obstacle::NotInVoice | Obstacle::NotMember) => "out-of-voice",
        Release::Waiting(Obstacle::NoPermission) => "no-permission",
        Release::TokenRefused => "token-refused",
        Release::Waiting(_) => "waiting",
    }
}
