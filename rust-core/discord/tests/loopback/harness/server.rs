//! A Minecraft server, as far as the bot can tell: a tokio runtime that may die at any moment.

use std::collections::BTreeMap;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use madang_base::Hearing;
use madang_discord::{
    ChannelId, Checkup, Discord, Notice, Options, Release, Trouble, UserId, Voice, Wanted,
};
use parking_lot::{Mutex, MutexGuard};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;
use tracing_subscriber::layer::SubscriberExt;

use super::log::Log;
use super::{Database, until};

pub(crate) struct Server {
    bot: Option<Discord>,
    runtime: Handle,
    notices: Mutex<mpsc::UnboundedReceiver<Notice>>,
    told: Mutex<BTreeMap<UserId, Hearing>>,
    log: Log,
    token: String,
    life: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub(crate) fn start(name: &'static str, options: Options, database: &Database) -> Self {
        assert!(
            options.test_endpoint.is_some(),
            "tests never address the real Discord"
        );
        let token = options.token.expose().clone();
        let runtime = Builder::new_current_thread()
            .enable_all()
            .build()
            .expect("tokio starts");
        let handle = runtime.handle().clone();
        let (bot, notices) = Discord::start(options, database.of(name), database.of(name), &handle);
        let (alive, death) = oneshot::channel();
        let log = Log::default();
        let subscriber = tracing_subscriber::registry().with(log.clone());
        let thread = thread::spawn(move || {
            _ = tracing::subscriber::with_default(subscriber, || runtime.block_on(death))
        });
        let notices = Mutex::new(notices);
        let life = Some((alive, thread));
        Self {
            bot: Some(bot),
            runtime: handle,
            notices,
            told: Mutex::default(),
            log,
            token,
            life,
        }
    }

    fn bot(&self) -> &Discord {
        self.bot.as_ref().expect("the bot is running")
    }

    /// Runs `task` on the server's own thread, where its log is kept.
    fn run<T: Send + 'static, F: Future<Output = T> + Send + 'static>(
        &self,
        task: impl FnOnce(Discord) -> F,
    ) -> T {
        self.runtime
            .block_on(self.runtime.spawn(task(self.bot().clone())))
            .expect("the bot does not panic")
    }

    pub(crate) fn want(&self, users: &[UserId]) {
        self.want_both(users, &[]);
    }

    pub(crate) fn want_both(&self, deaf: &[UserId], mute: &[UserId]) {
        self.told().retain(|user, _| deaf.contains(user));
        self.bot().want(Wanted {
            deaf: deaf.iter().copied().collect(),
            mute: mute.iter().copied().collect(),
        });
    }

    pub(crate) fn post(&self, channel: ChannelId, text: &str) {
        self.bot().post(channel, text);
    }

    /// Waits until this is the latest notice about `user`.
    #[track_caller]
    pub(crate) fn expect(&self, user: UserId, hearing: Hearing) {
        until(&format!("the room is told {hearing:?}"), || {
            self.told().get(&user) == Some(&hearing)
        });
    }

    fn told(&self) -> MutexGuard<'_, BTreeMap<UserId, Hearing>> {
        let mut told = self.told.lock();
        while let Ok(Notice { user, hearing }) = self.notices.lock().try_recv() {
            told.insert(user, hearing);
        }
        told
    }

    pub(crate) fn undeafen(&self, user: Option<UserId>) -> Vec<(UserId, Release)> {
        self.run(|bot| async move { bot.undeafen(user).await })
    }

    pub(crate) fn voice(&self, user: UserId) -> Voice {
        self.run(|bot| async move { bot.voice(user).await })
    }

    /// Waits for a checkup that finds `trouble`.
    #[track_caller]
    pub(crate) fn diagnosis(&self, trouble: Option<Trouble>) -> Checkup {
        let mut checkup = Checkup::default();
        until(&format!("the checkup finds {trouble:?}"), || {
            checkup = self.run(|bot| async move { bot.checkup().await });
            checkup.trouble == trouble
        });
        checkup
    }

    #[track_caller]
    pub(crate) fn await_healthy(&self) {
        self.diagnosis(None);
    }

    /// Waits for a warning or an error that holds `words`, and returns all that do.
    #[track_caller]
    pub(crate) fn complaints(&self, words: &str) -> Vec<String> {
        let found = || {
            self.log
                .complaints
                .lock()
                .iter()
                .filter(|line| line.contains(words))
                .cloned()
                .collect()
        };
        until(&format!("`{words}` is logged"), || !Vec::is_empty(&found()));
        found()
    }

    pub(crate) fn has_logged(&self, words: &str) -> bool {
        self.log.everything.lock().contains(words)
    }

    /// Stops the bot on a clock that jumps whenever it waits, so that the time this takes is the
    /// bot's and not the machine's.
    pub(crate) fn stop_with_no_answers(&mut self) -> Duration {
        let taken = self.run(|bot| async move {
            tokio::time::pause();
            let start = Instant::now();
            bot.stop().await;
            tokio::time::resume();
            start.elapsed()
        });
        self.expect_no_tasks();
        taken
    }

    /// Stops the bot on a clock that stands still, so that a slow machine cannot run it out of
    /// time.
    pub(crate) fn stop(&mut self) {
        self.run(|bot| async move {
            tokio::time::pause();
            // A paused clock does not jump while a blocking task runs.
            let (_stopped, wait) = std::sync::mpsc::channel::<()>();
            tokio::task::spawn_blocking(move || wait.recv());
            bot.stop().await;
            tokio::time::resume();
        });
        self.expect_no_tasks();
    }

    fn expect_no_tasks(&mut self) {
        self.bot = None;
        until("every task has ended", || {
            self.runtime.metrics().num_alive_tasks() == 0
        });
    }

    /// Ends every task wherever it stands, as `kill -9` would.
    pub(crate) fn kill(&mut self) {
        if let Some((alive, thread)) = self.life.take() {
            drop(alive);
            thread.join().ok();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let everything = format!("{}{:?}", self.log.everything.lock(), self.bot);
        assert!(
            thread::panicking() || !everything.contains(&self.token),
            "the token was logged"
        );
    }
}
