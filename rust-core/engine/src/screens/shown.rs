//! One player's wall of maps, from when it goes up until it is taken down or moved.

use std::mem::replace;
use std::sync::Arc;

use madang_render::{Frame, Painter, Patch, Picture, Spot};

use super::painting::{Painted, Painting};
use super::{Gaze, Screen};
use crate::context::Context;
use crate::job::Owner;
use crate::{Effect, Job, PlayerId, Request, Surroundings, Tick, Ticks, Wall};

/// A click up to so many pixels outside the screen was meant for it, and is told why it did
/// nothing.
const MARGIN: i32 = 32;
/// How far the eyes may stray, in blocks, before the catcher of clicks follows them.
const SLACK: f64 = 0.4;
/// A crosshair that strays by no more pixels than this, some three degrees, is still at rest.
const TREMOR: u32 = 24;
/// The time between the pictures of a screen that moves.
const FRAME_TIME: Ticks = Ticks(2);

pub(super) struct ShownScreen {
    player: PlayerId,
    /// When it went up, which tells its paintings from those of an earlier wall.
    pub(super) since: Tick,
    pub(super) wall: Wall,
    state: PaintState,
    /// What the player sees is not what they should.
    pub(super) stale: bool,
    /// The tick that the latest painting is for.
    drawn_at: Tick,
    /// The picture that they were last sent. None until the wall is up.
    sent: Option<SentPicture>,
    /// The one before, since a click may reach us after a picture that was sent later.
    sent_before: Option<SentPicture>,
    pointed: Option<String>,
    /// The gaze that `pointed` was worked out from.
    gaze: Option<Gaze>,
    catcher: Option<[f64; 3]>,
    /// The tag of the last picture that [waited for a movement](Screen::waiting_for_movement).
    waited_with: Option<u64>,
    rest: Rest,
}

/// Whether the crosshair must move before it points at anything.
#[derive(Clone, Copy)]
enum Rest {
    Moved,
    /// It rests wherever it is seen next.
    Unseen,
    At((i32, i32)),
}

impl Rest {
    fn holds(self, (x, y): (i32, i32)) -> bool {
        match self {
            Self::Moved => false,
            Self::Unseen => true,
            Self::At(rest) => x.abs_diff(rest.0).max(y.abs_diff(rest.1)) <= TREMOR,
        }
    }
}

enum PaintState {
    /// Nothing has been painted yet.
    Blank,
    /// A job has the frame.
    Painting { is_menu: bool },
    /// The next painting may start at `until`.
    Cooldown { frame: Frame, until: Tick },
}

struct SentPicture {
    at_ms: u64,
    /// A menu has none.
    tag: Option<SentTag>,
    spots: Arc<[Spot]>,
}

/// The tag of a player's pictures, and when they were sent the first of them.
#[derive(Clone, Copy)]
pub(crate) struct SentTag {
    pub(crate) tag: u64,
    pub(crate) since_ms: u64,
}

/// Where a gaze falls on a picture.
pub(super) struct Hit<'a> {
    pub(super) pixel: (i32, i32),
    pub(super) spot: Option<&'a str>,
    /// A menu has none.
    pub(super) tag: Option<SentTag>,
}

impl ShownScreen {
    pub(super) fn new(player: PlayerId, since: Tick, wall: Wall) -> Self {
        Self {
            player,
            since,
            wall,
            state: PaintState::Blank,
            stale: true,
            drawn_at: Tick::default(),
            sent: None,
            sent_before: None,
            pointed: None,
            gaze: None,
            catcher: None,
            waited_with: None,
            rest: Rest::Moved,
        }
    }

    /// Follows the crosshair.
    pub(super) fn aim(
        &mut self,
        context: &mut Context,
        gaze: Gaze,
        surroundings: Option<&Surroundings>,
    ) {
        if self.gaze.replace(gaze) == Some(gaze) {
            return;
        }
        // The first pose that counts is the one after the player has been turned to the wall.
        if self.sent.is_some() {
            self.rest = match (self.rest, self.wall.pixel(&gaze)) {
                (Rest::Unseen, Some(pixel)) => Rest::At(pixel),
                (rest, Some(pixel)) if rest.holds(pixel) => rest,
                _ => Rest::Moved,
            };
        }
        let hit = self.hit(&gaze, context.now_ms, surroundings);
        let is_hit = hit.is_some();
        let pointed = hit.and_then(|hit| hit.spot);
        if pointed != self.pointed.as_deref() {
            self.pointed = pointed.map(str::to_owned);
            self.stale = true;
        }
        let must_move_catcher = match self.catcher {
            None => is_hit,
            Some(at) => !is_hit || (0..3).any(|axis| (at[axis] - gaze.eyes[axis]).abs() > SLACK),
        };
        if must_move_catcher {
            self.catcher = is_hit.then_some(gaze.eyes);
            context.effects.push(Effect::CatchClicks {
                player: self.player,
                around: self.catcher,
            });
        }
    }

    /// Gives a player who may no longer point their mouse back.
    pub(super) fn stop_aiming(&mut self, context: &mut Context) {
        self.gaze = None;
        self.stale |= self.pointed.take().is_some();
        if self.catcher.take().is_some() {
            context.effects.push(Effect::CatchClicks {
                player: self.player,
                around: None,
            });
        }
    }

    /// Whether the crosshair was last seen on it.
    pub(super) fn is_aimed_at(&self) -> bool {
        self.catcher.is_some()
    }

    /// Whether the player had been sent a menu, and nothing since, by `at_ms`.
    pub(super) fn showed_menu_at(&self, at_ms: u64) -> bool {
        self.sent_by(at_ms).is_some_and(|sent| sent.tag.is_none())
    }

    pub(super) fn is_painting_menu(&self) -> bool {
        matches!(self.state, PaintState::Painting { is_menu: true })
    }

    /// Has the next [`Self::aim`] look again, though the head may not have moved.
    pub(super) fn aim_anew(&mut self) {
        self.gaze = None;
    }

    /// The pixel under the crosshair, unless a block is in the way.
    pub(super) fn visible_pixel(
        &self,
        gaze: &Gaze,
        surroundings: Option<&Surroundings>,
    ) -> Option<(i32, i32)> {
        let pixel = self.wall.pixel(gaze)?;
        surroundings
            .is_none_or(|around| around.shows_pixel(&self.wall, gaze, pixel))
            .then_some(pixel)
    }

    /// Where a gaze fell on the picture that had been sent by `at_ms`, if it was meant for it.
    pub(super) fn hit(
        &self,
        gaze: &Gaze,
        at_ms: u64,
        surroundings: Option<&Surroundings>,
    ) -> Option<Hit<'_>> {
        let picture = self.sent_by(at_ms)?;
        let pixel = self.visible_pixel(gaze, surroundings)?;
        let spot = Spot::at(&picture.spots, pixel);
        if spot.is_none() && !self.wall.bounds().inset(-MARGIN).contains(pixel) {
            return None;
        }
        let spot = if self.rest.holds(pixel) { None } else { spot };
        Some(Hit {
            pixel,
            spot: spot.map(|spot| spot.name.as_str()),
            tag: picture.tag,
        })
    }

    fn sent_by(&self, at_ms: u64) -> Option<&SentPicture> {
        match &self.sent {
            Some(latest) if latest.at_ms <= at_ms => Some(latest),
            _ => self.sent_before.as_ref(),
        }
    }

    /// Has the screen painted again if it is stale or moving, unless it is too soon.
    pub(super) fn refresh(
        &mut self,
        context: &mut Context,
        screen: &Screen,
        painter: &Arc<Painter>,
    ) {
        let is_busy = match self.state {
            PaintState::Blank => false,
            PaintState::Painting { .. } => true,
            PaintState::Cooldown { until, .. } => context.now < until,
        };
        let is_frame_due =
            self.drawn_at < screen.moving_until && self.drawn_at + FRAME_TIME <= context.now;
        if is_busy || !(self.stale || is_frame_due) {
            return;
        }
        let Some(reader) = context.players.get(&self.player) else {
            return;
        };
        let waits_with = screen.waits_for_movement.then_some(screen.tag);
        if replace(&mut self.waited_with, waits_with) != waits_with {
            self.rest = Rest::Moved;
            if waits_with.is_some() {
                self.rest = Rest::Unseen;
                self.pointed = None;
                self.gaze = None;
            }
        }
        let is_menu = screen.is_menu;
        let frame = match replace(&mut self.state, PaintState::Painting { is_menu }) {
            PaintState::Cooldown { frame, .. } => Some(frame),
            PaintState::Blank | PaintState::Painting { .. } => None,
        };
        let painting = Painting {
            screen: screen.clone(),
            catalogue: context.config.catalogue.clone(),
            language: reader.language,
            pointed: self.pointed.clone(),
            now: context.now,
            painter: painter.clone(),
            frame,
            spots: self.sent.as_ref().map(|sent| sent.spots.clone()),
            partial_maps: context.abilities.partial_maps,
        };
        self.stale = false;
        self.drawn_at = context.now;
        let owner = Owner::Screen {
            player: self.player,
            shown: self.since,
        };
        let job = Job::new(owner, |_| painting.paint());
        context.requests.push(Request::Work(job));
    }

    /// Sends a finished painting to the player.
    pub(super) fn send(&mut self, context: &mut Context, painted: Painted) {
        let player = self.player;
        let Some(reader) = context.players.get_mut(&player) else {
            return;
        };
        // A menu leaves the game's tag as it is, or opening one would reset a reaction time.
        let tag = painted.tag.map(|tag| {
            reader.sent_tag.take_if(|sent| sent.tag != tag);
            let since_ms = context.now_ms;
            *reader.sent_tag.get_or_insert(SentTag { tag, since_ms })
        });
        if self.sent.is_none() {
            let wall = self.wall;
            context.effects.push(Effect::ShowScreen { player, wall });
        }
        // A whole map is 16 KiB, so a host that can send no less gets one for each tick. A picture
        // is never split.
        let cooldown = if context.abilities.partial_maps {
            Ticks(0)
        } else {
            Ticks(painted.patches.len() as u32)
        };
        for Patch { tile, rect, pixels } in painted.patches {
            context.effects.push(Effect::Pixels {
                player,
                tile: tile as u8,
                x: rect.x as u8,
                y: rect.y as u8,
                width: rect.width as u8,
                height: rect.height as u8,
                pixels,
            });
        }
        self.state = PaintState::Cooldown {
            frame: painted.frame,
            until: context.now + cooldown,
        };
        self.sent_before = self.sent.replace(SentPicture {
            at_ms: context.now_ms,
            tag,
            spots: painted.spots,
        });
        // Another spot may be under the crosshair now.
        self.aim_anew();
    }

    pub(super) fn take_down(&self, context: &mut Context) {
        if self.sent.is_some() {
            let player = self.player;
            context.effects.push(Effect::HideScreen { player });
        }
    }

    pub(super) fn picture(&self) -> Option<&Picture> {
        match &self.state {
            PaintState::Cooldown { frame, .. } => frame.picture(),
            PaintState::Blank | PaintState::Painting { .. } => None,
        }
    }
}
