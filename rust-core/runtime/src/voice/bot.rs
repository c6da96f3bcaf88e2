//! Starts and stops the Discord bot.

use std::fs;
use std::sync::Arc;

use madang_discord::{Discord, GuildId};

use super::VoiceService;
use super::bot_store::BotStore;
use crate::folder;
use crate::tasks::off_thread;

/// Holds the id of the guild that the bot plays in, so that an invitation to a second one does not
/// leave it undecided after a restart.
const GUILD_FILE: &str = "discord-guild";

impl VoiceService {
    /// Starts the bot that the config asks for, if any.
    pub(super) fn start_bot(self: &Arc<Self>) {
        let config = self.config();
        let Some(mut options) = config.bot.clone() else {
            self.tasks.spawn(self.clone().warn_of_debts());
            tracing::info!(
                "There is no `discord.token` in config.toml, so games run without Discord."
            );
            return;
        };
        let last_guild = self.last_guild();
        options.last_guild = last_guild;
        let (bot, mut notices) = Discord::start(
            options,
            BotStore(self.clone()),
            BotStore(self.clone()),
            self.tasks.handle(),
        );
        bot.use_catalogue(config.catalogue.clone());
        let refusal = bot.token_refusal();
        self.targets.replace_bot(Some(bot));
        self.tasks.spawn(self.clone().remember_guild(last_guild));
        // The engine may last have been told about a bot whose token was refused.
        self.mailbox.reloaded();

        let voice = self.clone();
        self.tasks.spawn(async move {
            if refusal.await {
                voice.mailbox.reloaded();
                voice.report_refused_token().await;
            }
        });
        let voice = self.clone();
        self.tasks.spawn(async move {
            while let Some(notice) = notices.recv().await {
                voice.targets.forward(notice);
            }
        });
    }

    pub(crate) async fn stop_bot(&self) {
        if let Some(bot) = self.targets.replace_bot(None) {
            bot.stop().await;
        }
    }

    /// Whether Discord refuses the token. Nobody can link then, so no game asks for a link.
    pub(crate) fn is_token_refused(&self) -> bool {
        self.bot().is_some_and(|bot| bot.is_token_refused())
    }

    /// Someone has been told to type `/madang link` on Discord, so it had better be there.
    pub(crate) fn expect_slash_command(&self) {
        if let Some(bot) = self.bot() {
            bot.expect_command();
        }
    }

    fn last_guild(&self) -> Option<GuildId> {
        let id = fs::read_to_string(self.folder.join(GUILD_FILE)).ok()?;
        id.trim().parse().ok()
    }

    /// Runs for as long as the bot does.
    async fn remember_guild(self: Arc<Self>, mut known: Option<GuildId>) {
        while let Some(next) = self.bot().map(|bot| bot.next_guild(known))
            && let Some(guild) = next.await
        {
            known = Some(guild);
            let path = self.folder.join(GUILD_FILE);
            let id = format!("{guild}\n");
            if let Err(cause) = off_thread(move || folder::replace(&path, id.as_bytes())).await {
                tracing::warn!(
                    "Cannot write {GUILD_FILE}: {cause}. If the bot is in several Discord servers, \
                     set `discord.guild` to {guild}."
                );
            }
        }
    }

    async fn warn_of_debts(self: Arc<Self>) {
        if let Ok(count @ 1..) = self.store.debt_count().await {
            tracing::warn!(
                "Madang may have left people deafened on Discord ({count}), and cannot release them \
                 without a bot. Put the token back in `discord.token`, and run /madang reload."
            );
        }
    }
}
