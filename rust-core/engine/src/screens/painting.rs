//! Drawing and painting, which happen off the tick.

use std::sync::Arc;

use madang_render::{Frame, Painter, Patch, Spot};

use super::{Screen, Sight};
use crate::{Catalogue, Language};

/// All that it takes to bring one player's pixels up to date.
pub(super) struct Painting {
    pub(super) screen: Screen,
    pub(super) catalogue: Arc<Catalogue>,
    pub(super) language: Language,
    pub(super) pointed: Option<String>,
    pub(super) painter: Arc<Painter>,
    /// What they see now, if anything.
    pub(super) frame: Option<Frame>,
    pub(super) spots: Arc<[Spot]>,
    pub(super) partial_maps: bool,
}

pub(super) struct Painted {
    pub(super) frame: Frame,
    pub(super) spots: Arc<[Spot]>,
    pub(super) patches: Vec<Patch>,
}

impl Painting {
    pub(super) fn paint(self) -> Painted {
        let sight = Sight {
            catalogue: &self.catalogue,
            language: self.language,
            pointed: self.pointed.as_deref(),
        };
        let picture = (self.screen.draw)(&sight);
        // A board has hundreds, which the tick would have to free.
        let spots = if *self.spots == *picture.spots() {
            self.spots
        } else {
            picture.spots().into()
        };
        let mut frame = self
            .frame
            .unwrap_or_else(|| Frame::new(self.screen.columns, self.screen.rows));
        let mut patches = frame.show(&self.painter, picture);
        if !self.partial_maps {
            patches.dedup_by_key(|patch| patch.tile);
            patches
                .iter_mut()
                .for_each(|patch| *patch = frame.whole(patch.tile));
        }
        Painted {
            frame,
            spots,
            patches,
        }
    }
}
