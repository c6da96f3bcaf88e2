//! Drawing and painting, which happen off the tick.

use std::sync::Arc;

use madang_render::{Frame, Painter, Patch, Spot};

use super::{Screen, Sight};
use crate::{Catalogue, Language, Tick};

/// All that it takes to bring one player's pixels up to date.
pub(super) struct Painting {
    pub(super) screen: Screen,
    pub(super) catalogue: Arc<Catalogue>,
    pub(super) language: Language,
    pub(super) pointed: Option<String>,
    pub(super) now: Tick,
    pub(super) painter: Arc<Painter>,
    /// What they see now, if anything.
    pub(super) frame: Option<Frame>,
    pub(super) spots: Option<Arc<[Spot]>>,
    pub(super) partial_maps: bool,
}

pub(super) struct Painted {
    pub(super) frame: Frame,
    pub(super) spots: Arc<[Spot]>,
    pub(super) patches: Vec<Patch>,
    /// A menu has none.
    pub(super) tag: Option<u64>,
}

impl Painting {
    pub(super) fn paint(self) -> Painted {
        let sight = Sight {
            catalogue: &self.catalogue,
            language: self.language,
            pointed: self.pointed.as_deref(),
            now: self.now,
        };
        let picture = (self.screen.draw)(&sight);
        // A board has hundreds, which the tick would have to free.
        let spots = match self.spots {
            Some(spots) if *spots == *picture.spots() => spots,
            _ => picture.spots().into(),
        };
        let mut frame = self
            .frame
            .unwrap_or_else(|| Frame::new(self.screen.columns, self.screen.rows));
        let mut patches = frame.show(&self.painter, picture);
        if !self.partial_maps {
            patches.dedup_by_key(|patch| patch.tile);
            for patch in &mut patches {
                *patch = frame.whole(patch.tile);
            }
        }
        Painted {
            frame,
            spots,
            patches,
            tag: (!self.screen.is_menu).then_some(self.screen.tag),
        }
    }
}
