//! Finished games, of any kind, and what they add up to.

use std::time::SystemTime;

use madang_engine::{GameResult, PlayerId};
use serde::{Deserialize, Serialize};

use crate::connection::values;
use crate::store::Access;
use crate::{Error, Store};

/// A finished game. It has an id of its own, so keeping it twice counts it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    id: String,
    game: String,
    at: SystemTime,
    placings: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Placing {
    player: PlayerId,
    name: String,
    place: u32,
    won: bool,
}

impl Finished {
    /// `result`, which came about `at` that time.
    pub fn new(result: GameResult, at: SystemTime) -> Self {
        let placings = result.standings.into_iter().map(|standing| Placing {
            player: standing.player,
            name: standing.name,
            place: standing.place,
            won: standing.won,
        });
        let id = format!("{:032x}", rand::random::<u128>());
        Self {
            id,
            game: result.game.to_owned(),
            at,
            placings: placings.collect(),
        }
    }
}

/// One player's results in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The game's id.
    pub game: String,
    /// Games finished.
    pub played: u64,
    /// Games won.
    pub wins: u64,
    /// Their best place.
    pub best: u64,
}

/// A line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    /// The player's latest name.
    pub name: String,
    /// Games finished.
    pub played: u64,
    /// Games won.
    pub wins: u64,
}

impl Store {
    /// Keeps a finished game.
    pub async fn keep(&self, finished: &Finished) -> Result<(), Error> {
        Error::unless_within("a result's id", &finished.id, 36)?;
        Error::unless_within("a game's id", &finished.game, 64)?;
        let mut transaction = self.begin(Access::Write).await?;
        for Placing {
            player,
            name,
            place,
            won,
        } in &finished.placings
        {
            transaction.name(*player, name, finished.at).await?;
            let sql = "REPLACE INTO madang_results (player, result, game, place, won, finished_at)
                VALUES (?, ?, ?, ?, ?, ?)";
            let row = values![
                *player,
                &*finished.id,
                &*finished.game,
                i64::from(*place),
                i64::from(*won),
                finished.at
            ];
            transaction.execute(sql, row).await?;
        }
        transaction.commit().await
    }

    /// A player's results, game by game, the most played first.
    pub async fn stats(&self, player: PlayerId) -> Result<Vec<Tally>, Error> {
        let sql = "SELECT game, COUNT(*) AS played, COUNT(NULLIF(won, 0)), MIN(place)
            FROM madang_results WHERE player = ? GROUP BY game ORDER BY played DESC, game";
        let rows: Vec<(String, i64, i64, i64)> = self.read(sql, values![player]).await?;
        let tally = |(game, played, wins, best): (String, i64, i64, i64)| Tally {
            game,
            played: played.unsigned_abs(),
            wins: wins.unsigned_abs(),
            best: best.unsigned_abs(),
        };
        Ok(rows.into_iter().map(tally).collect())
    }

    /// The players with the most wins in `game`, or in all games together. Fewer games played breaks a tie.
    pub async fn top(&self, game: Option<&str>, count: u32) -> Result<Vec<Leader>, Error> {
        let sql = "SELECT name, COUNT(*) AS played, COUNT(NULLIF(won, 0)) AS wins
            FROM madang_results JOIN madang_players USING (player) WHERE ? = 1 OR game = ?
            GROUP BY player, name ORDER BY wins DESC, played, name LIMIT ?";
        let asked = values![
            i64::from(game.is_none()),
            game.unwrap_or_default(),
            i64::from(count)
        ];
        let rows: Vec<(String, i64, i64)> = self.read(sql, asked).await?;
        let leader = |(name, played, wins): (String, i64, i64)| Leader {
            name,
            played: played.unsigned_abs(),
            wins: wins.unsigned_abs(),
        };
        Ok(rows.into_iter().map(leader).collect())
    }
}
