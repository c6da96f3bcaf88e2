//! Which Discord account is which player's: one to one.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU64;

use madang_base::PlayerId;

use crate::connection::{Value, values};
use crate::store::{Access, Transaction};
use crate::{Error, Item, Store};

const INSERT: &str = "INSERT INTO madang_links (player, account) VALUES (?, ?)";
const REVISION: &str = "SELECT links_revision FROM madang_state";

/// Discord's id of an account or a guild.
pub type Snowflake = NonZeroU64;

/// Every link, at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    /// Changes whenever a link does; see [`Store::links_revision`].
    pub revision: i64,
    /// Each linked player's account.
    pub accounts: HashMap<PlayerId, Snowflake>,
}

/// What became of the links given to [`Store::import`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New ones.
    pub added: usize,
    /// Those that were there already.
    pub known: usize,
    /// Those left out, since the player or the account is linked otherwise.
    pub conflicting: usize,
}

impl Store {
    /// Every link.
    pub async fn links(&self) -> Result<Links, Error> {
        let mut transaction = self.begin(Access::Read).await?;
        let revision: Vec<(i64,)> = transaction.fetch(REVISION, values![]).await?;
        let accounts = transaction.links().await?;
        transaction.commit().await?;
        Ok(Links {
            revision: revision.first().map_or(0, |row| row.0),
            accounts,
        })
    }

    /// A cheap way to learn whether any server has changed a link since [`Store::links`].
    pub async fn links_revision(&self) -> Result<i64, Error> {
        Ok(self
            .read::<(i64,)>(REVISION, values![])
            .await?
            .first()
            .map_or(0, |row| row.0))
    }

    /// Removes a player's link, and says whether there was one.
    pub async fn unlink_player(&self, player: PlayerId) -> Result<bool, Error> {
        self.unlink("DELETE FROM madang_links WHERE player = ?", values![player])
            .await
    }

    /// Removes an account's link, and says whether there was one.
    pub async fn unlink_account(&self, account: Snowflake) -> Result<bool, Error> {
        self.unlink(
            "DELETE FROM madang_links WHERE account = ?",
            values![account],
        )
        .await
    }

    /// Adds links from elsewhere, and never replaces one.
    pub async fn import(&self, links: &[(PlayerId, Snowflake)]) -> Result<Imported, Error> {
        let mut imported = Imported::default();
        let mut known = Links::default();
        let mut taken = HashSet::new();
        // In batches, so that a deafen's record need not wait for a large import.
        for (index, batch) in links.chunks(200).enumerate() {
            let mut transaction = self.begin(Access::Write).await?;
            let revision = transaction
                .fetch::<(i64,)>(REVISION, values![])
                .await?
                .first()
                .map_or(0, |row| row.0);
            if index == 0 || revision != known.revision {
                known.accounts = transaction.links().await?;
                taken = known.accounts.values().copied().collect();
            }
            for &(player, account) in batch {
                match known.accounts.get(&player) {
                    Some(&linked) if linked == account => imported.known += 1,
                    None if taken.insert(account) => {
                        transaction
                            .execute(INSERT, values![player, account])
                            .await?;
                        known.accounts.insert(player, account);
                        imported.added += 1;
                    }
                    _ => imported.conflicting += 1,
                }
            }
            transaction.links_changed().await?;
            transaction.commit().await?;
            known.revision = revision + 1;
        }
        Ok(imported)
    }

    async fn unlink(&self, delete: &'static str, values: Vec<Value>) -> Result<bool, Error> {
        let mut transaction = self.begin(Access::Write).await?;
        let found = transaction.execute(delete, values).await? > 0;
        if found {
            transaction.links_changed().await?;
        }
        transaction.commit().await.map(|()| found)
    }
}

impl Transaction<'_> {
    /// Links the two, in place of any link that either has.
    pub(crate) async fn link(&mut self, player: PlayerId, account: Snowflake) -> Result<(), Error> {
        self.execute(
            "DELETE FROM madang_links WHERE player = ? OR account = ?",
            values![player, account],
        )
        .await?;
        self.execute(INSERT, values![player, account]).await?;
        self.links_changed().await
    }

    pub(crate) async fn links_changed(&mut self) -> Result<(), Error> {
        self.execute(
            "UPDATE madang_state SET links_revision = links_revision + 1",
            values![],
        )
        .await
        .map(drop)
    }

    async fn links(&mut self) -> Result<HashMap<PlayerId, Snowflake>, Error> {
        let sql = "SELECT player, account FROM madang_links";
        let parse = |(player, account): (String, i64)| {
            Some((player.parse::<PlayerId>().ok()?, snowflake(account)?))
        };
        let links = self.fetch_every(Item::Link, sql, parse).await?;
        Ok(links.into_iter().collect())
    }
}

/// Neither database has an unsigned 64-bit column that the other shares, so ids are kept bit for
/// bit in a signed one.
pub(crate) fn snowflake(column: i64) -> Option<Snowflake> {
    Snowflake::new(column.cast_unsigned())
}
