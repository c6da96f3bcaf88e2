//! `/madang link` and `/madang unlink`. The news of success comes from the change itself, wherever
//! it was made.

use std::time::SystemTime;

use madang_engine::{Color, PlayerId, Text, text};
use madang_store::LinkCode;

use super::Outcome;
use crate::services::Services;

pub(super) async fn link(services: &Services, player: PlayerId) -> Outcome {
    if services.config().file.token.is_none() {
        return Ok(vec![text!("link-no-bot").notice()]);
    }
    if services.voice.account(player).is_some() {
        let unlink = text!("unlink-button")
            .color(Color::Red)
            .button("madang unlink");
        return Ok(vec![text!("link-already", unlink = unlink).notice()]);
    }
    if services.voice.is_token_refused() {
        return Ok(vec![text!("link-token-refused").notice()]);
    }
    services.voice.expect_slash_command();
    let Some(name) = services.roster.name(player) else {
        return Ok(Vec::new());
    };
    let code = LinkCode::random();
    services
        .store
        .offer(&code, player, &name, SystemTime::now())
        .await?;

    let command = Text::literal(format!("/madang link {}", code.expose())).color(Color::Yellow);
    let command = command.copies(code.expose()).hover(text!("link-copy"));
    Ok(vec![
        text!(
            "link-code",
            command = command,
            minutes = LinkCode::LIFETIME.as_secs() / 60
        )
        .notice(),
    ])
}

pub(super) async fn unlink(services: &Services, player: PlayerId) -> Outcome {
    if !services.store.unlink_player(player).await? {
        return Err(text!("unlink-none").into());
    }
    services.voice.read_links().await;
    Ok(Vec::new())
}
