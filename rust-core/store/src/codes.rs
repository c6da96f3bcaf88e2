//! Link codes: given to a player in Minecraft, and entered on Discord. They are in the database
//! because Discord may hand the slash command to any of the servers that share the bot.

use std::time::{Duration, SystemTime};

use madang_base::{PlayerId, Secret};
use rand::seq::IndexedRandom;

use crate::connection::values;
use crate::players::clipped;
use crate::store::{Access, Transaction};
use crate::{Error, Snowflake, Store};

/// Without 0, O, 1, I and L: a code on the disconnect screen cannot be copied, only read.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH: usize = 8;

/// An account that misses this often must wait until [`LinkCode::LIFETIME`] has passed since its
/// last miss.
const MISSES: i64 = 5;

/// How many codes a player can have at once.
const LIVE: usize = 5;

/// A code that links whoever enters it. Its `Debug` shows nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkCode(Secret);

impl LinkCode {
    /// How long a code is good for.
    pub const LIFETIME: Duration = Duration::from_secs(10 * 60);

    /// A new code, from a secure source.
    pub fn random() -> Self {
        let mut rng = rand::rng();
        Self(Secret::new(
            (0..LENGTH)
                .filter_map(|_| ALPHABET.choose(&mut rng))
                .map(|&byte| char::from(byte))
                .collect(),
        ))
    }

    /// The code itself.
    pub fn expose(&self) -> &str {
        self.0.expose()
    }
}

/// What came of entering a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Redeemed {
    /// The account is now linked to the player of this name, in place of any link that either had.
    Linked(String),
    /// The code is mistyped, expired or used.
    WrongCode,
    /// The account has missed too often, and the code was not looked at.
    TooManyGuesses,
}

impl Store {
    /// Makes `code` good for linking `player`. Their last few codes stay good until they expire or
    /// one is used.
    pub async fn offer(
        &self,
        code: &LinkCode,
        player: PlayerId,
        name: &str,
        now: SystemTime,
    ) -> Result<(), Error> {
        let mut transaction = self.begin(Access::Write).await?;
        transaction.sweep(now).await?;
        let sql = "SELECT code FROM madang_codes WHERE player = ? ORDER BY expires_at DESC";
        let earlier: Vec<(String,)> = transaction.fetch(sql, values![player]).await?;
        for (old,) in earlier.iter().skip(LIVE - 1) {
            transaction
                .execute(
                    "DELETE FROM madang_codes WHERE code = ?",
                    values![old.as_str()],
                )
                .await?;
        }
        let sql = "REPLACE INTO madang_codes (code, player, name, expires_at) VALUES (?, ?, ?, ?)";
        transaction
            .execute(
                sql,
                values![
                    code.expose(),
                    player,
                    clipped(name),
                    now + LinkCode::LIFETIME
                ],
            )
            .await?;
        transaction.commit().await
    }

    /// Takes a code as `account` typed it: case, spaces and dashes do not matter.
    pub async fn redeem(
        &self,
        account: Snowflake,
        typed: &str,
        now: SystemTime,
    ) -> Result<Redeemed, Error> {
        let code: String = typed
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .take(2 * LENGTH)
            .collect();
        let mut transaction = self.begin(Access::Write).await?;
        transaction.sweep(now).await?;
        let redeemed = transaction
            .redeem(account, &code.to_ascii_uppercase(), now)
            .await?;
        transaction.commit().await.map(|()| redeemed)
    }
}

impl Transaction<'_> {
    async fn sweep(&mut self, now: SystemTime) -> Result<(), Error> {
        self.execute(
            "DELETE FROM madang_codes WHERE expires_at <= ?",
            values![now],
        )
        .await?;
        self.execute(
            "DELETE FROM madang_guesses WHERE expires_at <= ?",
            values![now],
        )
        .await
        .map(drop)
    }

    async fn redeem(
        &mut self,
        account: Snowflake,
        code: &str,
        now: SystemTime,
    ) -> Result<Redeemed, Error> {
        let rows = self
            .fetch::<(i64,)>(
                "SELECT misses FROM madang_guesses WHERE account = ?",
                values![account],
            )
            .await?;
        let misses = rows.first().map_or(0, |row| row.0);
        if misses >= MISSES {
            return Ok(Redeemed::TooManyGuesses);
        }
        let rows: Vec<(String, String)> = self
            .fetch(
                "SELECT player, name FROM madang_codes WHERE code = ?",
                values![code],
            )
            .await?;
        let found = rows
            .into_iter()
            .find_map(|(player, name)| Some((player.parse::<PlayerId>().ok()?, name)));
        // A hit leaves the misses standing, or a guesser could wipe them with a code of their own.
        let Some((player, name)) = found else {
            let sql = "REPLACE INTO madang_guesses (account, misses, expires_at) VALUES (?, ?, ?)";
            self.execute(sql, values![account, misses + 1, now + LinkCode::LIFETIME])
                .await?;
            return Ok(Redeemed::WrongCode);
        };
        self.execute("DELETE FROM madang_codes WHERE player = ?", values![player])
            .await?;
        self.name(player, &name, now).await?;
        self.link(player, account).await?;
        Ok(Redeemed::Linked(name))
    }
}
