//! What a game declares of a wall of maps, and what it hears back.

use std::fmt;
use std::sync::Arc;

use madang_render::{Picture, Rect};

use crate::{Catalogue, Language, PlayerId, Tick, Wall};

/// What a player's wall of maps shows.
#[derive(Clone)]
pub struct Screen {
    pub(super) columns: u8,
    pub(super) rows: u8,
    pub(super) draw: Arc<dyn Fn(&Sight<'_>) -> Picture + Send + Sync>,
    pub(super) tag: u64,
    pub(super) moving_until: Tick,
    pub(super) pen_area: Option<Rect>,
    pub(super) waits_for_movement: bool,
    /// It is the engine's own, and no game hears of it.
    pub(super) is_menu: bool,
}

/// Who is looking at a [`Screen`], where, and when.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    /// For putting a [`Text`](crate::Text) into words.
    pub catalogue: &'a Catalogue,
    /// Their language.
    pub language: Language,
    /// The name of the spot under their crosshair.
    pub pointed: Option<&'a str>,
    /// The tick that the picture is for.
    pub now: Tick,
}

/// A member's click on their screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenClick<'a> {
    /// Who clicked.
    pub player: PlayerId,
    /// The name of the spot there. A [`Sheet`](crate::Sheet)'s typed spot is parsed from it.
    pub spot: Option<&'a str>,
    /// Across and down from the top left of the wall. It may lie beyond the edge.
    pub pixel: (i32, i32),
    /// When the host got the click, on its monotonic clock.
    pub at_ms: u64,
    /// The [tag](Screen::tagged) of the picture that they had been sent by then.
    pub tag: u64,
    /// How long they had had pictures with that tag. Players are not all sent a picture in the
    /// same tick, so judge a race by this, and not by who clicked first.
    pub reaction_ms: u64,
}

impl Screen {
    /// A wall of at most four maps by four. `draw` runs off the tick: after each step of the game,
    /// and whenever the crosshair moves to another spot. A spot may lie beyond the wall's edge.
    pub fn new(
        columns: u8,
        rows: u8,
        draw: impl Fn(&Sight<'_>) -> Picture + Send + Sync + 'static,
    ) -> Self {
        assert!(
            (1..=4).contains(&columns) && (1..=4).contains(&rows),
            "hosts keep sixteen maps"
        );
        Self {
            columns,
            rows,
            draw: Arc::new(draw),
            tag: 0,
            moving_until: Tick::default(),
            pen_area: None,
            waits_for_movement: false,
            is_menu: false,
        }
    }

    /// Marks its pictures, so that a [`ScreenClick`] can say which it was aimed at. Reaction time
    /// starts anew whenever the tag changes. It is 0 unless given.
    #[must_use]
    pub fn tagged(self, tag: u64) -> Self {
        Self { tag, ..self }
    }

    /// Has it drawn again every other tick, or as often as the host can show it. The last of
    /// those pictures has a [`Sight::now`] of `end` or later.
    #[must_use]
    pub fn moving_until(self, end: Tick) -> Self {
        Self {
            moving_until: end,
            ..self
        }
    }

    /// Lets the player draw in `area`: they click, move the crosshair and click again, or hold the
    /// right button. Presses there make a [`RoomEvent::Stroke`](crate::RoomEvent::Stroke), and no
    /// click.
    #[must_use]
    pub fn with_pen(self, area: Rect) -> Self {
        Self {
            pen_area: Some(area),
            ..self
        }
    }

    /// With each new [tag](Self::tagged), has the crosshair point at no spot until it has left the
    /// place where it rested. It is for screens on which facing something is already a choice.
    #[must_use]
    pub fn waiting_for_movement(self) -> Self {
        Self {
            waits_for_movement: true,
            ..self
        }
    }

    /// Makes it a menu, which belongs to no room and lies over any game's screen. Each time that
    /// its player asks anew, it comes to where they are looking.
    pub(crate) fn into_menu(self, asked_at: Tick) -> Self {
        Self {
            tag: asked_at.0,
            is_menu: true,
            ..self
        }
    }

    pub(super) fn fits(&self, wall: &Wall) -> bool {
        self.columns == wall.columns && self.rows == wall.rows
    }

    pub(super) fn shows_the_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.draw, &other.draw) && self.tag == other.tag
    }
}

/// Shows nothing of the picture, which may be a hidden hand.
impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Screen")
    }
}
