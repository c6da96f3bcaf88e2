//! Walls of maps. Like titles they are declared: a game says what each player's screen shows, and
//! the engine puts it up, paints it off the tick, follows the crosshair, and takes it down.
//!
//! A screen is its viewer's alone, so nobody else is ever sent its pixels.

mod clicks;
mod display;
mod painting;
mod pen;
mod screen;
mod sheet;
mod wall;

use std::collections::BTreeMap;
use std::sync::Arc;

use clicks::Clicks;
use display::Display;
pub(crate) use display::SentTag;
use madang_render::{Painter, Picture};
use painting::Painted;
use pen::Pen;
pub(crate) use pen::StrokePart;
pub use screen::{Screen, ScreenClick, Sight};
pub use sheet::Sheet;
pub(crate) use wall::Gaze;

use crate::context::Context;
use crate::room::Places;
use crate::{Command, Done, PlayerId, Pose, Text, Tick, Wall, text};

pub(crate) const COMMAND: Command = Command::madang("screen", "화면");

#[derive(Default)]
pub(crate) struct Screens {
    viewers: BTreeMap<PlayerId, Viewer>,
    painter: Arc<Painter>,
    last_display_number: u64,
}

/// A player who has a screen.
struct Viewer {
    room: u32,
    screen: Screen,
    /// A spectator points at nothing, and keeps their mouse.
    is_playing: bool,
    /// None until a pose says where they are.
    display: Option<Display>,
    /// They asked for it where they stand, even if a friend's would do.
    wants_own_wall: bool,
    clicks: Clicks,
    pen: Pen,
    /// The last tick in which their pen was down.
    drew_at: Option<Tick>,
}

impl Screens {
    /// Takes on what the games declare.
    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>) {
        let is_gone = |player: &PlayerId, viewer: &mut Viewer| {
            places
                .get(player)
                .is_none_or(|place| place.view.screen.is_none() || place.room != viewer.room)
        };
        for (player, mut viewer) in self.viewers.extract_if(.., is_gone) {
            viewer.take_down(context);
            if let Some(player) = context.players.get_mut(&player) {
                player.sent_tag = None;
            }
        }
        for (&player, place) in places {
            let Some(screen) = &place.view.screen else {
                continue;
            };
            let viewer = self.viewers.entry(player).or_insert_with(|| Viewer {
                room: place.room,
                screen: screen.clone(),
                is_playing: place.playing,
                display: None,
                wants_own_wall: false,
                clicks: Clicks::default(),
                pen: Pen::default(),
                drew_at: None,
            });
            if !viewer.screen.shows_the_same_as(screen) {
                viewer.outdate();
            }
            viewer.screen = screen.clone();
        }
    }

    /// Puts each screen where its player is, follows their crosshair, and gives what they drew.
    pub(crate) fn follow<'a>(
        &mut self,
        context: &mut Context,
        poses: impl Iterator<Item = (PlayerId, &'a Pose)>,
    ) -> Vec<(PlayerId, StrokePart)> {
        let mut drawn = Vec::new();
        if self.viewers.is_empty() {
            return drawn;
        }
        for (player, pose) in poses {
            let Some(viewer) = self.viewers.get_mut(&player) else {
                continue;
            };
            if let Some(part) = viewer.move_pen(context, pose) {
                drawn.push((player, part));
            }
            let Some(gaze) = Gaze::of(pose) else {
                continue;
            };
            match &mut viewer.display {
                Some(display)
                    if display.wall.is_in_range(&gaze) && viewer.screen.fits(&display.wall) =>
                {
                    if viewer.is_playing {
                        display.aim(context, gaze);
                    }
                }
                _ => self.put_up(context, player, &gaze),
            }
        }
        drawn
    }

    /// Sends off whatever needs painting.
    pub(crate) fn refresh(&mut self, context: &mut Context) {
        for viewer in self.viewers.values_mut() {
            if let Some(display) = &mut viewer.display {
                display.refresh(context, &viewer.screen, &self.painter);
            }
        }
    }

    /// Has these players' screens drawn again, as when a language or the messages have changed.
    pub(crate) fn outdate(&mut self, whose: impl Fn(PlayerId) -> bool) {
        for (&player, viewer) in &mut self.viewers {
            if whose(player) {
                viewer.outdate();
            }
        }
    }

    /// Sends a finished painting to its player.
    ///
    /// # Errors
    /// The number of the room whose drawing panicked.
    pub(crate) fn painted(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        number: u64,
        done: Done,
    ) -> Result<(), u32> {
        if let Some(viewer) = self.viewers.get_mut(&player)
            && let Some(display) = &mut viewer.display
            && display.number == number
        {
            let painted = done.product.and_then(|it| it.downcast::<Painted>().ok());
            display.send(context, *painted.ok_or(viewer.room)?);
        }
        Ok(())
    }

    /// The click that a report of a press makes, unless it repeats one or is for the pen.
    pub(crate) fn press(
        &mut self,
        player: PlayerId,
        gaze: &Gaze,
        at_ms: u64,
    ) -> Option<ScreenClick<'_>> {
        let viewer = self.viewers.get_mut(&player)?;
        if !viewer.is_playing {
            return None;
        }
        let hit = viewer.display.as_ref()?.hit(gaze, at_ms)?;
        let is_new = viewer.clicks.is_new(at_ms, hit.pixel);
        if let Some(area) = viewer.screen.pen_area {
            if area.contains(hit.pixel) {
                viewer.pen.press(at_ms, hit.pixel);
                return None;
            }
            if viewer.pen.is_still_held(at_ms) {
                return None;
            }
        }
        is_new.then_some(ScreenClick {
            player,
            spot: hit.spot,
            pixel: hit.pixel,
            at_ms,
            tag: hit.tag.tag,
            reaction_ms: at_ms.saturating_sub(hit.tag.since_ms),
        })
    }

    /// Whether a player's pen has been down at `tick` or later.
    pub(crate) fn has_drawn_since(&self, player: PlayerId, tick: Tick) -> bool {
        self.viewers
            .get(&player)
            .is_some_and(|viewer| viewer.drew_at >= Some(tick))
    }

    /// Moves a player's screen to where they now stand.
    pub(crate) fn move_to_player(
        &mut self,
        context: &mut Context,
        player: PlayerId,
    ) -> Result<(), Text> {
        let viewer = self
            .viewers
            .get_mut(&player)
            .ok_or_else(|| text!("screen-none"))?;
        viewer.wants_own_wall = true;
        viewer.take_down(context);
        Ok(())
    }

    /// Forgets a player who has quit, and gives the end of any stroke that they were drawing. The
    /// host takes their screen down by itself.
    pub(crate) fn depart(&mut self, context: &Context, player: PlayerId) -> Option<StrokePart> {
        let mut viewer = self.viewers.remove(&player)?;
        viewer.pen.follow(context.now_ms, None, None)
    }

    pub(crate) fn picture(&self, player: PlayerId) -> Option<&Picture> {
        self.viewers.get(&player)?.display.as_ref()?.picture()
    }

    pub(crate) fn shows(&self, player: PlayerId) -> bool {
        self.viewers.contains_key(&player)
    }

    /// Friends who stand together look at one wall, each seeing their own pixels on it.
    fn put_up(&mut self, context: &mut Context, player: PlayerId, gaze: &Gaze) {
        let Some(mut viewer) = self.viewers.remove(&player) else {
            return;
        };
        viewer.take_down(context);
        let shared = if viewer.wants_own_wall {
            None
        } else {
            self.viewers
                .values()
                .filter(|friend| friend.room == viewer.room)
                .filter_map(|friend| Some(friend.display.as_ref()?.wall))
                .find(|wall| viewer.screen.fits(wall) && wall.suits(gaze))
        };
        let wall =
            shared.unwrap_or_else(|| Wall::before(gaze, viewer.screen.columns, viewer.screen.rows));
        self.last_display_number += 1;
        viewer.display = Some(Display::new(player, self.last_display_number, wall));
        viewer.wants_own_wall = false;
        self.viewers.insert(player, viewer);
    }
}

impl Viewer {
    fn outdate(&mut self) {
        if let Some(display) = &mut self.display {
            display.stale = true;
        }
    }

    fn take_down(&mut self, context: &mut Context) {
        if let Some(display) = self.display.take() {
            display.take_down(context);
        }
    }

    fn move_pen(&mut self, context: &Context, pose: &Pose) -> Option<StrokePart> {
        if !self.pen.is_down() {
            return None;
        }
        self.drew_at = Some(context.now);
        let pixel = match (&self.display, Gaze::of(pose)) {
            (Some(display), Some(gaze)) if !pose.has(Pose::JUMPED) => display.wall.pixel(&gaze),
            _ => None,
        };
        self.pen.follow(context.now_ms, self.screen.pen_area, pixel)
    }
}
