//! Baduk, also called go.

#![forbid(unsafe_code)]

mod chain;
mod count;
mod eye;
mod forecast;
mod goban;
mod guide;
mod handicap;
mod looks;
mod marking;
mod notation;
mod opponent;
mod playout;
mod seki;
mod sgf;
#[cfg(test)]
mod tests;
mod tree;

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use madang_engine::{Messages, Name, Text, text};
use madang_table::{
    Export, Log, Mode, Opponent, Outcome, Policies, Rules, Seat, Setup, Table, TableInfo,
    TableOption, Values, Waiting,
};
use serde::{Deserialize, Serialize};

use count::{Count, Scoring};
use forecast::Forecast;
use goban::{Goban, Ko};
use madang_boards::{Point, Seen, Stone, check_turn};
use marking::Marking;
use notation::Action;
use playout::Field;

/// A game that goes round in circles is counted as it stands after this many moves.
const MOST_MOVES: usize = 2000;

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<Baduk>()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Baduk {
    goban: Goban,
    scoring: Scoring,
    /// In half points.
    komi: i32,
    handicap: Vec<Point>,
    /// A pass is none.
    moves: Vec<Option<Point>>,
    /// How many moves had been made when play was last resumed.
    resumed: Option<usize>,
    /// The prisoners that Black and White have been given for passes since play was first resumed.
    pass_stones: [i32; 2],
    phase: Phase,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Playing,
    Marking(Marking),
    Counted { dead: BTreeSet<Point> },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    Placed {
        seat: Seat,
        point: Point,
        taken: Vec<Point>,
    },
    Passed(Seat),
    /// A chain was marked as dead, or as alive again.
    Marked,
    Accepted(Seat),
    Resumed(Seat),
}

impl Baduk {
    fn count(&self, dead: &BTreeSet<Point>) -> Count {
        let mut count = Count::new(&self.goban, dead, self.scoring, self.komi);
        for (score, stones) in count.scores.iter_mut().zip(self.pass_stones) {
            *score += 2 * stones;
        }
        count
    }

    fn outcome(&self, dead: &BTreeSet<Point>) -> Outcome {
        let lead = self.count(dead).lead(Stone::Black);
        let winner = match lead.cmp(&0) {
            Ordering::Greater => Stone::Black,
            Ordering::Less => Stone::White,
            Ordering::Equal => return Outcome::draw(text!("baduk-jigo")),
        };
        let id = winner.pick("baduk-black-wins", "baduk-white-wins");
        Outcome::win(winner.seat(), text!(id, points = points(lead.abs())))
    }

    /// The stones that are marked as dead, once play has stopped.
    fn dead(&self) -> Option<&BTreeSet<Point>> {
        match &self.phase {
            Phase::Playing => None,
            Phase::Marking(Marking { dead, .. }) | Phase::Counted { dead } => Some(dead),
        }
    }

    /// The position, for playouts.
    fn field(&self) -> Field {
        let last = self.moves.last().copied().flatten();
        Field::new(&self.goban.grid, self.goban.mover, last)
    }

    /// Gives the stones that were taken.
    fn play(&mut self, point: Option<Point>) -> Result<Vec<Point>, Text> {
        let taken = self
            .goban
            .play(point)
            .map_err(|(foul, point)| foul.explain(point, self.goban.size()))?;
        self.moves.push(point);
        let since_resumed = &self.moves[self.resumed.unwrap_or(0)..];
        // Proving a group dead must cost nothing, so a pass costs a point as a stone does, and both
        // move equally often.
        if self.resumed.is_some() && self.scoring == Scoring::Territory && point.is_none() {
            let is_owed = since_resumed.ends_with(&[None, None]) && since_resumed.len() % 2 == 1;
            self.pass_stones[self.goban.mover as usize] += 1;
            self.pass_stones[!self.goban.mover as usize] += i32::from(is_owed);
        }
        // Passing again at once shows that neither can take anything, so the stones are all alive.
        if self.resumed.is_some() && since_resumed == [None, None] || self.moves.len() >= MOST_MOVES
        {
            self.phase = Phase::Counted {
                dead: BTreeSet::new(),
            };
        } else if since_resumed.ends_with(&[None, None]) {
            let grid = &self.goban.grid;
            let dead = Forecast::new(grid, &self.field()).dead(grid);
            self.phase = Phase::Marking(Marking::new(self.goban.mover, dead));
        }
        Ok(taken)
    }
}

/// Half points, as they are written.
fn points(halves: i32) -> String {
    (halves as f32 / 2.0).to_string()
}

const fn number(written: &'static str) -> Name {
    Name::new(written, written)
}

impl Rules for Baduk {
    const INFO: &'static TableInfo = &TableInfo {
        label: Name::new("baduk", "바둑"),
        modes: &[
            Mode {
                name: Name::new("19", "19줄"),
                seats: 2..=2,
            },
            Mode {
                name: Name::new("13", "13줄"),
                seats: 2..=2,
            },
            Mode {
                name: Name::new("9", "9줄"),
                seats: 2..=2,
            },
        ],
        options: &[
            TableOption {
                key: Name::new("size", "크기"),
                values: Values::Number(2..=19),
            },
            TableOption {
                key: Name::new("handicap", "접바둑"),
                values: Values::Number(0..=9),
            },
            TableOption {
                key: Name::new("komi", "덤"),
                values: Values::Words(&[
                    number("0"),
                    number("0.5"),
                    number("5.5"),
                    number("6.5"),
                    number("7.5"),
                ]),
            },
            TableOption {
                key: Name::new("ko", "패"),
                values: Values::Words(&[
                    Name::new("simple", "단순"),
                    Name::new("positional", "동형반복"),
                    Name::new("situational", "상황반복"),
                ]),
            },
            TableOption {
                key: Name::new("scoring", "계가"),
                values: Values::Words(&[
                    Name::new("territory", "한국식"),
                    Name::new("area", "중국식"),
                ]),
            },
        ],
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
        if setup.position.is_some() {
            return Err(text!("baduk-no-position"));
        }
        let size = setup
            .word("size")
            .unwrap_or(setup.mode().name.en)
            .parse()
            .expect("a size is a small number");
        let stones = setup.number("handicap").unwrap_or(0);
        let handicap = handicap::points(size, stones)?;
        let ko = match setup.word("ko") {
            Some("positional") => Ko::Positional,
            Some("situational") => Ko::Situational,
            _ => Ko::Simple,
        };
        let scoring = if setup.word("scoring") == Some("area") {
            Scoring::Area
        } else {
            Scoring::Territory
        };
        let usual_komi = match scoring {
            _ if stones > 0 => 0.5,
            Scoring::Territory => 6.5,
            Scoring::Area => 7.5,
        };
        let komi = (2.0
            * setup
                .word("komi")
                .and_then(|komi| komi.parse::<f32>().ok())
                .unwrap_or(usual_komi)) as i32;
        let goban = Goban::new(size, &handicap, ko);
        Ok(Self {
            goban,
            scoring,
            komi,
            handicap,
            moves: Vec::new(),
            resumed: None,
            pass_stones: [0; 2],
            phase: Phase::Playing,
        })
    }

    fn parse(_: &Seen<Self>, typed: &str) -> Result<Action, Text> {
        typed.parse()
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        match &self.phase {
            _ if self.waiting().seats() != [seat] => Vec::new(),
            Phase::Marking(marking) => {
                let mut actions = vec![Action::Done, Action::Resume];
                if marking.may_mark() {
                    let stones = self.goban.grid.occupied();
                    actions.extend(stones.map(|(point, _)| Action::Mark(point)));
                }
                actions
            }
            _ => self
                .goban
                .playable()
                .map(Action::Play)
                .chain([Action::Pass])
                .collect(),
        }
    }

    fn waiting(&self) -> Waiting {
        match &self.phase {
            Phase::Playing => Waiting::turn(self.goban.mover.seat()),
            Phase::Marking(marking) => Waiting::turn(marking.marker.seat()),
            Phase::Counted { dead } => Waiting::Over(self.outcome(dead)),
        }
    }

    fn apply(&mut self, seat: Seat, &action: &Action, log: &mut Log<Event>) -> Result<(), Text> {
        check_turn(self, Some(seat))?;
        let event = match (&mut self.phase, action) {
            (Phase::Marking(marking), Action::Mark(point)) => {
                marking.toggle(&self.goban.grid, point)?;
                Event::Marked
            }
            (Phase::Marking(marking), Action::Done) => {
                if let Some(dead) = marking.hand_over() {
                    self.phase = Phase::Counted { dead };
                }
                Event::Accepted(seat)
            }
            (Phase::Marking(_), Action::Resume) => {
                self.phase = Phase::Playing;
                self.resumed = Some(self.moves.len());
                Event::Resumed(seat)
            }
            (Phase::Marking(_), _) => return Err(text!("baduk-play-has-stopped")),
            (_, Action::Play(point)) => {
                let taken = self.play(Some(point))?;
                Event::Placed { seat, point, taken }
            }
            (_, Action::Pass) => {
                self.play(None)?;
                Event::Passed(seat)
            }
            _ => return Err(text!("baduk-still-playing")),
        };
        log.public(event);
        Ok(())
    }

    fn continues_turn(action: &Action) -> bool {
        matches!(action, Action::Mark(_))
    }

    fn view(&self, viewer: Option<Seat>) -> Seen<Self> {
        Seen::new(self, viewer)
    }

    fn export(&self, names: &[String], outcome: Option<&Outcome>) -> Option<Export> {
        Some(Export {
            extension: "sgf",
            contents: sgf::write(self, names, outcome),
        })
    }

    /// Two passes end the game, so marking the dead stones counts for no moves.
    fn perft(&self, depth: u32) -> u64 {
        let has_passed = self.moves[self.resumed.unwrap_or(0)..].last() == Some(&None);
        if self.phase == Phase::Playing {
            self.goban.perft(depth, has_passed)
        } else {
            u64::from(depth == 0)
        }
    }
}
