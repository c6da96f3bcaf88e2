//! The bot: it rates each point by the shapes that either side would make there, and
//! searches the best.

use std::cmp::Reverse;

use madang_table::Thought;

use super::rule::Rule;
use super::{LINES, Omok};
use madang_boards::search::{self, Node, WON};
use madang_boards::{Grid, Point, Seen, Stone};

/// How many points are tried in each position.
const BREADTH: usize = 9;

const FIVE: i32 = 100_000;
const STRAIGHT_FOUR: i32 = 4_000;
const FOUR_THREE: i32 = 2_000;
const DOUBLE_THREE: i32 = 700;
const FORCING: i32 = 60;
/// What a stretch of five points is worth, by how many stones it has.
const STRETCH: [i32; 6] = [0, 1, 5, 14, 30, 0];

impl Omok {
    pub(crate) fn think(
        Seen { game, .. }: &Seen<Self>,
        actions: &[Point],
        thought: &mut Thought<'_>,
    ) -> Point {
        let position = Position::new(game.rule, game.grid.clone(), game.mover());
        if let Some(win) = position
            .prospects
            .iter()
            .find(|prospect| prospect.own == Some(FIVE))
        {
            return win.point;
        }
        let choices: Vec<_> = position
            .moves()
            .into_iter()
            .map(|point| (point, Some(position.after(&point))))
            .collect();
        if choices.is_empty() {
            let from_centre =
                |point: &&Point| (point.column - LINES / 2).abs() + (point.row - LINES / 2).abs();
            return *actions
                .iter()
                .min_by_key(from_centre)
                .expect("there is an action");
        }
        search::best(choices, thought)
    }
}

struct Position {
    rule: Rule,
    grid: Grid<Stone>,
    mover: Stone,
    /// The vacant points near a stone, the most urgent first.
    prospects: Vec<Prospect>,
}

/// What a point is worth to the side to move and to the other. It is worth nothing at all where it
/// is forbidden.
#[derive(Clone, Copy)]
struct Prospect {
    point: Point,
    own: Option<i32>,
    other: Option<i32>,
}

impl Position {
    fn new(rule: Rule, grid: Grid<Stone>, mover: Stone) -> Self {
        let mut position = Self {
            rule,
            grid,
            mover,
            prospects: Vec::new(),
        };
        let stones: Vec<_> = position.grid.occupied().map(|(point, _)| point).collect();
        let near = position
            .grid
            .vacant()
            .filter(|&point| stones.iter().any(|&stone| in_line(stone, point, 2)));
        position.prospects = near.map(|point| position.prospect(point)).collect();
        position.ranked()
    }

    fn ranked(mut self) -> Self {
        self.prospects.sort_by_key(|prospect| {
            Reverse(prospect.own.unwrap_or(0) * 5 + prospect.other.unwrap_or(0) * 4)
        });
        self
    }

    fn prospect(&self, point: Point) -> Prospect {
        Prospect {
            point,
            own: self.worth(point, self.mover),
            other: self.worth(point, !self.mover),
        }
    }

    fn worth(&self, point: Point, stone: Stone) -> Option<i32> {
        let lines = self.rule.lines(&self.grid, point, stone);
        if lines.iter().any(|line| line.wins()) {
            return Some(FIVE);
        }
        let completions: usize = lines.iter().map(|line| line.completions()).sum();
        let threes = lines
            .iter()
            .filter(|line| line.straighteners().next().is_some())
            .count();
        let is_suspect =
            completions > 1 || threes > 1 || lines.iter().any(|line| line.length() > 5);
        if is_suspect && self.rule.foul(&self.grid, point, stone).is_some() {
            return None;
        }
        let threat = match (completions, threes) {
            (0, 0) => 0,
            (0, 1) | (1, 0) => FORCING,
            (0, _) => DOUBLE_THREE,
            (1, _) => FOUR_THREE,
            _ => STRAIGHT_FOUR,
        };
        Some(
            threat
                + lines
                    .iter()
                    .flat_map(|line| line.stretches())
                    .map(|stones| STRETCH[stones])
                    .sum::<i32>(),
        )
    }

    fn can_win(&self) -> bool {
        self.prospects
            .iter()
            .any(|prospect| prospect.own == Some(FIVE))
    }

    fn threats(&self) -> impl Iterator<Item = &Prospect> {
        self.prospects
            .iter()
            .filter(|prospect| prospect.other == Some(FIVE))
    }
}

/// Whether two points share a line, at most `reach` apart.
fn in_line(one: Point, other: Point, reach: i8) -> bool {
    let across = (one.column - other.column).abs();
    let up = (one.row - other.row).abs();
    across.max(up) <= reach && (across == 0 || up == 0 || across == up)
}

impl Node for Position {
    type Move = Point;

    fn moves(&self) -> Vec<Point> {
        let allowed = |prospect: &Prospect| prospect.own.map(|_| prospect.point);
        match self.threats().next() {
            _ if self.can_win() => Vec::new(),
            Some(threat) => allowed(threat).into_iter().collect(),
            None => self
                .prospects
                .iter()
                .filter_map(allowed)
                .take(BREADTH)
                .collect(),
        }
    }

    /// Rates again only the points that share a line with the new stone.
    fn after(&self, &played: &Point) -> Self {
        let mut next = Self {
            rule: self.rule,
            grid: self.grid.clone(),
            mover: !self.mover,
            prospects: Vec::new(),
        };
        next.grid.put(played, Some(self.mover));
        let is_touched = |point| in_line(played, point, 4);
        let kept = self
            .prospects
            .iter()
            .filter(|prospect| !is_touched(prospect.point));
        let kept = kept.map(|&Prospect { point, own, other }| Prospect {
            point,
            own: other,
            other: own,
        });
        let known = self.prospects.iter().map(|prospect| prospect.point);
        let known = known.filter(|&point| is_touched(point) && !in_line(played, point, 2));
        let new = next
            .grid
            .vacant()
            .filter(|&point| in_line(played, point, 2));
        next.prospects = kept
            .chain(known.chain(new).map(|point| next.prospect(point)))
            .collect();
        next.ranked()
    }

    fn estimate(&self) -> i32 {
        if self.can_win() {
            return WON;
        }
        if self.threats().count() > 1 || self.threats().any(|threat| threat.own.is_none()) {
            return -WON;
        }
        // The other side's threats count for less, since the side to move can still answer one.
        let lead = |prospect: &Prospect| {
            prospect.own.unwrap_or(0) - prospect.other.unwrap_or(0).min(DOUBLE_THREE / 2)
        };
        let tempo = if self.threats().next().is_some() {
            4
        } else {
            1
        };
        self.prospects.iter().map(lead).sum::<i32>() / tempo
    }
}
