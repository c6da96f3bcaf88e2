//! Janggi, Korean chess.

#![forbid(unsafe_code)]

mod board;
mod fen;
mod formation;
mod guide;
mod looks;
mod movement;
mod notation;
mod opponent;
mod piece;
mod position;
mod refusal;
mod script;
mod spot;
#[cfg(test)]
mod tests;
mod tiles;

use std::sync::Arc;

use madang_engine::{Messages, Name, Text, text};
use madang_table::{
    Log, Mode, Opponent, Outcome, Policies, Rules, Seat, Setup, Table, TableInfo, TableOption,
    Values, Waiting,
};
use serde::{Deserialize, Serialize};

use formation::Formation;
use madang_boards::{Seen, check_turn};
use notation::{Action, Move};
use piece::{Piece, Side};
use position::{Ending, Position};
use script::Script;

/// After this many moves by each side with nothing taken, the points decide.
const LONGEST_LULL: usize = 50;

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<Janggi>()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Janggi {
    position: Position,
    /// The side that is choosing its set-up: Han, and then Cho.
    choosing: Option<Side>,
    moves: Vec<Move>,
    /// The fingerprint of each position since the last capture.
    lull: Vec<u64>,
    ending: Option<Ending>,
    /// With none, each reader has their own.
    script: Option<Script>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    SetUp(Side, Formation),
    Moved {
        piece: Piece,
        step: Move,
        taken: Option<Piece>,
    },
    Passed(Side),
}

impl Janggi {
    /// Whether a move would bring about a position for the third time. A pass or a way out of check
    /// or bikjang always may.
    fn repeats(&self, step: Move) -> bool {
        let next = self.position.played(step).fingerprint();
        self.lull.iter().filter(|&&seen| seen == next).count() > 1
            && !step.is_pass()
            && !self.position.is_in_check()
            && !self.position.is_bikjang()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.position
            .legal_moves()
            .into_iter()
            .filter(|&step| !self.repeats(step))
    }

    fn play(&mut self, step: Move, log: &mut Log<Event>) {
        let grid = &self.position.grid;
        if step.is_pass() {
            log.public(Event::Passed(self.position.mover));
        } else {
            let piece = grid.at(step.from).expect("a legal move has a piece");
            let taken = grid.at(step.to);
            if taken.is_some() {
                self.lull.clear();
            }
            log.public(Event::Moved { piece, step, taken });
        }
        self.position = self.position.played(step);
        self.moves.push(step);
        self.judge();
    }

    /// Takes note of a new position.
    fn judge(&mut self) {
        self.lull.push(self.position.fingerprint());
        self.ending = self
            .position
            .ending()
            .or((self.lull.len() > 2 * LONGEST_LULL).then_some(Ending::Lull));
    }

    fn on_points(&self, why: Text) -> Outcome {
        let [cho, han] = Side::BOTH.map(|side| self.position.half_points(side));
        let winner = if cho > han { Side::Cho } else { Side::Han };
        Outcome::win(
            winner.seat(),
            why.and(text!("janggi-points", cho = points(cho), han = points(han))),
        )
    }
}

fn points(halves: i32) -> String {
    (halves as f32 / 2.0).to_string()
}

impl Rules for Janggi {
    const INFO: &'static TableInfo = &TableInfo {
        label: Name::new("janggi", "장기"),
        modes: &[Mode {
            name: Name::new("standard", "일반"),
            seats: 2..=2,
        }],
        options: &[
            TableOption {
                key: Name::new("bikjang", "빅장"),
                values: Values::Words(&[Name::new("off", "없음"), Name::new("on", "있음")]),
            },
            TableOption {
                key: Name::new("setup", "차림"),
                values: Values::Words(formation::CHOICES),
            },
            TableOption {
                key: Name::new("letters", "글자"),
                values: Values::Words(script::CHOICES),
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
        let mut position = fen::read(setup.position.as_deref().unwrap_or(fen::START))?;
        position.has_bikjang = setup.word("bikjang") == Some("on");
        let choosing = match setup.word("setup").and_then(Formation::named) {
            _ if setup.position.is_some() => None,
            Some(formation) => {
                for side in Side::BOTH {
                    formation.arrange(&mut position.grid, side);
                }
                None
            }
            None => Some(Side::Han),
        };
        let script = match setup.word("letters") {
            Some("hangul") => Some(Script::Hangul),
            Some("hanja") => Some(Script::Hanja),
            _ => None,
        };
        let mut game = Self {
            position,
            choosing,
            moves: Vec::new(),
            lull: Vec::new(),
            ending: None,
            script,
        };
        if choosing.is_none() {
            game.judge();
        }
        Ok(game)
    }

    fn parse(view: &Seen<Self>, typed: &str) -> Result<Action, Text> {
        Action::read(typed, view.game.position.pass())
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        match self.choosing {
            _ if self.waiting().seats() != [seat] => Vec::new(),
            Some(_) => Formation::ALL.map(Action::SetUp).into(),
            None => self.legal_moves().map(Action::Move).collect(),
        }
    }

    fn waiting(&self) -> Waiting {
        let Some(ending) = self.ending else {
            return Waiting::turn(self.choosing.unwrap_or(self.position.mover).seat());
        };
        Waiting::Over(match ending {
            Ending::Checkmate => {
                Outcome::win((!self.position.mover).seat(), text!("janggi-checkmate"))
            }
            Ending::Bikjang => Outcome::draw(text!("janggi-bikjang")),
            Ending::Passes => self.on_points(text!("janggi-two-passes")),
            Ending::Lull => self.on_points(text!("janggi-lull", moves = LONGEST_LULL)),
        })
    }

    fn apply(&mut self, seat: Seat, action: &Action, log: &mut Log<Event>) -> Result<(), Text> {
        check_turn(self, Some(seat))?;
        match (*action, self.choosing) {
            (Action::SetUp(formation), Some(side)) => {
                formation.arrange(&mut self.position.grid, side);
                log.public(Event::SetUp(side, formation));
                self.choosing = (side == Side::Han).then_some(Side::Cho);
                if self.choosing.is_none() {
                    self.judge();
                }
            }
            (Action::SetUp(_), None) => return Err(text!("janggi-already-set-up")),
            (Action::Move(_), Some(_)) => return Err(text!("janggi-set-up-first")),
            (Action::Move(step), None) if !self.position.legal_moves().contains(&step) => {
                return Err(refusal::explain(&self.position, step));
            }
            (Action::Move(step), None) if self.repeats(step) => {
                return Err(text!("janggi-repetition"));
            }
            (Action::Move(step), None) => self.play(step, log),
        }
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> Seen<Self> {
        Seen::new(self, viewer)
    }

    fn when_late(&self, _: Seat) -> Option<Action> {
        self.choosing.map(|_| Action::SetUp(Formation::Inner))
    }

    fn perft(&self, depth: u32) -> u64 {
        self.position.perft(depth)
    }
}
