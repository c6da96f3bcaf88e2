//! Walls of maps. Like titles they are declared: a game says what each player's screen shows, and
//! the engine puts it up, paints it off the tick, follows the crosshair, and takes it down.
//!
//! A screen is its viewer's alone, so nobody else is ever sent its pixels.

mod clicks;
mod painting;
mod pen;
mod screen;
mod sheet;
mod shown;
mod wall;

use std::collections::BTreeMap;
use std::sync::Arc;

use clicks::Clicks;
use madang_render::{Painter, Picture};
use painting::Painted;
use pen::Pen;
pub(crate) use pen::StrokePart;
pub use screen::{Screen, ScreenClick, Sight};
pub use sheet::Sheet;
pub(crate) use shown::SentTag;
use shown::ShownScreen;
pub(crate) use wall::Gaze;

use crate::context::Context;
use crate::room::Places;
use crate::{Command, Done, PlayerId, Pose, Text, Tick, Wall, text};

pub(crate) const COMMAND: Command = Command::madang("screen", "화면");

#[derive(Default)]
pub(crate) struct Screens {
    by_player: BTreeMap<PlayerId, PlayerScreen>,
    painter: Arc<Painter>,
    last_shown_number: u64,
}

/// What the engine keeps for a player who has a screen.
struct PlayerScreen {
    room: u32,
    screen: Screen,
    /// A spectator points at nothing, and keeps their mouse.
    is_playing: bool,
    /// None until a pose says where they are.
    shown: Option<ShownScreen>,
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
        let is_gone = |player: &PlayerId, own: &mut PlayerScreen| {
            places
                .get(player)
                .is_none_or(|place| place.view.screen.is_none() || place.room != own.room)
        };
        for (player, mut own) in self.by_player.extract_if(.., is_gone) {
            own.take_down(context);
            if let Some(player) = context.players.get_mut(&player) {
                player.sent_tag = None;
            }
        }
        for (&player, place) in places {
            let Some(screen) = &place.view.screen else {
                continue;
            };
            let own = self
                .by_player
                .entry(player)
                .or_insert_with(|| PlayerScreen {
                    room: place.room,
                    screen: screen.clone(),
                    is_playing: place.playing,
                    shown: None,
                    wants_own_wall: false,
                    clicks: Clicks::default(),
                    pen: Pen::default(),
                    drew_at: None,
                });
            if !own.screen.shows_the_same_as(screen) {
                own.outdate();
            }
            own.screen = screen.clone();
        }
    }

    /// Puts each screen where its player is, follows their crosshair, and gives what they drew.
    pub(crate) fn follow<'a>(
        &mut self,
        context: &mut Context,
        poses: impl Iterator<Item = (PlayerId, &'a Pose)>,
    ) -> Vec<(PlayerId, StrokePart)> {
        let mut drawn = Vec::new();
        if self.by_player.is_empty() {
            return drawn;
        }
        for (player, pose) in poses {
            let Some(own) = self.by_player.get_mut(&player) else {
                continue;
            };
            if let Some(part) = own.move_pen(context, pose) {
                drawn.push((player, part));
            }
            let Some(gaze) = Gaze::of(pose) else {
                continue;
            };
            match &mut own.shown {
                Some(shown) if shown.wall.is_in_range(&gaze) && own.screen.fits(&shown.wall) => {
                    if own.is_playing {
                        shown.aim(context, gaze);
                    }
                }
                _ => self.put_up(context, player, &gaze),
            }
        }
        drawn
    }

    /// Sends off whatever needs painting.
    pub(crate) fn refresh(&mut self, context: &mut Context) {
        for own in self.by_player.values_mut() {
            if let Some(shown) = &mut own.shown {
                shown.refresh(context, &own.screen, &self.painter);
            }
        }
    }

    /// Has these players' screens drawn again, as when a language or the messages have changed.
    pub(crate) fn outdate(&mut self, whose: impl Fn(PlayerId) -> bool) {
        for (&player, own) in &mut self.by_player {
            if whose(player) {
                own.outdate();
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
        if let Some(own) = self.by_player.get_mut(&player)
            && let Some(shown) = &mut own.shown
            && shown.number == number
        {
            let painted = done.product.and_then(|it| it.downcast::<Painted>().ok());
            shown.send(context, *painted.ok_or(own.room)?);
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
        let own = self.by_player.get_mut(&player)?;
        if !own.is_playing {
            return None;
        }
        let hit = own.shown.as_ref()?.hit(gaze, at_ms)?;
        let is_new = own.clicks.is_new(at_ms, hit.pixel);
        if let Some(area) = own.screen.pen_area {
            if area.contains(hit.pixel) {
                own.pen.press(at_ms, hit.pixel);
                return None;
            }
            if own.pen.is_still_held(at_ms) {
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
        self.by_player
            .get(&player)
            .is_some_and(|own| own.drew_at >= Some(tick))
    }

    /// Moves a player's screen to where they now stand.
    pub(crate) fn move_to_player(
        &mut self,
        context: &mut Context,
        player: PlayerId,
    ) -> Result<(), Text> {
        let own = self
            .by_player
            .get_mut(&player)
            .ok_or_else(|| text!("screen-none"))?;
        own.wants_own_wall = true;
        own.take_down(context);
        Ok(())
    }

    /// Forgets a player who has quit, and gives the end of any stroke that they were drawing. The
    /// host takes their screen down by itself.
    pub(crate) fn depart(&mut self, context: &Context, player: PlayerId) -> Option<StrokePart> {
        let mut own = self.by_player.remove(&player)?;
        own.pen.follow(context.now_ms, None, None)
    }

    pub(crate) fn picture(&self, player: PlayerId) -> Option<&Picture> {
        self.by_player.get(&player)?.shown.as_ref()?.picture()
    }

    pub(crate) fn shows(&self, player: PlayerId) -> bool {
        self.by_player.contains_key(&player)
    }

    /// Friends who stand together look at one wall, each seeing their own pixels on it.
    fn put_up(&mut self, context: &mut Context, player: PlayerId, gaze: &Gaze) {
        let Some(mut own) = self.by_player.remove(&player) else {
            return;
        };
        own.take_down(context);
        let shared = if own.wants_own_wall {
            None
        } else {
            self.by_player
                .values()
                .filter(|friend| friend.room == own.room)
                .filter_map(|friend| Some(friend.shown.as_ref()?.wall))
                .find(|wall| own.screen.fits(wall) && wall.suits(gaze))
        };
        let wall =
            shared.unwrap_or_else(|| Wall::before(gaze, own.screen.columns, own.screen.rows));
        self.last_shown_number += 1;
        own.shown = Some(ShownScreen::new(player, self.last_shown_number, wall));
        own.wants_own_wall = false;
        self.by_player.insert(player, own);
    }
}

impl PlayerScreen {
    fn outdate(&mut self) {
        if let Some(shown) = &mut self.shown {
            shown.stale = true;
        }
    }

    fn take_down(&mut self, context: &mut Context) {
        if let Some(shown) = self.shown.take() {
            shown.take_down(context);
        }
    }

    fn move_pen(&mut self, context: &Context, pose: &Pose) -> Option<StrokePart> {
        if !self.pen.is_down() {
            return None;
        }
        self.drew_at = Some(context.now);
        let pixel = match (&self.shown, Gaze::of(pose)) {
            (Some(shown), Some(gaze)) if !pose.has(Pose::JUMPED) => shown.wall.pixel(&gaze),
            _ => None,
        };
        self.pen.follow(context.now_ms, self.screen.pen_area, pixel)
    }
}
