//! The seats that no person plays: those of bots, of leavers and of the idle.

use std::any::Any;

use madang_engine::Room;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::TableSession;
use crate::opponent::HESITATION;
use crate::{Looks, Seat, Thought, Waiting};

/// A bot's move, and the tag of the wait that it was thinking about.
struct Decision<A> {
    tag: u64,
    seat: Seat,
    action: A,
}

impl<G: Looks> TableSession<G> {
    pub(super) fn schedule_bots(&mut self, room: &mut Room<'_>) {
        for chair in &mut self.chairs {
            chair.bot_due = None;
        }
        let mut bots = self.state.awaited();
        bots.retain(|&seat| self.player_of(seat).is_none() || self.is_played_for(seat));
        // Any move ends a turn's wait, and with it what the others were thinking.
        if matches!(self.state.waiting, Waiting::Turn(_)) {
            bots.truncate(1);
        }
        for seat in bots {
            self.schedule_bot(room, seat);
        }
    }

    pub(super) fn schedule_bot(&mut self, room: &mut Room<'_>, seat: Seat) {
        let delay = match (&self.state.waiting, G::OPPONENT) {
            (Waiting::Turn(_), _) => Some(HESITATION),
            (_, Some(opponent)) => {
                let mut rng = SmallRng::seed_from_u64(room.rng().random());
                (opponent.react)(&self.state.game.view(Some(seat)), &mut rng)
            }
            (_, None) => None,
        };
        let chair = &mut self.chairs[seat.0];
        chair.bot_due = delay.map(|delay| (room.now() + delay).max(chair.cooldown_end));
    }

    pub(super) fn wake_bots(&mut self, room: &mut Room<'_>) {
        for seat in self.seats() {
            let due = &mut self.chairs[seat.0].bot_due;
            if due.take_if(|due| *due <= room.now()).is_some() {
                self.think(room, seat);
            }
        }
    }

    fn think(&mut self, room: &mut Room<'_>, seat: Seat) {
        let game = &self.state.game;
        let actions = game.actions(seat);
        let Some(first) = actions.first() else {
            return;
        };
        let action = game.when_late(seat);
        // No opponent stakes the chips of a player who may yet come back.
        let is_cautious = action.is_some() && self.player_of(seat).is_some();
        let (Some(opponent), false) = (G::OPPONENT, is_cautious) else {
            let ends_turn = actions.iter().find(|action| !G::continues_turn(action));
            let action = action.as_ref().or(ends_turn).unwrap_or(first);
            return self
                .play(room, seat, action, None)
                .expect("a listed action applies");
        };
        let tag = self.wait.tag;
        let seed = room.rng().random();
        let view = game.view(Some(seat));
        room.work(move |has_time| Decision {
            tag,
            seat,
            action: (opponent.think)(&view, &actions, &mut Thought::new(seed, has_time)),
        });
    }

    pub(super) fn play_thought(&mut self, room: &mut Room<'_>, thought: &dyn Any) {
        let Some(Decision::<G::Action> { tag, seat, action }) = thought.downcast_ref() else {
            return;
        };
        let is_player_back = self.player_of(*seat).is_some() && !self.is_played_for(*seat);
        if *tag != self.wait.tag || self.ending.is_some() || is_player_back {
            return;
        }
        let is_window = matches!(self.state.waiting, Waiting::Window(_));
        let played = self.play(room, *seat, action, None);
        let is_same_wait = *tag == self.wait.tag;
        // In a window another seat may have got there first. In a turn only an aside can have.
        assert!(
            played.is_ok() || is_window || self.wait.has_aside,
            "an opponent picks a legal action"
        );
        if is_same_wait && self.state.awaited().contains(seat) {
            self.schedule_bot(room, *seat);
        }
    }
}
