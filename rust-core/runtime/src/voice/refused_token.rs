//! Who is told what once Discord refuses the token, and the bot can release nobody.

use std::sync::Arc;
use std::time::Duration;

use madang_discord::UserId;
use madang_engine::{Color, Language, PlayerId, Text, text};
use tokio::time::timeout;

use super::VoiceService;

/// How long to wait for the ledger when a person is waiting too.
const TIMEOUT: Duration = Duration::from_secs(6);

impl VoiceService {
    /// Tells the admins who are online, the log, and those who are left deaf.
    pub(super) async fn report_refused_token(&self) {
        for player in self.roster.online() {
            if player.is_admin() {
                self.mailbox
                    .tell(player.id, warning(text!("token-refused")));
            }
        }
        let Some(still_deaf) = self.bot().map(|bot| bot.still_deaf()) else {
            return;
        };
        let users = still_deaf.await;
        let Some(line) = self.name_the_deaf(&users) else {
            return;
        };
        let catalogue = &self.config().catalogue;
        tracing::error!("{}", catalogue.plain(&line, Language::English));
        for player in self.roster.online() {
            let account = self.account(player.id);
            if player.is_admin() {
                self.mailbox.tell(player.id, warning(line.clone()));
            } else if account.is_some_and(|account| users.contains(&account.into())) {
                self.mailbox
                    .tell(player.id, warning(text!("token-refused-you")));
            }
        }
    }

    /// Tells an admin who joins what those who were online have read.
    pub(super) async fn remind_of_refused_token(self: Arc<Self>, admin: PlayerId) {
        if !self.is_token_refused() {
            return;
        }
        self.mailbox.tell(admin, warning(text!("token-refused")));
        if let Some(line) = self.left_deaf().await {
            self.mailbox.tell(admin, warning(line));
        }
    }

    /// A line that names those whom a refused token leaves deaf, if there are any.
    pub(super) async fn left_deaf(&self) -> Option<Text> {
        let bot = self.bot()?;
        if !bot.is_token_refused() {
            return None;
        }
        self.name_the_deaf(&timeout(TIMEOUT, bot.still_deaf()).await.ok()?)
    }

    fn name_the_deaf(&self, users: &[UserId]) -> Option<Text> {
        if users.is_empty() {
            return None;
        }
        let names = users.iter().map(|&user| self.describe(user));
        Some(text!(
            "token-refused-deaf",
            players = Text::join(names, ", ")
        ))
    }
}

fn warning(text: Text) -> Text {
    text.color(Color::Red).notice()
}
