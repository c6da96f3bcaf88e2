//! Chess and Chess960. cozy-chess generates the moves.

#![forbid(unsafe_code)]

mod draws;
mod fen;
mod guide;
mod looks;
mod material;
mod notation;
mod opponent;
mod pgn;
mod pieces;
mod refusal;
mod spot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cozy_chess::util::display_san_move;
use cozy_chess::{Board, Color, Move, Piece, Square};
use madang_engine::{Messages, Name, Text, text};
use madang_table::{
    Export, Log, Mode, Opponent, Outcome, Policies, Rules, Seat, Setup, Table, TableInfo,
    TableOption, Values, Waiting,
};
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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Event {
    Moved {
        seat: Seat,
        /// In standard algebraic notation.
        written: String,
        capture: Option<Capture>,
    },
    Claimed(Seat),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Capture {
    from: Point,
    to: Point,
    /// Where the piece that was taken stood, which en passant is not `to`.
    at: Point,
    /// Its letter.
    taken: char,
}

impl Chess {
    fn capture(&self, step: Move) -> Option<Capture> {
        let board = &self.board;
        let is_en_passant = board.piece_on(step.from) == Some(Piece::Pawn)
            && step.from.file() != step.to.file()
            && !board.occupied().has(step.to);
        let at = if is_en_passant {
            Square::new(step.to.file(), step.from.rank())
        } else {
            step.to
        };
        // Castling is a move onto one's own rook.
        if board.color_on(at)? == board.side_to_move() {
            return None;
        }
        Some(Capture {
            from: notation::point(step.from),
            to: notation::point(step.to),
            at: notation::point(at),
            taken: board.piece_on(at)?.into(),
        })
    }

    fn play(&mut self, step: Move, log: &mut Log<Event>) {
        let algebraic = display_san_move(&self.board, step).to_string();
        log.public(Event::Moved {
            seat: seat_of(self.board.side_to_move()),
            written: algebraic.clone(),
            capture: self.capture(step),
        });
        self.record.push(algebraic);
        let written = self.written(step);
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
        if self.ending.is_some() || self.record.is_empty() {
            return None;
        }
        self.history.claimable_draw()
    }

    /// The same, or for the side to move the one that a move of theirs would bring about (FIDE
    /// 9.2.1.1 and 9.3.1).
    fn claim_by(&self, seat: Seat) -> Option<Draw> {
        let may_intend = self.waiting().seats() == [seat]
            && !self.record.is_empty()
            && self.history.is_near_a_claim();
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
    const INFO: &'static TableInfo = &TableInfo {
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

    /// A position that is given may be played on from, even if it is drawn: draws are judged after
    /// a move.
    fn set_up(setup: &Setup, _: &mut Log<Event>) -> Result<Self, Text> {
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
        let start = fen::write(&board, is_960, quiet);
        let history = History::new(&board, quiet);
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
        let moves = if self.waiting().seats() == [seat] {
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

    fn waiting(&self) -> Waiting {
        let mover = self.board.side_to_move();
        match self.ending {
            None => Waiting::turn(seat_of(mover)),
            Some(Ending::Checkmate) => {
                Waiting::Over(Outcome::win(seat_of(!mover), text!("chess-checkmate")))
            }
            Some(Ending::Draw(draw)) => Waiting::Over(Outcome::draw(draw.reason())),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, log: &mut Log<Event>) -> Result<(), Text> {
        match *action {
            Action::Move(written) => {
                check_turn(self, Some(seat))?;
                let step = moves(&self.board)
                    .into_iter()
                    .find(|&step| self.written(step) == written);
                self.play(step.ok_or_else(|| refusal::explain(self, written))?, log);
            }
            _ if self.ending.is_some() => return Err(text!("table-over")),
            Action::Claim => {
                let draw = self.claim_by(seat).ok_or_else(|| text!("chess-no-claim"))?;
                self.ending = Some(Ending::Draw(draw));
                log.public(Event::Claimed(seat));
            }
        }
        Ok(())
    }

    fn view(&self, viewer: Option<Seat>) -> Seen<Self> {
        Seen::new(self, viewer)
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
