//! Discord's REST API. serenity makes the requests; they are sent from here, within the rate limits
//! and a deadline, and never again once the token is refused.

mod error;
mod reply;

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(crate) use error::{ALREADY_ACKNOWLEDGED, CallError};
use parking_lot::Mutex;
use reply::Reply;
use reqwest::header::{HeaderMap, HeaderValue};
use reqwest::{Certificate, Client, redirect};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::builder::EditMember;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tracing::{debug, error, warn};

use crate::deafening::CALL_LIMIT;
use crate::limits::{Bucket, Limits, Priority, Time};
use crate::{Debt, GuildId, Options, Restraint, TestEndpoint, UserId};

/// Shorter than [`CALL_LIMIT`], so that a call which never left is known not to have.
const CONNECT_LIMIT: Duration = Duration::from_secs(4);

pub(crate) struct Rest {
    client: Client,
    authorization: String,
    pub(crate) started: Instant,
    pub(crate) limits: Mutex<Limits>,
    pub(crate) token_refused: watch::Sender<bool>,
    has_logged_unreadable: AtomicBool,
}

/// Room that was taken in a bucket for one call. Dropping it finishes the call.
pub(crate) struct Slot<'a> {
    rest: &'a Rest,
    bucket: Bucket,
}

/// All that is read of a member, so that no other field can make them impossible to deafen.
#[derive(Deserialize)]
pub(crate) struct Restraints {
    deaf: bool,
    #[serde(default)]
    mute: serde_json::Value,
}

impl Restraints {
    /// `None` if Discord's answer does not say.
    pub(crate) fn has(&self, restraint: Restraint) -> Option<bool> {
        match restraint {
            Restraint::Deafen => Some(self.deaf),
            Restraint::Mute => self.mute.as_bool(),
        }
    }
}

/// The HTTP client. With `test`, `discord.com` means that address, and only its certificate is
/// trusted.
pub(crate) fn client(test: Option<&TestEndpoint>) -> reqwest::Result<Client> {
    let builder = Client::builder()
        .use_rustls_tls()
        .connect_timeout(CONNECT_LIMIT)
        .redirect(redirect::Policy::none());
    match test {
        None => builder.build(),
        Some(TestEndpoint { address, ca }) => builder
            .no_proxy()
            .resolve("discord.com", *address)
            .tls_built_in_root_certs(false)
            .add_root_certificate(Certificate::from_pem(ca)?)
            .build(),
    }
}

/// A request with a JSON body.
pub(crate) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
) -> Request<'a> {
    let body = serde_json::to_vec(body).expect("serenity's builders are JSON");
    Request::new(route, method).body(Some(body))
}

/// Gives `call` up after [`CALL_LIMIT`].
pub(crate) async fn in_time<T>(
    call: impl Future<Output = Result<T, CallError>>,
) -> Result<T, CallError> {
    timeout(CALL_LIMIT, call)
        .await
        .unwrap_or(Err(CallError::TimedOut))
}

impl Rest {
    pub(crate) fn new(options: &Options) -> Self {
        let token = options.token.expose().trim();
        Self {
            client: client(options.test_endpoint.as_ref())
                .expect("a test endpoint is tried when it is made"),
            authorization: format!("Bot {}", token.trim_start_matches("Bot ")),
            started: Instant::now(),
            limits: Mutex::default(),
            token_refused: watch::Sender::new(false),
            has_logged_unreadable: AtomicBool::new(false),
        }
    }

    pub(crate) fn now(&self) -> Time {
        self.started.elapsed()
    }

    /// Waits for room in `bucket`, unless that takes longer than a call may.
    pub(crate) async fn slot(&self, bucket: Bucket) -> Result<Slot<'_>, CallError> {
        let deadline = self.now() + CALL_LIMIT;
        loop {
            if self.is_token_refused() {
                return Err(CallError::BadToken);
            }
            let now = self.now();
            let taken = self.limits.lock().take(now, bucket, Priority::Awaited);
            match taken {
                Ok(()) => return Ok(self.taken_slot(bucket)),
                Err(opens_at) if opens_at > deadline => {
                    return Err(CallError::Limited(opens_at - now));
                }
                Err(opens_at) => sleep_until(self.started + opens_at).await,
            }
        }
    }

    /// The room that the caller has taken from [`limits`](Self::limits).
    pub(crate) fn taken_slot(&self, bucket: Bucket) -> Slot<'_> {
        Slot { rest: self, bucket }
    }

    pub(crate) async fn get<T: DeserializeOwned>(
        &self,
        bucket: Bucket,
        route: Route<'_>,
    ) -> Result<T, CallError> {
        self.call(bucket, Request::new(route, LightMethod::Get))
            .await
    }

    pub(crate) async fn call<T: DeserializeOwned>(
        &self,
        bucket: Bucket,
        request: Request<'_>,
    ) -> Result<T, CallError> {
        let slot = self.slot(bucket).await?;
        in_time(self.send(slot, request)).await
    }

    /// Answers an interaction. Those routes have a token and a limit for each interaction, so what
    /// they refuse says nothing about the bot.
    pub(crate) async fn respond(&self, request: Request<'_>) -> Result<(), CallError> {
        in_time(self.exchange(request)).await?.into_body()?;
        Ok(())
    }

    pub(crate) async fn restraints(
        &self,
        slot: Slot<'_>,
        debt: Debt,
    ) -> Result<Restraints, CallError> {
        let request = Request::new(member(debt.guild, debt.user), LightMethod::Get);
        in_time(self.send(slot, request)).await
    }

    /// Turns one or both of a user's restraints on or off. Has no deadline, as even a late answer
    /// is worth having.
    pub(crate) async fn edit(
        &self,
        slot: Slot<'_>,
        changes: &[(Debt, bool)],
    ) -> Result<(), CallError> {
        let mut edit = EditMember::new();
        for &(debt, is_on) in changes {
            edit = match debt.restraint {
                Restraint::Deafen => edit.deafen(is_on),
                Restraint::Mute => edit.mute(is_on),
            };
        }
        let (debt, is_on) = changes[0];
        // The header is URL-encoded.
        let reason = match (debt.restraint, is_on) {
            (Restraint::Deafen, true) => "Madang%3A%20the%20others%20are%20conferring",
            (Restraint::Deafen, false) => "Madang%3A%20the%20conferring%20is%20over",
            (Restraint::Mute, true) => "Madang%3A%20the%20game%20asks%20for%20silence",
            (Restraint::Mute, false) => "Madang%3A%20the%20silence%20is%20over",
        };
        let mut headers = HeaderMap::new();
        headers.insert("x-audit-log-reason", HeaderValue::from_static(reason));
        let route = member(debt.guild, debt.user);
        let request = request(LightMethod::Patch, route, &edit).headers(Some(headers));
        self.send::<Restraints>(slot, request).await?;
        Ok(())
    }

    pub(crate) fn is_token_refused(&self) -> bool {
        *self.token_refused.borrow()
    }

    /// Stops all requests for good: Discord bans an address that keeps sending a bad token.
    pub(crate) fn refuse_token(&self) {
        if !self.token_refused.send_replace(true) {
            error!(
                "Discord refuses the bot's token. Reset it on the Bot page at \
                 https://discord.com/developers/applications, put the new one in `discord.token` \
                 in config.toml, and run /madang reload."
            );
        }
    }

    async fn send<T: DeserializeOwned>(
        &self,
        slot: Slot<'_>,
        request: Request<'_>,
    ) -> Result<T, CallError> {
        if self.is_token_refused() {
            return Err(CallError::BadToken);
        }
        let bucket = slot.bucket;
        let mut call = pin!(async {
            let reply = self.exchange(request).await?;
            self.note_limits(bucket, &reply)?;
            serde_json::from_slice(&reply.into_body()?)
                .map_err(|error| CallError::Unreadable(error.to_string()))
        });
        let prompt = timeout(CALL_LIMIT, &mut call).await;
        // A call that hangs must not keep its room from the others.
        drop(slot);
        let result = match prompt {
            Ok(result) => result,
            Err(_) => call.await,
        };
        if let Err(error) = &result {
            self.log(bucket, error);
        }
        result
    }

    async fn exchange(&self, request: Request<'_>) -> Result<Reply, CallError> {
        // Every route is a sound URL, so this fails only for a token that no header can hold.
        let Ok(request) = request.build(&self.client, &self.authorization, None) else {
            self.refuse_token();
            return Err(CallError::BadToken);
        };
        Reply::read(request.send().await?).await
    }

    /// Takes in what `reply` says about the calls to come.
    fn note_limits(&self, bucket: Bucket, reply: &Reply) -> Result<(), CallError> {
        if reply.refuses_token() {
            self.refuse_token();
            return Err(CallError::BadToken);
        }
        let now = self.now();
        let mut limits = self.limits.lock();
        if let Some(quota) = reply.quota() {
            limits.learn(now, bucket, quota);
        }
        match reply.wait() {
            Some(wait) if reply.is_global_limit() => limits.block_all(now + wait),
            Some(wait) => limits.block(bucket, now + wait),
            None => {}
        }
        Ok(())
    }

    fn log(&self, bucket: Bucket, error: &CallError) {
        debug!("A call in {bucket:?} failed: {error}");
        if matches!(error, CallError::Unreadable(_))
            && !self.has_logged_unreadable.swap(true, Ordering::Relaxed)
        {
            warn!("{error}. If this goes on, look for a newer Madang.");
        }
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.rest.limits.lock().finish(self.bucket);
    }
}

pub(crate) fn member(guild: GuildId, user: UserId) -> Route<'static> {
    Route::GuildMember {
        guild_id: guild,
        user_id: user,
    }
}
