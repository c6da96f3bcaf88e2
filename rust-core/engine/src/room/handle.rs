//! A game's hold on its room.

use std::any::Any;
use std::sync::Arc;

use rand::Rng;

use super::state::RoomState;
use super::verbs::{NEXT_ROOM, Verb};
use crate::config::VIDEO_ENABLED;
use crate::context::Context;
use crate::job::Owner;
use crate::rewards::Finish;
use crate::{
    Ballot, Clip, Color, GameResult, HasTime, Job, Language, PlayerId, Record, RecordKey, Request,
    Settings, Showing, Sound, Standing, Text, Tick, text,
};

/// Everything that a game can see and do during a step.
pub struct Room<'a> {
    pub(super) context: &'a mut Context,
    pub(super) state: &'a mut RoomState,
}

impl Room<'_> {
    /// The present tick.
    pub fn now(&self) -> Tick {
        self.context.now
    }

    /// The owner's settings. A reload may change them between steps.
    pub fn settings(&self) -> &Settings {
        &self.context.config.settings
    }

    /// The engine's seeded source of chance.
    pub fn rng(&mut self) -> &mut impl Rng {
        &mut self.context.rng
    }

    /// What the game made of its [`Content`](crate::Content). A reload may change it between steps.
    ///
    /// # Panics
    /// The game has none, or not of that type.
    pub fn content<T: Any + Send + Sync>(&self) -> Arc<T> {
        self.context
            .config
            .contents
            .of(self.state.info.id)
            .expect("the game's content has been read")
    }

    /// What was typed after the game's command, which
    /// [`Game::lobby_rules`](super::Game::lobby_rules) has accepted.
    pub fn choices(&self) -> &str {
        &self.state.choices
    }

    /// The members and their names, in the order of joining.
    pub fn members(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.state
            .members
            .iter()
            .map(|member| (member.player, member.name.as_str()))
    }

    /// The members who are online.
    pub fn present(&self) -> Vec<PlayerId> {
        self.state.present().collect()
    }

    /// Those who watch.
    pub fn spectators(&self) -> Vec<PlayerId> {
        self.state.audience.iter().map(|it| it.player).collect()
    }

    /// The members who are online and not idle: those who are worth waiting for.
    pub fn active(&self) -> Vec<PlayerId> {
        self.state.active(self.context)
    }

    /// Whether a player is idle. They may have been since an earlier game.
    pub fn is_idle(&self, player: PlayerId) -> bool {
        self.context.idleness.is_idle(player)
    }

    /// Reports that a member let their time run out. If they have neither turned their head nor
    /// done anything else after `since`, [`RoomEvent::Idle`](crate::RoomEvent::Idle) follows in this
    /// tick.
    pub fn missed_turn(&mut self, player: PlayerId, since: Tick) {
        self.context.idleness.suspect(player, since);
    }

    /// Whether too few members are left, so that the room is about to close.
    pub fn is_short(&self) -> bool {
        self.state.is_short()
    }

    /// A member's name, as it stands in a sentence.
    pub fn name(&self, player: PlayerId) -> Text {
        self.state.name(player)
    }

    /// The language of a player's client.
    pub fn language(&self, player: PlayerId) -> Option<Language> {
        self.context
            .players
            .get(&player)
            .map(|player| player.language)
    }

    /// `text` in plain words.
    pub fn say(&self, text: &Text, language: Language) -> String {
        self.context.config.catalogue.plain(text, language)
    }

    /// Shows one player a line, exactly as given.
    pub fn show(&mut self, player: PlayerId, line: &Text) {
        self.context.tell(player, line);
    }

    /// Gives one player a line of news.
    pub fn tell(&mut self, player: PlayerId, news: Text) {
        self.context.tell(player, &news.notice());
    }

    /// Gives one player a line of news that they must not miss: if they are offline, it waits for
    /// them.
    pub fn post(&mut self, player: PlayerId, news: Text) {
        self.context.post(player, news.notice());
    }

    /// A button for another game. The first to click it opens the room, and the rest join them.
    pub fn again_button(&self) -> Text {
        let join = Verb::Join.command(self.state.info).words(Language::English);
        text!("room-again-button")
            .color(Color::Green)
            .button(format!("{join} {NEXT_ROOM}"))
    }

    /// A button that leaves the room.
    pub fn leave_button(&self) -> Text {
        self.state.button(Verb::Leave, Color::Gray)
    }

    /// Gives every member a line of news.
    pub fn announce(&mut self, news: Text) {
        self.state.announce(self.context, news);
    }

    /// Gives every member but one a line of news. No spectator gets it, so it may hold a secret.
    pub fn announce_without(&mut self, player: PlayerId, news: Text) {
        let news = news.notice();
        for other in self.state.others(Some(player)) {
            self.context.tell(other, &news);
        }
    }

    /// Counts that a player did `what`, and says whether that is still rare enough for the others
    /// to hear of it. Ask before any news that one player could cause over and over.
    pub fn allows(&mut self, player: PlayerId, what: &'static str) -> bool {
        self.state.allows(self.context, player, what)
    }

    /// Shows one player a line above their hotbar.
    pub fn hint(&mut self, player: PlayerId, hint: &Text) {
        self.context.action_bar(player, hint);
    }

    /// Plays a sound to one player.
    pub fn sound(&mut self, player: PlayerId, sound: Sound) {
        self.context.sound(player, sound);
    }

    /// Plays a sound to every member.
    pub fn sound_for_all(&mut self, sound: Sound) {
        for member in self.state.onlookers() {
            self.context.sound(member.player, sound);
        }
    }

    /// How many milliseconds a member has had pictures with this [tag](crate::Screen::tagged), if
    /// their latest has it. A race is decided once everyone has had the best reaction time so far.
    pub fn ms_with_picture(&self, player: PlayerId, tag: u64) -> Option<u64> {
        let sent = self.context.players.get(&player)?.sent_tag?;
        (sent.tag == tag).then(|| self.context.now_ms.saturating_sub(sent.since_ms))
    }

    /// Whether a player sees the screen that the game declares, or is about to. They do not on a
    /// host without screens, or after [`RoomEvent::ScreenLost`](crate::RoomEvent::ScreenLost) until
    /// they ask for it.
    pub fn sees_screen(&self, player: PlayerId) -> bool {
        let player = self.context.players.get(&player);
        self.context.abilities.screens && player.is_some_and(|player| !player.is_screen_away)
    }

    /// Whether a player is online with the mod, on a server that shows video.
    pub fn sees_video(&self, player: PlayerId) -> bool {
        self.settings().flag(&VIDEO_ENABLED)
            && self
                .context
                .players
                .get(&player)
                .is_some_and(|it| it.viewer.is_some())
    }

    /// `clip`, starting now. It plays for each member for as long as their
    /// [`View::video`](super::View::video) has it.
    pub fn start_clip(&self, clip: Clip) -> Showing {
        Showing::new(clip, self.context.now_ms)
    }

    /// Opens a ballot, in place of any other. Its outcome arrives as
    /// [`RoomEvent::Verdict`](super::RoomEvent::Verdict).
    pub fn open_ballot(&mut self, ballot: Ballot) {
        self.state.put_question(self.context, ballot);
    }

    /// Counts a member as having nodded in the open ballot, as befits whoever proposed it.
    pub fn count_nod(&mut self, player: PlayerId) {
        if !self.state.ballots.is_on_stopping() {
            self.state.ballots.count_nod(self.context, player);
        }
    }

    /// Drops the open ballot, if there is one, with no verdict.
    pub fn cancel_ballot(&mut self) {
        self.state.ballots.cancel_question();
    }

    /// Keeps a record, in place of any other under that key.
    pub fn save(&mut self, key: RecordKey, record: Record) {
        self.context.requests.push(Request::Save { key, record });
    }

    /// Removes a record.
    pub fn forget(&mut self, key: RecordKey) {
        self.context.requests.push(Request::Forget { key });
    }

    /// Asks for a record, which arrives as [`RoomEvent::Loaded`](super::RoomEvent::Loaded) once
    /// storage can say.
    pub fn load(&mut self, key: RecordKey) {
        self.state.loading.push(key.clone());
        self.context.requests.push(Request::Load { key });
    }

    /// Stores the room for [`Game::resume`](super::Game::resume) to take up after a restart, or
    /// after every member has disconnected. It is kept until the game has a result or the room
    /// closes. `write` gives the game's record, in the format `version`, and runs off the tick.
    pub fn save_room(&mut self, version: u32, write: impl FnOnce() -> String + Send + 'static) {
        self.state.save(self.context, version, write);
    }

    /// Runs `work` off the tick. What it gives arrives as
    /// [`RoomEvent::Worked`](super::RoomEvent::Worked).
    pub fn work<T: Any + Send>(&mut self, work: impl FnOnce(HasTime<'_>) -> T + Send + 'static) {
        self.context.requests.push(Request::Work(Job::new(
            Owner::Room(self.state.number),
            work,
        )));
    }

    /// Has a member leave after this step, as if they had typed it.
    pub fn dismiss(&mut self, player: PlayerId) {
        self.state
            .dismissed
            .extend(self.state.member(player).map(|member| member.player));
    }

    /// Closes the room after this step.
    pub fn close(&mut self) {
        self.state.closed = true;
    }

    /// Keeps the result of a game, and leaves the room open. Only a `ranked` one counts for
    /// `/madang top` and earns rewards. A member who is not among `standings` has finished with no
    /// place.
    pub fn keep_result(&mut self, mut standings: Vec<Standing>, ranked: bool) {
        self.state.remove_saved(self.context);
        self.state.report_to_party(self.context, &standings);
        let kickers = std::mem::take(&mut self.state.kickers);
        let is_kicker = |standing: &Standing| kickers.contains(&standing.player);
        let ranked = ranked && !standings.iter().any(|it| it.won && is_kicker(it));
        standings.retain(|standing| !is_kicker(standing));
        for member in &self.state.members {
            let standing = standings.iter().find(|it| it.player == member.player);
            self.context.finishes.push(Finish {
                game: self.state.info.id,
                player: member.player,
                place: standing.map_or(0, |standing| standing.place),
                won: standing.is_some_and(|standing| standing.won),
                ranked,
            });
        }
        for winner in standings.iter().filter(|standing| standing.won) {
            if let Some(online) = self.context.players.get_mut(&winner.player) {
                online.wins.add_one();
            }
        }
        if !standings.is_empty() {
            self.context.requests.push(Request::KeepResult(GameResult {
                game: self.state.info.id,
                standings,
                ranked,
            }));
        }
    }
}
