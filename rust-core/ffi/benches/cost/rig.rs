//! A host with no game world: it keeps the watch lists and a scoreboard, and moves heads.

use std::sync::Arc;
use std::time::Duration;

use madang_engine::{Abilities, Cell, Effect, Event, Permissions, PlayerId, Pose, Score, Timed};
use madang_runtime::{Host, Level, Server};
use tempfile::TempDir;

/// The objective with which a datapack has every player's head read.
const NODS: &str = "madang.nods";

pub(crate) struct Rig {
    server: Server,
    ticks: u64,
    poses: Vec<Pose>,
    cells: Vec<Cell>,
    scores: Vec<Score>,
    counts_nods: bool,
    looks: Box<[(f32, f32); 1024]>,
    _folder: TempDir,
}

impl Rig {
    pub(crate) fn with_players(count: u64) -> Self {
        // In memory where possible: the disk's speed is no part of any figure here.
        let folder = tempfile::tempdir_in("/dev/shm")
            .or_else(|_| tempfile::tempdir())
            .expect("a temp folder");
        let host = Host {
            name: "Bench".into(),
            data_dir: folder.path().into(),
            abilities: Abilities {
                adds_scores: true,
                ..Abilities::default()
            },
            loopback_only: true,
        };
        let log = Arc::new(|level, line: &str| assert!(level < Level::Warn, "{line}"));
        let mut rig = Self {
            server: Server::start(host, madang_games::all(), log).expect("a fresh folder starts"),
            ticks: 0,
            poses: Vec::new(),
            cells: Vec::new(),
            scores: Vec::new(),
            counts_nods: false,
            looks: Box::new(std::array::from_fn(look)),
            _folder: folder,
        };
        rig.tick((0..count).map(join));
        rig.settle();
        rig
    }

    pub(crate) fn listened_to(mut self) -> Self {
        self.counts_nods = true;
        self.read_scores();
        self.settle();
        assert!(!self.poses.is_empty(), "nobody is listened to");
        self
    }

    /// One tick with no event, in which every watched head moves.
    pub(crate) fn look_around(&mut self) {
        for (player, pose) in self.poses.iter_mut().enumerate() {
            (pose.yaw, pose.pitch) =
                self.looks[(self.ticks as usize + 37 * player) % self.looks.len()];
        }
        self.ticks += 1;
        let effects = self
            .server
            .tick(self.ticks * 50, &self.poses, &self.scores, Vec::new());
        assert!(effects.is_empty(), "the tick was not quiet");
    }

    pub(crate) fn tick(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
        self.ticks += 1;
        let at = self.ticks * 50;
        let events = events
            .into_iter()
            .map(|event| Timed { at, event })
            .collect();
        let effects = self.server.tick(at, &self.poses, &self.scores, events);
        for effect in &effects {
            match effect {
                Effect::WatchPoses { players } => {
                    self.poses = vec![
                        Pose {
                            flags: Pose::PRESENT,
                            ..Pose::default()
                        };
                        players.len()
                    ];
                }
                Effect::WatchScores { cells } => {
                    self.cells.clone_from(cells);
                    self.read_scores();
                }
                _ => {}
            }
        }
        effects
    }

    fn read_scores(&mut self) {
        let state = |cell: &Cell| {
            if self.counts_nods && cell.objective == NODS {
                Score::UNSET
            } else {
                Score::NO_OBJECTIVE
            }
        };
        self.scores = self
            .cells
            .iter()
            .map(|cell| Score {
                value: 0,
                state: state(cell),
            })
            .collect();
    }

    /// Lets storage answer about everyone who joined.
    fn settle(&mut self) {
        for _ in 0..100 {
            self.tick([]);
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

pub(crate) fn player(number: u64) -> PlayerId {
    format!("{number:032x}").parse().expect("32 hex digits")
}

pub(crate) fn join(number: u64) -> Event {
    let locale = if number.is_multiple_of(2) {
        "en_us"
    } else {
        "ko_kr"
    }
    .into();
    Event::Join {
        player: player(number),
        name: format!("Player{number}"),
        locale,
        permissions: Permissions::PLAYER,
        host: None,
    }
}

/// A head that keeps turning on both axes, too slowly for a gesture. `Looks.java` has the same
/// curve.
fn look(tick: usize) -> (f32, f32) {
    let wave = |turns: f32| (std::f32::consts::TAU * turns * tick as f32 / 1024.0).sin();
    (
        120.0 * wave(5.0) + 35.0 * wave(19.0),
        30.0 * wave(7.0) + 10.0 * wave(23.0),
    )
}
