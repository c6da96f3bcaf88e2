//! Whether one enclosed space can be made into two eyes, found by playing it out.

use std::collections::{BTreeSet, HashMap};

use super::chain::neighbours;
use madang_boards::{Grid, Point, Stone};

/// No larger space can be kept down to one eye.
const LARGEST: usize = 8;

/// Points of the space, a bit for each.
type Bits = u8;

/// Whether the owner of `space`, moving first, can divide it whatever the other side does inside
/// it. `board` has that side's dead stones on it, and the wall is taken to be safe.
pub(super) fn makes_two_eyes(board: &Grid<Stone>, owner: Stone, space: &BTreeSet<Point>) -> bool {
    if space.len() > LARGEST {
        return true;
    }
    let bits = |is_wanted: &dyn Fn(Point) -> bool| {
        let wanted = space.iter().enumerate().filter(|&(_, &at)| is_wanted(at));
        wanted.map(|(index, _)| 1 << index).sum::<Bits>()
    };
    let beside = |point| bits(&|at| neighbours(board, point).any(|next| next == at));
    let mut fight = Fight {
        beside: space.iter().map(|&point| beside(point)).collect(),
        by_wall: bits(&|at| neighbours(board, at).any(|next| !space.contains(&next))),
        all: bits(&|_| true),
        known: HashMap::new(),
    };
    fight.owner_wins(0, bits(&|at| board.at(at) == Some(!owner)))
}

struct Fight {
    /// The neighbours of each point.
    beside: Vec<Bits>,
    by_wall: Bits,
    all: Bits,
    /// By the owner's stones and the attacker's, with the owner to move.
    known: HashMap<(Bits, Bits), bool>,
}

impl Fight {
    /// Each of the owner's moves adds a stone for good, so the search ends.
    fn owner_wins(&mut self, own: Bits, attacking: Bits) -> bool {
        if let Some(&wins) = self.known.get(&(own, attacking)) {
            return wins;
        }
        let wins = each(self.all & !own & !attacking).any(|point| {
            let own = own | point;
            let attacking = self.survivors(attacking, own);
            self.is_safe(point, own, attacking) && self.owner_holds(own, attacking)
        });
        self.known.insert((own, attacking), wins);
        wins
    }

    /// Whether the owner wins with the attacker to move or to pass.
    fn owner_holds(&mut self, own: Bits, attacking: Bits) -> bool {
        let open = self.all & !own;
        if self.joined(lowest(open), open) != open {
            return true;
        }
        self.owner_wins(own, attacking)
            && each(open & !attacking).all(|point| {
                let attacking = attacking | point;
                let is_suicide = self.survivors(attacking, own) != attacking;
                is_suicide || self.owner_wins(own, attacking)
            })
    }

    /// Whether the owner's chain on `point` is part of the wall, or at least has a liberty.
    fn is_safe(&self, point: Bits, own: Bits, attacking: Bits) -> bool {
        let chain = self.joined(point, own);
        chain & self.by_wall != 0 || self.around(chain) & !own & !attacking != 0
    }

    /// The attacker's stones that have a liberty.
    fn survivors(&self, attacking: Bits, own: Bits) -> Bits {
        let vacant = self.all & !own & !attacking;
        self.joined(self.around(vacant) & attacking, attacking)
    }

    /// The points of `within` that can be reached from `start`.
    fn joined(&self, start: Bits, within: Bits) -> Bits {
        let grown = start | (self.around(start) & within);
        if grown == start {
            start
        } else {
            self.joined(grown, within)
        }
    }

    fn around(&self, points: Bits) -> Bits {
        each(points).fold(0, |all, point| {
            all | self.beside[point.trailing_zeros() as usize]
        })
    }
}

fn lowest(points: Bits) -> Bits {
    points & points.wrapping_neg()
}

fn each(points: Bits) -> impl Iterator<Item = Bits> {
    (0..Bits::BITS)
        .map(|index| 1 << index)
        .filter(move |point| points & point != 0)
}
