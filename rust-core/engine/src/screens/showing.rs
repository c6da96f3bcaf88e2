//! One player's screen, from when it goes up until it is taken down or moved.

use std::sync::Arc;

use madang_render::{Frame, Painter, Patch, Picture, Spot};

use super::clicks::Clicks;
use super::painting::{Painted, Painting};
use super::{Gaze, Screen};
use crate::context::Context;
use crate::job::Owner;
use crate::{Effect, Job, PlayerId, Request, Tick, Ticks, Wall};

/// A click up to so many pixels outside the screen was meant for it, and is told why it did nothing.
const MARGIN: i32 = 32;
/// How far the eyes may stray, in blocks, before the catcher of clicks follows them.
const SLACK: f64 = 0.4;

pub(super) struct Showing {
    player: PlayerId,
    pub(super) number: u64,
    pub(super) wall: Wall,
    easel: Easel,
    /// What the player sees is not what they should.
    pub(super) stale: bool,
    /// Those of the picture that they were last sent, since that is what they aim at.
    spots: Arc<[Spot]>,
    pointed: Option<String>,
    /// The gaze that `pointed` was worked out from.
    gaze: Option<Gaze>,
    catcher: Option<[f64; 3]>,
    clicks: Clicks,
}

enum Easel {
    /// Nothing has been sent yet.
    Blank,
    /// A job has the frame.
    Painting {
        is_first: bool,
    },
    Drying {
        frame: Frame,
        until: Tick,
    },
}

/// A click that was meant for the screen.
pub(crate) struct Pick {
    pub(crate) spot: Option<String>,
}

impl Showing {
    pub(super) fn new(player: PlayerId, number: u64, wall: Wall) -> Self {
        Self {
            player,
            number,
            wall,
            easel: Easel::Blank,
            stale: true,
            spots: Arc::default(),
            pointed: None,
            gaze: None,
            catcher: None,
            clicks: Clicks::default(),
        }
    }

    /// Follows the crosshair.
    pub(super) fn aim(&mut self, context: &mut Context, gaze: Gaze) {
        if self.gaze.replace(gaze) == Some(gaze) || !self.is_up() {
            return;
        }
        let hit = self.hit(&gaze);
        let (is_hit, pointed) = (hit.is_some(), hit.and_then(|(_, spot)| spot));
        if pointed != self.pointed.as_deref() {
            self.pointed = pointed.map(str::to_owned);
            self.stale = true;
        }
        let has_strayed = |at: [f64; 3]| {
            at.iter()
                .zip(gaze.eyes)
                .any(|(at, eyes)| (at - eyes).abs() > SLACK)
        };
        if self.catcher.map_or(is_hit, |at| !is_hit || has_strayed(at)) {
            self.catcher = is_hit.then_some(gaze.eyes);
            context.effects.push(Effect::CatchClicks {
                player: self.player,
                around: self.catcher,
            });
        }
    }

    pub(super) fn press(&mut self, gaze: &Gaze, at_ms: u64) -> Option<Pick> {
        let (pixel, spot) = self.hit(gaze).filter(|_| self.is_up())?;
        let spot = spot.map(str::to_owned);
        self.clicks.is_new(at_ms, pixel).then_some(Pick { spot })
    }

    /// Has the screen painted again if it is stale, unless the last painting is still under way or drying.
    pub(super) fn refresh(
        &mut self,
        context: &mut Context,
        screen: &Screen,
        painter: &Arc<Painter>,
    ) {
        let is_busy = match self.easel {
            Easel::Blank => false,
            Easel::Painting { .. } => true,
            Easel::Drying { until, .. } => context.now < until,
        };
        if is_busy || !self.stale {
            return;
        }
        let Some(viewer) = context.players.get(&self.player) else {
            return;
        };
        let painting = Easel::Painting {
            is_first: !self.is_up(),
        };
        let frame = match std::mem::replace(&mut self.easel, painting) {
            Easel::Drying { frame, .. } => Some(frame),
            _ => None,
        };
        let painting = Painting {
            screen: screen.clone(),
            catalogue: context.config.catalogue.clone(),
            language: viewer.language,
            pointed: self.pointed.clone(),
            painter: painter.clone(),
            frame,
            spots: self.spots.clone(),
            partial_maps: context.abilities.partial_maps,
        };
        self.stale = false;
        let owner = Owner::Screen {
            player: self.player,
            showing: self.number,
        };
        context
            .requests
            .push(Request::Work(Job::new(owner, |_| painting.paint())));
    }

    pub(super) fn hang(
        &mut self,
        context: &mut Context,
        Painted {
            frame,
            spots,
            patches,
        }: Painted,
    ) {
        let player = self.player;
        if !self.is_up() {
            context.effects.push(Effect::ShowScreen {
                player,
                wall: self.wall,
            });
        }
        // A whole map is 16 KiB, so a host that can send no less gets one for each tick. A picture is never split.
        let rest = Ticks(if context.abilities.partial_maps {
            0
        } else {
            patches.len() as u32
        });
        context
            .effects
            .extend(patches.into_iter().map(|Patch { tile, rect, pixels }| {
                let [x, y, width, height] =
                    [rect.x, rect.y, rect.width, rect.height].map(|side| side as u8);
                Effect::Pixels {
                    player,
                    tile: tile as u8,
                    x,
                    y,
                    width,
                    height,
                    pixels,
                }
            }));
        self.easel = Easel::Drying {
            frame,
            until: context.now + rest,
        };
        // Another spot may be under the crosshair now.
        (self.spots, self.gaze) = (spots, None);
    }

    pub(super) fn take_down(self, context: &mut Context) {
        if self.is_up() {
            context.effects.push(Effect::HideScreen {
                player: self.player,
            });
        }
    }

    pub(super) fn picture(&self) -> Option<&Picture> {
        if let Easel::Drying { frame, .. } = &self.easel {
            frame.picture()
        } else {
            None
        }
    }

    fn is_up(&self) -> bool {
        !matches!(
            self.easel,
            Easel::Blank | Easel::Painting { is_first: true }
        )
    }

    /// The pixel that a gaze falls on and the spot there, if it is meant for this screen.
    fn hit(&self, gaze: &Gaze) -> Option<((i32, i32), Option<&str>)> {
        let pixel = self.wall.pixel(gaze)?;
        let spot = Spot::at(&self.spots, pixel).map(|spot| spot.name.as_str());
        (spot.is_some() || self.wall.bounds().inset(-MARGIN).contains(pixel))
            .then_some((pixel, spot))
    }
}
