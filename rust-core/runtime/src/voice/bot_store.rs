//! The store, in the bot's terms. The store has logged any failure already.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use madang_discord::{
    Accounts, Claim, Debt, Ledger, Redeemed, Restraint, Standing, StorageDown, Unlinked, UserId,
};
use madang_store::{self as store, DebtState, Store};

use super::VoiceService;

pub(super) struct BotStore(pub(super) Arc<VoiceService>);

impl BotStore {
    fn store(&self) -> &Store {
        &self.0.store
    }
}

fn down(_: store::Error) -> StorageDown {
    StorageDown
}

fn to_stored(debt: Debt) -> store::Debt {
    store::Debt {
        guild: debt.guild.into(),
        account: debt.user.into(),
        restraint: match debt.restraint {
            Restraint::Deafen => store::Restraint::Deafen,
            Restraint::Mute => store::Restraint::Mute,
        },
    }
}

fn from_stored(debt: store::Debt) -> Debt {
    Debt {
        guild: debt.guild.into(),
        user: debt.account.into(),
        restraint: match debt.restraint {
            store::Restraint::Deafen => Restraint::Deafen,
            store::Restraint::Mute => Restraint::Mute,
        },
    }
}

impl Ledger for BotStore {
    async fn record(&self, debt: Debt) -> Result<Claim, StorageDown> {
        let is_ours = self.store().claim(to_stored(debt)).await.map_err(down)?;
        Ok(if is_ours { Claim::Ours } else { Claim::Taken })
    }

    async fn mark_due(&self, debt: Debt) -> Result<(), StorageDown> {
        self.store().mark_due(to_stored(debt)).await.map_err(down)
    }

    async fn clear(&self, debt: Debt) -> Result<(), StorageDown> {
        self.store().settle(to_stored(debt)).await.map_err(down)
    }

    async fn debts(&self) -> Result<Vec<Debt>, StorageDown> {
        let payable = self.0.bot().and_then(|bot| bot.guild()).map(Into::into);
        let debts = self.store().debts(Instant::now(), payable).await;
        Ok(debts.map_err(down)?.into_iter().map(from_stored).collect())
    }

    async fn standing(&self, debt: Debt) -> Result<Standing, StorageDown> {
        let state = self.store().debt_state(to_stored(debt)).await;
        Ok(match state.map_err(down)? {
            None => Standing::Clear,
            Some(DebtState::Held) => Standing::Held,
            Some(DebtState::Due) => Standing::Due,
        })
    }
}

impl Accounts for BotStore {
    async fn redeem(&self, user: UserId, code: &str) -> Result<Redeemed, StorageDown> {
        let now = SystemTime::now();
        let redeemed = self.store().redeem(user.into(), code, now).await;
        Ok(match redeemed.map_err(down)? {
            store::Redeemed::Linked(player) => {
                self.0.read_links().await;
                Redeemed::Linked { player }
            }
            store::Redeemed::WrongCode => Redeemed::WrongCode,
            store::Redeemed::TooManyGuesses => Redeemed::TooManyGuesses,
        })
    }

    async fn unlink(&self, user: UserId) -> Result<Unlinked, StorageDown> {
        let unlinked = self.store().unlink_account(user.into()).await;
        let was_linked = unlinked.map_err(down)?;
        self.0.read_links().await;
        Ok(if was_linked {
            Unlinked::Done
        } else {
            Unlinked::NotLinked
        })
    }
}
