//! The panel's list of seats.

use madang_engine::{Text, Ticks};
use madang_render::{Color, Font, Rect};

use super::panel::{
    ALERT, BACKGROUND, FAINT, GAP, GOLD, INK, Panel, RAISED, SEATS_SPOT, TOP, rows,
};
use super::{Clock, minutes_and_seconds};
use crate::{Looks, Seat};

/// Up to so many seats have two lines each. More have one, so that twelve fit.
const MOST_CARDS: usize = 3;
const CARD_HEIGHT: i32 = 34;
const ROW_HEIGHT: i32 = 12;
const MARK_WIDTH: i32 = 11;
/// A running clock with no more than this on it changes colour.
const HURRY: Ticks = Ticks::seconds(10);

/// What the table knows of a seat, and the game does not.
#[derive(Clone, Default)]
pub(crate) struct SeatState {
    pub(crate) clock: Option<Clock>,
    /// Why its player is not playing, such as that they are idle or have left.
    pub(crate) absence: Option<Text>,
}

impl<G: Looks> Panel<'_, G> {
    /// Gives where the list ends, which is `limit` at the latest.
    pub(super) fn seats(&mut self, limit: i32) -> i32 {
        let count = self.screen.names.len();
        let mut top = TOP;
        for seat in Seat::all(count) {
            if count <= MOST_CARDS {
                self.card(seat, rows(top, top + CARD_HEIGHT));
                top += CARD_HEIGHT + GAP;
            } else {
                self.row(seat, rows(top, top + ROW_HEIGHT));
                top += ROW_HEIGHT + 1;
            }
        }
        if count > MOST_CARDS && self.screen.seats.iter().any(|seat| seat.clock.is_some()) {
            self.picture.spot(rows(TOP, top.min(limit)), SEATS_SPOT);
        }
        (top + 2).min(limit)
    }

    fn card(&mut self, seat: Seat, rect: Rect) {
        let rect = self.plate(seat, rect);
        let name = self.say(&self.screen.names[seat.0]);
        let mut width = rect.width;
        if let Some((time, color)) = self.clock(seat) {
            let left = rect.right() - Font::Normal.width(&time);
            width = left - rect.x - 2;
            self.picture
                .text((left, rect.y + 2), Font::Normal, color, time);
        }
        let font = if Font::Normal.width(&name) <= width {
            Font::Normal
        } else {
            Font::Small
        };
        let top = rect.y + 2 + (Font::Normal.height() - font.height()) / 2;
        self.name(seat, (rect.x, top), font, width);
        let (about, color) = self.about(seat);
        let about = Font::Small.shorten(&about, rect.width);
        let corner = (rect.x, rect.y + 19);
        self.picture.text(corner, Font::Small, color, about);
    }

    /// A row has room for one thing beside the name. That is its clock while it runs, or while the
    /// list is pointed at.
    fn row(&mut self, seat: Seat, rect: Rect) {
        let rect = self.plate(seat, rect);
        let state = &self.screen.seats[seat.0];
        let is_running = matches!(state.clock, Some(Clock::Running(_))) && state.absence.is_none();
        let (about, color) = match self.clock(seat) {
            Some(clock) if is_running || self.sight.pointed == Some(SEATS_SPOT) => clock,
            _ => self.about(seat),
        };
        let about = Font::Small.shorten(&about, rect.width * 3 / 5);
        let left = rect.right() - Font::Small.width(&about);
        self.name(seat, (rect.x, rect.y), Font::Small, left - rect.x - 2);
        self.picture.text((left, rect.y), Font::Small, color, about);
    }

    fn clock(&self, seat: Seat) -> Option<(String, Color)> {
        let clock = self.screen.seats[seat.0].clock?;
        let left = clock.left(self.sight.now);
        let color = match clock {
            Clock::Stopped(_) => FAINT,
            Clock::Running(_) if left <= HURRY => ALERT,
            Clock::Running(_) => INK,
        };
        Some((minutes_and_seconds(left), color))
    }

    /// Draws a seat's ground and its mark, and gives the room that is left for text.
    fn plate(&mut self, seat: Seat, rect: Rect) -> Rect {
        self.picture.fill(rect, RAISED);
        let outcome = self.screen.outcome.as_ref();
        let has_won = outcome.is_some_and(|outcome| outcome.winners.contains(&seat));
        // Only this narrow strip changes with the turn, which keeps a move's patch small.
        let strip = Rect {
            width: MARK_WIDTH,
            ..rect
        };
        if has_won || self.screen.awaited.contains(&seat) {
            let mark = if has_won { "★" } else { "▶" };
            self.picture.fill(strip, GOLD);
            self.picture
                .label(strip.centre(), Font::Small, BACKGROUND, mark);
        }
        Rect {
            x: strip.right() + 3,
            width: rect.width - MARK_WIDTH - 5,
            ..rect
        }
    }

    fn name(&mut self, seat: Seat, corner: (i32, i32), font: Font, width: i32) {
        let name = font.shorten(&self.say(&self.screen.names[seat.0]), width);
        let is_own = self.screen.viewer == Some(seat);
        let color = if is_own { GOLD } else { INK };
        self.picture.text(corner, font, color, name);
    }

    /// What the game says of a seat gives way to its player's absence, and at the end to its team
    /// and score.
    fn about(&self, seat: Seat) -> (String, Color) {
        let mut parts = Vec::new();
        if let Some(outcome) = &self.screen.outcome {
            let team = outcome.teams.iter().find(|team| team.seats.contains(&seat));
            parts.extend(team.map(|team| team.name.clone()));
            let score = outcome.scores.get(seat.0);
            parts.extend(score.map(|score| Text::literal(score.to_string())));
        }
        if parts.is_empty() {
            if let Some(absence) = &self.screen.seats[seat.0].absence {
                return (self.say(absence), ALERT);
            }
            parts.push(G::about_seat(&self.screen.view, seat));
        }
        (self.say(&Text::join(parts, " ")), FAINT)
    }
}
