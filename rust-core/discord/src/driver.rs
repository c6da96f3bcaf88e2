//! Carries [`Deafening`]'s commands to Discord and the ledger, and their answers back.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use madang_engine::Obstacle;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{debug, info, warn};

use crate::deafening::{CALL_LIMIT, Command, Deafening, Failure, Input, Write};
use crate::rest::Rest;
use crate::tasks::Tasks;
use crate::{Claim, Debt, GuildId, Ledger, Notice, Release, Standing, StorageDown, UserId};

/// Long, because a write that is given up might land after the next one. Nothing urgent waits for it.
const LEDGER_LIMIT: Duration = Duration::from_secs(30);

pub(crate) struct Driver {
    machine: watch::Sender<Deafening>,
    started: Instant,
    rest: Arc<Rest>,
    ledger: Box<dyn AnyLedger>,
    notices: mpsc::UnboundedSender<Notice>,
    tasks: Arc<Tasks>,
}

impl Driver {
    pub(crate) fn start(
        rest: Arc<Rest>,
        ledger: impl Ledger,
        notices: mpsc::UnboundedSender<Notice>,
        tasks: Arc<Tasks>,
    ) -> Arc<Self> {
        let machine = watch::Sender::default();
        let driver = Arc::new(Self {
            machine,
            started: Instant::now(),
            rest,
            ledger: Box::new(ledger),
            notices,
            tasks,
        });
        driver.tasks.spawn(Arc::clone(&driver).keep_time());
        driver
    }

    pub(crate) fn feed(self: &Arc<Self>, input: Input) {
        // Commands are started under the lock, so that notices keep their order.
        self.machine.send_modify(|machine| {
            for command in machine.handle(self.started.elapsed(), input) {
                self.perform(command);
            }
        });
    }

    /// Whether a game on this server has `debt`'s user deaf on purpose.
    pub(crate) fn holds(&self, debt: Debt) -> bool {
        self.machine.borrow().holds(debt)
    }

    /// Lifts our deafen from `user`, whichever server made it, or from everyone whom this server deafened.
    pub(crate) async fn lift(
        self: &Arc<Self>,
        guild: Option<GuildId>,
        user: Option<UserId>,
    ) -> Vec<(UserId, Release)> {
        let chosen = |debt: &Debt| user.is_none_or(|user| user == debt.user);
        let debts: Vec<Debt> = self.machine.borrow().owed().filter(chosen).collect();
        if let (true, Some(guild), Some(user)) = (debts.is_empty(), guild, user) {
            return Vec::from_iter(
                self.lift_for_sibling(Debt { guild, user })
                    .await
                    .map(|release| (user, release)),
            );
        }
        self.feed(Input::Lift(user));
        let deadline = Instant::now() + CALL_LIMIT;
        self.until(deadline, |machine| {
            debts.iter().all(|&debt| machine.release(debt).is_some())
        })
        .await;
        let machine = self.machine.borrow();
        let release = |debt| {
            machine
                .release(debt)
                .unwrap_or(Release::Waiting(Obstacle::Unreachable))
        };
        debts
            .into_iter()
            .map(|debt| (debt.user, release(debt)))
            .collect()
    }

    /// Releases everyone who can be released by `deadline`.
    pub(crate) async fn wind_down(self: &Arc<Self>, deadline: Instant) {
        self.feed(Input::Want([].into()));
        self.until(deadline, |machine| {
            machine.is_idle_until(deadline - self.started)
        })
        .await;
        let machine = self.machine.borrow();
        for debt in machine
            .owed()
            .filter(|&debt| machine.release(debt) != Some(Release::Done))
        {
            warn!(
                "Discord user {} may still be deafened. They will be released after the next start.",
                debt.user
            );
        }
    }

    /// Pays another server's debt. That server sees the change, and clears it.
    async fn lift_for_sibling(&self, debt: Debt) -> Option<Release> {
        if self.machine.borrow().has_written(debt) {
            return None;
        }
        Some(
            match timeout(CALL_LIMIT, self.ledger.standing(debt))
                .await
                .unwrap_or(Err(StorageDown))
            {
                Ok(Standing::Clear) => return None,
                Ok(Standing::Held) => Release::HeldElsewhere,
                Ok(Standing::Due) => match self.rest.set_deaf(debt, false).await {
                    Ok(()) => Release::Done,
                    Err(Failure::Refused(obstacle)) => Release::Waiting(obstacle),
                    Err(Failure::Limited(_) | Failure::Unanswered) => {
                        Release::Waiting(Obstacle::Unreachable)
                    }
                },
                Err(StorageDown) => Release::Waiting(Obstacle::NoRecord),
            },
        )
    }

    async fn until(&self, deadline: Instant, done: impl FnMut(&Deafening) -> bool) {
        timeout_at(deadline, self.machine.subscribe().wait_for(done).map(drop))
            .await
            .ok();
    }

    async fn keep_time(self: Arc<Self>) {
        let mut changes = self.machine.subscribe();
        self.feed(Input::Wake);
        loop {
            let wake_at = changes.borrow_and_update().wake_at();
            let alarm =
                wake_at.map_or_else(|| Instant::now() + LEDGER_LIMIT, |at| self.started + at);
            if timeout_at(alarm, changes.changed()).await.is_err() {
                self.feed(Input::Wake);
            }
        }
    }

    fn perform(self: &Arc<Self>, command: Command) {
        let driver = Arc::clone(self);
        let answer = match command {
            Command::Tell(notice) => return self.notices.send(notice).unwrap_or_default(),
            Command::Look(debt) => {
                async move { Input::Looked(debt, driver.rest.is_deaf(debt).await) }.boxed()
            }
            Command::Edit { debt, deaf } => {
                async move { Input::Edited(debt, driver.edit(debt, deaf).await) }.boxed()
            }
            Command::Write(debt, write) => async move {
                Input::Written(debt, patiently(driver.ledger.write(debt, write)).await)
            }
            .boxed(),
            Command::List => {
                async move { Input::Listed(patiently(driver.ledger.list()).await) }.boxed()
            }
        };
        let driver = Arc::clone(self);
        self.tasks.spawn(async move { driver.feed(answer.await) });
    }

    async fn edit(&self, debt: Debt, deaf: bool) -> Result<(), Failure> {
        let result = self.rest.set_deaf(debt, deaf).await;
        let user = debt.user;
        match result {
            Err(Failure::Refused(Obstacle::NoPermission)) => warn!(
                "The bot may not {} Discord user {user}. It needs View Channel, Connect and Deafen Members in their \
                 voice channel; /madang doctor shows what is missing.",
                if deaf { "deafen" } else { "undeafen" }
            ),
            Err(Failure::Refused(Obstacle::NotInVoice)) if !deaf => {
                debug!(
                    "Discord user {user} is out of voice, and will be undeafened when they return"
                );
            }
            Err(Failure::Unanswered) if !deaf => {
                info!("Discord did not confirm undeafening user {user}; trying again.")
            }
            _ => {}
        }
        result
    }
}

async fn patiently<T>(call: BoxFuture<'_, Result<T, StorageDown>>) -> Result<T, StorageDown> {
    timeout(LEDGER_LIMIT, call)
        .await
        .unwrap_or(Err(StorageDown))
}

/// [`Ledger`] as a trait object, so that [`Discord`](crate::Discord) needs no type parameter.
trait AnyLedger: Send + Sync {
    fn write(&self, debt: Debt, write: Write) -> BoxFuture<'_, Result<Claim, StorageDown>>;
    fn list(&self) -> BoxFuture<'_, Result<Vec<Debt>, StorageDown>>;
    fn standing(&self, debt: Debt) -> BoxFuture<'_, Result<Standing, StorageDown>>;
}

impl<L: Ledger> AnyLedger for L {
    fn write(&self, debt: Debt, write: Write) -> BoxFuture<'_, Result<Claim, StorageDown>> {
        Box::pin(async move {
            match write {
                Write::Record => self.record(debt).await,
                Write::MarkDue => self.mark_due(debt).await.map(|()| Claim::Ours),
                Write::Clear => self.clear(debt).await.map(|()| Claim::Ours),
            }
        })
    }

    fn list(&self) -> BoxFuture<'_, Result<Vec<Debt>, StorageDown>> {
        self.debts().boxed()
    }

    fn standing(&self, debt: Debt) -> BoxFuture<'_, Result<Standing, StorageDown>> {
        Ledger::standing(self, debt).boxed()
    }
}
