//! Othello: turn the other side's discs by closing them in.

#![forbid(unsafe_code)]

mod discs;
mod looks;
mod opponent;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use madang_engine::{Messages, Name, Text, text};
use madang_table::{Kind, Mode, Outcome, Rules, Seat, Setup, Table};
use serde::{Deserialize, Serialize};

use discs::{Discs, LINES};
use madang_boards::{PASS, Point, Seen, Stone, check_turn};

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<Othello>()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Othello {
    discs: Discs,
    moves: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Place(Point),
    /// Only for a side with no other move.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str(PASS.en),
        }
    }
}

impl Othello {
    fn must_pass(&self) -> bool {
        self.discs.actions() == [Action::Pass]
    }

    fn explain(&self, action: Action) -> Text {
        let Action::Place(point) = action else {
            return text!("othello-cannot-pass");
        };
        let id = if point.column >= LINES || point.row >= LINES {
            "othello-off-board"
        } else if self.must_pass() {
            return text!("othello-must-pass");
        } else if self.discs.at(point).is_some() {
            "othello-occupied"
        } else {
            "othello-turns-nothing"
        };
        text!(id, point = point.to_string())
    }
}

impl Rules for Othello {
    const KIND: &'static Kind = &Kind {
        label: Name::new("othello", "오셀로"),
        modes: &[Mode {
            name: Name::new("standard", "일반"),
            seats: 2..=2,
        }],
        options: &[],
        open: true,
        version: 1,
        messages: Messages {
            ko: include_str!("../lang/ko.ftl"),
            en: include_str!("../lang/en.ftl"),
        },
    };

    type Action = Action;
    type View = Seen<Self>;

    fn set_up(setup: &Setup) -> Result<Self, Text> {
        Ok(Self {
            discs: setup
                .position
                .as_deref()
                .map_or(Ok(Discs::START), Discs::read)?,
            moves: Vec::new(),
        })
    }

    fn parse(_: &Seen<Self>, typed: &str) -> Result<Action, Text> {
        let action = if PASS.is(typed) {
            Some(Action::Pass)
        } else {
            Point::parse(typed).map(Action::Place)
        };
        action.ok_or_else(|| text!("othello-malformed", typed = typed))
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        if self.discs.mover.seat() == seat {
            self.discs.actions()
        } else {
            Vec::new()
        }
    }

    fn awaited(&self) -> Vec<Seat> {
        if self.discs.is_over() {
            Vec::new()
        } else {
            vec![self.discs.mover.seat()]
        }
    }

    fn apply(&mut self, seat: Seat, &action: &Action) -> Result<(), Text> {
        check_turn(self, Some(seat))?;
        if !self.discs.actions().contains(&action) {
            return Err(self.explain(action));
        }
        self.discs = self.discs.played(action);
        self.moves.push(action);
        Ok(())
    }

    fn view(&self, seat: Option<Seat>) -> Seen<Self> {
        Seen::new(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let [black, white] = Stone::BOTH.map(|stone| self.discs.count(stone));
        let reason = || text!("othello-count", black = black, white = white);
        self.discs.is_over().then(|| match black.cmp(&white) {
            Ordering::Greater => Outcome::win(Stone::Black.seat(), reason()),
            Ordering::Less => Outcome::win(Stone::White.seat(), reason()),
            Ordering::Equal => Outcome::draw(reason()),
        })
    }

    fn when_late(&self, _: Seat) -> Option<Action> {
        self.must_pass().then_some(Action::Pass)
    }
}
