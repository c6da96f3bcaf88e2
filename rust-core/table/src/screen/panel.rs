//! The panel beside the board. From the top: the seats, the state of play, the log and the buttons.

use madang_engine::{Sight, Text, text};
use madang_render::{Color, Font, Picture, Rect, TILE};

use super::TableScreen;
use crate::{BOARD, Looks};

const AREA: Rect = Rect::new(BOARD.right(), 0, TILE, BOARD.height);
pub(super) const INNER: Rect = AREA.inset(6);
pub(super) const GAP: i32 = 4;
/// The bottom of the game's name.
pub(super) const TOP: i32 = 28;
/// How many rows of text the log has while nobody points at it.
const LOG_ROWS: i32 = 4;

pub(super) const BACKGROUND: Color = Color::hex(0x251610);
pub(super) const RAISED: Color = Color::hex(0x4C3223);
pub(super) const INK: Color = Color::hex(0xFFFCF5);
pub(super) const FAINT: Color = Color::hex(0xD1B1A1);
pub(super) const GOLD: Color = Color::hex(0xFAEE4D);

const LOG_SPOT: &str = "table-log";
const STATUS_SPOT: &str = "table-status";

/// Whether a spot is one that grows while it is pointed at, and does nothing when clicked.
pub(crate) fn is_for_reading(spot: &str) -> bool {
    spot == LOG_SPOT || spot == STATUS_SPOT
}

/// A panel being drawn.
pub(super) struct Panel<'a, G: Looks> {
    pub(super) screen: &'a TableScreen<G>,
    pub(super) picture: &'a mut Picture,
    sight: &'a Sight<'a>,
}

pub(super) fn draw<G: Looks>(screen: &TableScreen<G>, sight: &Sight<'_>, picture: &mut Picture) {
    let mut panel = Panel {
        screen,
        picture,
        sight,
    };
    panel.picture.fill(AREA, BACKGROUND);
    let name = panel.say(&G::INFO.name());
    let centre = (INNER.centre().0, TOP / 2);
    panel.picture.label(centre, Font::Normal, GOLD, name);

    let bottom = panel.courtesies();
    let bottom = panel.buttons(bottom);
    let log_top = bottom - LOG_ROWS * Font::Small.height();
    let seats_bottom = panel.seats(log_top - GAP);
    let status = rows(seats_bottom, log_top - GAP);
    let log = rows(log_top, bottom);
    let is_status_whole = panel.status(status);
    panel.log(log);

    if !is_status_whole {
        panel.picture.spot(status, STATUS_SPOT);
    }
    if !screen.log.is_empty() {
        panel.picture.spot(log, LOG_SPOT);
    }
    let whole = rows(TOP, bottom);
    match sight.pointed {
        Some(LOG_SPOT) => {
            panel.picture.fill(whole, BACKGROUND);
            panel.log(whole);
        }
        Some(STATUS_SPOT) => {
            panel.picture.fill(whole, BACKGROUND);
            panel.status(whole);
        }
        _ => {}
    }
}

/// The panel's whole width between two heights.
pub(super) fn rows(top: i32, bottom: i32) -> Rect {
    Rect::new(INNER.x, top, INNER.width, (bottom - top).max(0))
}

impl<G: Looks> Panel<'_, G> {
    pub(super) fn say(&self, text: &Text) -> String {
        self.sight.catalogue.plain(text, self.sight.language)
    }

    /// Says whether all of it fitted.
    fn status(&mut self, rect: Rect) -> bool {
        let screen = self.screen;
        let status = match &screen.outcome {
            Some(outcome) => {
                let headline = outcome.headline(&screen.names);
                Text::join([headline, outcome.reason.clone()], "\n")
            }
            None if screen.is_resigning => text!("table-resign-again"),
            None => G::status(&screen.view).unwrap_or_default(),
        };
        let status = self.say(&status);
        let height = Font::Normal.wrap(&status, rect.width).len() as i32 * Font::Normal.height();
        let font = if height <= rect.height {
            Font::Normal
        } else {
            Font::Small
        };
        self.picture.paragraph(rect, font, INK, &status)
    }

    /// The newest line is at the bottom and brightest. Older ones are shown whole or not at all.
    fn log(&mut self, rect: Rect) {
        let screen = self.screen;
        let height = Font::Small.height();
        let mut room = (rect.height / height) as usize;
        let mut bottom = rect.bottom();
        for (age, event) in screen.log.iter().rev().enumerate() {
            let line = G::present(event, &screen.names).line.unwrap_or_default();
            let mut lines = Font::Small.wrap(&self.say(&line), rect.width);
            if age > 0 && lines.len() > room {
                break;
            }
            lines.truncate(room);
            room -= lines.len();
            bottom -= lines.len() as i32 * height;
            let color = if age == 0 { INK } else { FAINT };
            for (row, line) in (0..).zip(lines) {
                let corner = (rect.x, bottom + row * height);
                self.picture.text(corner, Font::Small, color, line);
            }
        }
        if !screen.log.is_empty() {
            self.picture.fill(rows(rect.y - 2, rect.y - 1), RAISED);
        }
    }
}
