//! The leaderboards of all time, of each day and of each week. They are kept up with each ranked
//! result, so reading one costs the same however many results there are.

use madang_base::PlayerId;
use serde::{Deserialize, Serialize};

use crate::connection::values;
use crate::store::Transaction;
use crate::{Error, Store};

/// The game under which the leaderboard of all games together is kept.
const ALL_GAMES: &str = "";

/// How long after its first day the leaderboard of a day or a week is kept. Servers that share a
/// database may not agree on the date.
const DAYS_KEPT: i64 = 14;

/// A date in the owner's time zone, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub i32);

/// The time that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// All of it.
    AllTime,
    /// That day.
    Day(Day),
    /// The week, from Monday to Sunday, that holds that day.
    Week(Day),
}

impl Period {
    /// Its `days` and `first_day`.
    fn key(self) -> (i64, i64) {
        match self {
            Self::AllTime => (0, 0),
            Self::Day(Day(day)) => (1, day.into()),
            Self::Week(Day(day)) => {
                // Day 0 was a Thursday.
                let since_monday = (i64::from(day) + 3).rem_euclid(7);
                (7, i64::from(day) - since_monday)
            }
        }
    }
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
    /// The players with the most ranked wins in `game`, or in all games together. Fewer games
    /// played breaks a tie, and nobody is listed without a win.
    pub async fn top(
        &self,
        period: Period,
        game: Option<&str>,
        count: u32,
    ) -> Result<Vec<Leader>, Error> {
        // The inner query walks an index, and stops at the last leader.
        let sql = "SELECT name, played, wins FROM (
                SELECT player, played, wins FROM madang_leaders
                WHERE days = ? AND first_day = ? AND game = ? AND wins > 0
                ORDER BY wins DESC, played, player LIMIT ?
            ) AS leaders JOIN madang_players USING (player) ORDER BY wins DESC, played, name";
        let (days, first_day) = period.key();
        let asked = values![days, first_day, game.unwrap_or(ALL_GAMES), i64::from(count)];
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
    /// Counts one game on all six leaderboards that it belongs to.
    pub(crate) async fn add_to_leaders(
        &mut self,
        day: Day,
        game: &str,
        player: PlayerId,
        won: bool,
    ) -> Result<(), Error> {
        let sql = self.pick(
            "INSERT INTO madang_leaders (days, first_day, game, player, played, wins)
                VALUES (?, ?, ?, ?, 1, ?), (?, ?, ?, ?, 1, ?), (?, ?, ?, ?, 1, ?)
                ON CONFLICT (days, first_day, game, player)
                DO UPDATE SET played = played + 1, wins = wins + ?",
            "INSERT INTO madang_leaders (days, first_day, game, player, played, wins)
                VALUES (?, ?, ?, ?, 1, ?), (?, ?, ?, ?, 1, ?), (?, ?, ?, ?, 1, ?)
                ON DUPLICATE KEY UPDATE played = played + 1, wins = wins + ?",
        );
        let won = i64::from(won);
        for game in [game, ALL_GAMES] {
            let mut rows = Vec::new();
            for period in [Period::AllTime, Period::Day(day), Period::Week(day)] {
                let (days, first_day) = period.key();
                rows.extend(values![days, first_day, game, player, won]);
            }
            rows.push(won.into());
            self.execute(sql, rows).await?;
        }
        Ok(())
    }

    pub(crate) async fn remove_old_leaders(&mut self, today: Day) -> Result<(), Error> {
        let sql = "DELETE FROM madang_leaders WHERE days IN (1, 7) AND first_day < ?";
        let oldest = i64::from(today.0) - DAYS_KEPT;
        self.execute(sql, values![oldest]).await.map(drop)
    }
}
