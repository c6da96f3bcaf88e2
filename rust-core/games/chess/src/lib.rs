//! Chess and Chess960. cozy-chess generates the moves.

#![forbid(unsafe_code)]

mod draws;
mod fen;
mod looks;
mod notation;
mod opponent;
mod pgn;
mod pieces;
mod refusal;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cozy_chess::util::display_san_move;
use cozy_chess::{Board, Color, Move};
use madang_engine::{Messages, Name, Text, text};
use madang_table::{Export, Kind, Mode, Outcome, Rules, Seat, Setup, Table, TableOption, Values};
use serde::{Deserialize, Serialize};

use draws::{Draw, History};
use madang_boards::{Point, Seen, check_turn};
use notation::Action;

const CHESS_960: Name = Name::new("960", "960");

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<Chess>()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Chess {
    is_960: bool,
    /// The first position, as the record gives it.
    start: String,
    #[serde(with = "fen")]
    board: Board,
    history: History,
    /// The moves, in standard algebraic notation.
    record: Vec<String>,
    last: Option<[Point; 2]>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Checkmate,
    Draw(Draw),
}

fn seat_of(color: Color) -> Seat {
    Seat(color as usize)
}

fn color_of(seat: Seat) -> Color {
    Color::index(seat.0)
}

/// The legal moves. Castling is the king's move onto its rook.
fn moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::with_capacity(48);
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

fn after(board: &Board, step: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(step);
    next
}

fn perft(board: &Board, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => moves(board).len() as u64,
        _ => moves(board)
            .into_iter()
            .map(|step| perft(&after(board, step), depth - 1))
            .sum(),
    }
}

impl Chess {
    fn play(&mut self, step: Move) {
        let written = self.written(step);
        self.record
            .push(display_san_move(&self.board, step).to_string());
        self.last = Some([written.from, written.to].map(notation::point));
        self.board.play_unchecked(step);
        self.history.add(&self.board);
        self.ending = self
            .mate()
            .or_else(|| self.history.forced_draw(&self.board).map(Ending::Draw));
    }

    fn mate(&self) -> Option<Ending> {
        let ending = if self.board.checkers().is_empty() {
            Ending::Draw(Draw::Stalemate)
        } else {
            Ending::Checkmate
        };
        moves(&self.board).is_empty().then_some(ending)
    }

    /// The draw that either player may claim now.
    fn claim(&self) -> Option<Draw> {
        self.history
            .claimable_draw()
            .filter(|_| self.ending.is_none() && !self.record.is_empty())
    }

    /// The same, or for the side to move the one that a move of theirs would bring about (FIDE 9.2.1.1 and 9.3.1).
    fn claim_by(&self, seat: Seat) -> Option<Draw> {
        let may_intend =
            self.awaited() == [seat] && !self.record.is_empty() && self.history.is_near_a_claim();
        let after = |step| {
            let mut board = self.board.clone();
            board.play_unchecked(step);
            self.history.claimable_after(&board)
        };
        self.claim()
            .or_else(|| may_intend.then(|| moves(&self.board).into_iter().find_map(after))?)
    }
}

impl Rules for Chess {
    const KIND: &'static Kind = &Kind {
        label: Name::new("chess", "체스"),
        modes: &[
            Mode {
                name: Name::new("standard", "일반"),
                seats: 2..=2,
            },
            Mode {
                name: CHESS_960,
                seats: 2..=2,
            },
        ],
        options: &[TableOption {
            key: Name::new("start", "배치"),
            values: Values::Number(0..=959),
        }],
        open: true,
        version: 1,
        messages: Messages {
            ko: include_str!("../lang/ko.ftl"),
            en: include_str!("../lang/en.ftl"),
        },
    };

    type Action = Action;
    type View = Seen<Self>;

    /// A position that is given may be played on from, even if it is drawn: draws are judged after a move.
    fn set_up(setup: &Setup) -> Result<Self, Text> {
        let is_960 = setup.mode().name == CHESS_960;
        let (board, quiet) = match (&setup.position, setup.number("start")) {
            (Some(position), None) => fen::read(position)?,
            (None, None) if is_960 => (
                Board::chess960_startpos(setup.dice.clone().below(960) as u32),
                0,
            ),
            (None, None) => (Board::startpos(), 0),
            (None, Some(number)) if is_960 => (Board::chess960_startpos(number), 0),
            (_, Some(_)) => return Err(text!("chess-start-needs-960")),
        };
        let is_960 = is_960 || !fen::castles_as_usual(&board);
        let (start, history) = (
            fen::write(&board, is_960, quiet),
            History::new(&board, quiet),
        );
        let mut game = Self {
            is_960,
            start,
            board,
            history,
            record: Vec::new(),
            last: None,
            ending: None,
        };
        game.ending = game.mate();
        Ok(game)
    }

    fn parse(view: &Seen<Self>, typed: &str) -> Result<Action, Text> {
        view.game.read(typed)
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        let moves = if self.awaited() == [seat] {
            moves(&self.board)
        } else {
            Vec::new()
        };
        let claim = self.claim_by(seat).map(|_| Action::Claim);
        moves
            .into_iter()
            .map(|step| Action::Move(self.written(step)))
            .chain(claim)
            .collect()
    }

    fn awaited(&self) -> Vec<Seat> {
        if self.ending.is_none() {
            vec![seat_of(self.board.side_to_move())]
        } else {
            Vec::new()
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Text> {
        match *action {
            Action::Move(written) => {
                check_turn(self, Some(seat))?;
                let step = moves(&self.board)
                    .into_iter()
                    .find(|&step| self.written(step) == written);
                self.play(step.ok_or_else(|| refusal::explain(self, written))?);
            }
            _ if self.ending.is_some() => return Err(text!("table-over")),
            Action::Claim => {
                self.ending = Some(Ending::Draw(
                    self.claim_by(seat).ok_or_else(|| text!("chess-no-claim"))?,
                ))
            }
        }
        Ok(())
    }

    fn view(&self, seat: Option<Seat>) -> Seen<Self> {
        Seen::new(self, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Checkmate => Outcome::win(
                seat_of(!self.board.side_to_move()),
                text!("chess-checkmate"),
            ),
            Ending::Draw(draw) => Outcome::draw(draw.reason()),
        })
    }

    /// FIDE 6.9.
    fn out_of_time(&self, seat: Seat) -> Option<Outcome> {
        let can_be_mated = draws::can_mate(&self.board, !color_of(seat));
        (!can_be_mated).then(|| Outcome::draw(text!("chess-flag")))
    }

    fn export(&self, names: &[String], outcome: Option<&Outcome>) -> Option<Export> {
        Some(Export {
            extension: "pgn",
            contents: pgn::write(self, names, outcome),
        })
    }

    fn perft(&self, depth: u32) -> u64 {
        perft(&self.board, depth)
    }
}
