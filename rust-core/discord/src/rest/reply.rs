//! A reply of Discord's: its rate-limit headers, and its body or its refusal.

use std::str::FromStr;
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Response, StatusCode};
use serde::Deserialize;

use super::error::{CallError, is_refusal};
use crate::limits::Quota;

/// The wait after a 429 that names none.
const BLIND_WAIT: Duration = Duration::from_secs(5);
const SHORTEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub(super) struct Reply {
    status: StatusCode,
    headers: HeaderMap,
    body: Vec<u8>,
}

/// The body of a reply that is no success.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: Option<u32>,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Reply {
    pub(super) async fn read(response: Response) -> Result<Self, CallError> {
        Ok(Self {
            status: response.status(),
            headers: response.headers().clone(),
            body: response.bytes().await?.into(),
        })
    }

    pub(super) fn quota(&self) -> Option<Quota> {
        Some(Quota {
            size: self.header("x-ratelimit-limit")?,
            remaining: self.header("x-ratelimit-remaining")?,
            resets_after: self.seconds("x-ratelimit-reset-after")?.min(LONGEST_WAIT),
            window: self.seconds("x-ratelimit-reset").unwrap_or_default(),
        })
    }

    /// Whether a 429 is for every route.
    pub(super) fn is_global_limit(&self) -> bool {
        self.headers.contains_key("x-ratelimit-global") || self.error_body().global
    }

    pub(super) fn refuses_token(&self) -> bool {
        self.status == StatusCode::UNAUTHORIZED
    }

    /// How long to wait, if this is a 429.
    pub(super) fn wait(&self) -> Option<Duration> {
        if self.status != StatusCode::TOO_MANY_REQUESTS {
            return None;
        }
        // The header is rounded up to whole seconds, and the body is not.
        let exact = self.error_body().retry_after.and_then(duration);
        let wait = exact.or(self.seconds("retry-after")).unwrap_or(BLIND_WAIT);
        Some(wait.clamp(SHORTEST_WAIT, LONGEST_WAIT))
    }

    /// The body of a success.
    pub(super) fn into_body(self) -> Result<Vec<u8>, CallError> {
        let status = self.status;
        if status.is_success() {
            return Ok(self.body);
        }
        if let Some(wait) = self.wait() {
            return Err(CallError::Limited(wait));
        }
        if !is_refusal(status) {
            return Err(CallError::Status(status));
        }
        match self.error_body() {
            ErrorBody {
                code: Some(code),
                message,
                ..
            } => Err(CallError::Refused {
                status,
                code,
                message,
            }),
            _ => Err(CallError::Status(status)),
        }
    }

    fn error_body(&self) -> ErrorBody {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    fn header<T: FromStr>(&self, name: &str) -> Option<T> {
        self.headers.get(name)?.to_str().ok()?.parse().ok()
    }

    fn seconds(&self, name: &str) -> Option<Duration> {
        duration(self.header(name)?)
    }
}

fn duration(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait(retry_after: &str, body: &str) -> Option<Duration> {
        let mut headers = HeaderMap::new();
        headers.insert("retry-after", retry_after.parse().unwrap());
        let reply = Reply {
            status: StatusCode::TOO_MANY_REQUESTS,
            headers,
            body: body.into(),
        };
        reply.wait()
    }

    #[test]
    fn any_429_gives_a_wait_that_can_be_kept() {
        let exact = Duration::from_millis(2500);
        assert_eq!(wait("3", r#"{"retry_after": 2.5}"#), Some(exact));
        assert_eq!(wait("3", "<html>"), Some(Duration::from_secs(3)));
        assert_eq!(wait("0", ""), Some(SHORTEST_WAIT));
        assert_eq!(wait("1e15", ""), Some(LONGEST_WAIT));
        for nonsense in ["-1", "NaN", "inf", "soon"] {
            assert_eq!(wait(nonsense, ""), Some(BLIND_WAIT), "{nonsense}");
        }
    }
}
