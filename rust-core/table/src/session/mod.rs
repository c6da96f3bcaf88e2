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
mod offers;
mod result;
mod stored;
mod waits;

use std::collections::VecDeque;
use std::sync::Arc;

use madang_engine::{
    Arguments, ChatRules, Command, Name, Play, PlayerId, Room, RoomEvent, Stop, Text, Tick, Timer,
    View, text,
};
use rand::Rng;

use crate::choices::{Allowance, Choices};
use crate::screen::{Courtesy, TableScreen};
use crate::state::{GameState, Step};
use crate::{Dice, Looks, Seat, TableInfo};
use chair::{Chair, Occupant};
use ending::Ending;
use offers::Offer;
#[cfg(feature = "testing")]
pub(crate) use stored::read_game;
use waits::Wait;

const MOVE: &str = "table-move";
const BUTTON: &str = "table-button";

/// The commands that a table may have. Those that this game lacks come last, and are not counted by
/// [`command_count`].
pub(crate) const fn commands(info: &TableInfo) -> [Command; 7] {
    let label = info.label;
    let undo = Command::new(Courtesy::Undo.id(), label).verb("undo", "무르기");
    let draw = Command::new(Courtesy::Draw.id(), label).verb("draw", "무승부");
    let [sixth, seventh] = if info.policies.allows_undo {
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
        Command::new(Courtesy::Resign.id(), label).verb("resign", "기권"),
        Command::new(Courtesy::Rematch.id(), label).verb("rematch", "재대결"),
        sixth,
        seventh,
    ]
}

pub(crate) const fn command_count(info: &TableInfo) -> usize {
    5 + info.policies.allows_undo as usize + info.policies.allows_draw as usize
}

const fn move_command() -> Command {
    Command::new(MOVE, Name::new("move", "수")).taking(Arguments::Anything)
}

const fn button_command(label: Name) -> Command {
    Command::new(BUTTON, label)
        .verb("button", "버튼")
        .taking(Arguments::Anything)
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
    /// What is moving for each seat, and last for spectators.
    motions: Vec<Vec<(G::Event, Timer)>>,
    /// When changes too frequent to be saved one by one will be.
    save_due: Option<Tick>,
    offer: Option<Offer>,
    ending: Option<Ending>,
}

impl<G: Looks> TableSession<G> {
    /// Seats whoever is present, and practice opponents in the places that are left. Each round
    /// moves everyone on one.
    pub(crate) fn begin(room: &mut Room<'_>, round: usize) -> Self {
        let dice = Dice::new(room.rng().random());
        let mut choices = Choices::read::<G>(room.choices(), dice).expect("the room was opened");
        let mut occupants = seat_players(room);
        let fewest = *choices.setup.mode().seats.start();
        let seats = (occupants.len() + choices.bots).max(fewest);
        occupants.extend((1..=seats - occupants.len()).map(Occupant::Bot));
        occupants.rotate_right((choices.host_seat + round) % seats);
        choices.setup.seats = seats;
        let (state, step) = GameState::set_up(&choices.setup).expect("the room was opened");

        let mut this = Self::new(state, occupants, round, &choices);
        let players = Text::join(this.names(), ", ");
        let game = this.name.clone();
        room.announce(text!("table-begun", game = game, players = players));
        if round == 0 {
            room.announce(text!("table-how", command = move_command().usage()));
        }
        this.after_step(room, &step, None);
        this
    }

    /// Seats whoever is present, in the order of joining, at a game that is under way.
    #[cfg(feature = "testing")]
    pub(crate) fn take_up(room: &mut Room<'_>, state: GameState<G>) -> Self {
        let choices = Choices::read::<G>(room.choices(), Dice::numbered(0));
        let choices = choices.expect("the room was opened");
        let mut this = Self::new(state, seat_players(room), 0, &choices);
        this.after_step(room, &Step::resumed(), None);
        this
    }

    /// The game, and when its present wait began.
    #[cfg(feature = "testing")]
    pub(crate) fn progress(&self) -> (&G, Tick) {
        (&self.state.game, self.wait.since)
    }

    fn new(state: GameState<G>, occupants: Vec<Occupant>, round: usize, choices: &Choices) -> Self {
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

    /// Whether one person plays, against practice opponents alone.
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
        self.chairs[seat.0].clicks_screen = false;
        match id {
            MOVE => self.play_typed(room, seat, arguments),
            BUTTON => self.press_chat_button(room, seat, arguments),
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
        let seat = |player| self.seat_of(player).ok_or_else(|| text!("table-no-seat"));
        match event {
            RoomEvent::Click(click) => match self.click(room, seat(click.player)?, click) {
                // The engine would refuse it with a sound, which a microphone carries.
                Err(why) if self.state.waiting.is_secret() => {
                    room.show(click.player, &why.refusal());
                }
                outcome => outcome?,
            },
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
            RoomEvent::Left(player) => self.give_up(room, seat(player)?, "table-left"),
            _ => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        if let Some(ending) = &self.ending {
            return Some(ending.until);
        }
        let clocks = self.seats().filter_map(|seat| Some(self.clock(seat)?.end));
        let bots = self.chairs.iter().filter_map(|chair| chair.bot_due);
        let others = [self.wait_end(), self.save_due].into_iter().flatten();
        clocks.chain(bots).chain(others).min()
    }

    fn view(&self, player: PlayerId) -> View {
        let seat = self.seat_of(player);
        let outcome = self.ending.as_ref().map(|ending| ending.outcome.clone());
        let mut screen = TableScreen::new(&self.state, seat, self.names(), outcome);
        screen.motions = self.motions[seat.map_or(self.chairs.len(), |seat| seat.0)].clone();
        if let Some(seat) = seat {
            let chair = &self.chairs[seat.0];
            screen.draft = chair.draft.clone();
            screen.is_resigning = chair.is_resigning;
            screen.has_withdrawn = chair.has_withdrawn;
        }
        View {
            screen: Some(screen.into_screen().tagged(self.wait.tag)),
            bar: self.ending.is_none().then(|| self.bar(seat)),
            voice: self.comms(seat).voice,
            ..View::default()
        }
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
