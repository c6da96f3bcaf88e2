//! Cutting a component down to what the protocol carries. A client that is sent more disconnects.

use super::{Click, Component};

/// The most that a component may cost, which is about its size in bytes. It keeps every string
/// under NBT's 65,535 bytes, the whole under the client's 2 MiB for one tag, and the JSON of a
/// login's disconnect screen, in which a character may be six, under 262,144.
const BUDGET: usize = 32_000;
/// For each part, whatever it says.
const PART: usize = 32;

impl Component {
    /// As much of its beginning as a client can be sent, and an ellipsis if that is not all.
    pub(super) fn fitted(mut self) -> Self {
        if self.cost() > BUDGET {
            self.cut(&mut { BUDGET });
            self.extra.push(Self::literal("…"));
        }
        self
    }

    fn cost(&self) -> usize {
        let parts: usize = self.extra.iter().map(Self::cost).sum();
        PART + self.text.len() + self.events_cost() + parts
    }

    fn events_cost(&self) -> usize {
        let click = self.click_event.as_ref().map_or(0, |click| match click {
            Click::Custom { id: value, .. }
            | Click::RunCommand { command: value }
            | Click::SuggestCommand { command: value }
            | Click::CopyToClipboard { value }
            | Click::OpenUrl { url: value } => PART + value.len(),
        });
        click + self.hover_event.as_ref().map_or(0, |it| it.value.cost())
    }

    fn cut(&mut self, left: &mut usize) {
        *left = left.saturating_sub(PART);
        let kept = self.text.floor_char_boundary(*left);
        *left = if kept < self.text.len() {
            0
        } else {
            *left - kept
        };
        self.text.truncate(kept);

        // Half of a command or of an address would do something else, so it is all or nothing.
        if let Some(rest) = left.checked_sub(self.events_cost()) {
            *left = rest;
        } else {
            self.click_event = None;
            self.hover_event = None;
        }
        self.extra.retain_mut(|part| {
            let has_room = *left > PART;
            if has_room {
                part.cut(left);
            }
            has_room
        });
    }
}
