//! The panel beside the board. From the top: the seats, the state of play, the moves, the log and
//! the buttons.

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
const LOG_ROWS_UNDER_MOVES: i32 = 2;
const MOVE_ROWS: i32 = 4;

pub(super) const BACKGROUND: Color = Color::hex(0x251610);
pub(super) const RAISED: Color = Color::hex(0x4C3223);
pub(super) const INK: Color = Color::hex(0xFFFCF5);
pub(super) const FAINT: Color = Color::hex(0xD1B1A1);
pub(super) const DIM: Color = Color::hex(0x7A6252);
pub(super) const ALERT: Color = Color::hex(0xFF8A5C);
pub(super) const GOLD: Color = Color::hex(0xFAEE4D);

const LOG_SPOT: &str = "table-log";
const MOVES_SPOT: &str = "table-moves";
const STATUS_SPOT: &str = "table-status";
pub(super) const SEATS_SPOT: &str = "table-seats";

/// Whether a spot is one that shows more while it is pointed at, and does nothing when clicked.
pub(crate) fn is_for_reading(spot: &str) -> bool {
    [LOG_SPOT, MOVES_SPOT, STATUS_SPOT, SEATS_SPOT].contains(&spot)
}

/// A panel being drawn.
pub(super) struct Panel<'a, G: Looks> {
    pub(super) screen: &'a TableScreen<G>,
    pub(super) picture: &'a mut Picture,
    pub(super) sight: &'a Sight<'a>,
    pub(super) dimmed: Vec<Rect>,
}

/// Gives the places of the buttons that cannot be used now.
pub(super) fn draw<G: Looks>(
    screen: &TableScreen<G>,
    sight: &Sight<'_>,
    picture: &mut Picture,
) -> Vec<Rect> {
    let mut panel = Panel {
        screen,
        picture,
        sight,
        dimmed: Vec::new(),
    };
    panel.picture.fill(AREA, BACKGROUND);
    let name = panel.say(&G::INFO.name());
    let centre = (INNER.centre().0, TOP / 2);
    panel.picture.label(centre, Font::Normal, GOLD, name);

    let bottom = panel.courtesies();
    let bottom = panel.buttons(bottom);
    let moves = if G::INFO.policies.shares_moves {
        G::move_list(&screen.view, &screen.record)
    } else {
        Vec::new()
    };
    let above = |bottom: i32, count: i32| rows(bottom - count * Font::Small.height(), bottom);
    let mut log = above(bottom, LOG_ROWS);
    let mut top = log.y;
    if !moves.is_empty() {
        log = above(bottom, LOG_ROWS_UNDER_MOVES);
        let list = above(log.y - GAP, MOVE_ROWS);
        panel.moves(list, &moves);
        panel.picture.spot(list, MOVES_SPOT);
        top = list.y;
    }
    let seats_bottom = panel.seats(top - GAP);
    let status = rows(seats_bottom, top - GAP);
    if !panel.status(status) {
        panel.picture.spot(status, STATUS_SPOT);
    }
    panel.log(log);
    if !screen.log.is_empty() {
        panel.picture.spot(log, LOG_SPOT);
    }
    panel.notice(rows(top, bottom));

    // The crosshair may rest on the moves after the last click, and must not hide the result.
    let whole = match screen.outcome {
        Some(_) => rows(top, bottom),
        None => rows(TOP, bottom),
    };
    match sight.pointed {
        Some(LOG_SPOT) => {
            panel.picture.fill(whole, BACKGROUND);
            panel.log(whole);
        }
        Some(MOVES_SPOT) => {
            panel.picture.fill(whole, BACKGROUND);
            panel.moves(whole, &moves);
        }
        Some(STATUS_SPOT) => {
            let whole = rows(TOP, bottom);
            panel.picture.fill(whole, BACKGROUND);
            panel.status(whole);
        }
        _ => {}
    }
    panel.dimmed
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

    /// It takes the place of the moves and the log, and more if it needs that.
    fn notice(&mut self, least: Rect) {
        let Some(notice) = &self.screen.notice else {
            return;
        };
        let notice = self.say(notice);
        let lines = Font::Small.wrap(&notice, INNER.width - 2 * GAP).len() as i32;
        let height = (lines * Font::Small.height() + 2 * GAP).max(least.height + 2);
        let rect = rows((least.bottom() - height).max(TOP), least.bottom());
        self.picture.fill(rect, RAISED);
        self.picture.outline(rect, 1, GOLD);
        self.picture
            .paragraph(rect.inset(GAP), Font::Small, GOLD, &notice);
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
