//! Discord's REST API through serenity, with what serenity leaves out: deadlines, and a memory of being told to wait
//! or that the token is bad.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use madang_engine::Obstacle;
use parking_lot::Mutex;
use reqwest::{Certificate, Client, StatusCode, redirect};
use serenity::builder::EditMember;
use serenity::http::{Http, HttpBuilder, HttpError};
use tokio::sync::watch;
use tokio::time::{Instant, timeout};
use tracing::{debug, error};

use crate::deafening::{CALL_LIMIT, Failure};
use crate::{Debt, Options, TestEndpoint};

/// The wait after a 429 that names none.
const BLIND_WAIT: Duration = Duration::from_secs(5);

const UNKNOWN_GUILD: isize = 10004;
const UNKNOWN_MEMBER: isize = 10007;
const UNKNOWN_USER: isize = 10013;
const UNKNOWN_VOICE_STATE: isize = 10065;
const NOT_IN_VOICE: isize = 40032;
const MISSING_ACCESS: isize = 50001;
const MISSING_PERMISSIONS: isize = 50013;

pub(crate) struct Rest {
    pub(crate) http: Http,
    /// The one inside `http`.
    pub(crate) client: Client,
    /// serenity waits out a 429 inside the call that got it, and forgets it when that call is given up.
    quiet_until: Arc<Mutex<Instant>>,
    pub(crate) token_refused: watch::Sender<bool>,
}

/// The HTTP client. With `test`, `discord.com` means that address, and its certificate alone is trusted.
pub(crate) fn client(test: Option<&TestEndpoint>) -> reqwest::Result<Client> {
    let builder = Client::builder()
        .use_rustls_tls()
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

impl Rest {
    pub(crate) fn new(options: &Options) -> Self {
        let client = client(options.test_endpoint.as_ref())
            .expect("a test endpoint is tried when it is made");
        let mut http = HttpBuilder::new(options.token.expose())
            .client(client.clone())
            .build();
        let quiet_until = Arc::new(Mutex::new(Instant::now()));
        if let Some(limiter) = &mut http.ratelimiter {
            let quiet_until = Arc::clone(&quiet_until);
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if limit.global || limit.path.contains("/members/") {
                    keep_quiet(&quiet_until, limit.timeout);
                }
            }));
        }
        Self {
            http,
            client,
            quiet_until,
            token_refused: watch::Sender::new(false),
        }
    }

    pub(crate) async fn is_deaf(&self, Debt { guild, user }: Debt) -> Result<bool, Failure> {
        self.call(self.http.get_member(guild, user))
            .await
            .map(|member| member.deaf)
    }

    pub(crate) async fn set_deaf(
        &self,
        Debt { guild, user }: Debt,
        deaf: bool,
    ) -> Result<(), Failure> {
        let reason = if deaf {
            "Madang: the others are conferring"
        } else {
            "Madang: the conferring is over"
        };
        let edit = EditMember::new().deafen(deaf);
        self.call(self.http.edit_member(guild, user, &edit, Some(reason)))
            .await
            .map(drop)
    }

    /// Makes a request, unless Discord has told us not to.
    pub(crate) async fn call<T>(
        &self,
        request: impl Future<Output = serenity::Result<T>>,
    ) -> Result<T, Failure> {
        if self.is_token_refused() {
            return Err(Failure::Refused(Obstacle::Unreachable));
        }
        let wait = self
            .quiet_until
            .lock()
            .saturating_duration_since(Instant::now());
        if !wait.is_zero() {
            return Err(Failure::Limited(wait));
        }
        within_limit(request)
            .await
            .ok_or(Failure::Unanswered)?
            .map_err(|error| self.diagnose(error))
    }

    pub(crate) fn is_token_refused(&self) -> bool {
        *self.token_refused.borrow()
    }

    /// Stops all requests for good: Discord bans an address that keeps sending a bad token.
    pub(crate) fn refuse_token(&self) {
        if !self.token_refused.send_replace(true) {
            error!(
                "Discord refuses the bot's token. Reset it on the Bot page at https://discord.com/developers/applications, \
                 put the new one in `discord.token` in config.toml, and run /madang reload."
            );
        }
    }

    fn diagnose(&self, error: serenity::Error) -> Failure {
        let (status, code) = match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(reply)) => {
                (reply.status_code, reply.error.code)
            }
            // The token holds a character that no header can.
            serenity::Error::Http(HttpError::InvalidHeader(_)) => (StatusCode::UNAUTHORIZED, 0),
            error => {
                debug!("A Discord request failed: {error}");
                return Failure::Unanswered;
            }
        };
        debug!("Discord answered {status} with code {code}");
        match (status, code) {
            (StatusCode::UNAUTHORIZED, _) => {
                self.refuse_token();
                Failure::Refused(Obstacle::Unreachable)
            }
            (StatusCode::TOO_MANY_REQUESTS, _) => {
                keep_quiet(&self.quiet_until, BLIND_WAIT);
                Failure::Limited(BLIND_WAIT)
            }
            (_, UNKNOWN_MEMBER | UNKNOWN_USER) => Failure::Refused(Obstacle::NotMember),
            (_, UNKNOWN_GUILD | MISSING_ACCESS | MISSING_PERMISSIONS) => {
                Failure::Refused(Obstacle::NoPermission)
            }
            // The docs promise a 400 for someone who is not in voice, but no code.
            (_, NOT_IN_VOICE | UNKNOWN_VOICE_STATE) | (StatusCode::BAD_REQUEST, 0) => {
                Failure::Refused(Obstacle::NotInVoice)
            }
            _ if status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT => {
                Failure::Refused(Obstacle::Unreachable)
            }
            _ => Failure::Unanswered,
        }
    }
}

/// The request's result, unless it takes too long, or a header such as `Retry-After: -1` makes serenity panic.
pub(crate) async fn within_limit<T>(request: impl Future<Output = T>) -> Option<T> {
    timeout(CALL_LIMIT, AssertUnwindSafe(request).catch_unwind())
        .await
        .ok()?
        .ok()
}

fn keep_quiet(quiet_until: &Mutex<Instant>, wait: Duration) {
    let mut until = quiet_until.lock();
    *until = (*until).max(Instant::now() + wait.min(Duration::from_secs(3600)));
}
