//! The bot: a search of the points, and of how near each piece is to the other
//! palace.

use std::cmp::Reverse;

use madang_table::Thought;
use rand::seq::IndexedRandom;

use super::Janggi;
use super::movement::{is_in_palace, throne};
use super::notation::{Action, Move};
use super::piece::{Piece, Role};
use super::position::{Ending, Position};
use madang_boards::search::{self, Node, WON};
use madang_boards::{Point, Seen};

impl Janggi {
    pub(crate) fn think(
        Seen { game, .. }: &Seen<Self>,
        actions: &[Action],
        thought: &mut Thought<'_>,
    ) -> Action {
        if game.choosing.is_some() {
            return *actions
                .choose(&mut thought.rng)
                .expect("there is an action");
        }
        let mut moves: Vec<_> = game.legal_moves().collect();
        // Han could answer an early pass with another, and win by its extra points alone. That is
        // no practice.
        let points = |side| game.position.half_points(side);
        if moves.len() > 1
            && (1..=3).contains(&(points(game.position.mover) - points(!game.position.mover)))
        {
            moves.retain(|step| !step.is_pass());
        }
        let choices = moves
            .into_iter()
            .map(|step| (Action::Move(step), Some(game.position.played(step))));
        search::best(choices.collect(), thought)
    }
}

impl Position {
    /// The biggest catch first, by the cheapest taker.
    fn ranked(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let points = |point| self.grid.at(point).map(|piece| piece.role.points());
        moves.sort_by_cached_key(|step| {
            Reverse(points(step.to).map(|taken| (taken, Reverse(points(step.from)))))
        });
        moves
    }
}

impl Node for Position {
    type Move = Move;

    fn moves(&self) -> Vec<Move> {
        self.ranked(self.legal_moves())
    }

    fn captures(&self) -> Vec<Move> {
        let mut captures = self.reaches();
        captures.retain(|step| self.grid.at(step.to).is_some());
        self.ranked(self.safe(captures))
    }

    fn after(&self, &step: &Move) -> Self {
        self.played(step)
    }

    fn estimate(&self) -> i32 {
        let worth = |(point, piece): (Point, Piece)| {
            (100 * piece.role.points() + placing(point, piece))
                * if piece.side == self.mover { 1 } else { -1 }
        };
        match self.ending() {
            None => self.grid.occupied().map(worth).sum(),
            Some(Ending::Checkmate) => -WON,
            Some(Ending::Bikjang) => 0,
            Some(_) => {
                (self.half_points(self.mover) - self.half_points(!self.mover)).signum() * WON
            }
        }
    }
}

/// What a point adds to a piece's worth, in hundredths of a point.
fn placing(point: Point, Piece { side, role }: Piece) -> i32 {
    let goal = throne(!side);
    let aside = i32::from((point.column - goal.column).abs());
    let away = i32::from((point.row - goal.row).abs());
    match role {
        Role::General => 6 * away,
        Role::Guard => -4 * aside,
        Role::Cannon if is_in_palace(point, side) => 20 - 8 * aside,
        Role::Cannon => -2 * aside,
        Role::Chariot => -3 * (aside + away),
        Role::Horse | Role::Elephant => -5 * (aside + away.max(2)),
        Role::Soldier => -4 * (aside + away),
    }
}
