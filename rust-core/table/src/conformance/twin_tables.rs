//! A pair of states, each at a real table, run tick for tick.

use std::collections::BTreeSet;

use rand::Rng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::Conforms;
use super::pairs::Pair;
use super::room::StagedRoom;
use crate::testing::PLAYERS;
use crate::{Seat, Waiting};

/// Long enough for a screen to be painted.
const FIRST_LOOK: u32 = 6;
/// Longer than any game's window or ballot.
const MOST_TICKS: u32 = 4000;
/// The comparison goes on until so many waits have begun.
const WAITS: usize = 3;

/// The viewer has rightly learnt what tells the two apart, so that there is no more to compare.
struct Revealed;

pub(super) struct TwinTables<'a, G: Conforms> {
    rooms: [StagedRoom<G>; 2],
    viewer: Option<Seat>,
    context: &'a str,
    first_wait: &'a Waiting,
    /// Something has happened after which the viewer's view may show more.
    may_learn: bool,
    /// How much of what the viewer was sent has been compared.
    compared: usize,
}

impl<'a, G: Conforms> TwinTables<'a, G> {
    /// # Panics
    /// The viewer is sent something at one table and not, or not then, at the other.
    pub(super) fn compare(pair: &Pair<'a, G>, choices: &str, context: &'a str, rng: &mut SmallRng) {
        let open = |state: &crate::state::GameState<G>| {
            let seats = state.seat_count();
            StagedRoom::open(choices, seats, Some(state.clone()), pair.viewer)
        };
        let mut twins = Self {
            rooms: pair.states.map(open),
            viewer: pair.viewer,
            context,
            first_wait: &pair.states[0].waiting,
            may_learn: false,
            compared: 0,
        };
        let (Ok(()) | Err(Revealed)) = twins.run(pair.states[0].seat_count(), rng);
    }

    fn run(&mut self, seats: usize, rng: &mut SmallRng) -> Result<(), Revealed> {
        self.check(false)?;
        for _ in 0..FIRST_LOOK {
            self.wait(|room| room.scene.tick())?;
        }
        for seat in Seat::all(seats) {
            if Some(seat) != self.viewer && self.is_in_first_wait() {
                self.let_act(seat, rng)?;
            }
        }
        if self.viewer.is_some() {
            let choice: usize = rng.random_range(0..1 << 16);
            self.wait(|room| room.aim(|count| choice % count))?;
            self.may_learn = true;
            for room in &mut self.rooms {
                room.scene.queue_press(room.viewer);
                room.scene.tick();
            }
            self.check(true)?;
        }
        for _ in 0..MOST_TICKS {
            if self.rooms[0].inspect(|it| it.is_over || it.waits.len() >= WAITS) {
                break;
            }
            self.wait(|room| room.scene.tick())?;
        }
        Ok(())
    }

    fn is_in_first_wait(&self) -> bool {
        self.rooms[0].inspect(|it| it.waits.len() == 1)
    }

    /// A seat does the same at both tables, or in a secret window whatever it can at each.
    fn let_act(&mut self, seat: Seat, rng: &mut SmallRng) -> Result<(), Revealed> {
        let name = PLAYERS[seat.0];
        if matches!(self.first_wait, Waiting::Ballot(_)) {
            return self.wait(|room| room.scene.command(name, "yes"));
        }
        let rooms = self.rooms.each_ref();
        let [mut one, other] = rooms.map(|room| room.inspect(|it| it.game.actions(seat)));
        let actions = if self.first_wait.is_secret() && one != other {
            [one.choose(rng), other.choose(rng)]
        } else {
            one.retain(|action| other.contains(action));
            [one.choose(rng); 2]
        };
        if actions == [None, None] {
            return Ok(());
        }
        self.may_learn |= !self.first_wait.is_secret();
        for (room, action) in self.rooms.iter_mut().zip(actions) {
            match action {
                Some(action) => room.scene.command(name, &format!("move {action}")),
                None => room.scene.tick(),
            }
        }
        self.check(true)
    }

    /// Does something at both tables that is no move.
    fn wait(&mut self, act: impl Fn(&mut StagedRoom<G>)) -> Result<(), Revealed> {
        for room in &mut self.rooms {
            act(room);
        }
        self.check(false)
    }

    fn check(&mut self, has_moved: bool) -> Result<(), Revealed> {
        for room in &self.rooms {
            room.assert_running(self.context);
        }
        let rooms = self.rooms.each_ref();
        let [waits, other_waits] = rooms.map(|room| room.inspect(|it| it.waits.clone()));
        // Only a move made in the open may end a wait at one table and not at the other.
        let was_secret = self.first_wait.is_secret() && waits.get(1) != other_waits.get(1);
        if waits != other_waits && (was_secret || !has_moved) {
            self.fail("timing");
        }
        self.may_learn |= waits.len() > 1;
        if self.may_learn {
            let [one, other] = rooms.map(|room| room.inspect(|it| it.game.view(self.viewer)));
            let is_over = rooms.iter().any(|room| room.inspect(|it| it.is_over));
            if one != other || is_over {
                return Err(Revealed);
            }
        }
        if waits != other_waits {
            self.fail("timing");
        }

        let [one, other] = self
            .rooms
            .each_mut()
            .map(|room| &*room.scene.client(room.viewer));
        let sent = &one.wire[self.compared..];
        let other_sent = &other.wire[self.compared..];
        if sent.is_empty() && other_sent.is_empty() {
            return Ok(());
        }
        let is_unmatched =
            |effect: &&String| !sent.contains(effect) || !other_sent.contains(effect);
        let unmatched = sent.iter().chain(other_sent).filter(is_unmatched);
        let mut channels: BTreeSet<_> = unmatched.map(|effect| channel(effect)).collect();
        // The wire has only the place and size of each patch.
        let [pixels, other_pixels] =
            [one, other].map(|it| it.maps.as_ref().map(|maps| &maps.pixels));
        if pixels != other_pixels {
            channels.insert("pixels");
        }
        if channels.is_empty() && sent != other_sent {
            channels.insert("the order of what is sent");
        }
        self.compared = one.wire.len();
        if !channels.is_empty() {
            self.fail(&Vec::from_iter(channels).join(" and "));
        }
        Ok(())
    }

    fn fail(&self, channel: &str) -> ! {
        panic!(
            "{}: it leaks to {:?} by {channel}",
            self.context, self.viewer
        );
    }
}

/// What a player would call an effect, given its JSON.
fn channel(effect: &str) -> &'static str {
    let effect: serde_json::Value = serde_json::from_str(effect).unwrap_or_default();
    match effect["type"].as_str() {
        Some("pixels") => "pixels",
        Some("boss_bar" | "hide_boss_bar") => "the bar",
        Some("sound") => "sound",
        _ => "text",
    }
}
