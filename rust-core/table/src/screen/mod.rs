//! A table's whole screen: the game's board, and the panel beside it.

mod buttons;
mod clock;
mod moves;
mod panel;
mod seats;

use std::sync::Arc;

use madang_engine::{Screen, Sheet, Sight, Text, Tick, Timer};
use madang_render::{Color, Picture, Rect};

use crate::state::GameState;
use crate::{Drawing, Looks, Motion, Outcome, Seat};
pub(crate) use buttons::Courtesy;
pub(crate) use clock::{Clock, minutes_and_seconds};
pub(crate) use panel::is_for_reading;
pub(crate) use seats::SeatState;

const COLUMNS: u8 = 4;
const ROWS: u8 = 3;

/// All that one viewer's screen is drawn from. The game itself is not in it.
pub(crate) struct TableScreen<G: Looks> {
    view: G::View,
    viewer: Option<Seat>,
    /// The seats that everyone knows to be awaited.
    awaited: Vec<Seat>,
    /// Whether the viewer is, which they may be alone in knowing.
    is_awaited: bool,
    names: Vec<Text>,
    log: Vec<G::Event>,
    /// Every move as it is typed, or none where the moves are not shared.
    record: Arc<Vec<(Seat, String)>>,
    outcome: Option<Outcome>,
    pub(crate) draft: G::Draft,
    pub(crate) motions: Vec<(G::Event, Timer)>,
    /// One for each seat.
    pub(crate) seats: Vec<SeatState>,
    /// The table's own latest news for them, while it is fresh.
    pub(crate) notice: Option<Text>,
    /// What they cannot ask for just now.
    pub(crate) refused: Vec<Courtesy>,
    /// They have clicked Resign once.
    pub(crate) is_resigning: bool,
    /// They have resigned, and only look on.
    pub(crate) has_withdrawn: bool,
}

impl<G: Looks> TableScreen<G> {
    /// `outcome` may be one that the rules know nothing of, such as a resignation.
    pub(crate) fn new(
        state: &GameState<G>,
        viewer: Option<Seat>,
        names: Vec<Text>,
        record: &Arc<Vec<(Seat, String)>>,
        outcome: Option<Outcome>,
    ) -> Self {
        let awaited = match outcome {
            Some(_) => Vec::new(),
            None => state.openly_awaited(),
        };
        let record = if G::INFO.policies.shares_moves {
            Arc::clone(record)
        } else {
            Arc::default()
        };
        Self {
            view: state.game.view(viewer),
            viewer,
            awaited,
            is_awaited: viewer.is_some_and(|seat| state.awaited().contains(&seat)),
            seats: vec![SeatState::default(); names.len()],
            names,
            record,
            notice: None,
            refused: Vec::new(),
            log: state.log_of(viewer).iter().cloned().collect(),
            outcome,
            draft: G::Draft::default(),
            motions: Vec::new(),
            is_resigning: false,
            has_withdrawn: false,
        }
    }

    pub(crate) fn into_screen(self) -> Screen {
        let last_motion = self.motions.iter().map(|(_, timer)| timer.end).max();
        let pen = if self.is_playing() {
            G::pen(&self.view, &self.draft)
        } else {
            None
        };
        let mut screen = Screen::new(COLUMNS, ROWS, move |sight| self.draw(sight));
        if let Some(end) = last_motion {
            screen = screen.moving_until(end);
        }
        if let Some(area) = pen {
            screen = screen.with_pen(area);
        }
        screen
    }

    pub(crate) fn draw(&self, sight: &Sight<'_>) -> Picture {
        let say = |name| sight.catalogue.plain(name, sight.language);
        let names: Vec<_> = self.names.iter().map(say).collect();
        let drawing = Drawing {
            view: &self.view,
            draft: &self.draft,
            motions: &self.motions_at(sight.now),
            names: &names,
        };
        let mut sheet = Sheet::new(sight);
        G::draw(&drawing, &mut sheet);
        let mut picture = sheet.finish();
        let dimmed = panel::draw(self, sight, &mut picture);
        highlight(&mut picture, sight.pointed, &dimmed);
        picture
    }

    fn is_playing(&self) -> bool {
        self.viewer.is_some() && self.outcome.is_none() && !self.has_withdrawn
    }

    fn motions_at(&self, now: Tick) -> Vec<Motion<'_, G::Event>> {
        let running = self.motions.iter().filter(|(_, timer)| now < timer.end);
        running
            .map(|(event, timer)| Motion {
                event,
                progress: 1.0 - (timer.end - now).0 as f32 / timer.length.0 as f32,
            })
            .collect()
    }
}

/// Lights up the spot under the crosshair, unless it is one of the `dimmed` buttons.
fn highlight(picture: &mut Picture, pointed: Option<&str>, dimmed: &[Rect]) {
    let Some(name) = pointed else {
        return;
    };
    if is_for_reading(name) {
        return;
    }
    let spots = picture.spots().iter();
    let spots = spots.filter(|spot| spot.name == name && !dimmed.contains(&spot.rect));
    for rect in spots.map(|spot| spot.rect).collect::<Vec<_>>() {
        picture.fill(rect, Color::WHITE.faded(25));
        // One of the two lines shows on any ground.
        picture.outline(rect, 3, Color::BLACK);
        picture.outline(rect, 2, Color::WHITE);
    }
}
