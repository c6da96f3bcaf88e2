//! Finished games, of any kind, and what they add up to. The totals are kept up with each result,
//! so reading them costs the same however many results there are.

use std::time::SystemTime;

use madang_base::{GameResult, PlayerId};
use serde::{Deserialize, Serialize};

use crate::connection::values;
use crate::store::Transaction;
use crate::{Day, Error, Store};

/// A finished game. It has an id of its own, so keeping it twice counts it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    id: String,
    game: String,
    at: SystemTime,
    /// One that the first release left waiting has none, and so counts only for all time.
    #[serde(default)]
    day: Day,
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
    /// `result`, which came about `at` that time, on that `day`.
    pub fn new(result: GameResult, at: SystemTime, day: Day) -> Self {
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
            day,
            placings: placings.collect(),
            ranked: result.ranked,
        }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn is_won_by(&self, player: PlayerId) -> bool {
        self.placings.iter().any(|it| it.player == player && it.won)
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
                self.add_to_leaders(finished.day, &finished.game, placing.player, placing.won)
                    .await?;
            }
        }
        if finished.ranked {
            self.remove_old_leaders(finished.day).await?;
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
}
