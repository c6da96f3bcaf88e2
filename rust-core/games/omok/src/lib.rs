//! Omok: five in a row, on fifteen lines.

#![forbid(unsafe_code)]

mod guide;
mod line;
mod looks;
mod opponent;
mod rule;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use madang_engine::{Messages, Name, Text, text};
use madang_table::{
    Log, Mode, Opponent, Outcome, Policies, Rules, Seat, Setup, Table, TableInfo, Waiting,
};
use serde::{Deserialize, Serialize};

use madang_boards::{Grid, Point, Seen, Stone, check_turn};
use rule::{Foul, Rule};

const LINES: i8 = 15;

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<Omok>()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Omok {
    rule: Rule,
    grid: Grid<Stone>,
    moves: Vec<Point>,
    ending: Option<Ending>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    /// The last move made this row.
    Row(Vec<Point>),
    /// The side to move has nowhere to play.
    Full,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    Placed(Seat, Point),
}

impl Omok {
    fn mover(&self) -> Stone {
        Stone::BOTH[self.moves.len() % 2]
    }

    fn foul(&self, point: Point) -> Option<Foul> {
        self.rule.foul(&self.grid, point, self.mover())
    }

    fn playable(&self) -> impl Iterator<Item = Point> {
        self.grid
            .vacant()
            .filter(|&point| self.foul(point).is_none())
    }

    fn end_if_full(&mut self) {
        if self.ending.is_none() && self.playable().next().is_none() {
            self.ending = Some(Ending::Full);
        }
    }

    /// Lays out `BLACK POINTS/WHITE POINTS`.
    fn lay_out(&mut self, position: &str) -> Result<(), Text> {
        let [black, white] = position.split('/').collect::<Vec<_>>()[..] else {
            return Err(text!("omok-bad-position"));
        };
        for (stone, points) in [(Stone::Black, black), (Stone::White, white)] {
            for typed in points.split_whitespace() {
                let point = read(typed)?;
                self.check_vacant(point)?;
                self.grid.put(point, Some(stone));
            }
        }
        match self
            .grid
            .occupied()
            .find(|&(point, stone)| self.rule.winning_row(&self.grid, point, stone).is_some())
        {
            Some((point, _)) => Err(text!("omok-already-won", point = point.to_string())),
            None => Ok(()),
        }
    }

    fn check_vacant(&self, point: Point) -> Result<(), Text> {
        match self.grid.at(point) {
            Some(_) => Err(text!("omok-occupied", point = point.to_string())),
            None if self.grid.contains(point) => Ok(()),
            None => Err(text!("omok-off-board", point = point.to_string())),
        }
    }
}

fn read(typed: &str) -> Result<Point, Text> {
    Point::parse(typed).ok_or_else(|| text!("omok-malformed", typed = typed))
}

impl Rules for Omok {
    const INFO: &'static TableInfo = &TableInfo {
        label: Name::new("omok", "오목"),
        modes: &[
            Mode {
                name: Rule::Free.name(),
                seats: 2..=2,
            },
            Mode {
                name: Rule::Renju.name(),
                seats: 2..=2,
            },
            Mode {
                name: Rule::Korean.name(),
                seats: 2..=2,
            },
        ],
        options: &[],
        policies: Policies::BOARD,
        version: 1,
        messages: Messages {
            ko: include_str!("../lang/ko.ftl"),
            en: include_str!("../lang/en.ftl"),
        },
    };

    const OPPONENT: Option<Opponent<Self>> = Some(Opponent::new(Self::think));

    type Action = Point;
    type Event = Event;
    type View = Seen<Self>;

    fn set_up(setup: &Setup, _: &mut Log<Event>) -> Result<Self, Text> {
        let rule = [Rule::Renju, Rule::Korean]
            .into_iter()
            .find(|rule| rule.name() == setup.mode().name);
        let mut game = Self {
            rule: rule.unwrap_or(Rule::Free),
            grid: Grid::new(LINES, LINES),
            moves: Vec::new(),
            ending: None,
        };
        if let Some(position) = &setup.position {
            game.lay_out(position)?;
            game.end_if_full();
        }
        Ok(game)
    }

    fn parse(_: &Seen<Self>, typed: &str) -> Result<Point, Text> {
        read(typed)
    }

    fn actions(&self, seat: Seat) -> Vec<Point> {
        if self.waiting().seats() == [seat] {
            self.playable().collect()
        } else {
            Vec::new()
        }
    }

    fn waiting(&self) -> Waiting {
        match self.ending {
            None => Waiting::turn(self.mover().seat()),
            Some(Ending::Row(_)) => {
                let winner = !self.mover();
                let reason = text!(winner.pick("omok-black-five", "omok-white-five"));
                Waiting::Over(Outcome::win(winner.seat(), reason))
            }
            Some(Ending::Full) => Waiting::Over(Outcome::draw(text!("omok-full"))),
        }
    }

    fn apply(&mut self, seat: Seat, &point: &Point, log: &mut Log<Event>) -> Result<(), Text> {
        check_turn(self, Some(seat))?;
        self.check_vacant(point)?;
        if let Some(foul) = self.foul(point) {
            return Err(foul.explain(point));
        }
        self.ending = self
            .rule
            .winning_row(&self.grid, point, self.mover())
            .map(Ending::Row);
        self.grid.put(point, Some(self.mover()));
        self.moves.push(point);
        log.public(Event::Placed(seat, point));
        self.end_if_full();
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> Seen<Self> {
        Seen::new(self, viewer)
    }
}
