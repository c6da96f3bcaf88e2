//! The surrounded points that are no territory: eyes in a seki, and false eyes.
//!
//! Stones that are left on the board as alive, and yet cannot make two eyes, are in a seki: they
//! live only because nobody dares to attack them.

use std::collections::BTreeSet;

use super::chain::{joined, liberties, neighbours};
use super::eye::makes_two_eyes;
use madang_boards::{Grid, Point, Stone};

type Points = BTreeSet<Point>;

/// How much neutral ground may lie between chains that count as one group.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    /// They share a liberty, so one move joins them.
    Close,
    /// Any, so long as the other side cannot close the way with one stone.
    Distant,
}

/// The points that count for nobody, however they are surrounded. `living` is `board` without its
/// dead stones.
///
/// Players seldom fill the neutral points, so a group with one eye may have a way through them to
/// its friends. It is given the benefit of that, unless it faces a group that needs it too.
pub(super) fn uncounted(board: &Grid<Stone>, living: &Grid<Stone>) -> Points {
    let mut uncounted = Points::new();
    let mut in_seki = Points::new();
    let mut doubtful = Vec::new();
    for side in Stone::BOTH {
        let stones = Stones::new(board, living, side);
        let mut connected = stones.clone();
        connected.fill_false_eyes(Link::Distant);
        uncounted.extend(connected.own.difference(&stones.own));
        for group in connected.without_two_eyes(Link::Distant) {
            in_seki.extend(group);
        }
        doubtful.push(stones.without_two_eyes(Link::Close));
    }
    for black in &doubtful[0] {
        let mut liberties = around(living, black);
        liberties.retain(|&point| living.at(point).is_none());
        for white in &doubtful[1] {
            if !liberties.is_disjoint(&around(living, white)) {
                in_seki.extend(black.union(white));
            }
        }
    }
    let beside_seki = around(living, &in_seki);
    for region in pieces(living, &living.vacant().collect()) {
        if !region.is_disjoint(&beside_seki) {
            uncounted.extend(region);
        }
    }
    uncounted
}

/// One side's view of the board.
#[derive(Clone)]
struct Stones {
    side: Stone,
    /// With the other side's dead stones.
    board: Grid<Stone>,
    /// Its living stones.
    own: Points,
    /// The points in which it may make eyes.
    room: Points,
    /// The other points that no living stone is on.
    neutral: Points,
}

impl Stones {
    fn new(board: &Grid<Stone>, living: &Grid<Stone>, side: Stone) -> Self {
        let of = |side| -> Points {
            let stones = living.occupied().filter(|&(_, stone)| stone == side);
            stones.map(|(point, _)| point).collect()
        };
        let own = of(side);
        let vacant: Points = living.vacant().collect();
        // What the other side can reach in two steps is contested. The rest is as good as enclosed.
        let first_step = &around(living, &of(!side)) & &vacant;
        let second_step = &around(living, &first_step) & &vacant;
        let mut neutral = &first_step | &second_step;
        let mut room = Points::new();
        for space in pieces(living, &(&vacant - &neutral)) {
            if around(living, &space).is_disjoint(&own) {
                neutral.extend(space);
            } else {
                room.extend(space);
            }
        }
        Self {
            side,
            board: board.clone(),
            own,
            room,
            neutral,
        }
    }

    fn fill_false_eyes(&mut self, link: Link) {
        while let Some(point) = self.groups(link).iter().find_map(|it| self.false_eye(it)) {
            self.connect(point);
        }
    }

    /// The groups that have no two eyes, and no other group to join.
    fn without_two_eyes(mut self, link: Link) -> Vec<Points> {
        loop {
            self.fill_false_eyes(link);
            let spaces = pieces(&self.board, &self.room);
            let mut groups = self.groups(link);
            groups.retain(|group| !self.has_two_eyes(group, &spaces));
            match groups.iter().find_map(|group| self.way_out(group, &spaces)) {
                Some(point) => self.connect(point),
                None => return groups,
            }
        }
    }

    fn groups(&self, link: Link) -> Vec<Points> {
        let is_step = |from: Point, to: Point| {
            if self.own.contains(&to) {
                return true;
            }
            self.neutral.contains(&to)
                && (self.own.contains(&from) || (link == Link::Distant && self.is_wide(from, to)))
        };
        let mut groups = Vec::new();
        let mut left = self.own.clone();
        while let Some(&start) = left.first() {
            let group = &flood(&self.board, start, is_step) & &self.own;
            left.retain(|stone| !group.contains(stone));
            groups.push(group);
        }
        groups
    }

    /// Whether there is a way round each end of a step, as there is not through a bamboo joint.
    fn is_wide(&self, from: Point, to: Point) -> bool {
        let rows = to.row - from.row;
        let columns = to.column - from.column;
        [from, to].into_iter().all(|point| {
            let flanks = [point.step((rows, columns)), point.step((-rows, -columns))];
            let is_open =
                |at| self.own.contains(at) || self.neutral.contains(at) || self.room.contains(at);
            flanks.iter().any(is_open)
        })
    }

    /// The one point of the room that `group` touches, if that joins it to other stones. It will
    /// have to be connected there, however large the space behind it is.
    fn false_eye(&self, group: &Points) -> Option<Point> {
        let contacts = &around(&self.board, group) & &self.room;
        let &point = contacts.first()?;
        let is_friend = |next| self.own.contains(&next) && !group.contains(&next);
        (contacts.len() == 1 && neighbours(&self.board, point).any(is_friend)).then_some(point)
    }

    fn has_two_eyes(&self, group: &Points, spaces: &[Points]) -> bool {
        let contacts = around(&self.board, group);
        let mut touched = spaces.iter().filter(|space| !space.is_disjoint(&contacts));
        match (touched.next(), touched.next()) {
            (Some(only), None) => makes_two_eyes(&self.board, self.side, only),
            (_, second) => second.is_some(),
        }
    }

    /// Where a group without two eyes should play to join the others around its space.
    fn way_out(&self, group: &Points, spaces: &[Points]) -> Option<Point> {
        let contacts = around(&self.board, group);
        let space = spaces.iter().find(|space| !space.is_disjoint(&contacts))?;
        let friends = &(&around(&self.board, space) & &self.own) - group;
        if friends.is_empty() {
            return None;
        }
        let by_friends = around(&self.board, &friends);
        let ways = space.intersection(&contacts).copied();
        ways.max_by_key(|point| by_friends.contains(point))
    }

    /// Fills a point of the room, having taken any dead stones that are on it.
    fn connect(&mut self, point: Point) {
        let mut filled = Points::from([point]);
        if self.board.at(point) == Some(!self.side) {
            filled.extend(liberties(&self.board, point).filter(|at| self.room.contains(at)));
            for stone in joined(&self.board, point).collect::<Vec<_>>() {
                self.board.put(stone, None);
            }
        }
        for point in filled {
            self.room.remove(&point);
            self.own.insert(point);
            self.board.put(point, Some(self.side));
        }
    }
}

/// The points next to any of `points`.
fn around(grid: &Grid<Stone>, points: &Points) -> Points {
    let beside = points.iter().flat_map(|&point| neighbours(grid, point));
    beside.collect()
}

/// The parts of `points` that hang together.
fn pieces(grid: &Grid<Stone>, points: &Points) -> Vec<Points> {
    let mut pieces = Vec::new();
    let mut left = points.clone();
    while let Some(&start) = left.first() {
        let piece = flood(grid, start, |_, to| points.contains(&to));
        left.retain(|point| !piece.contains(point));
        pieces.push(piece);
    }
    pieces
}

fn flood(grid: &Grid<Stone>, start: Point, is_step: impl Fn(Point, Point) -> bool) -> Points {
    let mut found = Points::from([start]);
    let mut waiting = vec![start];
    while let Some(from) = waiting.pop() {
        for to in neighbours(grid, from) {
            if is_step(from, to) && found.insert(to) {
                waiting.push(to);
            }
        }
    }
    found
}
