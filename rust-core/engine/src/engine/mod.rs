//! The engine's one way in and one way out.

mod commands;
mod events;
mod idling;
mod screen_events;
mod settle;

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};
use std::mem::take;
use std::sync::Arc;
use std::time::SystemTime;

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use crate::command::Commands;
use crate::context::Context;
use crate::guide::Offers;
use crate::heads::Heads;
use crate::idle::Idleness;
use crate::menu::Menus;
use crate::music::MusicSync;
use crate::party::Parties;
use crate::practice::Practice;
use crate::render_cache::RenderCache;
use crate::rewards::Rewards;
use crate::room::Rooms;
use crate::scoreboard::{HELLO_CHANNEL, Scoreboard};
use crate::screens::Screens;
use crate::video::{VIDEO_CHANNEL, VideoSync};
use crate::{
    Abilities, Answer, Command, Config, Declarations, DeclaredCommand, DeclaredPermission, Effect,
    Event, Game, Language, Permission, PlayerId, Pose, Request, Score, Snapshot, Text, Tick, Ticks,
    Timed, Voice, text,
};

/// In characters, for chat and commands alike: four times what a client lets anyone type.
pub(crate) const LONGEST_LINE: usize = 1024;

/// What an engine is made of.
pub struct Setup {
    /// The games on offer.
    pub games: Vec<Arc<dyn Game>>,
    /// Commands that someone else carries out. They are parsed, completed and listed like any
    /// other, and come out as [`Request::ServiceCommand`].
    pub service_commands: &'static [Command],
    /// What the host can do.
    pub abilities: Abilities,
    /// All chance follows from this.
    pub seed: [u8; 32],
    /// The present date, by which what was stored is known to be old.
    pub date: SystemTime,
    /// What the owner has decided.
    pub config: Config,
}

/// All that happened since the last tick.
#[derive(Default)]
pub struct Input<'a> {
    /// The host's monotonic clock, in milliseconds.
    pub now_ms: u64,
    /// One for each watched player.
    pub poses: &'a [Pose],
    /// One for each watched cell.
    pub scores: &'a [Score],
    /// From the host, in order of arrival.
    pub events: Vec<Timed>,
    /// From the services.
    pub answers: Vec<Answer>,
}

/// All that follows from a tick.
#[derive(Default)]
pub struct Output {
    /// For the host.
    pub effects: Vec<Effect>,
    /// For the services.
    pub requests: Vec<Request>,
    /// A new snapshot, if the last one may be out of date.
    pub snapshot: Option<Arc<Snapshot>>,
}

/// Everything that Madang decides, with no clock, socket or thread in it.
pub struct Engine {
    context: Context,
    commands: Arc<Commands>,
    rooms: Rooms,
    parties: Parties,
    heads: Heads,
    practice: Practice,
    scoreboard: Scoreboard,
    rewards: Rewards,
    video: VideoSync,
    music: MusicSync,
    screens: Screens,
    menus: Menus,
    offers: Offers,
    /// Of those online, shared by every snapshot until someone joins or quits.
    names: OnceCell<Arc<[String]>>,
    /// As last declared to the services.
    voices: BTreeMap<PlayerId, Voice>,
    /// When some title or bar must next be sent again.
    hud_due: Option<Tick>,
    /// Time alone can change nothing, so a tick has only to look at what it is brought.
    is_asleep: bool,
}

impl Engine {
    /// An engine with nobody online.
    pub fn new(
        Setup {
            games,
            service_commands,
            abilities,
            seed,
            date,
            config,
        }: Setup,
    ) -> Self {
        Self {
            context: Context {
                now: Tick::default(),
                now_ms: 0,
                started_at: date,
                started_ms: 0,
                players: BTreeMap::new(),
                idleness: Idleness::default(),
                config,
                abilities,
                rng: ChaCha12Rng::from_seed(seed),
                effects: Vec::new(),
                requests: Vec::new(),
                rendered: RenderCache::default(),
                waiting_lines: VecDeque::new(),
                party_results: Vec::new(),
                finishes: Vec::new(),
                changed: true,
            },
            commands: Arc::new(Commands::new(&games, service_commands)),
            scoreboard: Scoreboard::new(&games, abilities),
            offers: Offers::new(&games),
            rooms: Rooms::new(games),
            parties: Parties::default(),
            rewards: Rewards::default(),
            heads: Heads::default(),
            practice: Practice::default(),
            video: VideoSync::default(),
            music: MusicSync::default(),
            screens: Screens::default(),
            menus: Menus::default(),
            names: OnceCell::new(),
            voices: BTreeMap::new(),
            hud_due: None,
            is_asleep: false,
        }
    }

    /// What the host must register.
    pub fn declarations(&self) -> Declarations {
        let config = &self.context.config;
        let commands = self.commands.labels().into_iter().map(|(name, entry)| {
            let language = if name.is_ascii() {
                Language::English
            } else {
                Language::Korean
            };
            DeclaredCommand {
                name,
                description: config.catalogue.plain(&entry.description(), language),
            }
        });
        let permission = |name: String, description: Text, everyone| DeclaredPermission {
            name,
            description: config
                .catalogue
                .plain(&description, config.console_language()),
            everyone,
        };
        let mut permissions = vec![
            permission(
                Permission::Play.node().into(),
                text!("permission-play"),
                true,
            ),
            permission(
                Permission::Admin.node().into(),
                text!("permission-admin"),
                false,
            ),
        ];
        for info in self.rooms.games().iter().map(|game| game.info()) {
            let description = text!("permission-game", game = info.name());
            permissions.push(permission(info.permission_node(), description, true));
        }
        Declarations {
            commands: commands.collect(),
            permissions,
            channels: vec![HELLO_CHANNEL, VIDEO_CHANNEL],
        }
    }

    /// Runs one tick. When nothing happens in it, it allocates nothing.
    ///
    /// A panic in a game ends that room. After any other, the engine must be thrown away.
    #[inline]
    pub fn tick(&mut self, input: Input<'_>) -> Output {
        if self.context.now == Tick::default() {
            self.context.started_ms = input.now_ms;
        }
        self.context.now = self.context.now + Ticks(1);
        self.context.now_ms = input.now_ms;
        self.scoreboard.read(&mut self.context, input.scores);
        if self.is_asleep
            && !self.context.changed
            && input.events.is_empty()
            && input.answers.is_empty()
        {
            return Output::default();
        }
        self.step(input)
    }

    fn step(
        &mut self,
        Input {
            poses,
            mut events,
            answers,
            ..
        }: Input<'_>,
    ) -> Output {
        // A host reads the blocks after the presses that they are to judge.
        for timed in events.extract_if(.., |timed| matches!(timed.event, Event::Blocks { .. })) {
            self.on_event(timed);
        }
        for timed in events {
            self.on_event(timed);
        }
        for answer in answers {
            self.on_answer(answer);
        }
        let gestures = self.heads.read(poses, self.context.now);
        self.wake_those_who_moved();
        for gestured in gestures {
            self.on_gesture(gestured);
        }
        self.practice.tick(&mut self.context, &self.heads);
        let poses = self.heads.players().zip(poses);
        let followed = self.screens.follow(&mut self.context, poses);
        self.on_followed(followed);
        self.menus.tick(&mut self.context);
        self.scoreboard
            .tick_games(&mut self.context, &mut self.rooms);
        self.rooms.tick(&mut self.context);
        self.judge_missed_turns();
        self.parties.tick(&mut self.context, &mut self.rooms);
        self.music.tick(&mut self.context);
        self.video.tick(&mut self.context);
        self.scoreboard.ballot().tick(&mut self.context);
        let output = self.output();
        // One term for each line above that acts without being asked. Practice, screens and menus
        // need a head.
        self.is_asleep = self.heads.is_empty()
            && self.rooms.is_empty()
            && self.parties.is_idle()
            && self.music.is_idle()
            && self.video.is_idle()
            && self.scoreboard.is_idle()
            && self.hud_due.is_none();
        output
    }

    /// The picture that a player was last sent, unless another is being painted.
    pub fn picture(&self, player: PlayerId) -> Option<&madang_render::Picture> {
        self.screens.picture(player)
    }

    /// Takes new settings and messages. Games go on unless they have been disabled, and timers that
    /// are running keep their length.
    pub fn reconfigure(&mut self, config: Config) {
        self.context.config = config;
        self.rooms.put_away_disabled(&mut self.context);
        self.screens.outdate(|_| true);
        self.context.changed = true;
        for player in self.context.players.values_mut() {
            player.hud.refresh(self.context.now);
        }
    }

    /// Ends every room and ballot, so that no title, bar, screen, pack or deafen is left behind.
    /// `is_saved` says whether all that the games have saved so far has reached a disk.
    pub fn shut_down(&mut self, is_saved: bool) -> Output {
        self.rooms.set_saving(&mut self.context, is_saved);
        self.rooms.close_all(&mut self.context);
        self.parties.close_all(&mut self.context, &mut self.rooms);
        self.practice.close_all(&mut self.context);
        self.menus = Menus::default();
        self.scoreboard.ballot().abandon();
        self.video.stop_all();
        MusicSync::shut_down(&mut self.context);
        self.context.changed = true;
        self.output()
    }

    fn output(&mut self) -> Output {
        let snapshot = self.settle();
        self.screens.refresh(&mut self.context);
        self.context.rendered.forget();
        Output {
            effects: take(&mut self.context.effects),
            requests: take(&mut self.context.requests),
            snapshot,
        }
    }
}
