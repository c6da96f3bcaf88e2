//! A real room in the real engine, for one test to drive.

use std::sync::{Arc, Mutex};

use madang_engine::Request;
use madang_testkit::{Scene, id};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::staged::{Progress, Staged};
use crate::state::GameState;
use crate::testing::{PLAYERS, setup, sit_down};
use crate::{Looks, Seat};

/// Short clocks, so that turns run out.
const CLOCKS: &str = "turn=3 clock=0";
const SPECTATOR: &str = "Watcher";
const ACTS: usize = 50;
const VERBS: [&str; 9] = [
    "undo", "draw", "rematch", "move", "move ?", "button 1", "button 2", "chat", "away",
];

pub(super) struct StagedRoom<G: Looks> {
    pub(super) scene: Scene,
    pub(super) viewer: &'static str,
    progress: Arc<Mutex<Option<Progress<G>>>>,
}

impl<G: Looks> StagedRoom<G> {
    pub(super) fn open(
        choices: &str,
        seats: usize,
        start: Option<GameState<G>>,
        viewer: Option<Seat>,
    ) -> Self {
        let name = viewer.map_or(SPECTATOR, |seat| PLAYERS[seat.0]);
        let staged = Staged::new(start, id(name));
        let progress = Arc::clone(&staged.progress);
        let mut scene = Scene::new(vec![Arc::new(staged)]);
        scene.join(SPECTATOR);
        let game = G::INFO.label.en;
        sit_down(&mut scene, &format!("{game} {choices} {CLOCKS}"), seats);
        if viewer.is_none() {
            scene.command(SPECTATOR, &format!("{game} watch"));
        }
        Self {
            scene,
            viewer: name,
            progress,
        }
    }

    pub(super) fn inspect<T>(&self, look: impl FnOnce(&Progress<G>) -> T) -> T {
        let progress = self.progress.lock().expect("no test has failed");
        look(progress.as_ref().expect("the game has begun"))
    }

    /// The viewer turns to one of the game's spots, or if it has none to the middle of the board.
    pub(super) fn aim(&mut self, choose: impl FnOnce(usize) -> usize) {
        let picture = self.scene.picture(self.viewer);
        let mut spots: Vec<_> = picture.spots().iter().collect();
        spots.retain(|spot| !spot.name.starts_with("table-"));
        let pixel = match spots.len() {
            0 => crate::BOARD.centre(),
            count => spots[choose(count)].rect.centre(),
        };
        self.scene.look_at(self.viewer, pixel);
    }

    pub(super) fn assert_running(&self, context: &str) {
        let is_crash = |request: &Request| matches!(request, Request::ReportCrash { .. });
        let has_crashed = self.scene.requests.iter().any(is_crash);
        assert!(!has_crashed, "{context}: its room has crashed");
    }

    fn act(&mut self, name: &str, seat: Seat, rng: &mut SmallRng) {
        let game = G::INFO.label.en;
        match rng.random_range(0..20) {
            0 => self.scene.seconds(4),
            1 => self.scene.command(name, "yes"),
            2 => self.scene.say(name, "hello"),
            8 if name != self.viewer => {
                self.scene.quit(name);
                self.scene.seconds(4);
                self.scene.join(name);
            }
            3 | 4 => {
                let verb = VERBS.choose(rng).expect("there are some");
                self.scene.command(name, &format!("{game} {verb}"));
            }
            5..8 if self.scene.client(self.viewer).maps.is_some() => {
                self.aim(|count| rng.random_range(0..count));
                self.scene.press_button(self.viewer);
            }
            _ => {
                let awaited = self.inspect(|it| it.game.waiting().seats().choose(rng).copied());
                let seat = awaited.unwrap_or(seat);
                let action = self.inspect(|it| it.game.actions(seat).choose(rng).cloned());
                if let Some(action) = action {
                    self.scene
                        .command(PLAYERS[seat.0], &format!("move {action}"));
                }
                self.scene.ticks(5);
            }
        }
    }
}

/// Players do anything at all, latecomers sit down, the server restarts, and then they leave one by one.
pub(super) fn survives_anything<G: Looks>(choices: &str, seats: usize, seed: u64) {
    let game = G::INFO.label.en;
    let context = &format!("{game} {choices}, {seats} seats, room {seed}");
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut room = StagedRoom::<G>::open(choices, seats, None, Some(Seat(0)));
    let most = *setup::<G>(choices, seed).mode().seats.end();
    let mut staying = PLAYERS[..seats].to_vec();
    for number in 0..ACTS {
        if room.inspect(|it| it.is_over) {
            break;
        }
        if number == ACTS / 5 {
            room.scene.seconds(1);
            let before = room.inspect(|it| it.game.clone());
            room.scene.restart();
            room.scene.join(staying[0]);
            let is_same = room.inspect(|it| it.game == before);
            assert!(is_same, "{context}: it resumes as another game");
            for name in &staying[1..] {
                room.scene.join(name);
            }
            let has_resumed = room.scene.client(room.viewer).bar.is_some();
            let is_over = !room.scene.results.is_empty();
            assert!(has_resumed || is_over, "{context}: it does not resume");
        }
        let vacancy = Seat(staying.len());
        if number % 15 == 4
            && vacancy.0 < most
            && room.inspect(|it| !it.is_over && it.game.takes_latecomer(vacancy))
        {
            let latecomer = PLAYERS[vacancy.0];
            if !room.scene.is_online(latecomer) {
                room.scene.join(latecomer);
            }
            room.scene.command(latecomer, &format!("{game} join"));
            staying.push(latecomer);
        }
        if number % 15 == 14 && staying.len() > 2 {
            let leaver = staying.pop().expect("there are some");
            room.scene.command(leaver, &format!("{game} leave"));
        }
        let seat = Seat(rng.random_range(0..staying.len()));
        room.act(staying[seat.0], seat, &mut rng);
        room.assert_running(context);
    }

    // With nobody doing anything, some clock must run out.
    let waits = room.inspect(|it| it.waits.len());
    let has_moved_on = |it: &Progress<G>| it.is_over || it.waits.len() > waits;
    for _ in 0..600 {
        if !room.inspect(has_moved_on) {
            room.scene.seconds(1);
        }
    }
    assert!(room.inspect(has_moved_on), "{context}: it is stuck");

    while let Some(leaver) = staying.pop()
        && room.scene.results.is_empty()
    {
        room.scene.command(leaver, &format!("{game} resign"));
        room.assert_running(context);
    }
    for _ in 0..3600 {
        if room.scene.results.is_empty() {
            room.scene.seconds(1);
        }
    }
    room.assert_running(context);
    assert!(
        !room.scene.results.is_empty(),
        "{context}: it has no result"
    );
}
