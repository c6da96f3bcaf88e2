//! The game of claims, with one thing wrong.

use madang_engine::{Text, Ticks};
use madang_render::{Color, Rect};
use madang_table::conformance::{Conforms, Secrets};
use madang_table::{
    Cue, Dice, Drawing, Elapsed, Input, Log, Looks, Rules, Seat, Setup, Sheet, TableInfo, Waiting,
};
use serde::{Deserialize, Serialize};

use super::claim::{CLAIM, Claim, Event, View};

pub(crate) const NOTHING: u8 = 0;
/// One pixel's place depends on the numbers that are held.
pub(crate) const PIXELS: u8 = 1;
/// Claims are a turn, so that the bar names who can make one.
pub(crate) const BAR: u8 = 2;
/// A claim is settled at once, without waiting for the window to close.
pub(crate) const EARLY_CLOSE: u8 = 3;
/// There is a pause for claims, which is longer if anybody holds the number.
pub(crate) const LONGER_PAUSE: u8 = 4;
/// A call of 7 is taken, though it is not listed.
pub(crate) const UNLISTED: u8 = 5;
/// Everyone is told that a claim was noted.
pub(crate) const PUBLIC_EVENT: u8 = 6;
/// `disguised` changes the dice and nothing else.
pub(crate) const NO_DISGUISE: u8 = 7;
/// The window for claims opens only if somebody holds the number.
pub(crate) const WINDOW_IF_HELD: u8 = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Broken<const FLAW: u8>(Claim);

impl<const FLAW: u8> Rules for Broken<FLAW> {
    const INFO: &'static TableInfo = Claim::INFO;

    type Action = usize;
    type Event = Event;
    /// With the place of the pixel.
    type View = (View, i32);

    fn set_up(setup: &Setup, log: &mut Log<Event>) -> Result<Self, Text> {
        Claim::set_up(setup, log).map(Self)
    }

    fn parse((view, _): &Self::View, typed: &str) -> Result<usize, Text> {
        Claim::parse(view, typed)
    }

    fn waiting(&self) -> Waiting {
        match (FLAW, self.0.waiting()) {
            (BAR, Waiting::Window(window)) if !window.seats.is_empty() => {
                Waiting::Turn(window.seats)
            }
            (LONGER_PAUSE, Waiting::Window(window)) => {
                Waiting::Pause(Ticks(if window.seats.is_empty() { 30 } else { 31 }))
            }
            (_, waiting) => waiting,
        }
    }

    fn actions(&self, seat: Seat) -> Vec<usize> {
        self.0.actions(seat)
    }

    fn apply(&mut self, seat: Seat, &action: &usize, log: &mut Log<Event>) -> Result<(), Text> {
        let action = if FLAW == UNLISTED && action == 7 {
            0
        } else {
            action
        };
        self.0.apply(seat, &action, log)?;
        match (FLAW, action) {
            (BAR | EARLY_CLOSE, CLAIM) => self.0.advance(Elapsed::Pause, log),
            (PUBLIC_EVENT, CLAIM) => log.public(Event::Noted),
            (WINDOW_IF_HELD, _) if self.0.waiting().seats().is_empty() => {
                self.0.advance(Elapsed::Pause, log);
            }
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self, elapsed: Elapsed, log: &mut Log<Event>) {
        self.0.advance(elapsed, log);
    }

    fn view(&self, viewer: Option<Seat>) -> Self::View {
        let sum: usize = self.0.held.iter().sum();
        (
            self.0.view(viewer),
            if FLAW == PIXELS { sum as i32 } else { 0 },
        )
    }
}

impl<const FLAW: u8> Looks for Broken<FLAW> {
    type Spot = usize;
    type Draft = ();

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, usize>) {
        let (view, x) = drawing.view;
        let sound = Drawing {
            view,
            draft: &(),
            motions: drawing.motions,
            names: drawing.names,
        };
        Claim::draw(&sound, sheet);
        sheet.fill(Rect::new(*x, 300, 1, 1), Color::WHITE);
    }

    fn input(
        (view, _): &Self::View,
        draft: &mut (),
        input: Input<'_, usize>,
    ) -> Result<Option<usize>, Text> {
        Claim::input(view, draft, input)
    }

    fn present(event: &Event, names: &[Text]) -> Cue {
        Claim::present(event, names)
    }

    fn about_seat((view, _): &Self::View, seat: Seat) -> Text {
        Claim::about_seat(view, seat)
    }
}

impl<const FLAW: u8> Conforms for Broken<FLAW> {
    const SECRETS: Secrets = Claim::SECRETS;

    fn conserved(&self) -> Vec<i64> {
        self.0.conserved()
    }

    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.0.disguised(viewer, dice);
        if FLAW == NO_DISGUISE {
            other.held.clone_from(&self.0.held);
        }
        Self(other)
    }

    fn probes(&self, seat: Seat, dice: &mut Dice) -> Vec<usize> {
        self.0.probes(seat, dice)
    }
}
