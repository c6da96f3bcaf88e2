//! One player's screen through a game or a menu: finding it a place, and putting it away when it is
//! in the way.

use std::mem::replace;

use madang_render::TILE;

use super::attention::Attention;
use super::clicks::Clicks;
use super::pen::Pen;
use super::shown::ShownScreen;
use super::site::Site;
use super::{Gaze, Press, Screen, ScreenClick, StrokePart};
use crate::context::Context;
use crate::{Area, Block, Color, Effect, PlayerId, Pose, Surroundings, Tick, Ticks, Wall, text};

/// How long a screen stays away after its player was last hurt.
const CALM: Ticks = Ticks::seconds(6);
/// How long to wait for the chunks around a player who has just arrived.
const PATIENCE: Ticks = Ticks::seconds(5);

pub(super) struct PlayerScreen {
    player: PlayerId,
    /// The room whose screen it is, or whose screen the menu lies over.
    pub(super) room: Option<u32>,
    screen: Screen,
    /// A spectator points at nothing but a menu, and otherwise keeps their mouse.
    can_point: bool,
    /// Set while a menu is up.
    attention: Option<Attention>,
    state: State,
    /// They asked for it where they stand, even if a friend's would do.
    wants_own_wall: bool,
    last_gaze: Option<Gaze>,
    watched: Option<Area>,
    /// The host's latest answer. There is never one on a host that reads no blocks.
    surroundings: Option<Surroundings>,
    clicks: Clicks,
    pen: Pen,
    /// The last tick in which their pen was down.
    pub(super) drew_at: Option<Tick>,
}

enum State {
    /// It waits for a pose, and then for the blocks.
    Wanted {
        since: Tick,
    },
    Shown(Box<ShownScreen>),
    /// They were hurt, and need their eyes and their mouse.
    Paused {
        wall: Wall,
        until: Tick,
    },
    /// There was no room, or they walked off. It comes back when they ask.
    Away,
}

impl PlayerScreen {
    pub(super) fn new(player: PlayerId, screen: Screen, now: Tick) -> Self {
        Self {
            player,
            room: None,
            screen,
            can_point: false,
            attention: None,
            state: State::Wanted { since: now },
            wants_own_wall: false,
            last_gaze: None,
            watched: None,
            surroundings: None,
            clicks: Clicks::default(),
            pen: Pen::default(),
            drew_at: None,
        }
    }

    /// Takes on what it should show from now on.
    pub(super) fn declare(&mut self, context: &mut Context, screen: &Screen, is_playing: bool) {
        if !self.screen.shows_the_same_as(screen) {
            self.outdate();
        }
        let is_same_menu = self.screen.is_menu && self.screen.tag == screen.tag;
        if screen.is_menu && !is_same_menu {
            self.attention = None;
            if !self.is_wanted() && !self.is_faced() {
                self.start_over(context);
            }
        }
        self.screen = screen.clone();
        self.can_point = is_playing || screen.is_menu;
    }

    pub(super) fn is_menu(&self) -> bool {
        self.screen.is_menu
    }

    /// Whether it is a menu that its player has turned their back on. Ask in every tick.
    pub(super) fn is_abandoned_menu(&mut self, pose: &Pose, gaze: &Gaze, now: Tick) -> bool {
        let State::Shown(shown) = &self.state else {
            self.attention = None;
            return false;
        };
        if !self.screen.is_menu {
            return false;
        }
        let attention = self.attention.get_or_insert(Attention::new(gaze, now));
        !shown.wall.is_in_range(gaze) || !attention.holds(pose, shown.is_aimed_at(), now)
    }

    pub(super) fn shown(&self) -> Option<&ShownScreen> {
        match &self.state {
            State::Shown(shown) => Some(shown),
            _ => None,
        }
    }

    pub(super) fn shown_mut(&mut self) -> Option<(&mut ShownScreen, &Screen)> {
        match &mut self.state {
            State::Shown(shown) => Some((shown, &self.screen)),
            _ => None,
        }
    }

    pub(super) fn is_wanted(&self) -> bool {
        matches!(self.state, State::Wanted { .. })
    }

    pub(super) fn is_away(&self) -> bool {
        matches!(self.state, State::Away)
    }

    pub(super) fn outdate(&mut self) {
        if let State::Shown(shown) = &mut self.state {
            shown.stale = true;
        }
    }

    pub(super) fn set_surroundings(&mut self, surroundings: Surroundings) {
        if self.watched.is_some() {
            self.surroundings = Some(surroundings);
        }
        if let State::Shown(shown) = &mut self.state {
            shown.aim_anew();
        }
    }

    pub(super) fn move_to_player(&mut self, context: &mut Context) {
        self.wants_own_wall = true;
        self.start_over(context);
    }

    /// Leaves nothing of it with the host.
    pub(super) fn put_away(&mut self, context: &mut Context) {
        self.enter(context, State::Away);
        self.watch(context, None);
    }

    /// Follows the player and their crosshair for a tick.
    pub(super) fn follow(&mut self, context: &mut Context, pose: &Pose, gaze: Gaze) {
        let last_gaze = self.last_gaze.replace(gaze);
        let wall = match &self.state {
            State::Shown(shown) => shown.wall,
            State::Paused { wall, .. } => *wall,
            State::Wanted { .. } | State::Away => return,
        };
        if last_gaze.is_some_and(|last| gaze.is_far_from(&last)) || !self.screen.fits(&wall) {
            return self.start_over(context);
        }
        if !wall.is_in_range(&gaze) {
            return self.give_up(context, "screen-left-behind");
        }
        let can_point = self.can_point && wall.is_in_reach(&gaze);
        let area = can_point.then(|| wall.area().with(gaze.eyes).with_margin());
        self.watch(context, area);
        if pose.has(Pose::HURT) {
            if self.shown().is_some() {
                context.action_bar(self.player, &text!("screen-paused"));
            }
            let until = context.now + CALM;
            return self.enter(context, State::Paused { wall, until });
        }
        match &mut self.state {
            State::Shown(shown) if self.can_point => {
                shown.aim(context, gaze, self.surroundings.as_ref());
            }
            State::Shown(shown) => shown.stop_aiming(context),
            State::Paused { until, .. } if *until <= context.now => self.show(context, wall),
            _ => {}
        }
    }

    /// Puts a wanted screen up, or says that there is no room, as soon as the blocks are known.
    pub(super) fn place(&mut self, context: &mut Context, gaze: &Gaze, friends_walls: &[Wall]) {
        let State::Wanted { since } = self.state else {
            return;
        };
        let size = (self.screen.columns, self.screen.rows);
        let site = Site::new(gaze, size, context.abilities.turns_players);
        let is_overdue = since + PATIENCE <= context.now;
        // Each answer is searched once.
        let surroundings = self.surroundings.take();
        if context.abilities.reads_blocks && surroundings.is_none() && !is_overdue {
            return self.watch(context, Some(site.area()));
        }
        let friends_walls = if self.wants_own_wall {
            &[]
        } else {
            friends_walls
        };
        let wall = if context.abilities.reads_blocks && surroundings.is_none() {
            None
        } else {
            site.choose(surroundings.as_ref(), friends_walls)
        };
        let Some(wall) = wall else {
            let may_change = surroundings.is_some_and(|around| {
                around.world != gaze.world
                    || around.area != site.area()
                    || around.blocks.contains(&Block::Unknown)
            });
            if is_overdue || !may_change {
                self.give_up(context, "screen-no-room");
            } else {
                self.watch(context, Some(site.area()));
            }
            return;
        };
        if context.abilities.turns_players {
            let (yaw, pitch) = wall.angles_from(gaze.eyes);
            let player = self.player;
            context.effects.push(Effect::Turn { player, yaw, pitch });
        }
        self.surroundings = surroundings;
        self.wants_own_wall = false;
        self.show(context, wall);
    }

    /// What a report of a press means, unless it repeats one or is for the pen. It goes by the
    /// picture that the player saw.
    pub(super) fn press(&mut self, gaze: &Gaze, at_ms: u64) -> Option<Press<'_>> {
        let State::Shown(shown) = &self.state else {
            return None;
        };
        if !self.can_point {
            return None;
        }
        let Some(hit) = shown.hit(gaze, at_ms, self.surroundings.as_ref()) else {
            return shown.showed_menu_at(at_ms).then_some(Press::BesideMenu);
        };
        let is_new = self.clicks.is_new(at_ms, hit.pixel);
        let Some(tag) = hit.tag else {
            let spot = hit.spot?;
            return (is_new && self.screen.is_menu).then(|| Press::Menu(spot.to_owned()));
        };
        if let Some(area) = self.screen.pen_area {
            if area.contains(hit.pixel) {
                self.pen.press(at_ms, hit.pixel);
                return None;
            }
            if self.pen.is_still_held(at_ms) {
                return None;
            }
        }
        is_new.then_some(Press::Game(ScreenClick {
            player: self.player,
            spot: hit.spot,
            pixel: hit.pixel,
            at_ms,
            tag: tag.tag,
            reaction_ms: at_ms.saturating_sub(tag.since_ms),
        }))
    }

    pub(super) fn move_pen(&mut self, context: &Context, pose: &Pose) -> Option<StrokePart> {
        if !self.pen.is_down() {
            return None;
        }
        self.drew_at = Some(context.now);
        let pixel = match (self.shown(), Gaze::of(pose)) {
            (Some(shown), Some(gaze)) if !pose.has(Pose::JUMPED) => {
                shown.visible_pixel(&gaze, self.surroundings.as_ref())
            }
            _ => None,
        };
        self.pen.follow(context.now_ms, self.screen.pen_area, pixel)
    }

    /// The end of any stroke that they were drawing.
    pub(super) fn lift_pen(&mut self, context: &Context) -> Option<StrokePart> {
        self.pen.follow(context.now_ms, None, None)
    }

    fn is_faced(&self) -> bool {
        let (Some(shown), Some(gaze)) = (self.shown(), &self.last_gaze) else {
            return false;
        };
        shown
            .visible_pixel(gaze, self.surroundings.as_ref())
            .is_some_and(|pixel| shown.wall.bounds().inset(-TILE).contains(pixel))
    }

    fn show(&mut self, context: &mut Context, wall: Wall) {
        let shown = ShownScreen::new(self.player, context.now, wall);
        self.enter(context, State::Shown(Box::new(shown)));
    }

    pub(super) fn start_over(&mut self, context: &mut Context) {
        self.enter(context, State::Wanted { since: context.now });
        self.watch(context, None);
        self.surroundings = None;
    }

    fn give_up(&mut self, context: &mut Context, reason: &'static str) {
        self.put_away(context);
        // A menu by itself goes on in chat, where it needs all the lines.
        if self.room.is_none() {
            return;
        }
        let ask = text!("screen-button").color(Color::Green);
        let line = text!(reason, ask = ask.button("madang screen"));
        context.tell(self.player, &line.notice());
    }

    fn enter(&mut self, context: &mut Context, state: State) {
        if let State::Shown(shown) = replace(&mut self.state, state) {
            shown.take_down(context);
        }
        let is_away = self.is_away();
        if let Some(player) = context.players.get_mut(&self.player) {
            player.is_screen_away = is_away;
        }
    }

    fn watch(&mut self, context: &mut Context, area: Option<Area>) {
        if context.abilities.reads_blocks && replace(&mut self.watched, area) != area {
            let player = self.player;
            context.effects.push(Effect::WatchBlocks { player, area });
        }
    }
}
