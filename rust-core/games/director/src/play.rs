//! The game in a room: takes a player's clicks and commands, and keeps their screen, chat and
//! records up to date.

use std::sync::Arc;

use madang_engine::{
    Color, Play, PlayerId, Room, RoomEvent, Screen, ScreenClick, Sound, Stamp, Standing, Text,
    Tick, Ticks, View, text,
};
use madang_table::Dice;
use rand::Rng;

use super::content::{Content, Tier};
use super::narration::{self, Choice};
use super::order::{Order, Page};
use super::persistence::Persistence;
use super::records::Preference;
use super::rules::{Action, Deed, Stage};
use super::screens::{self, COLUMNS, ROWS, Spot};
use super::session::Session;
use super::terms::Turn;

/// How long a signed card stays, stamped. No click counts meanwhile, so a doubled one cannot sign
/// the next card.
const STAMPING: Ticks = Ticks(12);
/// The same for any other click that changes the screen.
const SETTLING: Ticks = Ticks(7);

pub(super) struct DirectorPlay {
    player: PlayerId,
    session: Arc<Session>,
    persistence: Persistence,
    /// Changes whenever the choices do. Screens and buttons carry it, so that an old one is known
    /// for what it is.
    moment: Tick,
    clicks_from: Tick,
    /// The session as it was before the card that is being stamped.
    stamping: Option<(Arc<Session>, Turn)>,
}

impl DirectorPlay {
    pub(super) fn begin(room: &mut Room<'_>) -> Self {
        let (player, _) = room.members().next().expect("a room starts with its host");
        let session = Arc::new(Session::new(room.content()));
        let persistence = Persistence::load(room, player);
        Self {
            player,
            session,
            persistence,
            moment: room.now(),
            clicks_from: room.now(),
            stamping: None,
        }
    }

    fn click(&mut self, room: &mut Room<'_>, click: &ScreenClick<'_>) {
        if click.tag == self.moment.0
            && let Some(name) = click.spot
            && let Some(order) = name.parse().ok().and_then(Spot::order)
            && room.now() >= self.clicks_from
            && let Err(why) = self.run_order(room, order)
        {
            room.hint(self.player, &why.color(Color::Red));
            self.sound(room, Sound::No);
        }
    }

    fn command(&mut self, room: &mut Room<'_>, id: &str, arguments: &str) -> Result<(), Text> {
        let (stamps, words): (Vec<_>, Vec<_>) = arguments
            .split_whitespace()
            .partition(|word| word.contains('.'));
        for stamp in stamps {
            Stamp::check(stamp, Some(Stamp(self.moment)))?;
        }
        let order = if id == Order::New.command().id {
            Some(Order::New)
        } else {
            Order::read(words.into_iter())
        };
        let order = order
            .filter(|order| order.command().id == id)
            .ok_or_else(|| text!(format!("help-{id}")))?;
        self.run_order(room, order)
    }

    fn run_order(&mut self, room: &mut Room<'_>, order: Order) -> Result<(), Text> {
        if !self.persistence.is_complete() {
            return Err(text!("director-loading"));
        }
        // The order is carried out under the content that the player saw; an edit shows from the
        // next card on.
        let before = self.session.clone();
        let mut session = Session::clone(&self.session);
        if order == Order::New {
            session.adopt(room.content());
        }
        session.run_order(order, || Dice::new(room.rng().random()))?;
        session.adopt(room.content::<Content>());
        self.persistence.store(room, &session);
        self.session = Arc::new(session);

        self.moment = room.now().max(self.moment + Ticks(1));
        self.stamping = if let Order::Act(Action::Sign(turn)) = order {
            Some((before.clone(), turn))
        } else {
            None
        };
        let pause = if self.stamping.is_some() {
            STAMPING
        } else {
            SETTLING
        };
        self.clicks_from = room.now() + pause;
        if before.in_progress().is_some()
            && let Some(ending) = self.session.ending()
        {
            let name = room
                .members()
                .map(|(_, name)| name.to_owned())
                .next()
                .unwrap_or_default();
            let won = ending.tier() == Tier::Chain;
            let standing = Standing {
                player: self.player,
                name,
                place: if won { 1 } else { 2 },
                won,
            };
            // Nobody was played against, so it is not for the leaderboard.
            room.keep_result(vec![standing], false);
        }
        self.sound(room, self.sound_of(order));
        self.narrate(room);
        Ok(())
    }

    fn sound_of(&self, order: Order) -> Sound {
        let Some(run) = &self.session.run else {
            return Sound::Tick;
        };
        if !matches!(order, Order::Act(_)) {
            return Sound::Tick;
        }
        let is_piped = |deed: &Deed| matches!(deed, Deed::Piped(_));
        match run.stage {
            Stage::Over(_) => Sound::Fanfare,
            Stage::Council(_) => Sound::Attention,
            _ if self.session.news.iter().any(is_piped) => Sound::Yes,
            _ => Sound::Move,
        }
    }

    fn sound(&self, room: &mut Room<'_>, sound: Sound) {
        if self.session.preferences.has(Preference::Sound) {
            room.sound(self.player, sound);
        }
    }

    /// Says in chat what the screen shows, for a player who wants that or has no screen.
    fn narrate(&self, room: &mut Room<'_>) {
        if self.session.preferences.has(Preference::Chat) || !room.sees_screen(self.player) {
            for line in narration::lines(&self.session) {
                room.tell(self.player, line);
            }
            let buttons = narration::choices(&self.session)
                .into_iter()
                .map(|choice| self.button(choice));
            let leave = (self.session.page == Page::Title).then(|| room.leave_button());
            room.show(self.player, &Text::join(buttons.chain(leave), " "));
        }
    }

    fn button(&self, choice: Choice) -> Text {
        let Choice {
            order,
            label,
            detail,
            bar,
        } = choice;
        let color = if bar.is_some() {
            Color::Gray
        } else {
            Color::Green
        };
        let words = if order == Order::New {
            String::new()
        } else {
            format!(" {}", order.words())
        };
        let button = label
            .button(Stamp(self.moment).on(&order.command()) + &words)
            .color(color);
        let tooltip: Vec<_> = bar
            .map(|bar| bar.text().color(Color::Red))
            .into_iter()
            .chain(detail)
            .collect();
        if tooltip.is_empty() {
            button
        } else {
            button.hover(Text::join(tooltip, "\n"))
        }
    }
}

impl Play for DirectorPlay {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        match event {
            RoomEvent::Loaded { key, record } if !self.persistence.is_complete() => {
                self.persistence
                    .receive(room, Arc::make_mut(&mut self.session), key, record);
                if self.persistence.is_complete() {
                    self.narrate(room);
                }
            }
            RoomEvent::ScreenLost(_)
                if self.persistence.is_complete()
                    && !self.session.preferences.has(Preference::Chat) =>
            {
                self.narrate(room);
            }
            RoomEvent::Click(click) => self.click(room, &click),
            RoomEvent::Command { id, arguments, .. } => self.command(room, id, arguments)?,
            RoomEvent::Deadline => self.stamping = None,
            _ => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        self.stamping.as_ref().map(|_| self.clicks_from)
    }

    fn view(&self, _: PlayerId) -> View {
        let session = self.session.clone();

        let screen = match self.stamping.clone() {
            _ if !self.persistence.is_complete() => Screen::new(COLUMNS, ROWS, screens::waiting),
            Some((before, turn)) => Screen::new(COLUMNS, ROWS, move |sight| {
                screens::stamped(&before, turn, sight)
            }),
            None if session.shows_a_card() => {
                Screen::new(COLUMNS, ROWS, move |sight| screens::draw(&session, sight))
                    .waiting_for_movement()
            }
            None => Screen::new(COLUMNS, ROWS, move |sight| screens::draw(&session, sight)),
        };
        View {
            screen: Some(screen.tagged(self.moment.0)),
            ..View::default()
        }
    }

    /// Nothing is lost by leaving, so a disconnect or another game may always take the player at
    /// once.
    fn is_over(&self) -> bool {
        true
    }
}
