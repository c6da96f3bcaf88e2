//! A scene is a loopback Discord with Mina in voice, a database, and one server running the bot.

mod database;
mod log;
mod loopback;
mod server;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub(crate) use database::{Database, Health};
use libtest_mimic::Trial;
pub(crate) use loopback::{Loopback, check_node};
use madang_base::Hearing;
use madang_discord::UserId;
use serde_json::{Value, json};
pub(crate) use server::Server;

pub(crate) struct Scene {
    pub(crate) server: Server,
    pub(crate) discord: Loopback,
    pub(crate) database: Database,
    pub(crate) mina: UserId,
}

impl Scene {
    pub(crate) fn new() -> Self {
        Self::with(json!({}))
    }

    /// With these options for the loopback Discord.
    pub(crate) fn with(options: Value) -> Self {
        let scene = Self::starting(options, |_| {});
        scene.discord.call("ready", json!([]));
        scene
    }

    /// With a Discord that `prepare` has had its way with, and no waiting for the bot.
    pub(crate) fn starting(options: Value, prepare: impl FnOnce(&Loopback)) -> Self {
        let discord = Loopback::start(options);
        let database = Database::default();
        let mina = discord.add_member("mina", "en-US");
        discord.join(mina, "General");
        prepare(&discord);
        Self {
            server: Server::start("lobby", discord.options(), &database),
            discord,
            database,
            mina,
        }
    }

    /// With Mina deafened.
    pub(crate) fn in_discussion() -> Self {
        let scene = Self::new();
        scene.deafen();
        scene
    }

    pub(crate) fn deafen(&self) {
        self.begin();
        self.expect(Hearing::Deaf);
        assert!(self.discord.is_deaf(self.mina));
    }

    pub(crate) fn begin(&self) {
        self.server.want(&[self.mina]);
    }

    pub(crate) fn end(&self) {
        self.server.want(&[]);
    }

    #[track_caller]
    pub(crate) fn expect(&self, hearing: Hearing) {
        self.server.expect(self.mina, hearing);
    }

    #[track_caller]
    pub(crate) fn expect_released(&self) {
        until("Mina hears", || !self.discord.is_deaf(self.mina));
    }

    /// Waits until Mina hears and the debt is gone.
    #[track_caller]
    pub(crate) fn expect_settled(&self) {
        until("no debt is left", || self.database.debts() == 0);
        assert!(!self.discord.is_deaf(self.mina));
    }

    /// Ends the discussion while Mina is out of voice, so that the undeafen stays owed.
    pub(crate) fn strand(&self) {
        self.discord.leave(self.mina);
        self.end();
        self.discord.await_answered("undeafen", 1);
        until("the debt is due", || self.database.is_due());
    }

    pub(crate) fn restart(&mut self) {
        self.server.kill();
        self.server = Server::start("lobby", self.discord.options(), &self.database);
    }

    /// Another server on the same bot and database.
    pub(crate) fn sibling(&self) -> Server {
        let sibling = Server::start("survival", self.discord.options(), &self.database);
        sibling.await_healthy();
        sibling
    }
}

#[track_caller]
pub(crate) fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(100));
    }
}

/// Gives the bot time to do something that it should not.
pub(crate) fn linger() {
    sleep(Duration::from_secs(2));
}

/// A scene that is played once.
pub(crate) fn once(name: &str, scene: fn()) -> Vec<Trial> {
    vec![trial(name.to_owned(), scene)]
}

/// A scene that is played once for each of `cases`.
pub(crate) fn each(name: &str, scene: fn(Value), cases: Value) -> Vec<Trial> {
    let cases = cases.as_array().cloned().unwrap_or_default();
    cases
        .into_iter()
        .map(|case| trial(format!("{name}({case})"), move || scene(case)))
        .collect()
}

fn trial(name: String, scene: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        scene();
        Ok(())
    })
}

/// Lists a file's scenes. One with `for [cases]` is played once for each.
macro_rules! scenes {
    (@one $name:ident) => { $crate::harness::once(concat!(module_path!(), "::", stringify!($name)), $name) };
    (@one $name:ident $cases:tt) => {
        $crate::harness::each(concat!(module_path!(), "::", stringify!($name)), $name, serde_json::json!($cases))
    };
    ($($name:ident $(for $cases:tt)?),* $(,)?) => {
        // An unlisted scene is dead code, which the lints refuse.
        pub(crate) fn scenes() -> Vec<libtest_mimic::Trial> {
            [$(scenes!(@one $name $($cases)?)),*].into_iter().flatten().collect()
        }
    };
}
pub(crate) use scenes;
