//! Finished games, of any kind, and what they add up to. The totals are kept up with each result,
//! so reading them costs the same however many results there are.

use std::time::SystemTime;

use madang_base::{GameResult, PlayerId};
use serde::{Deserialize, Serialize};

use crate::connection::values;
use crate::store::Transaction;
use crate::{Error, Store};

/// The game under which the leaderboard of all games together is kept.
const ALL_GAMES: &str = "";

/// A finished game. It has an id of its own, so keeping it twice counts it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    id: String,
    game: String,
    at: SystemTime,
    placings: Vec<Placing>,
    ranked: bool,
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
            ranked: result.ranked,
        }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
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
    /// A player's results, game by game, the most played first.
    pub async fn stats(&self, player: PlayerId) -> Result<Vec<Tally>, Error> {
        let sql = "SELECT game, played, wins, best FROM madang_totals WHERE player = ?
            ORDER BY played DESC, game";
        let rows: Vec<(String, i64, i64, i64)> = self.read(sql, values![player]).await?;
        let tallies = rows.into_iter().map(|(game, played, wins, best)| Tally {
            game,
            played: played.unsigned_abs(),
            wins: wins.unsigned_abs(),
            best: best.unsigned_abs(),
        });
        Ok(tallies.collect())
    }

    /// The players with the most ranked wins in `game`, or in all games together. Fewer games
    /// played breaks a tie, and nobody is listed without a win.
    pub async fn top(&self, game: Option<&str>, count: u32) -> Result<Vec<Leader>, Error> {
        // The inner query walks an index, and stops at the last leader.
        let sql = "SELECT name, played, wins FROM (
                SELECT player, played, wins FROM madang_leaders WHERE game = ? AND wins > 0
                ORDER BY wins DESC, played, player LIMIT ?
            ) AS leaders JOIN madang_players USING (player) ORDER BY wins DESC, played, name";
        let asked = values![game.unwrap_or(ALL_GAMES), i64::from(count)];
        let rows: Vec<(String, i64, i64)> = self.read(sql, asked).await?;
        let leaders = rows.into_iter().map(|(name, played, wins)| Leader {
            name,
            played: played.unsigned_abs(),
            wins: wins.unsigned_abs(),
        });
        Ok(leaders.collect())
    }
}

impl Transaction<'_> {
    pub(crate) async fn keep_result(&mut self, finished: &Finished) -> Result<(), Error> {
        Error::unless_within("a result's id", &finished.id, 36)?;
        Error::unless_within("a game's id", &finished.game, 64)?;
        for placing in &finished.placings {
            let is_new = self.insert_placing(finished, placing).await?;
            if !is_new {
                continue;
            }
            self.name(placing.player, &placing.name, finished.at)
                .await?;
            self.add_to_totals(&finished.game, placing).await?;
            if finished.ranked {
                self.add_to_leaders(&finished.game, placing).await?;
                self.add_to_leaders(ALL_GAMES, placing).await?;
            }
        }
        Ok(())
    }

    /// Returns `false` if it was there already.
    async fn insert_placing(&mut self, game: &Finished, placing: &Placing) -> Result<bool, Error> {
        let sql = self.pick(
            "INSERT OR IGNORE INTO madang_results
                (player, result, game, place, won, finished_at, ranked) VALUES (?, ?, ?, ?, ?, ?, ?)",
            "INSERT IGNORE INTO madang_results
                (player, result, game, place, won, finished_at, ranked) VALUES (?, ?, ?, ?, ?, ?, ?)",
        );
        let row = values![
            placing.player,
            &*game.id,
            &*game.game,
            i64::from(placing.place),
            i64::from(placing.won),
            game.at,
            i64::from(game.ranked)
        ];
        Ok(self.execute(sql, row).await? > 0)
    }

    async fn add_to_totals(&mut self, game: &str, placing: &Placing) -> Result<(), Error> {
        let sql = self.pick(
            "INSERT INTO madang_totals (player, game, played, wins, best) VALUES (?, ?, 1, ?, ?)
                ON CONFLICT DO UPDATE SET played = played + 1, wins = wins + ?, best = MIN(best, ?)",
            "INSERT INTO madang_totals (player, game, played, wins, best) VALUES (?, ?, 1, ?, ?)
                ON DUPLICATE KEY UPDATE played = played + 1, wins = wins + ?, best = LEAST(best, ?)",
        );
        let won = i64::from(placing.won);
        let place = i64::from(placing.place);
        let row = values![placing.player, game, won, place, won, place];
        self.execute(sql, row).await.map(drop)
    }

    async fn add_to_leaders(&mut self, game: &str, placing: &Placing) -> Result<(), Error> {
        let sql = self.pick(
            "INSERT INTO madang_leaders (game, player, played, wins) VALUES (?, ?, 1, ?)
                ON CONFLICT (game, player) DO UPDATE SET played = played + 1, wins = wins + ?",
            "INSERT INTO madang_leaders (game, player, played, wins) VALUES (?, ?, 1, ?)
                ON DUPLICATE KEY UPDATE played = played + 1, wins = wins + ?",
        );
        let won = i64::from(placing.won);
        let row = values![game, placing.player, won, won];
        self.execute(sql, row).await.map(drop)
    }
}
