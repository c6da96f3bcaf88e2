//! Baduk, also called go.

#![forbid(unsafe_code)]

mod chain;
mod count;
mod eye;
mod goban;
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
use madang_table::{Export, Kind, Mode, Outcome, Rules, Seat, Setup, Table, TableOption, Values};
use serde::{Deserialize, Serialize};

use count::{Count, Scoring};
use goban::{Goban, Ko};
use madang_boards::{Point, Seen, Stone, check_turn};
use marking::Marking;
use notation::Action;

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

impl Baduk {
    fn count(&self, dead: &BTreeSet<Point>) -> Count {
        let mut count = Count::new(&self.goban, dead, self.scoring, self.komi);
        count
            .scores
            .iter_mut()
            .zip(self.pass_stones)
            .for_each(|(score, stones)| *score += 2 * stones);
        count
    }

    /// The stones that are marked as dead, once play has stopped.
    fn dead(&self) -> Option<&BTreeSet<Point>> {
        match &self.phase {
            Phase::Playing => None,
            Phase::Marking(Marking { dead, .. }) | Phase::Counted { dead } => Some(dead),
        }
    }

    fn play(&mut self, point: Option<Point>) -> Result<(), Text> {
        self.goban
            .play(point)
            .map_err(|(foul, point)| foul.explain(point, self.goban.size()))?;
        self.moves.push(point);
        let since_resumed = &self.moves[self.resumed.unwrap_or(0)..];
        // Proving a group dead must cost nothing, so a pass costs a point as a stone does, and both move equally often.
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
            self.phase = Phase::Marking(Marking::new(self.goban.mover));
        }
        Ok(())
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
    const KIND: &'static Kind = &Kind {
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
        Action::read(typed).ok_or_else(|| text!("baduk-malformed", typed = typed))
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        match &self.phase {
            _ if self.awaited() != [seat] => Vec::new(),
            Phase::Marking(marking) => {
                let stones = self.goban.grid.occupied().filter(|_| marking.may_mark());
                [Action::Done, Action::Resume]
                    .into_iter()
                    .chain(stones.map(|(point, _)| Action::Mark(point)))
                    .collect()
            }
            _ => self
                .goban
                .playable()
                .map(Action::Play)
                .chain([Action::Pass])
                .collect(),
        }
    }

    fn awaited(&self) -> Vec<Seat> {
        match &self.phase {
            Phase::Playing => vec![self.goban.mover.seat()],
            Phase::Marking(marking) => vec![marking.marker.seat()],
            Phase::Counted { .. } => Vec::new(),
        }
    }

    fn apply(&mut self, seat: Seat, &action: &Action) -> Result<(), Text> {
        check_turn(self, Some(seat))?;
        match (&mut self.phase, action) {
            (Phase::Marking(marking), Action::Mark(point)) => {
                marking.toggle(&self.goban.grid, point)?
            }
            (Phase::Marking(marking), Action::Done) => {
                if let Some(dead) = marking.hand_over() {
                    self.phase = Phase::Counted { dead };
                }
            }
            (Phase::Marking(_), Action::Resume) => {
                (self.phase, self.resumed) = (Phase::Playing, Some(self.moves.len()))
            }
            (Phase::Marking(_), _) => return Err(text!("baduk-play-has-stopped")),
            (_, Action::Play(point)) => self.play(Some(point))?,
            (_, Action::Pass) => self.play(None)?,
            _ => return Err(text!("baduk-still-playing")),
        }
        Ok(())
    }

    fn continues_turn(action: &Action) -> bool {
        matches!(action, Action::Mark(_))
    }

    fn view(&self, seat: Option<Seat>) -> Seen<Self> {
        Seen::new(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Counted { dead } = &self.phase else {
            return None;
        };
        let lead = self.count(dead).lead(Stone::Black);
        let win = |winner: Stone| {
            let reason = text!(
                winner.pick("baduk-black-wins", "baduk-white-wins"),
                points = points(lead.abs())
            );
            Outcome::win(winner.seat(), reason)
        };
        Some(match lead.cmp(&0) {
            Ordering::Greater => win(Stone::Black),
            Ordering::Less => win(Stone::White),
            Ordering::Equal => Outcome::draw(text!("baduk-jigo")),
        })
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
