//! Keeps a gateway session alive, and hands on its events in order.
//!
//! The socket is not serenity's `Client`'s. That one spins a thread that cannot be stopped
//! after close code 4003, reorders events, identifies without limit, and falls back to the real
//! gateway when a test endpoint fails.

mod connection;
mod event;
mod pace;

use std::convert::Infallible;

use connection::{Connection, End, Session};
pub(crate) use event::{Event, Interaction, User, VoiceState};
pub(crate) use pace::Pace;
use serde::Deserialize;
use serenity::http::Route;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tracing::{debug, error, info, warn};

use crate::Options;
use crate::limits::Bucket;
use crate::options::loopback;
use crate::rest::{CallError, Rest};

/// What the gateway has to say.
pub(crate) enum News {
    Event(Event),
    /// There is no connection, for this reason.
    Disconnected(String),
}

/// The owner is told once this many connections have ended with none let in between.
const FAILURES_TO_WARN: u32 = 3;

#[derive(Deserialize)]
struct Address {
    url: String,
}

pub(crate) struct Gateway<'a, F> {
    options: &'a Options,
    rest: &'a Rest,
    listener: F,
    session: Option<Session>,
    identifies: Pace,
    connection: Option<Connection>,
    /// Connections that have ended since the bot was last let in.
    failures: u32,
}

impl<'a, F: FnMut(News)> Gateway<'a, F> {
    pub(crate) fn new(options: &'a Options, rest: &'a Rest, listener: F) -> Self {
        Self {
            options,
            rest,
            listener,
            session: None,
            identifies: Pace::identifies(),
            connection: None,
            failures: 0,
        }
    }

    /// Stays connected until `stopping` turns true, or Discord says never to come back.
    pub(crate) async fn run(mut self, mut stopping: watch::Receiver<bool>) {
        tokio::select! {
            () = self.stay_connected() => {}
            _ = stopping.wait_for(|&stopping| stopping) => {}
        }
        if let Some(connection) = self.connection {
            connection.say_goodbye().await;
        }
    }

    async fn stay_connected(&mut self) {
        let mut connections = Pace::connections();
        loop {
            sleep_until(connections.next(Instant::now())).await;
            if self.session.is_none() {
                sleep_until(self.identifies.next(Instant::now())).await;
            }
            connections.attempted(Instant::now());
            let Err(end) = self.converse().await;
            self.connection = None;
            (self.listener)(News::Disconnected(end.to_string()));
            match end {
                End::Closed { code: 4004, .. } => self.rest.refuse_token(),
                End::Closed {
                    code: 4010..=4014, ..
                } => {
                    return error!(
                        "{end}. That is final, so /madang on Discord has stopped working. Restart \
                         the server, and report this to Madang if it happens again."
                    );
                }
                End::Closed {
                    code: 4007 | 4009, ..
                }
                | End::InvalidSession { resumable: false } => {
                    self.session = None;
                }
                _ => {}
            }
            if self.rest.is_token_refused() {
                return;
            }
            self.failures += 1;
            if self.failures == FAILURES_TO_WARN {
                warn!("Cannot connect to Discord: {end}. The bot keeps trying.");
            } else {
                debug!("The gateway is down: {end}");
            }
        }
    }

    /// Connects, and hands on events for as long as the connection lasts.
    async fn converse(&mut self) -> Result<Infallible, End> {
        let connection = self.connect().await?;
        let connection = self.connection.insert(connection);
        if self.session.is_none() {
            self.identifies.attempted(Instant::now());
        }
        connection
            .introduce(&self.options.token, self.session.as_ref())
            .await?;
        loop {
            let event = connection.next_event(&mut self.session).await?;
            if matches!(event, Event::Ready(_) | Event::Resumed) {
                if self.failures >= FAILURES_TO_WARN {
                    info!("The bot is connected to Discord again.");
                }
                self.failures = 0;
            }
            (self.listener)(News::Event(event));
        }
    }

    async fn connect(&mut self) -> Result<Connection, End> {
        if self.rest.is_token_refused() {
            return Err(End::NoAddress(CallError::BadToken));
        }
        // Taken, so that a resume address that fails is not tried twice.
        let url = match self.session.as_mut().and_then(|session| session.url.take()) {
            Some(url) => url,
            None => {
                let address = self.rest.get(Bucket::Route("gateway"), Route::Gateway);
                let Address { url } = address.await.map_err(End::NoAddress)?;
                url
            }
        };
        if self.options.test_endpoint.is_some() && loopback(&url, "ws://").is_none() {
            return Err(End::NotLoopback(url));
        }
        let connection = Connection::open(&url).await?;
        if let Some(session) = &mut self.session {
            session.url = Some(url);
        }
        Ok(connection)
    }
}
