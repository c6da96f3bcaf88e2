//! The bot: a search of material and of where each piece stands.

use std::cmp::Reverse;

use cozy_chess::{Board, Color, Move, Piece, Square};
use madang_table::Thought;

use super::notation::Action;
use super::{Chess, after, color_of, draws, moves};
use madang_boards::Seen;
use madang_boards::search::{self, Node, WON};

/// In hundredths of a pawn.
const WORTH: [i32; Piece::NUM] = [100, 315, 325, 500, 900, 0];

impl Chess {
    pub(crate) fn think(
        Seen { game, viewer }: &Seen<Self>,
        actions: &[Action],
        thought: &mut Thought<'_>,
    ) -> Action {
        if viewer.map(color_of) != Some(game.board.side_to_move()) {
            return actions[0];
        }
        // Going back to an earlier position is taken as a draw, so that a side that is ahead gets
        // on with it.
        let choice = |step| {
            let next = Some(after(&game.board, step)).filter(|next| !game.history.has_seen(next));
            (
                Action::Move(game.written(step)),
                next.filter(|next| !draws::is_dead(next)).map(SearchNode),
            )
        };
        let claim = game.claim().map(|_| (Action::Claim, None));
        search::best(
            moves(&game.board)
                .into_iter()
                .map(choice)
                .chain(claim)
                .collect(),
            thought,
        )
    }
}

struct SearchNode(Board);

impl Node for SearchNode {
    type Move = Move;

    fn moves(&self) -> Vec<Move> {
        let mut moves = moves(&self.0);
        moves.sort_by_cached_key(|&step| Reverse(gain(&self.0, step)));
        moves
    }

    fn captures(&self) -> Vec<Move> {
        let mut captures = moves(&self.0);
        captures.retain(|&step| gain(&self.0, step) > 0);
        captures.sort_by_key(|&step| Reverse(gain(&self.0, step)));
        captures
    }

    fn after(&self, &step: &Move) -> Self {
        Self(after(&self.0, step))
    }

    fn estimate(&self) -> i32 {
        if !self.0.generate_moves(|_| true) {
            return if self.0.checkers().is_empty() {
                0
            } else {
                -WON
            };
        }
        standing(&self.0, self.0.side_to_move()) - standing(&self.0, !self.0.side_to_move())
    }
}

/// Ranks a move by what it takes or becomes, the cheapest taker first. A quiet move is 0.
fn gain(board: &Board, step: Move) -> i32 {
    let is_capture = board.colors(!board.side_to_move()).has(step.to);
    let taken = if is_capture {
        board.piece_on(step.to)
    } else {
        None
    };
    let won: i32 = taken
        .into_iter()
        .chain(step.promotion)
        .map(|piece| WORTH[piece as usize])
        .sum();
    if won == 0 {
        0
    } else {
        won - board.piece_on(step.from).map_or(0, |taker| taker as i32)
    }
}

fn standing(board: &Board, color: Color) -> i32 {
    let officers = |color| (board.colors(color) - board.pieces(Piece::Pawn)).len();
    let is_late = officers(!color) <= 3;
    let mut total = 0;
    for piece in Piece::ALL {
        for square in board.colored_pieces(color, piece) {
            total += WORTH[piece as usize] + placing(piece, square.relative_to(color), is_late);
        }
    }
    if officers(!color) <= 2 && officers(color) > officers(!color) {
        // Mate needs the other king at the edge, and this one close by.
        let own = board.king(color);
        let other = board.king(!color);
        let apart = (own.file() as i32 - other.file() as i32).abs()
            + (own.rank() as i32 - other.rank() as i32).abs();
        total += 8 * (14 - apart) - 12 * centrality(other);
    }
    total
}

/// What a square adds to a white piece's worth.
fn placing(piece: Piece, square: Square, is_late: bool) -> i32 {
    let file = square.file() as usize;
    let rank = square.rank() as i32;
    let undeveloped = if rank == 0 { 15 } else { 0 };
    match piece {
        Piece::Pawn if is_late => 3 * rank * rank,
        Piece::Pawn => {
            [0, 0, 4, 12, 12, 0, 0, 0][file] * rank.min(3) + if rank > 4 { 10 * rank } else { 0 }
        }
        Piece::Knight => 8 * centrality(square) - undeveloped,
        Piece::Bishop => 4 * centrality(square) - undeveloped,
        Piece::Rook => [0, 0, 4, 8, 8, 4, 0, 0][file] + if rank == 6 { 20 } else { 0 },
        Piece::Queen => centrality(square),
        Piece::King if is_late => 6 * centrality(square),
        Piece::King => [20, 30, 20, 0, 0, 5, 35, 20][file] - 25 * rank,
    }
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    [square.file() as i32, square.rank() as i32]
        .map(|line| line.min(7 - line))
        .iter()
        .sum()
}
