//! A make-believe server around the real engine, so that a test reads as a scene: who does what,
//! some ticks pass, who sees what. Players go by name, and nod by really moving their heads.
//!
//! ```
//! let mut scene = madang_testkit::Scene::new(Vec::new());
//! scene.join("Alex");
//! scene.command("Alex", "yes");
//! scene.assert_told("Alex", "Nobody is asking for your vote");
//! ```

#![forbid(unsafe_code)]

mod acts;
mod client;
mod host;
mod maps;
pub mod shared;
mod world;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use client::{Client, ShownBar, ShownTitle};
use madang_engine::{
    Abilities, Answer, Catalogue, Cell, Config, Contents, Engine, Game, GameResult, Hearing,
    Permissions, PlayerId, Pose, Record, RecordKey, Request, SettingValue, Settings, Setup,
    Snapshot, Text, Tick, Timed, Voice, built_in_messages,
};
pub use maps::Maps;
use uuid::Uuid;
use world::Watch;
pub use world::World;

/// The server, its players and its services.
pub struct Scene {
    engine: Engine,
    games: Vec<Arc<dyn Game>>,
    abilities: Abilities,
    config: Config,
    snapshot: Arc<Snapshot>,
    started_at: SystemTime,
    ticks: u64,
    events: Vec<Timed>,
    answers: Vec<Answer>,
    actors: BTreeMap<PlayerId, Actor>,
    watched_players: Vec<PlayerId>,
    watched_cells: Vec<Cell>,
    watched_areas: BTreeMap<PlayerId, Watch>,
    voices: BTreeMap<PlayerId, Voice>,
    /// It matters only on a host that [reads blocks](Abilities::reads_blocks).
    pub world: World,
    /// The scores of each objective that exists.
    pub board: BTreeMap<String, BTreeMap<String, i32>>,
    /// How many scores the engine has written.
    pub writes: usize,
    /// How Discord answers a deafen, if it does.
    pub discord: Option<Hearing>,
    /// The results that were kept.
    pub results: Vec<GameResult>,
    /// What was offered to the owner's Discord channel.
    pub announced: Vec<Text>,
    /// The commands that the engine has had the console run.
    pub commands_run: Vec<String>,
    /// The records that are stored.
    pub records: HashMap<RecordKey, Record>,
    /// The rooms that are stored, each with its members.
    pub saved_rooms: BTreeMap<String, (Vec<PlayerId>, Record)>,
    /// Whether records are served at once. If not, their requests are left in [`Self::requests`].
    pub has_storage: bool,
    /// The same for saving rooms.
    pub saves_rooms: bool,
    /// The requests that the scene does not serve itself.
    pub requests: Vec<Request>,
    /// What the console was shown, open chat included.
    pub console: Client,
}

struct Actor {
    name: String,
    online: bool,
    permissions: Permissions,
    pose: Pose,
    client: Client,
}

/// The id of the player with this name.
pub fn id(name: &str) -> PlayerId {
    let mut bytes = [0; 16];
    for (slot, byte) in bytes.iter_mut().zip(name.bytes()) {
        *slot = byte;
    }
    PlayerId(Uuid::from_bytes(bytes))
}

impl Scene {
    /// An empty server with these games, custom clicks, default settings and a Discord that deafens
    /// at once.
    pub fn new(games: Vec<Arc<dyn Game>>) -> Self {
        Self::with(
            games,
            Abilities {
                custom_clicks: true,
                partial_maps: true,
                adds_scores: true,
                filters_chat: true,
                screens: true,
                ..Abilities::default()
            },
            0,
        )
    }

    /// The same on another kind of host, or with other luck.
    pub fn with(games: Vec<Arc<dyn Game>>, abilities: Abilities, seed: u8) -> Self {
        Self::on(SystemTime::UNIX_EPOCH, games, abilities, seed)
    }

    fn on(date: SystemTime, games: Vec<Arc<dyn Game>>, abilities: Abilities, seed: u8) -> Self {
        let catalogue = Arc::new(
            Catalogue::new(&built_in_messages(&games), &[]).expect("there are no overrides"),
        );
        let config = Config {
            settings: Settings::default(),
            catalogue,
            contents: Contents::built_in(&games),
            discord: false,
        };
        let engine = Engine::new(Setup {
            games: games.clone(),
            service_commands: &[],
            abilities,
            seed: [seed; 32],
            date,
            config: config.clone(),
        });
        Self {
            snapshot: engine.snapshot(),
            engine,
            games,
            abilities,
            config,
            started_at: date,
            ticks: 0,
            events: Vec::new(),
            answers: Vec::new(),
            actors: BTreeMap::new(),
            watched_players: Vec::new(),
            watched_cells: Vec::new(),
            watched_areas: BTreeMap::new(),
            voices: BTreeMap::new(),
            world: World::default(),
            board: BTreeMap::new(),
            writes: 0,
            discord: Some(Hearing::Deaf),
            results: Vec::new(),
            announced: Vec::new(),
            commands_run: Vec::new(),
            records: HashMap::new(),
            saved_rooms: BTreeMap::new(),
            has_storage: true,
            saves_rooms: true,
            requests: Vec::new(),
            console: Client::default(),
        }
    }

    /// The server is killed and started again, with what it had stored and with nobody online.
    pub fn restart(&mut self) {
        self.restart_after(Duration::ZERO);
    }

    /// The same, with the server down for so long.
    pub fn restart_after(&mut self, downtime: Duration) {
        let date = self.started_at + Duration::from_millis(self.ticks * 50) + downtime;
        let mut fresh = Self::on(date, self.games.clone(), self.abilities, self.ticks as u8);
        fresh.reconfigure(|config| *config = self.config.clone());
        let old = std::mem::replace(self, fresh);
        self.records = old.records;
        self.saved_rooms = old.saved_rooms;
        self.results = old.results;
        self.board = old.board;
        self.world = old.world;
    }

    /// Changes the config, as a reload does.
    pub fn reconfigure(&mut self, change: impl FnOnce(&mut Config)) {
        change(&mut self.config);
        self.engine.reconfigure(self.config.clone());
    }

    /// Changes one setting.
    pub fn set(&mut self, key: &'static str, value: SettingValue) {
        self.reconfigure(|config| config.settings.set(key, value));
    }

    /// What a player sees and has seen.
    pub fn client(&mut self, name: &str) -> &mut Client {
        &mut self.actor(name).client
    }

    /// Forgets the chat and sounds so far, so that what follows can be checked alone.
    pub fn clear_chat(&mut self) {
        for actor in self.actors.values_mut() {
            actor.client.clear_chat();
        }
        self.console.clear_chat();
    }

    /// Checks that a line of a player's chat holds `part`.
    #[track_caller]
    pub fn assert_told(&mut self, name: &str, part: &str) {
        let client = self.client(name);
        assert!(
            client.was_told(part),
            "{name} was not told {part:?}, but:\n{}",
            client.transcript()
        );
    }

    /// Checks that nothing ever sent to a player holds `part`, whether or not it would show.
    #[track_caller]
    pub fn assert_never_sent(&mut self, name: &str, part: &str) {
        let sent = self
            .client(name)
            .wire
            .iter()
            .find(|effect| effect.contains(part));
        assert!(sent.is_none(), "{name} was sent {part:?} in {sent:?}");
    }

    /// One player does `acts` twenty times over, within the limit on commands, and this checks that
    /// `reader` gets at most `most` lines. An act is a command, `(quit)` or `(join)`.
    #[track_caller]
    pub fn assert_no_flood(&mut self, name: &str, reader: &str, acts: &[&str], most: usize) {
        self.clear_chat();
        for act in acts.repeat(20) {
            match act {
                "(quit)" => self.quit(name),
                "(join)" => self.join(name),
                line => self.command(name, line),
            }
            self.tick();
        }
        let client = self.client(reader);
        assert!(client.chat.len() <= most, "{}", client.transcript());
    }

    /// The names of those who should be deaf now.
    pub fn deaf(&self) -> Vec<&str> {
        self.names_by_voice(|voice| voice.deaf)
    }

    /// The names of those who should be mute now.
    pub fn muted(&self) -> Vec<&str> {
        self.names_by_voice(|voice| voice.mute)
    }

    /// The present tick.
    pub fn now(&self) -> Tick {
        Tick(self.ticks)
    }

    /// The names of those whose poses are being read.
    pub fn watched(&self) -> Vec<&str> {
        self.watched_players
            .iter()
            .map(|player| self.actors[player].name.as_str())
            .collect()
    }

    /// A score on the board.
    pub fn score(&self, objective: &str, holder: &str) -> Option<i32> {
        self.board.get(objective)?.get(holder).copied()
    }

    /// Creates objectives, as a pack's load function does.
    pub fn create(&mut self, objectives: &[&str]) {
        for &objective in objectives {
            self.board.entry(objective.to_owned()).or_default();
        }
    }

    /// Sets a score, as a pack does.
    pub fn set_score(&mut self, objective: &str, holder: &str, value: i32) {
        self.board
            .get_mut(objective)
            .expect("the objective exists")
            .insert(holder.to_owned(), value);
    }

    fn names_by_voice(&self, is_wanted: impl Fn(Voice) -> bool) -> Vec<&str> {
        self.voices
            .iter()
            .filter(|(_, voice)| is_wanted(**voice))
            .map(|(player, _)| self.actors[player].name.as_str())
            .collect()
    }

    fn actor(&mut self, name: &str) -> &mut Actor {
        self.actors
            .get_mut(&id(name))
            .unwrap_or_else(|| panic!("{name} has never joined"))
    }
}
