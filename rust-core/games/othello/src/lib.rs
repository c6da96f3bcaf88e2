//! Othello: turn the other side's discs by closing them in.

#![forbid(unsafe_code)]

mod discs;
mod felt;
mod guide;
mod looks;
mod opponent;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use madang_engine::{Messages, Name, Text, text};
use madang_table::{
    Log, Mode, Opponent, Outcome, Policies, Rules, Seat, Setup, Table, TableInfo, Waiting,
};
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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    Placed {
        seat: Seat,
        point: Point,
        turned: Vec<Point>,
    },
    Passed(Seat),
}

impl FromStr for Action {
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Text> {
        match Point::parse(typed) {
            Some(point) => Ok(Self::Place(point)),
            None if PASS.is(typed) => Ok(Self::Pass),
            None => Err(text!("othello-malformed", typed = typed)),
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
    const INFO: &'static TableInfo = &TableInfo {
        label: Name::new("othello", "오셀로"),
        modes: &[Mode {
            name: Name::new("standard", "일반"),
            seats: 2..=2,
        }],
        options: &[],
        policies: Policies::BOARD,
        version: 1,
        messages: Messages {
            ko: include_str!("../lang/ko.ftl"),
            en: include_str!("../lang/en.ftl"),
        },
    };

    const OPPONENT: Option<Opponent<Self>> = Some(Opponent::new(Self::think));

    type Action = Action;
    type Event = Event;
    type View = Seen<Self>;

    fn set_up(setup: &Setup, _: &mut Log<Event>) -> Result<Self, Text> {
        Ok(Self {
            discs: setup
                .position
                .as_deref()
                .map_or(Ok(Discs::START), Discs::read)?,
            moves: Vec::new(),
        })
    }

    fn parse(_: &Seen<Self>, typed: &str) -> Result<Action, Text> {
        typed.parse()
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        if self.discs.mover.seat() == seat {
            self.discs.actions()
        } else {
            Vec::new()
        }
    }

    fn waiting(&self) -> Waiting {
        if !self.discs.is_over() {
            return Waiting::turn(self.discs.mover.seat());
        }
        let [black, white] = Stone::BOTH.map(|stone| self.discs.count(stone));
        let reason = text!("othello-count", black = black, white = white);
        Waiting::Over(Outcome::by_score(vec![black.into(), white.into()], reason))
    }

    fn apply(&mut self, seat: Seat, &action: &Action, log: &mut Log<Event>) -> Result<(), Text> {
        check_turn(self, Some(seat))?;
        if !self.discs.actions().contains(&action) {
            return Err(self.explain(action));
        }
        let before = self.discs;
        self.discs = before.played(action);
        self.moves.push(action);
        log.public(match action {
            Action::Place(point) => {
                let has_turned = |&at: &Point| at != point && before.at(at) != self.discs.at(at);
                let turned = Point::all(LINES, LINES).filter(has_turned).collect();
                Event::Placed {
                    seat,
                    point,
                    turned,
                }
            }
            Action::Pass => Event::Passed(seat),
        });
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> Seen<Self> {
        Seen::new(self, viewer)
    }

    fn when_late(&self, _: Seat) -> Option<Action> {
        self.must_pass().then_some(Action::Pass)
    }
}
