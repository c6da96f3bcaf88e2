//! The panel's list of seats.

use madang_engine::Text;
use madang_render::{Font, Rect};

use super::panel::{BACKGROUND, FAINT, GAP, GOLD, INK, Panel, RAISED, TOP, rows};
use crate::{Looks, Seat};

/// Up to so many seats have two lines each. More have one, so that twelve fit.
const MOST_CARDS: usize = 3;
const CARD_HEIGHT: i32 = 34;
const ROW_HEIGHT: i32 = 12;
const MARK_WIDTH: i32 = 11;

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
        (top + 2).min(limit)
    }

    fn card(&mut self, seat: Seat, rect: Rect) {
        let rect = self.plate(seat, rect);
        let name = self.say(&self.screen.names[seat.0]);
        let font = if Font::Normal.width(&name) <= rect.width {
            Font::Normal
        } else {
            Font::Small
        };
        self.name(seat, (rect.x, rect.y + 2), font, rect.width);
        let about = Font::Small.shorten(&self.about(seat), rect.width);
        let corner = (rect.x, rect.y + 19);
        self.picture.text(corner, Font::Small, FAINT, about);
    }

    fn row(&mut self, seat: Seat, rect: Rect) {
        let rect = self.plate(seat, rect);
        let about = Font::Small.shorten(&self.about(seat), rect.width * 3 / 5);
        let left = rect.right() - Font::Small.width(&about);
        self.name(seat, (rect.x, rect.y), Font::Small, left - rect.x - 2);
        self.picture.text((left, rect.y), Font::Small, FAINT, about);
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

    /// At the end, a seat's team and score take the place of what the game says of it.
    fn about(&self, seat: Seat) -> String {
        let mut parts = Vec::new();
        if let Some(outcome) = &self.screen.outcome {
            let team = outcome.teams.iter().find(|team| team.seats.contains(&seat));
            parts.extend(team.map(|team| team.name.clone()));
            let score = outcome.scores.get(seat.0);
            parts.extend(score.map(|score| Text::literal(score.to_string())));
        }
        if parts.is_empty() {
            parts.push(G::about_seat(&self.screen.view, seat));
        }
        self.say(&Text::join(parts, " "))
    }
}
