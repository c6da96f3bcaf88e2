//! What a game gives the engine. Recruiting, hosts, absences, ballots, titles and deafening come
//! with the room.

use std::any::Any;
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::Room;
use crate::{
    Bar, ChatRules, Command, Content, Gestured, Guide, Hearing, Language, MediaLibrary, Messages,
    Music, Name, PackControl, PackStatus, PlayerId, Programme, Record, RecordKey, Screen,
    ScreenClick, Setting, Sidebar, Tally, Text, Tick, Title, Verdict, Voice, text,
};

/// A kind of game.
pub trait Game: Send + Sync {
    /// What the engine needs to know before anyone plays.
    fn info(&self) -> &'static GameInfo;

    /// Begins a game among the room's members, of whom some may be away.
    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play>;

    /// Whether a chat line is a move in this game rather than talk. While the game has a room, such
    /// a line is never shown to anyone, whoever types it.
    fn claims(&self, _line: &str) -> bool {
        false
    }

    /// What a room is for, given the `choices` that were typed after the game's command.
    ///
    /// # Errors
    /// What could have been typed instead.
    fn lobby_rules(&self, _choices: &str) -> Result<LobbyRules, Text> {
        Ok(LobbyRules::of(self.info()))
    }

    /// The words that may be among those choices, for completion. With none, the command takes no
    /// choices.
    fn choices(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// What the menu offers to choose, given the `choices` so far.
    fn menu_options(&self, _choices: &str) -> Vec<MenuOption> {
        Vec::new()
    }

    /// Its picture and its pages of rules.
    fn guide(&self) -> Option<&'static Guide> {
        None
    }

    /// The flag by which an owner turns it off, if it has one.
    fn switch(&self) -> Option<&'static Setting> {
        None
    }

    /// Whether others may watch. [`Play::view`] is then asked about them too.
    fn has_audience(&self) -> bool {
        false
    }

    /// Takes up a game that was [saved](Room::save_room), unless this version cannot read it.
    fn resume(&self, _room: &mut Room<'_>, _record: &Record) -> Option<Box<dyn Play>> {
        None
    }

    /// Its data files, if it has any.
    fn content(&self) -> Option<&'static Content> {
        None
    }

    /// Its folder of songs or videos, if it has one.
    fn media_library(&self) -> Option<Arc<dyn MediaLibrary>> {
        None
    }

    /// Its part in the datapack contract, if a pack may follow its rounds.
    fn pack_control(&self) -> Option<PackControl> {
        None
    }

    /// Messages that it shares with other games.
    fn shared_messages(&self) -> Vec<Messages> {
        Vec::new()
    }
}

impl dyn Game + '_ {
    /// [`Game::lobby_rules`]. No room is there to end if that panics, so the choices are refused.
    pub(crate) fn checked_lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        catch_unwind(AssertUnwindSafe(|| self.lobby_rules(choices)))
            .unwrap_or_else(|_| Err(text!("menu-no-option")))
    }
}

/// A game's mode, or one of its options, as the menu shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuOption {
    /// What it is called.
    pub name: Text,
    /// What it can be.
    pub values: Vec<MenuValue>,
    /// The index of the value in force.
    pub chosen: usize,
}

/// One value of a [`MenuOption`].
#[derive(Clone, Debug, PartialEq)]
pub struct MenuValue {
    /// What it is called.
    pub label: Text,
    /// What chooses it, such as `hands=3`. It is added to the choices, where a later word wins.
    pub word: String,
}

/// What one room is for.
#[derive(Clone, Debug)]
pub struct LobbyRules {
    /// The game's name, with whatever was chosen.
    pub name: Text,
    /// How many can play. The game starts by itself when the room is full.
    pub players: RangeInclusive<usize>,
    /// How many it takes to start unasked, once the time for recruiting is up.
    pub quorum: usize,
    /// Whether it deafens players, and so may need them linked.
    pub deafens: bool,
    /// Whether it is played on a screen. Chat would lie over that, so who joins is then told above
    /// the hotbar.
    pub has_screen: bool,
    /// What else the host should know while they wait.
    pub notes: Vec<Text>,
}

impl LobbyRules {
    /// Those of a game in which nothing is chosen.
    pub fn of(info: &GameInfo) -> Self {
        Self {
            name: info.name(),
            players: info.players.clone(),
            quorum: *info.players.start(),
            deafens: info.deafens,
            has_screen: false,
            notes: Vec::new(),
        }
    }
}

/// The facts about a [`Game`].
#[derive(Debug)]
pub struct GameInfo {
    /// Its name in code and in storage. The messages `<id>-name` and `help-<id>` name and describe
    /// it.
    pub id: &'static str,
    /// The command that opens a room of it.
    pub label: Name,
    /// How many can play.
    pub players: RangeInclusive<usize>,
    /// [`LobbyRules::deafens`], unless the choices say otherwise.
    pub deafens: bool,
    /// The objective that shows each player's [`View::score`].
    pub objective: Option<&'static str>,
    /// Its commands for use during play; they arrive as [`RoomEvent::Command`]. Games may share an
    /// id.
    pub commands: &'static [Command],
    /// Its section of the config.
    pub settings: &'static [Setting],
    /// Its messages.
    pub messages: Messages,
}

impl GameInfo {
    /// The game's name.
    pub fn name(&self) -> Text {
        text!(format!("{}-name", self.id))
    }
}

/// One game in progress. A panic in any of these methods ends its room and nothing else.
pub trait Play: Send {
    /// Moves the game on.
    ///
    /// # Errors
    /// Why the player behind a command or a chat line is refused. They alone are told.
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text>;

    /// When it next wants [`RoomEvent::Deadline`].
    fn deadline(&self) -> Option<Tick>;

    /// How things stand for one member.
    fn view(&self, player: PlayerId) -> View;

    /// Whose chat reaches whom, while the game has anything to keep from anyone.
    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        None
    }

    /// Whether nothing is left but to look at the result. A member who starts another game then
    /// simply leaves.
    fn is_over(&self) -> bool {
        false
    }

    /// Whether it goes on with fewer members than it takes to start. If not, its room then closes.
    fn plays_short_handed(&self) -> bool {
        false
    }

    /// Whether someone who asks to join now becomes a member. If not, they watch.
    fn takes_latecomers(&self) -> bool {
        false
    }

    /// What it means when a member types `stop`.
    fn stop(&self) -> Stop {
        Stop::Ballot
    }
}

/// What a member's `stop` means once the game has begun. The console, a datapack and an admin who
/// is not playing always close the room at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The members vote on closing the room. Its only member needs no vote.
    Ballot,
    /// The game gets [`RoomEvent::Resignation`], and the room stays open.
    Resignation,
    /// The room closes.
    AtOnce,
}

/// What moves a game on.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum RoomEvent<'a> {
    /// [`Play::deadline`] has come.
    Deadline,
    /// A member typed the one of [`GameInfo::commands`] that has this `id`.
    Command {
        player: PlayerId,
        id: &'static str,
        arguments: &'a str,
    },
    /// A member's line was hidden: nobody has seen it, and nobody will unless the game
    /// [relays](Room::relay) it.
    Chat { player: PlayerId, line: &'a str },
    /// A member who is not voting nodded or shook their head.
    Gesture(Gestured),
    /// A member clicked on their screen.
    Click(ScreenClick<'a>),
    /// A member drew with their [pen](Screen::with_pen). `points` are the pixels that are new since
    /// the last such event, and go on from its points unless that one `is_finished`. It comes at
    /// most once a tick, and a stroke has at most 1,200 points. Taking their whole screen away
    /// ends a stroke with no event.
    Stroke {
        player: PlayerId,
        points: &'a [(i32, i32)],
        is_finished: bool,
    },
    /// There was no room for a member's screen, or they walked away from it. They can still type.
    ScreenLost(PlayerId),
    /// What is stored under a key that the game asked for with [`Room::load`].
    Loaded {
        key: &'a RecordKey,
        record: Option<&'a Record>,
    },
    /// What came of [`Room::work`], or a report of [`Room::work_with_media`].
    Worked(&'a dyn Any),
    /// A member's client has finished with the pack in their [`View::music`].
    Pack {
        player: PlayerId,
        status: PackStatus,
    },
    /// The room's ballot is over.
    Verdict { verdict: Verdict, tally: &'a Tally },
    /// News of a member whose [`View::voice`] is deaf.
    Hearing { player: PlayerId, hearing: Hearing },
    /// A member disconnected. They keep their place for a while.
    Away(PlayerId),
    /// A member is online but not playing, and is to be passed over: see [`Room::missed_turn`].
    Idle(PlayerId),
    /// One who was away came back in time, or one who was idle has moved.
    Back(PlayerId),
    /// A [latecomer](Play::takes_latecomers) is now a member, to be dealt in at the next chance.
    /// They may have watched this game, or played in it and left. If the step refuses, they watch
    /// instead, and no [`Self::Left`] follows.
    Joined(PlayerId),
    /// A player is no longer a member.
    Left(PlayerId),
    /// A member typed `stop`, and [`Play::stop`] says that this resigns.
    Resignation(PlayerId),
    /// The room is closing for good before the game is over, so any places that have been earned
    /// should be kept. Nothing follows.
    Closing,
}

/// How things stand for one member. The engine makes it so, and undoes it when they leave or the
/// room closes.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The title that they see.
    pub title: Option<Title>,
    /// The bar that they see, unless they are voting.
    pub bar: Option<Bar>,
    /// The scores that they see at the side. A game makes it once for all who see the same.
    pub sidebar: Option<Arc<Sidebar>>,
    /// The wall of maps in front of them.
    pub screen: Option<Screen>,
    /// Whether they should be deaf or mute on Discord. Open chat does not reach the deaf either.
    pub voice: Voice,
    /// Their score in [`GameInfo::objective`].
    pub score: i32,
    /// The clip that they see if they have the mod (see [`Room::start_clip`]), and the one to fetch
    /// ahead.
    pub video: Programme,
    /// The resource pack that they should have, and the sound of it that they hear.
    pub music: Music,
    /// The round that the game has reached, from 1, and how many it has.
    pub round: (u32, u32),
}

impl View {
    /// Becomes `new`. A title or bar that says the same is kept: it is compared with its clone on
    /// the player's screen whenever anything happens on the server.
    pub(super) fn renew(&mut self, new: Self) {
        let old = std::mem::replace(self, new);
        if old.title == self.title {
            self.title = old.title;
        }
        if old.bar == self.bar {
            self.bar = old.bar;
        }
    }
}
