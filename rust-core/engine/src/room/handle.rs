//! A game's hold on its room.

use std::any::Any;
use std::sync::Arc;

use rand::Rng;

use super::party::Party;
use super::verbs::{NEXT_ROOM, Verb};
use crate::config::VIDEO_ENABLED;
use crate::job::Owner;
use crate::stage::Stage;
use crate::{
    Clip, Color, GameResult, HasTime, Job, Language, PlayerId, Record, RecordKey, Request,
    Settings, Showing, Sound, Standing, Text, Tick, text,
};

/// Everything that a game can see and do during a step.
pub struct Room<'a> {
    pub(super) stage: &'a mut Stage,
    pub(super) party: &'a mut Party,
}

impl Room<'_> {
    /// The present tick.
    pub fn now(&self) -> Tick {
        self.stage.now
    }

    /// The owner's settings. A reload may change them between steps.
    pub fn settings(&self) -> &Settings {
        &self.stage.config.settings
    }

    /// The engine's seeded source of chance.
    pub fn rng(&mut self) -> &mut impl Rng {
        &mut self.stage.rng
    }

    /// What the game made of its [`Content`](crate::Content). A reload may change it between steps.
    ///
    /// # Panics
    /// The game has none, or not of that type.
    pub fn content<T: Any + Send + Sync>(&self) -> Arc<T> {
        self.stage
            .config
            .contents
            .of(self.party.about.id)
            .expect("the game's content has been read")
    }

    /// What was typed after the game's command, which [`Game::terms`](super::Game::terms) has accepted.
    pub fn choices(&self) -> &str {
        &self.party.choices
    }

    /// The members and their names, in the order of joining.
    pub fn members(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.party
            .members
            .iter()
            .map(|member| (member.player, member.name.as_str()))
    }

    /// The members who are online.
    pub fn present(&self) -> Vec<PlayerId> {
        self.party.present().collect()
    }

    /// Whether too few members are left, so that the room is about to close.
    pub fn is_short(&self) -> bool {
        self.party.is_short()
    }

    /// A member's name, as it stands in a sentence.
    pub fn name(&self, player: PlayerId) -> Text {
        self.party.name(player)
    }

    /// The language of a player's client.
    pub fn language(&self, player: PlayerId) -> Option<Language> {
        self.stage
            .players
            .get(&player)
            .map(|player| player.language)
    }

    /// `text` in plain words.
    pub fn say(&self, text: &Text, language: Language) -> String {
        self.stage.config.catalogue.plain(text, language)
    }

    /// Shows one player a line, exactly as given.
    pub fn show(&mut self, player: PlayerId, line: &Text) {
        self.stage.tell(player, line);
    }

    /// Gives one player a line of news.
    pub fn tell(&mut self, player: PlayerId, news: Text) {
        self.stage.tell(player, &news.notice());
    }

    /// Gives one player a line of news that they must not miss: if they are offline, it waits for them.
    pub fn post(&mut self, player: PlayerId, news: Text) {
        self.stage.post(player, news.notice());
    }

    /// A button for another game. The first to click it opens the room, and the rest join them.
    pub fn again_button(&self) -> Text {
        let join = Verb::Join
            .command(self.party.about)
            .words(Language::English);
        text!("room-again-button")
            .color(Color::Green)
            .button(format!("{join} {NEXT_ROOM}"))
    }

    /// A button that leaves the room.
    pub fn leave_button(&self) -> Text {
        self.party.button(Verb::Leave, Color::Gray)
    }

    /// Gives every member a line of news.
    pub fn announce(&mut self, news: Text) {
        self.party.announce(self.stage, news);
    }

    /// Gives every member but one a line of news.
    pub fn announce_without(&mut self, player: PlayerId, news: Text) {
        let news = news.notice();
        self.party
            .others(Some(player))
            .into_iter()
            .for_each(|other| self.stage.tell(other, &news));
    }

    /// Counts that a player did `what`, and says whether that is still rare enough for the others
    /// to hear of it. Ask before any news that one player could cause over and over.
    pub fn allows(&mut self, player: PlayerId, what: &'static str) -> bool {
        self.party.allows(self.stage, player, what)
    }

    /// Shows one player a line above their hotbar.
    pub fn hint(&mut self, player: PlayerId, hint: &Text) {
        self.stage.action_bar(player, hint);
    }

    /// Plays a sound to one player.
    pub fn sound(&mut self, player: PlayerId, sound: Sound) {
        self.stage.sound(player, sound);
    }

    /// Plays a sound to every member.
    pub fn sound_for_all(&mut self, sound: Sound) {
        self.party
            .onlookers()
            .for_each(|member| self.stage.sound(member.player, sound));
    }

    /// Whether a player is online with the mod, on a server that shows video.
    pub fn sees_video(&self, player: PlayerId) -> bool {
        self.settings().flag(&VIDEO_ENABLED)
            && self
                .stage
                .players
                .get(&player)
                .is_some_and(|it| it.viewer.is_some())
    }

    /// `clip`, starting now. It plays for each member for as long as their [`View::video`](super::View::video) has it.
    pub fn roll(&self, clip: Clip) -> Showing {
        Showing::new(clip, self.stage.now_ms)
    }

    /// Puts `question` to every member but any `subject`, who sees nothing of it. The outcome arrives as
    /// [`Happening::Verdict`](super::Happening::Verdict).
    pub fn open_ballot(&mut self, question: Text, subject: impl Into<Option<PlayerId>>) {
        self.party
            .put_question(self.stage, question, subject.into());
    }

    /// Counts a member as having nodded in the open ballot, as befits whoever proposed it.
    pub fn count_nod(&mut self, player: PlayerId) {
        if !self.party.ballots.is_on_stopping() {
            self.party.ballots.count_nod(self.stage, player);
        }
    }

    /// Drops the open ballot, if there is one, with no verdict.
    pub fn cancel_ballot(&mut self) {
        self.party.ballots.cancel_question();
    }

    /// Keeps a record, in place of any other under that key.
    pub fn save(&mut self, key: RecordKey, record: Record) {
        self.stage.requests.push(Request::Save { key, record });
    }

    /// Removes a record.
    pub fn forget(&mut self, key: RecordKey) {
        self.stage.requests.push(Request::Forget { key });
    }

    /// Asks for a record, which arrives as [`Happening::Loaded`](super::Happening::Loaded) once storage can say.
    pub fn load(&mut self, key: RecordKey) {
        self.party.loading.push(key.clone());
        self.stage.requests.push(Request::Load { key });
    }

    /// Stores the room with `record` as its game, for [`Game::resume`](super::Game::resume) to take up after a restart
    /// or after every member has disconnected. It is kept until the game has a result or the room closes.
    pub fn shelve(&mut self, record: Record) {
        self.party.shelve(self.stage, record);
    }

    /// Runs `work` off the tick. What it gives arrives as [`Happening::Worked`](super::Happening::Worked).
    pub fn work<T: Any + Send>(&mut self, work: impl FnOnce(HasTime<'_>) -> T + Send + 'static) {
        self.stage.requests.push(Request::Work(Job::new(
            Owner::Room(self.party.number),
            work,
        )));
    }

    /// Has a member leave after this step, as if they had typed it.
    pub fn dismiss(&mut self, player: PlayerId) {
        self.party
            .dismissed
            .extend(self.party.member(player).map(|member| member.player));
    }

    /// Closes the room after this step.
    pub fn close(&mut self) {
        self.party.closed = true;
    }

    /// Keeps the result of a game, and leaves the room open. Only a `ranked` one counts for
    /// `/madang top`. A member who is not among `standings` has finished with no place.
    pub fn keep_result(&mut self, standings: Vec<Standing>, ranked: bool) {
        self.party.unshelve(self.stage);
        for member in &self.party.members {
            if let Some(player) = self.stage.players.get_mut(&member.player) {
                let standing = standings.iter().find(|it| it.player == member.player);
                player.rank = Some(standing.map_or(0, |standing| standing.place));
            }
        }
        if !standings.is_empty() {
            self.stage.requests.push(Request::KeepResult(GameResult {
                game: self.party.about.id,
                standings,
                ranked,
            }));
        }
    }
}
