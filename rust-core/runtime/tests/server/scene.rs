//! A server in a folder of its own, and the chat of the people on it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use madang_engine::{
    Abilities, Cell, Effect, Event, Permissions, PlayerId, Question, Reply, Score, Secret, Sender,
    Timed,
};
use madang_runtime::{Host, Level, Server, StartError};
use parking_lot::Mutex;
use tempfile::TempDir;

/// Stands for the console wherever a player's name is asked for. Names that begin with `Op` are
/// operators.
pub(crate) const CONSOLE: &str = "";

pub(crate) struct Scene {
    server: Option<Server>,
    plugins: TempDir,
    log: Arc<Mutex<Vec<(Level, String)>>>,
    /// What each reader has not been expected to see yet.
    chat: HashMap<Option<PlayerId>, Vec<String>>,
    /// Everything but chat.
    pub(crate) effects: Vec<Effect>,
    /// Those that exist. No score in them is ever set.
    pub(crate) objectives: Vec<&'static str>,
    watched: Vec<Cell>,
}

/// The player whose id spells `name`.
pub(crate) fn id(name: &str) -> PlayerId {
    format!(
        "{:0<32}",
        name.bytes()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
    )
    .parse()
    .unwrap()
}

fn reader(name: &str) -> Option<PlayerId> {
    (name != CONSOLE).then(|| id(name))
}

fn permissions(name: &str) -> Permissions {
    if name == CONSOLE || name.starts_with("Op") {
        Permissions::ADMIN
    } else {
        Permissions::PLAYER
    }
}

/// Waits, without ticking, until `found` has something.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(25));
    }
}

impl Scene {
    /// An empty `plugins` folder.
    pub(crate) fn new() -> Self {
        let plugins = tempfile::tempdir().unwrap();
        Self {
            server: None,
            plugins,
            log: Arc::default(),
            chat: HashMap::new(),
            effects: Vec::new(),
            objectives: Vec::new(),
            watched: Vec::new(),
        }
    }

    pub(crate) fn running(config: &str) -> Self {
        let mut scene = Self::new();
        scene.write("Madang/config.toml", config);
        scene.start().unwrap();
        scene
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.plugins.path().join(path)
    }

    pub(crate) fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub(crate) fn start(&mut self) -> Result<(), StartError> {
        assert!(
            env::var_os("MADANG_DISCORD_TOKEN").is_none(),
            "unset the token, or a test would use the real Discord"
        );
        let host = Host {
            name: "Test 1.0".into(),
            data_dir: self.path("Madang"),
            abilities: Abilities::default(),
            loopback_only: true,
        };
        let log = self.log.clone();
        self.server = Some(Server::start(
            host,
            madang_games::all(),
            Arc::new(move |level, line| log.lock().push((level, line.into()))),
        )?);
        Ok(())
    }

    pub(crate) fn stop(&mut self) {
        let effects = self.server.take().unwrap().stop();
        self.apply(effects);
    }

    pub(crate) fn ask(&self, question: Question) -> Reply {
        self.server.as_ref().unwrap().responder().ask(question)
    }

    /// The disconnect screen that `name` gets, if any.
    pub(crate) fn login(&self, name: &str) -> Option<String> {
        let question = Question::Login {
            player: id(name),
            name: name.into(),
            operator: name.starts_with("Op"),
        };
        let Reply::Login { refusal } = self.ask(question) else {
            panic!("the reply is to another question")
        };
        refusal.map(|screen| screen.plain())
    }

    /// One tick with `event`, and a second of quiet ones.
    pub(crate) fn send(&mut self, event: Event) {
        self.tick(vec![Timed { at: 0, event }]);
        for _ in 0..20 {
            self.tick(Vec::new());
        }
    }

    pub(crate) fn join(&mut self, name: &str) {
        let player = id(name);
        let permissions = permissions(name);
        self.send(Event::Join {
            player,
            name: name.into(),
            locale: "en_us".into(),
            permissions,
            host: None,
        });
    }

    pub(crate) fn speak_korean(&mut self, name: &str) {
        self.send(Event::Locale {
            player: id(name),
            locale: "ko_kr".into(),
        });
    }

    pub(crate) fn run(&mut self, name: &str, line: &str) {
        let sender = reader(name).map_or(Sender::Console, Sender::Player);
        self.send(Event::Command {
            sender,
            line: Secret::new(line.into()),
            permissions: permissions(name),
        });
    }

    /// Ticks until `name` reads `text`, and returns the chat up to that line, with the folder's
    /// path left out.
    #[track_caller]
    pub(crate) fn sees(&mut self, name: &str, text: &str) -> String {
        let lines = eventually(&format!("{name:?} to see {text:?}"), || {
            if self.server.is_some() {
                self.tick(Vec::new());
            }
            let chat = self.chat.entry(reader(name)).or_default();
            let found = chat.iter().position(|line| line.contains(text))?;
            Some(chat.drain(..=found).collect::<Vec<_>>())
        });
        lines
            .join("\n")
            .replace(&*self.plugins.path().to_string_lossy(), "plugins")
    }

    /// What has been sent to `name` since they last read.
    pub(crate) fn unread(&mut self, name: &str) -> String {
        let lines = self.chat.remove(&reader(name));
        lines.unwrap_or_default().join("\n")
    }

    /// What `name` reads from typing `line` until `last`.
    #[track_caller]
    pub(crate) fn reply(&mut self, name: &str, line: &str, last: &str) -> String {
        self.chat.remove(&reader(name));
        self.run(name, line);
        self.sees(name, last)
    }

    /// Two players who are online start the word game. One of them is then the target.
    pub(crate) fn start_game(&mut self, host: &str, guest: &str) {
        self.run(host, "ysc");
        self.run(guest, "ysc join");
        self.reply(host, "ysc start", "The game begins");
    }

    /// The lines of the log that hold `text`.
    pub(crate) fn logged(&self, text: &str) -> Vec<(Level, String)> {
        self.log
            .lock()
            .iter()
            .filter(|(_, line)| line.contains(text))
            .cloned()
            .collect()
    }

    pub(crate) fn tick(&mut self, events: Vec<Timed>) {
        let read = |cell: &Cell| {
            let exists = self.objectives.contains(&&*cell.objective);
            let state = if exists {
                Score::UNSET
            } else {
                Score::NO_OBJECTIVE
            };
            Score { value: 0, state }
        };
        let scores: Vec<_> = self.watched.iter().map(read).collect();
        let effects = self.server.as_mut().unwrap().tick(0, &[], &scores, events);
        self.apply(effects);
    }

    fn apply(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Message { to, text } => {
                    let reader = if let Sender::Player(player) = to {
                        Some(player)
                    } else {
                        None
                    };
                    self.chat.entry(reader).or_default().push(text.plain());
                }
                Effect::WatchScores { ref cells } => {
                    self.watched.clone_from(cells);
                    self.effects.push(effect);
                }
                other => self.effects.push(other),
            }
        }
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("log: {:#?}\nunread chat: {:#?}", self.log.lock(), self.chat);
        }
    }
}
