//! A board built for speed, on which the opponent plays games out nearly at random.

use rand::Rng;
use rand::rngs::SmallRng;

use madang_boards::{Grid, Point, Stone};

/// A point, on a board with a rim all round.
pub(super) type Place = usize;

const WIDTH: usize = 21;
pub(super) const PLACES: usize = WIDTH * WIDTH;
/// A corner of the rim, which stands for no point at all.
pub(super) const NOWHERE: Place = 0;
/// Giving up more stones than this in one move is never tried, which keeps a seki standing.
const LARGEST_SACRIFICE: u32 = 3;

pub(super) fn place(point: Point) -> Place {
    (point.row as usize + 1) * WIDTH + point.column as usize + 1
}

pub(super) fn point(place: Place) -> Point {
    Point::new((place % WIDTH) as i8 - 1, (place / WIDTH) as i8 - 1)
}

fn beside(place: Place) -> [Place; 4] {
    [place - WIDTH, place - 1, place + 1, place + WIDTH]
}

fn diagonal(place: Place) -> [Place; 4] {
    [
        place - WIDTH - 1,
        place - WIDTH + 1,
        place + WIDTH - 1,
        place + WIDTH + 1,
    ]
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Vacant,
    Stone(Stone),
    Rim,
}

/// A chain's liberties, each counted once for every stone that touches it. They are all one point
/// exactly when their variance is zero, so atari is known without walking the chain.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u32,
    touches: i32,
    sum: i32,
    squares: i32,
}

impl Chain {
    fn touch(&mut self, liberty: Place, times: i32) {
        self.touches += times;
        self.sum += times * liberty as i32;
        self.squares += times * (liberty * liberty) as i32;
    }

    fn absorb(&mut self, other: Self) {
        self.stones += other.stones;
        self.touches += other.touches;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    fn last_liberty(self) -> Option<Place> {
        let is_one =
            i64::from(self.touches) * i64::from(self.squares) == i64::from(self.sum).pow(2);
        (is_one && self.touches > 0).then(|| (self.sum / self.touches) as Place)
    }
}

/// What a legal move does at once.
pub(super) struct Effect {
    pub(super) takes: bool,
    /// Whether it gives more liberties to a chain that was in atari.
    pub(super) rescues: bool,
    /// How many of its own stones it leaves in atari.
    pub(super) sacrifices: u32,
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) mover: Stone,
    pub(super) last: Place,
    cells: [Cell; PLACES],
    /// The stone that holds each stone's chain, and the next stone round that chain.
    head: [u16; PLACES],
    next: [u16; PLACES],
    chains: [Chain; PLACES],
    vacant: Vec<Place>,
    ko: Place,
}

impl Field {
    pub(super) fn new(grid: &Grid<Stone>, mover: Stone, last: Option<Point>) -> Self {
        let cells = [Cell::Rim; PLACES];
        let links = [0; PLACES];
        let chains = [Chain::default(); PLACES];
        let vacant = grid.points().map(place).collect();
        let mut field = Self {
            mover,
            last: NOWHERE,
            cells,
            head: links,
            next: links,
            chains,
            vacant,
            ko: NOWHERE,
        };
        for point in grid.points() {
            field.cells[place(point)] = Cell::Vacant;
        }
        for (point, stone) in grid.occupied() {
            field.put(place(point), stone);
        }
        Self {
            last: last.map_or(NOWHERE, place),
            ..field
        }
    }

    /// What a move would do, unless it is illegal or fills the mover's own eye.
    pub(super) fn effect(&self, at: Place) -> Option<Effect> {
        if self.cells[at] != Cell::Vacant || at == self.ko || self.is_eye(at) {
            return None;
        }
        let mut chain = Chain {
            stones: 1,
            ..Chain::default()
        };
        let mut joined = [NOWHERE; 4];
        let mut takes = false;
        let mut was_in_atari = false;
        for (index, near) in beside(at).into_iter().enumerate() {
            let head = self.head[near].into();
            match self.cells[near] {
                Cell::Vacant => chain.touch(near, 1),
                Cell::Stone(stone) if stone == self.mover => {
                    if !joined.contains(&head) {
                        joined[index] = head;
                        chain.absorb(self.chains[head]);
                        was_in_atari |= self.chains[head].last_liberty().is_some();
                    }
                    chain.touch(at, -1);
                }
                Cell::Stone(_) => takes |= self.chains[head].last_liberty().is_some(),
                Cell::Rim => {}
            }
        }
        let sacrifices = if takes || chain.last_liberty().is_none() {
            0
        } else {
            chain.stones
        };
        (takes || chain.touches > 0).then_some(Effect {
            takes,
            rescues: was_in_atari && sacrifices == 0,
            sacrifices,
        })
    }

    /// The moves that are worth a thought.
    pub(super) fn moves(&self) -> impl Iterator<Item = Place> {
        self.vacant
            .iter()
            .copied()
            .filter(|&at| self.is_sensible(at))
    }

    /// Plays a legal move, or passes with [`NOWHERE`].
    pub(super) fn play(&mut self, at: Place) {
        self.last = at;
        self.ko = NOWHERE;
        if at != NOWHERE {
            self.put(at, self.mover);
            let vacant = self.vacant.len();
            for near in beside(at) {
                if self.cells[near] == Cell::Stone(!self.mover) && self.chain(near).touches == 0 {
                    self.take(near);
                }
            }
            if self.vacant.len() == vacant + 1
                && self.chain(at).stones == 1
                && self.chain(at).touches == 1
            {
                self.ko = self.vacant[vacant];
            }
        }
        self.mover = !self.mover;
    }

    /// Plays to the end, adding each move to `played`.
    pub(super) fn play_out(&mut self, rng: &mut SmallRng, played: &mut Vec<Place>) {
        let mut passes = 0;
        // Without superko, a playout could go round for ever.
        for _ in 0..3 * self.vacant.len() + 40 {
            let at = self
                .answer(rng)
                .or_else(|| self.any_move(rng))
                .unwrap_or(NOWHERE);
            self.play(at);
            played.push(at);
            passes = if at == NOWHERE { passes + 1 } else { 0 };
            if passes == 2 {
                break;
            }
        }
    }

    /// Whose a point is at the end of a playout: 1 for Black, -1 for White.
    pub(super) fn owner(&self, at: Place) -> i32 {
        let sign = |at: Place| {
            if let Cell::Stone(stone) = self.cells[at] {
                stone.pick(1, -1)
            } else {
                0
            }
        };
        let is_beside = |wanted| i32::from(beside(at).into_iter().any(|near| sign(near) == wanted));
        if self.cells[at] == Cell::Vacant {
            is_beside(1) - is_beside(-1)
        } else {
            sign(at)
        }
    }

    /// Mostly takes or saves a chain that the last move has left in atari, and sometimes just plays
    /// close by.
    fn answer(&self, rng: &mut SmallRng) -> Option<Place> {
        if self.last == NOWHERE || rng.random_ratio(1, 8) {
            return None;
        }
        let stones = [self.last].into_iter().chain(beside(self.last));
        let stones = stones.filter(|&at| matches!(self.cells[at], Cell::Stone(_)));
        let is_urgent = |&at: &Place| {
            self.effect(at)
                .is_some_and(|effect| effect.takes || effect.rescues)
        };
        stones
            .filter_map(|at| self.chain(at).last_liberty())
            .find(is_urgent)
            .or_else(|| {
                let near = *[beside(self.last), diagonal(self.last)]
                    .as_flattened()
                    .get(rng.random_range(0..12))?;
                self.effect(near)
                    .is_some_and(|effect| effect.sacrifices == 0)
                    .then_some(near)
            })
    }

    fn any_move(&self, rng: &mut SmallRng) -> Option<Place> {
        let (before, after) = self
            .vacant
            .split_at(rng.random_range(0..=self.vacant.len()));
        after
            .iter()
            .chain(before)
            .copied()
            .find(|&at| self.is_sensible(at))
    }

    fn is_sensible(&self, at: Place) -> bool {
        self.effect(at)
            .is_some_and(|effect| effect.sacrifices <= LARGEST_SACRIFICE)
    }

    fn is_eye(&self, at: Place) -> bool {
        let corners = |cell| {
            diagonal(at)
                .into_iter()
                .filter(|&corner| self.cells[corner] == cell)
                .count()
        };
        let is_wall = |near: Place| {
            self.cells[near] == Cell::Rim || self.cells[near] == Cell::Stone(self.mover)
        };
        beside(at).into_iter().all(is_wall)
            && corners(Cell::Stone(!self.mover)) + corners(Cell::Rim).min(1) < 2
    }

    fn chain(&self, stone: Place) -> Chain {
        self.chains[usize::from(self.head[stone])]
    }

    fn put(&mut self, at: Place, stone: Stone) {
        let index = self
            .vacant
            .iter()
            .position(|&vacant| vacant == at)
            .expect("a stone goes on a vacant point");
        self.vacant.swap_remove(index);
        self.cells[at] = Cell::Stone(stone);
        self.head[at] = at as u16;
        self.next[at] = at as u16;
        self.chains[at] = Chain {
            stones: 1,
            ..Chain::default()
        };
        for near in beside(at) {
            match self.cells[near] {
                Cell::Vacant => self.chains[at].touch(near, 1),
                Cell::Stone(_) => self.chains[usize::from(self.head[near])].touch(at, -1),
                Cell::Rim => {}
            }
        }
        for near in beside(at) {
            if self.cells[near] == Cell::Stone(stone) && self.head[near] != self.head[at] {
                self.join(at, near);
            }
        }
    }

    fn join(&mut self, one: Place, other: Place) {
        let (small, large) = if self.chain(one).stones < self.chain(other).stones {
            (one, other)
        } else {
            (other, one)
        };
        let absorbed = self.chain(small);
        let head = self.head[large];
        self.chains[usize::from(head)].absorb(absorbed);
        let mut stone = small;
        for _ in 0..absorbed.stones {
            self.head[stone] = head;
            stone = self.next[stone].into();
        }
        self.next.swap(small, large);
    }

    fn take(&mut self, mut stone: Place) {
        for _ in 0..self.chain(stone).stones {
            self.cells[stone] = Cell::Vacant;
            self.vacant.push(stone);
            for near in beside(stone)
                .into_iter()
                .filter(|&near| self.cells[near] == Cell::Stone(self.mover))
            {
                self.chains[usize::from(self.head[near])].touch(stone, 1);
            }
            stone = self.next[stone].into();
        }
    }
}
