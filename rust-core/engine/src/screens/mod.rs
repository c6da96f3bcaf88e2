//! Walls of maps. Like titles they are declared: a game says what each player's screen shows, and the engine puts it
//! up, paints it off the tick, follows the crosshair, and takes it down.
//!
//! A screen is its viewer's alone, so nobody else is ever sent its pixels.

mod clicks;
mod painting;
mod showing;
mod wall;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use madang_render::{Painter, Picture};
use painting::Painted;
pub(crate) use showing::Pick;
use showing::Showing;
pub(crate) use wall::Gaze;

use crate::context::Context;
use crate::room::Places;
use crate::{Catalogue, Command, Done, Language, PlayerId, Pose, Text, Wall, text};

pub(crate) const COMMAND: Command = Command::madang("screen", "화면");

/// What a player's wall of maps shows.
#[derive(Clone)]
pub struct Screen {
    columns: u8,
    rows: u8,
    draw: Arc<dyn Fn(&Sight<'_>) -> Picture + Send + Sync>,
}

/// Who is looking at a [`Screen`], and where.
pub struct Sight<'a> {
    /// For putting a [`Text`] into words.
    pub catalogue: &'a Catalogue,
    /// Their language.
    pub language: Language,
    /// The name of the spot under their crosshair.
    pub pointed: Option<&'a str>,
}

impl Screen {
    /// A wall of at most four maps by four. `draw` runs off the tick: after each step of the game, and whenever the
    /// crosshair moves to another spot. A spot may lie beyond the wall's edge.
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
        }
    }

    fn fits(&self, wall: &Wall) -> bool {
        (self.columns, self.rows) == (wall.columns, wall.rows)
    }
}

/// Shows nothing of the picture, which may be a hidden hand.
impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Screen")
    }
}

#[derive(Default)]
pub(crate) struct Screens {
    viewers: BTreeMap<PlayerId, Viewer>,
    painter: Arc<Painter>,
    showings: u64,
}

struct Viewer {
    room: u32,
    screen: Screen,
    /// A spectator points at nothing, and keeps their mouse.
    is_playing: bool,
    /// None until a pose says where they are.
    showing: Option<Showing>,
    /// They asked for it where they stand, even if a friend's would do.
    insists: bool,
}

impl Screens {
    /// Takes on what the games declare.
    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>) {
        let is_gone = |player: &PlayerId, viewer: &mut Viewer| {
            places
                .get(player)
                .is_none_or(|place| place.view.screen.is_none() || place.room != viewer.room)
        };
        for (_, viewer) in self.viewers.extract_if(.., is_gone) {
            viewer
                .showing
                .into_iter()
                .for_each(|showing| showing.take_down(context));
        }
        for (&player, place) in places {
            let Some(screen) = &place.view.screen else {
                continue;
            };
            let new = || Viewer {
                room: place.room,
                screen: screen.clone(),
                is_playing: place.playing,
                showing: None,
                insists: false,
            };
            let viewer = self.viewers.entry(player).or_insert_with(new);
            if !Arc::ptr_eq(&viewer.screen.draw, &screen.draw) {
                viewer.screen = screen.clone();
                viewer
                    .showing
                    .iter_mut()
                    .for_each(|showing| showing.stale = true);
            }
        }
    }

    /// Puts each screen where its player is, and follows their crosshair.
    pub(crate) fn follow<'a>(
        &mut self,
        context: &mut Context,
        poses: impl Iterator<Item = (PlayerId, &'a Pose)>,
    ) {
        if self.viewers.is_empty() {
            return;
        }
        for (player, pose) in poses {
            let (Some(viewer), Some(gaze)) = (self.viewers.get_mut(&player), Gaze::of(pose)) else {
                continue;
            };
            match &mut viewer.showing {
                Some(showing)
                    if showing.wall.is_in_range(&gaze) && viewer.screen.fits(&showing.wall) =>
                {
                    if viewer.is_playing {
                        showing.aim(context, gaze);
                    }
                }
                _ => self.put_up(context, player, &gaze),
            }
        }
    }

    /// Sends off whatever needs painting.
    pub(crate) fn refresh(&mut self, context: &mut Context) {
        for Viewer {
            screen, showing, ..
        } in self.viewers.values_mut()
        {
            showing
                .iter_mut()
                .for_each(|showing| showing.refresh(context, screen, &self.painter));
        }
    }

    /// Has these players' screens drawn again, as when a language or the messages have changed.
    pub(crate) fn outdate(&mut self, whose: impl Fn(PlayerId) -> bool) {
        let viewers = self
            .viewers
            .iter_mut()
            .filter(|(player, _)| whose(**player));
        viewers
            .flat_map(|(_, viewer)| &mut viewer.showing)
            .for_each(|showing| showing.stale = true);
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
        if let Some(Viewer {
            room,
            showing: Some(showing),
            ..
        }) = self.viewers.get_mut(&player)
            && showing.number == number
        {
            showing.hang(
                context,
                *done
                    .product
                    .and_then(|product| product.downcast::<Painted>().ok())
                    .ok_or(*room)?,
            );
        }
        Ok(())
    }

    pub(crate) fn press(&mut self, player: PlayerId, gaze: &Gaze, at_ms: u64) -> Option<Pick> {
        self.viewers
            .get_mut(&player)
            .filter(|viewer| viewer.is_playing)?
            .showing
            .as_mut()?
            .press(gaze, at_ms)
    }

    /// Moves a player's screen to where they now stand.
    pub(crate) fn summon(&mut self, context: &mut Context, player: PlayerId) -> Result<(), Text> {
        let viewer = self
            .viewers
            .get_mut(&player)
            .ok_or_else(|| text!("screen-none"))?;
        viewer.insists = true;
        viewer
            .showing
            .take()
            .into_iter()
            .for_each(|showing| showing.take_down(context));
        Ok(())
    }

    /// The host takes a screen down by itself when its player quits.
    pub(crate) fn depart(&mut self, player: PlayerId) {
        self.viewers.remove(&player);
    }

    pub(crate) fn picture(&self, player: PlayerId) -> Option<&Picture> {
        self.viewers.get(&player)?.showing.as_ref()?.picture()
    }

    pub(crate) fn shows(&self, player: PlayerId) -> bool {
        self.viewers.contains_key(&player)
    }

    /// Friends who stand together look at one wall, each seeing their own pixels on it.
    fn put_up(&mut self, context: &mut Context, player: PlayerId, gaze: &Gaze) {
        let Some(mut viewer) = self.viewers.remove(&player) else {
            return;
        };
        viewer
            .showing
            .take()
            .into_iter()
            .for_each(|showing| showing.take_down(context));
        let friends = self
            .viewers
            .values()
            .filter(|friend| friend.room == viewer.room && !viewer.insists);
        let mut walls = friends.filter_map(|friend| Some(friend.showing.as_ref()?.wall));
        let shared = walls.find(|wall| viewer.screen.fits(wall) && wall.suits(gaze));
        let wall =
            shared.unwrap_or_else(|| Wall::before(gaze, viewer.screen.columns, viewer.screen.rows));
        self.showings += 1;
        let showing = Some(Showing::new(player, self.showings, wall));
        self.viewers.insert(
            player,
            Viewer {
                showing,
                insists: false,
                ..viewer
            },
        );
    }
}
