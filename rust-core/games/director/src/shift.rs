//! A player's time at the desk: takes their clicks and commands, and keeps their screen, chat and records up to date.

use std::sync::Arc;

use madang_engine::{
    Color, Play, PlayerId, Room, RoomEvent, Screen, Sound, Stamp, Standing, Text, Tick, Ticks,
    View, text,
};
use madang_table::Dice;
use rand::Rng;

use super::content::{Content, Tier};
use super::filing::Filing;
use super::narration::{self, Choice};
use super::office::Office;
use super::order::{Order, Page};
use super::records::Preference;
use super::rules::{Action, Deed, Stage};
use super::screens::{self, COLUMNS, ROWS};
use super::terms::Turn;

/// How long a signed card stays, stamped. No click counts meanwhile, so a doubled one cannot sign the next card.
const STAMPING: Ticks = Ticks(12);
/// The same for any other click that changes the screen.
const SETTLING: Ticks = Ticks(7);

pub(super) struct Shift {
    player: PlayerId,
    office: Arc<Office>,
    filing: Filing,
    /// Changes whenever the choices do. Spots and buttons carry it, so that an old one is known for what it is.
    moment: Tick,
    clicks_from: Tick,
    /// The office as it was before the card that is being stamped.
    stamping: Option<(Arc<Office>, Turn)>,
}

impl Shift {
    pub(super) fn begin(room: &mut Room<'_>) -> Self {
        let (player, _) = room.members().next().expect("a room starts with its host");
        let (office, filing) = (
            Arc::new(Office::new(room.content())),
            Filing::request(room, player),
        );
        Self {
            player,
            office,
            filing,
            moment: room.now(),
            clicks_from: room.now(),
            stamping: None,
        }
    }

    fn click(&mut self, room: &mut Room<'_>, spot: &str) {
        if let Some((order, moment)) = screens::read_spot(spot)
            && moment == self.moment.0
            && room.now() >= self.clicks_from
            && let Err(why) = self.obey(room, order)
        {
            room.hint(self.player, &why.color(Color::Red));
            self.sound(room, Sound::No);
        }
    }

    fn command(&mut self, room: &mut Room<'_>, id: &str, arguments: &str) -> Result<(), Text> {
        let (stamps, words): (Vec<_>, Vec<_>) = arguments
            .split_whitespace()
            .partition(|word| word.contains('.'));
        stamps
            .into_iter()
            .try_for_each(|stamp| Stamp::check(stamp, Some(Stamp(self.moment))))?;
        let order = if id == Order::New.command().id {
            Some(Order::New)
        } else {
            Order::read(words.into_iter())
        };
        let order = order
            .filter(|order| order.command().id == id)
            .ok_or_else(|| text!(format!("help-{id}")))?;
        self.obey(room, order)
    }

    fn obey(&mut self, room: &mut Room<'_>, order: Order) -> Result<(), Text> {
        if !self.filing.is_complete() {
            return Err(text!("director-loading"));
        }
        // The order is carried out under the content that the player saw; an edit shows from the next card on.
        let (before, mut office) = (self.office.clone(), Office::clone(&self.office));
        if order == Order::New {
            office.adopt(room.content());
        }
        office.obey(order, || Dice::new(room.rng().random()))?;
        office.adopt(room.content::<Content>());
        self.filing.store(room, &office);
        self.office = Arc::new(office);

        self.moment = room.now().max(self.moment + Ticks(1));
        self.stamping = if let Order::Act(Action::Sign(turn)) = order {
            Some((before.clone(), turn))
        } else {
            None
        };
        self.clicks_from = room.now()
            + if self.stamping.is_some() {
                STAMPING
            } else {
                SETTLING
            };
        if let (Some(_), Some(ending)) = (before.in_progress(), self.office.ending()) {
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
        self.narrate(room, order == Order::Switch(Preference::Chat));
        Ok(())
    }

    fn sound_of(&self, order: Order) -> Sound {
        let stage = self
            .office
            .run
            .as_ref()
            .map(|run| &run.stage)
            .filter(|_| matches!(order, Order::Act(_)));
        match stage {
            None => Sound::Tick,
            Some(Stage::Over(_)) => Sound::Fanfare,
            Some(Stage::Council(_)) => Sound::Attention,
            Some(_)
                if self
                    .office
                    .news
                    .iter()
                    .any(|deed| matches!(deed, Deed::Piped(_))) =>
            {
                Sound::Yes
            }
            Some(_) => Sound::Move,
        }
    }

    fn sound(&self, room: &mut Room<'_>, sound: Sound) {
        if self.office.preferences.has(Preference::Sound) {
            room.sound(self.player, sound);
        }
    }

    /// Says in chat what the screen shows, for a player who wants that, or `anyway`.
    fn narrate(&self, room: &mut Room<'_>, anyway: bool) {
        if anyway || self.office.preferences.has(Preference::Chat) {
            narration::lines(&self.office)
                .into_iter()
                .for_each(|line| room.tell(self.player, line));
            let buttons = narration::choices(&self.office)
                .into_iter()
                .map(|choice| self.button(choice));
            let leave = (self.office.page == Page::Title).then(|| room.leave_button());
            room.show(self.player, &Text::join(buttons.chain(leave), " "));
        }
    }

    fn button(
        &self,
        Choice {
            order,
            label,
            detail,
            bar,
        }: Choice,
    ) -> Text {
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

impl Play for Shift {
    fn step(&mut self, room: &mut Room<'_>, happening: RoomEvent<'_>) -> Result<(), Text> {
        match happening {
            RoomEvent::Loaded { key, record } if !self.filing.is_complete() => {
                self.filing
                    .receive(room, Arc::make_mut(&mut self.office), key, record);
                if self.filing.is_complete() {
                    self.narrate(room, true);
                }
            }
            RoomEvent::Click(madang_engine::ScreenClick {
                spot: Some(spot), ..
            }) => self.click(room, spot),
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
        let (office, moment) = (self.office.clone(), self.moment.0);
        let screen = match self.stamping.clone() {
            _ if !self.filing.is_complete() => Screen::new(COLUMNS, ROWS, screens::waiting),
            Some((before, turn)) => Screen::new(COLUMNS, ROWS, move |sight| {
                screens::stamped(&before, turn, moment, sight)
            }),
            None => Screen::new(COLUMNS, ROWS, move |sight| {
                screens::draw(&office, moment, sight)
            }),
        };
        View {
            screen: Some(screen),
            ..View::default()
        }
    }

    /// Nothing is lost by leaving, so a disconnect or another game may always take the player at once.
    fn is_over(&self) -> bool {
        true
    }
}
