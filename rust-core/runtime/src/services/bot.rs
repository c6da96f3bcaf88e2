//! Starts and stops the Discord bot, and lends it the store.

use std::fs;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use madang_discord::{
    Accounts, Claim, Debt, Discord, GuildId, Ledger, Redeemed, Standing, StorageDown, Unlinked,
    UserId,
};
use madang_store::{self as store, DebtState};

use super::{Services, off_thread};
use crate::folder;

/// Holds the id of the guild that the bot plays in, so that an invitation to a second one does not
/// leave it undecided after a restart.
const GUILD_FILE: &str = "discord-guild";

impl Services {
    /// Starts the bot that the config asks for, if any.
    pub(crate) fn start_bot(self: &Arc<Self>) {
        let decisions = self.decisions();
        let Some(mut options) = decisions.file.bot() else {
            self.spawn(Self::warn_of_debts);
            return tracing::info!(
                "There is no `discord.token` in config.toml, so games run without Discord."
            );
        };
        let last_guild = self.last_guild();
        options.last_guild = last_guild;
        let (bot, mut notices) = Discord::start(
            options,
            Books(self.clone()),
            Books(self.clone()),
            &self.runtime,
        );
        bot.use_catalogue(decisions.catalogue.clone());
        let refusal = bot.token_refusal();
        self.people.replace_bot(Some(bot));
        self.spawn(|services| services.remember_guild(last_guild));
        // The engine may last have been told about a bot whose token was refused.
        self.mailbox.reloaded();
        self.spawn(|services| async move {
            if refusal.await {
                services.mailbox.reloaded();
                services.report_refused_token().await;
            }
        });
        self.spawn(|services| async move {
            while let Some(notice) = notices.recv().await {
                services.people.hear(notice);
            }
        });
    }

    pub(crate) async fn stop_bot(&self) {
        if let Some(bot) = self.people.replace_bot(None) {
            bot.stop().await;
        }
    }

    /// Whether Discord refuses the token. Nobody can link then, so no game asks for a link.
    pub(crate) fn is_token_refused(&self) -> bool {
        self.people.bot().is_some_and(|bot| bot.is_token_refused())
    }

    /// Someone has been told to type `/madang link` on Discord, so it had better be there.
    pub(crate) fn expect_slash_command(&self) {
        if let Some(bot) = self.people.bot() {
            bot.expect_command();
        }
    }

    fn last_guild(&self) -> Option<GuildId> {
        let id = fs::read_to_string(self.folder.join(GUILD_FILE)).ok()?;
        id.trim().parse().ok()
    }

    /// Runs for as long as the bot does.
    async fn remember_guild(self: Arc<Self>, mut known: Option<GuildId>) {
        while let Some(next) = self.people.bot().map(|bot| bot.next_guild(known))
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
                "Madang may have left people deafened on Discord ({count}), and cannot release them without a bot. \
                 Put the token back in `discord.token`, and run /madang reload."
            );
        }
    }
}

/// The store, in the bot's terms. The store has logged any failure already.
struct Books(Arc<Services>);

fn down(_: store::Error) -> StorageDown {
    StorageDown
}

fn stored(debt: Debt) -> store::Debt {
    store::Debt {
        guild: debt.guild.into(),
        account: debt.user.into(),
    }
}

impl Ledger for Books {
    async fn record(&self, debt: Debt) -> Result<Claim, StorageDown> {
        Ok(if self.0.store.claim(stored(debt)).await.map_err(down)? {
            Claim::Ours
        } else {
            Claim::Taken
        })
    }

    async fn mark_due(&self, debt: Debt) -> Result<(), StorageDown> {
        self.0.store.mark_due(stored(debt)).await.map_err(down)
    }

    async fn clear(&self, debt: Debt) -> Result<(), StorageDown> {
        self.0.store.settle(stored(debt)).await.map_err(down)
    }

    async fn debts(&self) -> Result<Vec<Debt>, StorageDown> {
        let payable = self
            .0
            .people
            .bot()
            .and_then(|bot| bot.guild())
            .map(Into::into);
        let debts = self
            .0
            .store
            .debts(Instant::now(), payable)
            .await
            .map_err(down)?;
        Ok(debts
            .into_iter()
            .map(|debt| Debt {
                guild: debt.guild.into(),
                user: debt.account.into(),
            })
            .collect())
    }

    async fn standing(&self, debt: Debt) -> Result<Standing, StorageDown> {
        Ok(
            match self.0.store.debt_state(stored(debt)).await.map_err(down)? {
                None => Standing::Clear,
                Some(DebtState::Held) => Standing::Held,
                Some(DebtState::Due) => Standing::Due,
            },
        )
    }
}

impl Accounts for Books {
    async fn redeem(&self, user: UserId, code: &str) -> Result<Redeemed, StorageDown> {
        Ok(
            match self
                .0
                .store
                .redeem(user.into(), code, SystemTime::now())
                .await
                .map_err(down)?
            {
                store::Redeemed::Linked(player) => {
                    self.0.read_links().await;
                    Redeemed::Linked { player }
                }
                store::Redeemed::WrongCode => Redeemed::WrongCode,
                store::Redeemed::TooManyGuesses => Redeemed::TooManyGuesses,
            },
        )
    }

    async fn unlink(&self, user: UserId) -> Result<Unlinked, StorageDown> {
        let found = self
            .0
            .store
            .unlink_account(user.into())
            .await
            .map_err(down)?;
        self.0.read_links().await;
        Ok(if found {
            Unlinked::Done
        } else {
            Unlinked::NotLinked
        })
    }
}
