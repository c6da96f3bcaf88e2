//! A game with people at it. Everything here is the same for every table game, which is why none of
//! them writes it.

mod ballots;
mod bar;
mod bots;
mod chair;
mod chat_buttons;
mod clocks;
mod comms;
mod cues;
mod ending;
mod input;
mod leavers;
mod news;
mod offers;
mod result;
mod stored;
mod view;
mod waits;

use std::collections::VecDeque;
use std::sync::Arc;

use madang_engine::{
    Arguments, ChatRules, Command, Name, Play, PlayerId, Room, RoomEvent, Stop, Text, Tick, Timer,
    View, text,
};
use rand::Rng;

use crate::choices::{Allowance, Choices};
use crate::screen::Courtesy;
use crate::state::{GameState, Step, viewers};
use crate::{Dice, Looks, Seat, TableInfo};
use chair::{Chair, Occupant};
use ending::Ending;
use leavers::Departure;
use news::Notice;
use offers::Offer;
#[cfg(feature = "testing")]
pub(crate) use stored::read_game;
use waits::Wait;

const MOVE: &str = "table-move";
const BUTTON: &str = "table-button";
const CHAT: &str = "table-chat";

/// The commands that a table may have. Those that this game lacks come last, and are not counted by
/// [`command_count`].
pub(crate) const fn commands(info: &TableInfo) -> [Command; 8] {
    let label = info.label;
    let undo = Command::new(Courtesy::Undo.id(), label).verb("undo", "무르기");
    let draw = Command::new(Courtesy::Draw.id(), label).verb("draw", "무승부");
    let [seventh, eighth] = if info.policies.allows_undo {
        [undo, draw]
    } else {
        [draw, undo]
    };
    [
        move_command(),
        Command::new(MOVE, label)
            .verb("move", "수")
            .taking(Arguments::Anything),
        button_command(label),
        chat_command(label),
        Command::new(Courtesy::Resign.id(), label).verb("resign", "기권"),
        Command::new(Courtesy::Rematch.id(), label).verb("rematch", "재대결"),
        seventh,
        eighth,
    ]
}

pub(crate) const fn command_count(info: &TableInfo) -> usize {
    6 + info.policies.allows_undo as usize + info.policies.allows_draw as usize
}

const fn move_command() -> Command {
    Command::new(MOVE, Name::new("move", "수")).taking(Arguments::Anything)
}

const fn button_command(label: Name) -> Command {
    Command::new(BUTTON, label)
        .verb("button", "버튼")
        .taking(Arguments::Anything)
}

const fn chat_command(label: Name) -> Command {
    Command::new(CHAT, label).verb("chat", "채팅")
}

pub(crate) struct TableSession<G: Looks> {
    state: GameState<G>,
    /// One for each seat.
    chairs: Vec<Chair<G>>,
    /// The seats that the table plays for those who left them, in the order of leaving.
    taken_over: Vec<Seat>,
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

    fn run_command(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        id: &str,
        arguments: &str,
    ) -> Result<(), Text> {
        match id {
            MOVE => self.play_typed(room, seat, arguments),
            BUTTON => self.press_chat_button(room, seat, arguments),
            CHAT => {
                self.toggle_chat(room, seat);
                Ok(())
            }
            _ => {
                let courtesy = Courtesy::with_id(id).expect("the other commands are courtesies");
                self.ask(room, seat, courtesy)
            }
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

impl<G: Looks> Play for TableSession<G> {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        self.now = room.now();
        let seat = |player| self.seat_of(player).ok_or_else(|| text!("table-no-seat"));
        match event {
            RoomEvent::Click(click) => {
                let seat = seat(click.player)?;
                if let Err(why) = self.click(room, seat, click) {
                    self.refuse_click(room, seat, why);
                }
            }
            RoomEvent::ScreenLost(player) => self.catch_up(room, seat(player)?),
            RoomEvent::Stroke {
                player,
                points,
                is_finished,
            } => self.stroke(room, seat(player)?, points, is_finished)?,
            RoomEvent::Chat { player, line } => self.chat(room, seat(player)?, line)?,
            RoomEvent::Gesture(gestured) => self.gesture(room, gestured)?,
            RoomEvent::Command {
                player,
                id,
                arguments,
            } => self.run_command(room, seat(player)?, id, arguments)?,
            RoomEvent::Resignation(player) => self.stop_by(room, seat(player)?)?,
            RoomEvent::Closing => self.keep_places_so_far(room),
            RoomEvent::Deadline => self.meet_deadline(room),
            RoomEvent::Worked(thought) => self.play_thought(room, thought),
            RoomEvent::Verdict { verdict, tally } => self.close_ballot(room, verdict, tally),
            RoomEvent::Away(player) => self.note_absence(room, seat(player)?),
            RoomEvent::Back(player) => self.note_return(room, seat(player)?),
            RoomEvent::Left(player) => self.give_up(room, seat(player)?, Departure::Left),
            _ => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        let notices = viewers(self.chairs.len()).filter_map(|it| Some(self.notice(it)?.until));
        if let Some(ending) = &self.ending {
            return notices.chain([ending.until]).min();
        }
        let clocks = self.seats().filter_map(|seat| Some(self.clock(seat)?.end));
        let bots = self.chairs.iter().filter_map(|chair| chair.bot_due);
        let others = [self.wait_end(), self.save_due, self.next_second()];
        let others = others.into_iter().flatten();
        clocks.chain(bots).chain(notices).chain(others).min()
    }

    fn view(&self, player: PlayerId) -> View {
        self.view_of(self.seat_of(player))
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        self.chat_routes()
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn plays_short_handed(&self) -> bool {
        true
    }

    fn stop(&self) -> Stop {
        if self.is_practice() {
            Stop::AtOnce
        } else {
            Stop::Resignation
        }
    }
}
