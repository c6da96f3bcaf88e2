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
        return Ok(releases
            .into_iter()
            .map(|(user, release)| report(services.voice.describe(user), release))
            .collect());
    }
    let (player, name) = find_player(services, sender, word).await?;
    let account = services.voice.account(player);
    let account =
        account.ok_or_else(|| text!("undeafen-not-linked", player = &*name, all = everyone()))?;
    Ok(vec![match bot.undeafen(Some(account.into())).await.pop() {
        Some((_, release)) => report(Text::literal(name), release),
        None => text!("undeafen-not-ours", player = name, all = everyone()).notice(),
    }])
}

fn everyone() -> Text {
    text!("undeafen-all-button")
        .color(Color::Green)
        .button("madang undeafen all")
}

fn report(player: Text, release: Release) -> Text {
    let id = match release {
        Release::Done => "undeafen-done",
        Release::HeldElsewhere => "undeafen-elsewhere",
        Release::Waiting(Obstacle::NotInVoice | Obstacle::NotMember) => "undeafen-out-of-voice",
        Release::Waiting(Obstacle::NoPermission) => "undeafen-no-permission",
        Release::TokenRefused => "undeafen-token-refused",
        Release::Waiting(_) => "undeafen-waiting",
    };
    text!(id, player = player).notice()
}
