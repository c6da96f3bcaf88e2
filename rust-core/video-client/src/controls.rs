//! What the player decides: where the picture goes, and how loud the sound is.

use madang_engine::{Text, text};
use serde::Deserialize;

const VOLUME_STEP: u32 = 10;
/// In the screen's units, between the corner panel and the edges.
const MARGIN: i32 = 4;

/// One of the mod's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    /// Switches between the corner and the whole screen.
    Size,
    /// Hides the picture, or shows it again.
    Hide,
    /// Turns the sound down.
    Quieter,
    /// Turns the sound up.
    Louder,
    /// Agrees to contact the host that the player was asked about.
    Allow,
}

/// Where the picture goes, in the screen's own units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    /// Its left, top, right and bottom.
    pub edges: [i32; 4],
    /// Whether the rest of the screen is black.
    pub is_full: bool,
}

pub(crate) struct Controls {
    is_full: bool,
    is_hidden: bool,
    /// In percent.
    volume: u32,
}

impl Controls {
    pub(crate) const AT_FIRST: Self = Self {
        is_full: false,
        is_hidden: false,
        volume: 100,
    };

    /// Obeys a key, and says what has changed if the picture itself does not show it.
    pub(crate) fn press(&mut self, key: Key) -> Option<Text> {
        match key {
            Key::Size => {
                self.is_full = !self.is_full;
                self.is_hidden = false;
            }
            Key::Hide => self.is_hidden = !self.is_hidden,
            Key::Quieter => self.volume = self.volume.saturating_sub(VOLUME_STEP),
            Key::Louder => self.volume = (self.volume + VOLUME_STEP).min(100),
            Key::Allow => {}
        }
        match key {
            Key::Quieter | Key::Louder => Some(text!("viewer-volume", percent = self.volume)),
            Key::Hide => Some(if self.is_hidden {
                text!("viewer-hidden")
            } else {
                text!("viewer-shown")
            }),
            Key::Size | Key::Allow => None,
        }
    }

    /// Squared, so that each step sounds like the last.
    pub(crate) fn gain(&self) -> f32 {
        (self.volume as f32 / 100.0).powi(2)
    }

    /// The corner is the top left, which chat, the sidebar and status effects all leave free.
    pub(crate) fn panel(&self, aspect: f32, (width, height): (u32, u32)) -> Option<Panel> {
        let width = width as f32;
        let height = height as f32;
        let share = if self.is_full { 1.0 } else { 0.3 };
        let across = (width * share).min(height * share * aspect);
        let down = across / aspect;
        let centred = |room: f32| (room / 2.0).round() as i32;
        let (left, top) = if self.is_full {
            (centred(width - across), centred(height - down))
        } else {
            (MARGIN, MARGIN)
        };
        let edges = [
            left,
            top,
            left.saturating_add(across.round() as i32),
            top.saturating_add(down.round() as i32),
        ];
        (!self.is_hidden).then_some(Panel {
            edges,
            is_full: self.is_full,
        })
    }
}
