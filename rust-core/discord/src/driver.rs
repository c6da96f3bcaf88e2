//! Carries [`Deafening`]'s commands to Discord and the ledger, and their answers back.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use madang_base::Obstacle;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{debug, info, warn};

use crate::deafening::{CALL_LIMIT, Command, Deafening, Failure, Input, LATE_DEAFEN, Write};
use crate::limits::{Bucket, Time};
use crate::rest::{CallError, Rest, in_time};
use crate::tasks::Tasks;
use crate::{
    Claim, Debt, GuildId, Ledger, Notice, Release, Restraint, Standing, StorageDown, UserId, Wanted,
};

/// Long, because a write that is given up might land after the next one. Nothing urgent waits for
/// it.
const LEDGER_LIMIT: Duration = Duration::from_secs(30);

/// How long a person waits for what comes of an undeafen: long enough for a full queue to move on.
const RELEASE_LIMIT: Duration = Duration::from_secs(15);

pub(crate) struct Driver {
    machine: watch::Sender<Deafening>,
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
            let now = self.rest.now();
            let commands = machine.handle(now, input, &mut self.rest.limits.lock());
            for command in commands {
                self.perform(now, command);
            }
        });
    }

    /// Whether a game on this server has the user deaf or mute on purpose.
    pub(crate) fn holds(&self, guild: GuildId, user: UserId) -> bool {
        let machine = self.machine.borrow();
        Debt::both(guild, user)
            .into_iter()
            .any(|debt| machine.holds(debt))
    }

    /// Lifts our deafen from `user`, whichever server made it, or from everyone whom this server
    /// deafened.
    pub(crate) async fn lift(
        self: &Arc<Self>,
        guild: Option<GuildId>,
        user: Option<UserId>,
    ) -> Vec<(UserId, Release)> {
        let chosen = |debt: &Debt| user.is_none_or(|user| user == debt.user);
        let debts: Vec<Debt> = self.machine.borrow().owed().filter(chosen).collect();
        self.feed(Input::Lift(user));
        let mut releases = self.releases(debts.clone()).await;
        if let (Some(guild), Some(user)) = (guild, user) {
            for debt in Debt::both(guild, user) {
                if debts.contains(&debt) {
                    continue;
                }
                // With a debt of our own to pay, a database that is down need not be reported.
                match self.lift_for_sibling(debt).await {
                    Some(Release::Waiting(Obstacle::NoRecord)) if !debts.is_empty() => {}
                    release => releases.extend(release.map(|it| (user, it))),
                }
            }
        }
        one_for_each_user(releases)
    }

    /// Lifts a deafen that Discord never answered, and applied only after its debt was cleared. It
    /// cannot be told from a moderator's, so this is for admins alone.
    pub(crate) async fn lift_unconfirmed(
        self: &Arc<Self>,
        user: Option<UserId>,
    ) -> Vec<(UserId, Release)> {
        let chosen = |debt: &Debt| user.is_none_or(|user| user == debt.user);
        let unconfirmed: Vec<Debt> = self.machine.borrow().unconfirmed().filter(chosen).collect();
        let mut reopened = Vec::new();
        for debt in unconfirmed {
            if self.is_restrained(debt).await && self.standing(debt).await == Ok(Standing::Clear) {
                self.feed(Input::Reopen(debt));
                reopened.push(debt);
            }
        }
        self.releases(reopened).await
    }

    /// Those who may be deaf by this server's doing, once that is known. Nobody if the bot stops.
    pub(crate) fn still_deaf(&self) -> impl Future<Output = Vec<UserId>> + Send + use<> {
        let mut machine = self.machine.subscribe();
        async move {
            match machine.wait_for(Deafening::knows_who_is_deaf).await {
                Ok(machine) => users_of(machine.still_deaf()),
                Err(_) => Vec::new(),
            }
        }
    }

    /// Releases everyone who can be released by `deadline`.
    pub(crate) async fn wind_down(self: &Arc<Self>, deadline: Instant) {
        self.feed(Input::Want(Wanted::default()));
        self.until(deadline, |machine| {
            machine.is_idle_until(deadline - self.rest.started)
        })
        .await;
        let when = if self.rest.is_token_refused() {
            "once the bot has a token that Discord accepts"
        } else {
            "after the next start"
        };
        for debt in self.machine.borrow().still_deaf() {
            let user = debt.user;
            let state = match debt.restraint {
                Restraint::Deafen => "deafened",
                Restraint::Mute => "muted",
            };
            warn!("Discord user {user} may still be {state}. They will be released {when}.");
        }
    }

    /// Waits for what comes of lifting `debts`.
    async fn releases(&self, debts: Vec<Debt>) -> Vec<(UserId, Release)> {
        self.until(Instant::now() + RELEASE_LIMIT, |machine| {
            debts.iter().all(|&debt| machine.release(debt).is_some())
        })
        .await;
        let machine = self.machine.borrow();
        let release = |debt| match machine.release(debt) {
            Some(Release::Waiting(obstacle)) => self.unreleased(obstacle),
            Some(release) => release,
            None => self.unreleased(Obstacle::Unreachable),
        };
        let releases = debts.into_iter().map(|debt| (debt.user, release(debt)));
        one_for_each_user(releases.collect())
    }

    fn unreleased(&self, obstacle: Obstacle) -> Release {
        if self.rest.is_token_refused() {
            Release::TokenRefused
        } else {
            Release::Waiting(obstacle)
        }
    }

    /// Pays another server's debt. That server sees the change, and clears it.
    async fn lift_for_sibling(&self, debt: Debt) -> Option<Release> {
        if self.machine.borrow().has_written(debt) {
            return None;
        }
        match self.standing(debt).await {
            Ok(Standing::Clear) => return None,
            Ok(Standing::Held) => return Some(Release::HeldElsewhere),
            Ok(Standing::Due) => {}
            Err(StorageDown) => return Some(self.unreleased(Obstacle::NoRecord)),
        }
        let undeafen = async {
            let slot = self.rest.slot(Bucket::MemberEdits(debt.guild)).await?;
            in_time(self.rest.edit(slot, &[(debt, false)])).await
        };
        Some(match undeafen.await.map_err(|error| error.failure()) {
            Ok(()) => Release::Done,
            Err(Failure::Refused(obstacle)) => self.unreleased(obstacle),
            Err(_) => self.unreleased(Obstacle::Unreachable),
        })
    }

    async fn standing(&self, debt: Debt) -> Result<Standing, StorageDown> {
        timeout(CALL_LIMIT, self.ledger.standing(debt))
            .await
            .unwrap_or(Err(StorageDown))
    }

    /// `false` if Discord does not say.
    async fn is_restrained(&self, debt: Debt) -> bool {
        let Ok(slot) = self.rest.slot(Bucket::MemberReads(debt.guild)).await else {
            return false;
        };
        let restraints = self.rest.restraints(slot, debt).await;
        restraints.is_ok_and(|it| it.has(debt.restraint) == Some(true))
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
            let alarm = wake_at.map_or_else(
                || Instant::now() + LEDGER_LIMIT,
                |at| self.rest.started + at,
            );
            if timeout_at(alarm, changes.changed()).await.is_err() {
                self.feed(Input::Wake);
            }
        }
    }

    fn perform(self: &Arc<Self>, now: Time, command: Command) {
        let driver = Arc::clone(self);
        match command {
            Command::Tell(notice) => _ = self.notices.send(notice),
            Command::Look(debt) => self.tasks.spawn(driver.look(vec![debt])),
            Command::LookAtBoth(debt) => self.tasks.spawn(driver.look(vec![debt, debt.twin()])),
            Command::Edit { debt, deaf } => self.tasks.spawn(driver.edit(now, vec![(debt, deaf)])),
            Command::EditBoth { debt, deaf, twin } => {
                let changes = vec![(debt, deaf), (debt.twin(), twin)];
                self.tasks.spawn(driver.edit(now, changes));
            }
            Command::Write(debt, write) => self.tasks.spawn(async move {
                let claim = patiently(driver.ledger.write(debt, write)).await;
                driver.feed(Input::Written(debt, claim));
            }),
            Command::List => self.tasks.spawn(async move {
                let debts = patiently(driver.ledger.list()).await;
                driver.feed(Input::Listed(debts));
            }),
        }
    }

    /// The debts are all one user's.
    async fn look(self: Arc<Self>, debts: Vec<Debt>) {
        let slot = self.rest.taken_slot(Bucket::MemberReads(debts[0].guild));
        let answer = self.rest.restraints(slot, debts[0]).await;
        for debt in debts {
            let seen = match &answer {
                Ok(restraints) => restraints.has(debt.restraint).ok_or(Failure::Unclear),
                Err(error) => Err(error.failure()),
            };
            self.feed(Input::Looked(debt, seen));
        }
    }

    /// The changes are all one user's.
    async fn edit(self: Arc<Self>, sent_at: Time, changes: Vec<(Debt, bool)>) {
        let guild = changes[0].0.guild;
        let slot = self.rest.taken_slot(Bucket::MemberEdits(guild));
        let mut call = pin!(self.rest.edit(slot, &changes));
        let result = in_time(&mut call).await;
        for &(debt, is_on) in &changes {
            let outcome = result.as_ref().copied().map_err(|error| {
                if changes.len() > 1 && error.failure() == Failure::Refused(Obstacle::NoPermission)
                {
                    return Failure::RefusedTogether;
                }
                log_failed_edit(debt, is_on, error);
                error.failure()
            });
            self.feed(Input::Edited(debt, outcome));
        }

        // Hanging up would not stop a deafen, and only its answer can say that it is over.
        let imposed: Vec<_> = changes.iter().filter(|(_, is_on)| *is_on).collect();
        if !imposed.is_empty() && result == Err(CallError::TimedOut) {
            let deadline = self.rest.started + sent_at + LATE_DEAFEN;
            if let Ok(result) = timeout_at(deadline, call).await
                && result.map_err(|error| error.failure()) != Err(Failure::Unanswered)
            {
                for &(debt, _) in imposed {
                    self.feed(Input::AnsweredLate(debt, sent_at));
                }
            }
        }
    }
}

fn users_of(debts: impl Iterator<Item = Debt>) -> Vec<UserId> {
    let users: BTreeSet<_> = debts.map(|debt| debt.user).collect();
    users.into_iter().collect()
}

/// A user is released only if both of their debts are paid.
fn one_for_each_user(releases: Vec<(UserId, Release)>) -> Vec<(UserId, Release)> {
    let mut worst = BTreeMap::new();
    for (user, release) in releases {
        let known = worst.entry(user).or_insert(release);
        if *known == Release::Done {
            *known = release;
        }
    }
    worst.into_iter().collect()
}

fn log_failed_edit(debt: Debt, is_on: bool, error: &CallError) {
    let user = debt.user;
    let (verb, permission) = match (debt.restraint, is_on) {
        (Restraint::Deafen, true) => ("deafen", "Deafen"),
        (Restraint::Deafen, false) => ("undeafen", "Deafen"),
        (Restraint::Mute, true) => ("mute", "Mute"),
        (Restraint::Mute, false) => ("unmute", "Mute"),
    };
    match error.failure() {
        _ if *error == CallError::BadToken => {}
        Failure::Refused(Obstacle::NoPermission) | Failure::RefusedTogether => warn!(
            "The bot may not {verb} Discord user {user}. It needs View Channel, Connect and \
             {permission} Members in their voice channel."
        ),
        Failure::Refused(Obstacle::NotInVoice | Obstacle::NotMember) | Failure::Limited => {
            debug!("Cannot {verb} Discord user {user} yet: {error}");
        }
        Failure::Refused(_) => warn!("Cannot {verb} Discord user {user}: {error}."),
        Failure::Unclear | Failure::Unanswered => {
            info!("The request to {verb} Discord user {user} is not confirmed: {error}.");
        }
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
