//! `discord.require-link = "server"`: who may join.

use std::time::SystemTime;

use madang_engine::{Color, Language, PlayerId, Text, text};
use madang_store::LinkCode;

use super::VoiceService;

impl VoiceService {
    /// The disconnect screen for a player who must link first. The code is stored while they read
    /// it.
    pub(crate) fn refuse_login(
        &self,
        player: PlayerId,
        name: String,
        operator: bool,
    ) -> Option<Text> {
        let config = self.config();
        let is_required = config.bot.is_some() && config.login_needs_link;
        if !is_required || operator || self.account(player).is_some() {
            return None;
        }
        // Their client has not named its language yet.
        let in_both = |text: Text| {
            let lines = [Language::Korean, Language::English]
                .map(|language| config.catalogue.plain(&text, language));
            Text::literal(lines.join("\n"))
        };
        if self.targets.links_revision().is_none() || self.store.is_down() {
            return Some(in_both(text!("login-later")));
        }
        if self.is_token_refused() {
            return Some(in_both(text!("login-token-refused")));
        }
        let Ok(permit) = self.login_codes.clone().try_acquire_owned() else {
            return Some(in_both(text!("login-later")));
        };
        self.expect_slash_command();
        let code = LinkCode::random();
        let command = Text::literal(format!("/madang link {}", code.expose()))
            .color(Color::Yellow)
            .bold();
        let store = self.store.clone();
        self.tasks.spawn(async move {
            let now = SystemTime::now();
            store.offer(&code, player, &name, now).await.ok();
            drop(permit);
        });
        let minutes = LinkCode::LIFETIME.as_secs() / 60;
        let before = in_both(text!("login-link"));
        let after = in_both(text!("login-after", minutes = minutes)).color(Color::Gray);
        Some(Text::join([before, command, after], "\n\n"))
    }
}
