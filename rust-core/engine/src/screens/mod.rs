//! Walls of maps. Like titles they are declared: a game says what each player's screen shows, and
//! the engine puts it up, paints it off the tick, follows the crosshair, and takes it down.
//!
//! A screen is its viewer's alone, so nobody else is ever sent its pixels. A player has one wall:
//! while their menu is open, that takes the place of their game's picture on it.

mod attention;
mod clicks;
mod obstacles;
mod painting;
mod pen;
mod player_screen;
mod screen;
mod sheet;
mod shown;
mod site;
mod wall;
mod window;

use std::collections::BTreeMap;
use std::sync::Arc;

use madang_render::{Painter, Picture};
use painting::Painted;
pub(crate) use pen::StrokePart;
use player_screen::PlayerScreen;
pub use screen::{Screen, ScreenClick, Sight};
pub use sheet::Sheet;
pub(crate) use shown::SentTag;
pub(crate) use wall::Gaze;

use crate::context::Context;
use crate::menu::Menus;
use crate::room::Places;
use crate::{Command, Done, PlayerId, Pose, Surroundings, Text, Tick, text};

pub(crate) const COMMAND: Command = Command::madang("screen", "화면");

#[derive(Default)]
pub(crate) struct Screens {
    by_player: BTreeMap<PlayerId, PlayerScreen>,
    painter: Arc<Painter>,
}

/// What following the players for a tick has brought, for their games to hear.
#[derive(Default)]
pub(crate) struct Followed {
    pub(crate) strokes: Vec<(PlayerId, StrokePart)>,
    /// Those who have just been left without their screen.
    pub(crate) lost: Vec<PlayerId>,
    /// Those who have left their menu for the world around it.
    pub(crate) abandoned_menus: Vec<PlayerId>,
    /// Those for whose menu there is no room.
    pub(crate) unplaced_menus: Vec<PlayerId>,
}

/// What a press of a mouse button was meant for.
pub(crate) enum Press<'a> {
    Game(ScreenClick<'a>),
    /// The spot of a menu that has this name.
    Menu(String),
    /// The world, while a menu is up.
    BesideMenu,
}

/// Whose drawing panicked.
pub(crate) enum Panicked {
    Room(u32),
    Menu,
}

impl Screens {
    /// Takes on what the games and the menus declare.
    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>, menus: &Menus) {
        let is_gone = |player: &PlayerId, own: &mut PlayerScreen| match places.get(player) {
            Some(place) if place.view.screen.is_some() => own.room != Some(place.room),
            _ => {
                own.room = None;
                menus.screen_of(*player).is_none()
            }
        };
        for (player, mut own) in self.by_player.extract_if(.., is_gone) {
            own.put_away(context);
            if let Some(player) = context.players.get_mut(&player) {
                player.is_screen_away = false;
                player.sent_tag = None;
            }
        }
        for (&player, place) in places {
            if let Some(screen) = &place.view.screen {
                let screen = menus.screen_of(player).unwrap_or(screen);
                let own = self.of(player, screen, context.now);
                own.room = Some(place.room);
                own.declare(context, screen, place.playing);
            }
        }
        for (player, screen) in menus.screens() {
            let own = self.of(player, screen, context.now);
            own.declare(context, screen, false);
        }
    }

    fn of(&mut self, player: PlayerId, screen: &Screen, now: Tick) -> &mut PlayerScreen {
        self.by_player
            .entry(player)
            .or_insert_with(|| PlayerScreen::new(player, screen.clone(), now))
    }

    /// Puts each screen where its player is, and follows their crosshair.
    pub(crate) fn follow<'a>(
        &mut self,
        context: &mut Context,
        poses: impl Iterator<Item = (PlayerId, &'a Pose)>,
    ) -> Followed {
        let mut followed = Followed::default();
        if self.by_player.is_empty() {
            return followed;
        }
        for (player, pose) in poses {
            let Some(own) = self.by_player.get_mut(&player) else {
                continue;
            };
            if let Some(part) = own.move_pen(context, pose) {
                followed.strokes.push((player, part));
            }
            let Some(gaze) = Gaze::of(pose) else {
                continue;
            };
            if own.is_abandoned_menu(pose, &gaze, context.now) {
                followed.abandoned_menus.push(player);
                // A game's screen under it must still see that they were hurt.
                if own.room.is_none() {
                    continue;
                }
            }
            let was_away = own.is_away();
            own.follow(context, pose, gaze);
            if own.is_wanted() {
                self.place(context, player, &gaze);
            }
            let own = &self.by_player[&player];
            if !was_away && own.is_away() {
                if own.room.is_some() {
                    followed.lost.push(player);
                }
                if own.is_menu() {
                    followed.unplaced_menus.push(player);
                }
            }
        }
        followed
    }

    pub(crate) fn set_surroundings(&mut self, player: PlayerId, surroundings: Surroundings) {
        if let Some(own) = self.by_player.get_mut(&player) {
            own.set_surroundings(surroundings);
        }
    }

    /// Sends off whatever needs painting.
    pub(crate) fn refresh(&mut self, context: &mut Context) {
        for own in self.by_player.values_mut() {
            if let Some((shown, screen)) = own.shown_mut() {
                shown.refresh(context, screen, &self.painter);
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
    /// The drawing panicked.
    pub(crate) fn painted(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        shown_at: Tick,
        done: Done,
    ) -> Result<(), Panicked> {
        let Some(own) = self.by_player.get_mut(&player) else {
            return Ok(());
        };
        let Some((shown, _)) = own.shown_mut().filter(|(shown, _)| shown.since == shown_at) else {
            return Ok(());
        };
        if let Some(painted) = done.product.and_then(|it| it.downcast::<Painted>().ok()) {
            shown.send(context, *painted);
            return Ok(());
        }
        let was_menu = shown.is_painting_menu();
        // The frame was lost with the job, and the wall may have something else to show.
        own.start_over(context);
        match own.room {
            _ if was_menu => Err(Panicked::Menu),
            Some(room) => Err(Panicked::Room(room)),
            None => Ok(()),
        }
    }

    /// What a report of a press means, unless it repeats one or is for the pen.
    pub(crate) fn press(&mut self, player: PlayerId, gaze: &Gaze, at_ms: u64) -> Option<Press<'_>> {
        self.by_player.get_mut(&player)?.press(gaze, at_ms)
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
        own.move_to_player(context);
        Ok(())
    }

    /// Forgets a player who has quit, and gives the end of any stroke that they were drawing. The
    /// host takes their screen down by itself.
    pub(crate) fn depart(&mut self, context: &Context, player: PlayerId) -> Option<StrokePart> {
        self.by_player.remove(&player)?.lift_pen(context)
    }

    pub(crate) fn picture(&self, player: PlayerId) -> Option<&Picture> {
        self.by_player.get(&player)?.shown()?.picture()
    }

    pub(crate) fn shows(&self, player: PlayerId) -> bool {
        self.by_player.contains_key(&player)
    }

    fn place(&mut self, context: &mut Context, player: PlayerId, gaze: &Gaze) {
        let room = self.by_player[&player].room;
        let friends_walls: Vec<_> = self
            .by_player
            .values()
            .filter(|friend| room.is_some() && friend.room == room)
            .filter_map(|friend| Some(friend.shown()?.wall))
            .collect();
        if let Some(own) = self.by_player.get_mut(&player) {
            own.place(context, gaze, &friends_walls);
        }
    }
}
