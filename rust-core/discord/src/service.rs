//! The handle that the runtime holds.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use madang_base::{Catalogue, Hearing, Obstacle};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, timeout_at};

use crate::deafening::Input;
use crate::driver::Driver;
use crate::gateway::Gateway;
use crate::posts::{self, Post};
use crate::rest::Rest;
use crate::status::Status;
use crate::tasks::Tasks;
use crate::{
    Accounts, ChannelId, Checkup, GuildId, Ledger, MESSAGES, Options, UserId, Voice, checkup,
    events, slash,
};

/// How long stopping waits for Discord and the ledger.
const STOP_LIMIT: Duration = Duration::from_millis(1800);

/// Who should be deaf, and who mute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    /// Each of these gets [`Notice`]s.
    pub deaf: BTreeSet<UserId>,
    /// A mute that fails is only logged, as no game's secret depends on it.
    pub mute: BTreeSet<UserId>,
}

/// News of a user who should be deaf: one for each newcomer to the set, within four seconds, and
/// one for each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Who.
    pub user: UserId,
    /// Whether they are deaf, and if not, why.
    pub hearing: Hearing,
}

/// What came of undeafening someone on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// Discord confirms that they hear.
    Done,
    /// Not yet, for this reason. They are released as soon as Discord allows.
    Waiting(Obstacle),
    /// Another server's game has them deaf on purpose.
    HeldElsewhere,
    /// Discord refuses the token, so the bot can do nothing for them.
    TokenRefused,
}

/// The running bot. Clones are handles to the same bot, which runs until [`stop`](Self::stop).
#[derive(Clone)]
pub struct Discord(Arc<Bot>);

/// What the bot's tasks share.
pub(crate) struct Bot {
    pub(crate) options: Options,
    pub(crate) rest: Arc<Rest>,
    pub(crate) driver: Arc<Driver>,
    pub(crate) tasks: Arc<Tasks>,
    pub(crate) status: watch::Sender<Status>,
    /// Asks for a look at whether the slash command is still there.
    pub(crate) command_needed: Notify,
    catalogue: Mutex<Arc<Catalogue>>,
    posts: mpsc::Sender<Post>,
    /// The gateway holds its only receiver, and drops it once it has said goodbye.
    stopping: watch::Sender<bool>,
}

impl Bot {
    pub(crate) fn catalogue(&self) -> Arc<Catalogue> {
        Arc::clone(&self.catalogue.lock())
    }
}

impl Discord {
    /// Starts the bot on `runtime` and returns at once. What goes wrong later is logged, with what
    /// to do about it.
    pub fn start(
        options: Options,
        ledger: impl Ledger,
        accounts: impl Accounts,
        runtime: &Handle,
    ) -> (Self, mpsc::UnboundedReceiver<Notice>) {
        let (notices, receiver) = mpsc::unbounded_channel();
        let (stopping, stop_signal) = watch::channel(false);
        let tasks = Arc::new(Tasks::new(runtime.clone()));
        let rest = Arc::new(Rest::new(&options));
        let driver = Driver::start(Arc::clone(&rest), ledger, notices, Arc::clone(&tasks));
        if let Some(guild) = options.guild {
            driver.feed(Input::PlayIn(guild));
        }
        let status = watch::Sender::new(Status {
            guild: options.guild,
            ..Status::default()
        });
        let catalogue = Mutex::new(Arc::new(
            Catalogue::new(&[MESSAGES], &[]).expect("only an override can be wrong"),
        ));
        let (posts, waiting_posts) = mpsc::channel(posts::MOST_WAITING);
        tasks.spawn(posts::send_all(Arc::clone(&rest), waiting_posts));
        let bot = Arc::new(Bot {
            options,
            rest,
            driver,
            tasks,
            status,
            command_needed: Notify::new(),
            catalogue,
            posts,
            stopping,
        });

        bot.tasks.spawn(slash::keep_registered(Arc::clone(&bot)));
        bot.tasks.spawn({
            let bot = Arc::clone(&bot);
            let accounts = Arc::new(accounts);
            async move {
                Gateway::new(&bot.options, &bot.rest, |news| {
                    events::hear(&bot, &accounts, news)
                })
                .run(stop_signal)
                .await;
            }
        });
        (Self(bot), receiver)
    }

    /// Exactly these users should be deaf or mute from now on. Never blocks.
    pub fn want(&self, wanted: Wanted) {
        if !*self.0.stopping.borrow() {
            self.0.driver.feed(Input::Want(wanted));
        }
    }

    /// Posts `text` as it stands, pinging nobody, unless too many lines are waiting already. Never
    /// blocks.
    pub fn post(&self, channel: ChannelId, text: &str) {
        if self.0.posts.try_send(Post::new(channel, text)).is_err() {
            tracing::debug!("A line for the Discord channel was dropped: too many are waiting.");
        }
    }

    /// Words replies by `catalogue`, which must hold [`MESSAGES`], so that an owner's changes
    /// apply.
    pub fn use_catalogue(&self, catalogue: Arc<Catalogue>) {
        *self.0.catalogue.lock() = catalogue;
    }

    /// Lifts our deafen and mute from `user`, or with `None` from everyone this server has
    /// deafened, even in mid-discussion. Lists those who had a deafen of ours; a moderator's is
    /// left alone, unless it cannot be told from one of ours that Discord never answered. May wait
    /// for the rate limit.
    pub async fn undeafen(&self, user: Option<UserId>) -> Vec<(UserId, Release)> {
        let guild = self.0.status.borrow().guild;
        let mut releases = self.0.driver.lift(guild, user).await;
        releases.extend(self.0.driver.lift_unconfirmed(user).await);
        releases
    }

    /// Those who may be deaf by this server's doing. Waits until the ledger has been read.
    pub fn still_deaf(&self) -> impl Future<Output = Vec<UserId>> + Send + use<> {
        self.0.driver.still_deaf()
    }

    /// Someone is about to use `/madang` on Discord, so the bot checks that it is still there.
    pub fn expect_command(&self) {
        self.0.command_needed.notify_one();
    }

    /// The guild that the bot can act in now: none before it has connected, or once its token is
    /// refused.
    pub fn guild(&self) -> Option<GuildId> {
        if self.is_token_refused() {
            return None;
        }
        self.0.status.borrow().home()
    }

    /// Ends with the guild that the bot plays in once that is not `known`, or with `None` once the
    /// bot is gone.
    pub fn next_guild(
        &self,
        known: Option<GuildId>,
    ) -> impl Future<Output = Option<GuildId>> + Send + use<> {
        let mut status = self.0.status.subscribe();
        async move {
            let moved = status.wait_for(|status| status.home().is_some() && status.home() != known);
            moved.await.ok()?.home()
        }
    }

    /// Whether Discord has refused the token. That is final for this bot.
    pub fn is_token_refused(&self) -> bool {
        self.0.rest.is_token_refused()
    }

    /// Ends with `true` once Discord refuses the token, or with `false` once the bot is gone.
    pub fn token_refusal(&self) -> impl Future<Output = bool> + Send + use<> {
        let mut refused = self.0.rest.token_refused.subscribe();
        async move { refused.wait_for(|&refused| refused).await.is_ok() }
    }

    /// Asks Discord about the token, the guild and the bot's permissions.
    pub async fn checkup(&self) -> Checkup {
        checkup::examine(&self.0).await
    }

    /// Asks Discord where `user` is.
    pub async fn voice(&self, user: UserId) -> Voice {
        checkup::locate(&self.0, user).await
    }

    /// Releases everyone it can and ends every task, within two seconds. Debts that remain are paid
    /// at the next start.
    pub async fn stop(&self) {
        let deadline = Instant::now() + STOP_LIMIT;
        if !self.0.stopping.send_replace(true) {
            self.0.driver.wind_down(deadline).await;
            timeout_at(deadline, self.0.stopping.closed()).await.ok();
            self.0.tasks.stop().await;
        }
    }
}

impl fmt::Debug for Discord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Discord").field(&self.0.options).finish()
    }
}
