//! The texts that were rendered in this tick, since a room's players are mostly shown the same
//! ones.

use crate::{Component, Language, Text};

/// A room's worth: a line or two in each language, and a bar for each stance.
const KEPT: usize = 12;

#[derive(Default)]
pub(crate) struct RenderCache(Vec<(Text, Language, Component)>);

impl RenderCache {
    /// What `render` makes of `text`, now or a moment ago.
    pub(crate) fn get_or(
        &mut self,
        text: &Text,
        language: Language,
        render: impl FnOnce() -> Component,
    ) -> Component {
        if let Some((.., component)) = self
            .0
            .iter()
            .rfind(|known| known.1 == language && known.0 == *text)
        {
            return component.clone();
        }
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        let component = render();
        self.0.push((text.clone(), language, component.clone()));
        component
    }

    /// The messages may be reloaded before the next tick.
    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }
}
