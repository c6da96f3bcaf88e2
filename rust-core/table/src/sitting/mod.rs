//! A game with people at it. Everything here is the same for every table game, which is why none of them writes it.

mod chair;
mod ending;
mod moves;
mod offers;
mod pace;
mod result;
mod stored;

use std::collections::VecDeque;

use chair::Chair;
use ending::Ending;
use madang_engine::{
    Arguments, Bar, BarColor, Command, Name, Play, PlayerId, Room, RoomEvent, Screen, ScreenClick,
    Sound, Stop, Text, Tick, View, text,
};
use offers::Offer;
use rand::Rng;

use crate::choices::{Allowance, Choices};
use crate::panel::{self, Courtesy, Tableau};
use crate::{Dice, Seat, TableGame};

const MOVE: &str = "table-move";
const BUTTON: &str = "table-button";

/// The commands of a table of the game called `label`. The last two are for open games only.
pub(crate) const fn commands(label: Name) -> [Command; 7] {
    [
        Command::new(MOVE, Name::new("move", "수")).taking(Arguments::Anything),
        Command::new(MOVE, label)
            .verb("move", "수")
            .taking(Arguments::Anything),
        button_command(label),
        Command::new(Courtesy::Resign.id(), label).verb("resign", "기권"),
        Command::new(Courtesy::Rematch.id(), label).verb("rematch", "재대결"),
        Command::new(Courtesy::Undo.id(), label).verb("undo", "무르기"),
        Command::new(Courtesy::Draw.id(), label).verb("draw", "무승부"),
    ]
}

const fn button_command(label: Name) -> Command {
    Command::new(BUTTON, label)
        .verb("button", "버튼")
        .taking(Arguments::Anything)
}

pub(crate) struct Sitting<G: TableGame> {
    game: G,
    /// One for each seat.
    chairs: Vec<Chair>,
    /// How many games this room has played before.
    round: usize,
    /// Every move, as it is typed.
    record: Vec<(Seat, String)>,
    /// The game before each of the last few moves of `record`, where moves can be taken back.
    earlier: VecDeque<G>,
    name: Text,
    allowance: Option<Allowance>,
    /// Names the present state of the game, so that a thought about another can be told from one about this.
    moment: u64,
    /// When a pause ends, or a practice opponent begins to think.
    next: Option<Tick>,
    offer: Option<Offer>,
    ending: Option<Ending>,
}

impl<G: TableGame> Sitting<G> {
    /// Seats whoever is present, and practice opponents in the places that are left. Each round moves everyone on one.
    pub(crate) fn begin(room: &mut Room<'_>, round: usize) -> Self {
        let dice = Dice::new(room.rng().random());
        let mut choices =
            Choices::read(G::KIND, room.choices(), dice).expect("the room's terms were accepted");
        let present = room.present();
        let (here, away): (Vec<_>, Vec<_>) = room
            .members()
            .partition(|(player, _)| present.contains(player));
        let mut chairs: Vec<_> = here
            .into_iter()
            .map(|(player, name)| Chair::of_player(player, name))
            .collect();
        away.into_iter()
            .map(|(player, _)| player)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|player| room.dismiss(player));

        let seats = (chairs.len() + choices.bots).max(*choices.setup.mode().seats.start());
        chairs.extend((1..=seats - chairs.len()).map(Chair::of_bot));
        chairs.rotate_right((choices.host_seat + round) % seats);
        choices.setup.seats = seats;
        let game = G::set_up(&choices.setup).expect("the room's terms were accepted");

        let mut this = Self::new(game, chairs, round, &choices);
        let reserve = this
            .allowance
            .map(|allowance| allowance.reserve)
            .unwrap_or_default();
        this.chairs
            .iter_mut()
            .for_each(|chair| chair.reserve = reserve.0);
        room.announce(text!(
            "table-begun",
            game = this.name.clone(),
            players = Text::join(this.names(), ", ")
        ));
        if round == 0 {
            room.announce(text!(
                "table-how",
                command = commands(G::KIND.label)[0].usage()
            ));
        }
        this.carry_on(room, None);
        this
    }

    fn new(game: G, chairs: Vec<Chair>, round: usize, choices: &Choices) -> Self {
        let is_practice = is_practice(&chairs);
        Self {
            game,
            chairs,
            round,
            record: Vec::new(),
            earlier: VecDeque::new(),
            name: choices.name(G::KIND),
            allowance: choices.allowance(G::KIND, is_practice),
            moment: 0,
            next: None,
            offer: None,
            ending: None,
        }
    }

    /// Sees to all that follows from a change in the game, made by `mover` or by nobody.
    fn carry_on(&mut self, room: &mut Room<'_>, mover: Option<Seat>) {
        self.moment = room.rng().random();
        self.withdraw_offer(room);
        if let Some(outcome) = self.game.outcome() {
            return self.end(room, outcome);
        }
        let awaited = self.game.awaited();
        for seat in self.seats() {
            let (chair, is_awaited) = (&mut self.chairs[seat.0], awaited.contains(&seat));
            if mover == Some(seat) || !is_awaited {
                chair.stop_clock(room.now(), self.allowance);
                chair.picked.clear();
                // The same buttons will stand for other amounts.
                chair.chat_buttons.take_if(|_| !G::KIND.open);
            }
            if is_awaited && chair.awaited_since.is_none() {
                chair.awaited_since = Some(room.now());
                chair
                    .player()
                    .filter(|_| mover != Some(seat))
                    .into_iter()
                    .for_each(|it| room.sound(it, Sound::Turn));
                self.offer_buttons(room, seat);
            }
        }
        self.set_pace(room.now());
        self.shelve(room);
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        (0..self.chairs.len()).map(Seat)
    }

    fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.chairs
            .iter()
            .position(|chair| chair.player() == Some(player))
            .map(Seat)
    }

    fn names(&self) -> Vec<Text> {
        self.chairs.iter().map(Chair::name).collect()
    }

    /// Refuses whatever needs the game to be going on.
    fn is_on(&self) -> Result<(), Text> {
        if self.ending.is_some() {
            Err(text!("table-over"))
        } else {
            Ok(())
        }
    }

    /// Says whose move it is, and how long they have.
    fn bar(&self, viewer: Option<Seat>) -> Bar {
        let mut awaited = self
            .seats()
            .filter(|seat| self.chairs[seat.0].awaited_since.is_some());
        let mover = viewer
            .filter(|seat| self.chairs[seat.0].awaited_since.is_some())
            .or_else(|| awaited.next());
        let (text, color) = match mover {
            None => (self.name.clone(), BarColor::White),
            Some(_) if mover == viewer => (text!("table-your-move"), BarColor::Green),
            Some(seat) if self.chairs[seat.0].absence.is_some() => (
                text!("table-waiting", player = self.chairs[seat.0].name()),
                BarColor::Yellow,
            ),
            Some(seat) => (
                text!("table-their-move", player = self.chairs[seat.0].name()),
                BarColor::White,
            ),
        };
        Bar {
            text,
            color,
            timer: mover.and_then(|seat| self.timer(seat)),
        }
    }
}

/// Whether one person plays, against practice opponents alone.
fn is_practice(chairs: &[Chair]) -> bool {
    chairs.iter().filter_map(Chair::player).count() == 1
}

impl<G: TableGame> Play for Sitting<G> {
    fn step(&mut self, room: &mut Room<'_>, happening: RoomEvent<'_>) -> Result<(), Text> {
        if let RoomEvent::Click(ScreenClick { player, .. }) | RoomEvent::Command { player, .. } =
            happening
            && let Some(seat) = self.seat_of(player)
        {
            self.chairs[seat.0].clicks_screen = matches!(happening, RoomEvent::Click(_));
        }
        let seat = |player| self.seat_of(player).ok_or_else(|| text!("table-no-seat"));
        match happening {
            RoomEvent::Click(ScreenClick { player, spot, .. }) => {
                return self.pick(room, seat(player)?, spot);
            }
            RoomEvent::Command {
                player,
                id: MOVE,
                arguments,
            } => {
                return self.play_typed(room, seat(player)?, arguments);
            }
            RoomEvent::Command {
                player,
                id: BUTTON,
                arguments,
            } => return self.press(room, seat(player)?, arguments),
            RoomEvent::Command { player, id, .. } => {
                return self.ask(
                    room,
                    seat(player)?,
                    Courtesy::with_id(id).expect("the other commands are courtesies"),
                );
            }
            RoomEvent::Resignation(player) => {
                return self.ask(room, seat(player)?, Courtesy::Resign);
            }
            RoomEvent::Closing => self.keep_places_so_far(room),
            RoomEvent::Deadline => self.keep_pace(room),
            RoomEvent::Worked(thought) => self.play_thought(room, thought),
            RoomEvent::Verdict { verdict, .. } => self.answer_offer(room, verdict),
            RoomEvent::Away(player) => self.note_absence(room, seat(player)?),
            RoomEvent::Back(player) => self.note_return(room, seat(player)?),
            RoomEvent::Left(player) => self.give_up(room, seat(player)?, "table-left"),
            _ => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        match &self.ending {
            Some(ending) => Some(ending.until),
            None => self
                .seats()
                .filter_map(|seat| Some(self.timer(seat)?.end))
                .chain(self.next)
                .min(),
        }
    }

    fn view(&self, player: PlayerId) -> View {
        let seat = self.seat_of(player);
        let outcome = self.ending.as_ref().map(|ending| ending.outcome.clone());
        let mut tableau = Tableau::new(&self.game, seat, self.names(), outcome);
        if let Some(chair) = seat.map(|seat| &self.chairs[seat.0]) {
            (tableau.picked, tableau.is_resigning) = (chair.picked.clone(), chair.is_resigning);
        }
        let screen = Screen::new(panel::SIZE.0, panel::SIZE.1, move |sight| {
            tableau.draw(sight)
        });
        View {
            screen: Some(screen),
            bar: self.ending.is_none().then(|| self.bar(seat)),
            ..View::default()
        }
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn stop(&self) -> Stop {
        if is_practice(&self.chairs) {
            Stop::AtOnce
        } else {
            Stop::Resignation
        }
    }
}
