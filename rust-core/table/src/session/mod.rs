//! A game with people at it. Everything here is the same for every table game, which is why none of
//! them writes it.

mod ballots;
mod bar;
mod bots;
mod chair;
mod chat_buttons;
mod clocks;
mod commands;
mod comms;
mod cues;
mod ending;
mod idlers;
mod input;
mod latecomers;
mod leavers;
mod news;
mod offers;
mod play;
mod result;
mod stored;
mod view;
mod waits;

use std::collections::VecDeque;
use std::sync::Arc;

use madang_engine::{PlayerId, Room, Text, Tick, Timer, text};
use rand::Rng;

use crate::choices::{Allowance, Choices};
use crate::state::{GameState, Step};
use crate::{Dice, Looks, Seat};
use chair::{Chair, Occupant};
pub(crate) use commands::{command_count, commands};
use ending::Ending;
use news::Notice;
use offers::Offer;
#[cfg(feature = "testing")]
pub(crate) use stored::read_game;
use waits::Wait;

pub(crate) struct TableSession<G: Looks> {
    state: GameState<G>,
    /// One for each seat.
    chairs: Vec<Chair<G>>,
    /// The seats that the table plays for those who left them, in the order of leaving.
    taken_over: Vec<Seat>,
    /// The leavers whose seats have gone to latecomers, in the order of that.
    replaced: Vec<Occupant>,
    /// How many seats the mode allows.
    most_seats: usize,
    /// How many games this room has played before.
    round: usize,
    /// Every move, as it is typed. It is shared with a save until that has been written.
    record: Arc<Vec<(Seat, String)>>,
    /// The game before each of the last few moves of `record`, where moves can be taken back.
    earlier: VecDeque<GameState<G>>,
    name: Text,
    allowance: Option<Allowance>,
    wait: Wait,
    /// The tick of the latest step, which the bars are written for.
    now: Tick,
    spectators_notice: Option<Notice>,
    /// What is moving for each seat, and last for spectators.
    motions: Vec<Vec<(G::Event, Timer)>>,
    /// When changes too frequent to be saved one by one will be.
    save_due: Option<Tick>,
    offer: Option<Offer>,
    ending: Option<Ending>,
}

impl<G: Looks> TableSession<G> {
    pub(crate) fn begin(room: &mut Room<'_>) -> Self {
        Self::begin_round(room, 0, &[])
    }

    fn rematch(&self, room: &mut Room<'_>) -> Self {
        let chairs = self.chairs.iter().filter(|chair| chair.wants_chat);
        let wanting_chat: Vec<_> = chairs.filter_map(Chair::player).collect();
        Self::begin_round(room, self.round + 1, &wanting_chat)
    }

    /// Seats whoever is present, and bots in the places that are left. Each round moves everyone on
    /// one.
    fn begin_round(room: &mut Room<'_>, round: usize, wanting_chat: &[PlayerId]) -> Self {
        let dice = Dice::new(room.rng().random());
        let mut choices = Choices::read::<G>(room.choices(), dice).expect("the room was opened");
        let mut occupants = seat_players(room);
        let fewest = *choices.setup.mode().seats.start();
        let seats = (occupants.len() + choices.bots()).max(fewest);
        occupants.extend((1..=seats - occupants.len()).map(Occupant::Bot));
        occupants.rotate_right((choices.host_seat() + round) % seats);
        choices.setup.seats = seats;
        let (state, step) = GameState::set_up(&choices.setup).expect("the room was opened");

        let mut this = Self::new(room, state, occupants, round, &choices);
        for seat in this.seats() {
            let chair = &mut this.chairs[seat.0];
            chair.wants_chat = chair.player().is_some_and(|it| wanting_chat.contains(&it));
            this.greet(room, seat);
        }
        this.after_step(room, &step, None);
        this.follow_idleness(room);
        this
    }

    /// Seats whoever is present, in the order of joining, at a game that is under way.
    #[cfg(feature = "testing")]
    pub(crate) fn take_up(room: &mut Room<'_>, state: GameState<G>) -> Self {
        let choices = Choices::of_room::<G>(room.choices());
        let occupants = seat_players(room);
        let mut this = Self::new(room, state, occupants, 0, &choices);
        this.after_step(room, &Step::resumed(), None);
        this
    }

    /// The game, and when its present wait began.
    #[cfg(feature = "testing")]
    pub(crate) fn progress(&self) -> (&G, Tick) {
        (&self.state.game, self.wait.since)
    }

    fn new(
        room: &Room<'_>,
        state: GameState<G>,
        occupants: Vec<Occupant>,
        round: usize,
        choices: &Choices,
    ) -> Self {
        let people = occupants.iter().filter_map(Occupant::player).count();
        let allowance = choices.allowance(G::INFO, people == 1);
        let reserve = allowance.map_or(0, |allowance| allowance.reserve.0);
        let chair = |occupant| Chair::new(occupant, reserve);
        Self {
            motions: vec![Vec::new(); occupants.len() + 1],
            chairs: occupants.into_iter().map(chair).collect(),
            state,
            taken_over: Vec::new(),
            replaced: Vec::new(),
            most_seats: choices.most_seats(),
            round,
            record: Arc::default(),
            earlier: VecDeque::new(),
            name: choices.name(G::INFO),
            allowance,
            wait: Wait::default(),
            now: room.now(),
            spectators_notice: None,
            save_due: None,
            offer: None,
            ending: None,
        }
    }

    /// Sees to all that follows from a step of the game. `mover` is the seat whose turn it ended.
    fn after_step(&mut self, room: &mut Room<'_>, step: &Step<G::Event>, mover: Option<Seat>) {
        self.present(room, &step.log);
        if step.is_new_wait {
            self.begin_wait(room, mover);
        } else {
            self.continue_wait(room, mover);
        }
    }

    /// The same for a step that was no move.
    fn after_aside(&mut self, room: &mut Room<'_>, step: &Step<G::Event>) {
        // Taking a move back would undo this too.
        self.earlier.clear();
        self.wait.has_aside = true;
        self.after_step(room, step, None);
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::all(self.chairs.len())
    }

    fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats()
            .find(|seat| self.chairs[seat.0].player() == Some(player))
    }

    /// The person who plays a seat, unless the table does.
    fn player_of(&self, seat: Seat) -> Option<PlayerId> {
        if self.taken_over.contains(&seat) {
            return None;
        }
        self.chairs[seat.0].player()
    }

    /// The people who are still playing those seats.
    fn players(&self, seats: &[Seat]) -> Vec<PlayerId> {
        let playing = seats
            .iter()
            .filter(|seat| !self.chairs[seat.0].has_withdrawn);
        playing.filter_map(|&seat| self.player_of(seat)).collect()
    }

    fn names(&self) -> Vec<Text> {
        self.chairs.iter().map(Chair::name).collect()
    }

    /// Whether one person plays, against bots alone.
    fn is_practice(&self) -> bool {
        self.chairs.iter().filter_map(Chair::player).count() == 1
    }

    /// Refuses whatever needs the game to be going on.
    fn check_not_over(&self) -> Result<(), Text> {
        match self.ending {
            Some(_) => Err(text!("table-over")),
            None => Ok(()),
        }
    }
}

/// The members who are present. The others lose their places.
fn seat_players(room: &mut Room<'_>) -> Vec<Occupant> {
    let present = room.present();
    let mut occupants = Vec::new();
    let mut absent = Vec::new();
    for (id, name) in room.members() {
        if present.contains(&id) {
            let name = name.to_owned();
            occupants.push(Occupant::Player { id, name });
        } else {
            absent.push(id);
        }
    }
    for player in absent {
        room.dismiss(player);
    }
    occupants
}
