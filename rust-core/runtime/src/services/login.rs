//! `discord.require-link = "server"`: who may join.

use std::sync::Arc;
use std::time::SystemTime;

use madang_engine::{Color, Component, Language, PlayerId, REQUIRE_LINK, Text, text};
use madang_store::LinkCode;

use super::Services;

impl Services {
    /// The disconnect screen for a player who must link first. Their client has not named its language yet, so it is in
    /// both. The code is stored while they read it.
    pub(crate) fn refuse_login(
        self: &Arc<Self>,
        player: PlayerId,
        name: String,
        operator: bool,
    ) -> Option<Component> {
        let decisions = self.decisions();
        let required = decisions.file.token.is_some()
            && decisions.file.settings.choice(&REQUIRE_LINK) == "server";
        if !required || operator || self.people.account(player).is_some() {
            return None;
        }
        let both = |text: Text| {
            let lines = [Language::Korean, Language::English]
                .map(|language| decisions.catalogue.plain(&text, language));
            Text::literal(lines.join("\n"))
        };
        let ready = self.people.links_revision().is_some() && !self.store.is_down();
        let screen = if !ready {
            both(text!("login-later"))
        } else if self.is_token_refused() {
            both(text!("login-token-refused"))
        } else if let Ok(turn) = self.login_codes.clone().try_acquire_owned() {
            self.expect_slash_command();
            let code = LinkCode::random();
            let command = Text::literal(format!("/madang link {}", code.expose()))
                .color(Color::Yellow)
                .bold();
            self.spawn(|services| async move {
                services
                    .store
                    .offer(&code, player, &name, SystemTime::now())
                    .await
                    .ok();
                drop(turn);
            });
            let minutes = LinkCode::LIFETIME.as_secs() / 60;
            let after = both(text!("login-after", minutes = minutes)).color(Color::Gray);
            Text::join([both(text!("login-link")), command, after], "\n\n")
        } else {
            both(text!("login-later"))
        };
        Some(
            decisions
                .catalogue
                .render(&screen, Language::English, self.host.abilities),
        )
    }
}
