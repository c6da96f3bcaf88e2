//! Keeps a gateway session alive, and hands on its events in order.
//!
//! The socket is not serenity's `Client`'s. That one spins a thread that cannot be stopped
//! after close code 4003, reorders events, identifies without limit, and falls back to the real gateway when a test
//! endpoint fails.

mod connection;
mod event;
mod pace;

use connection::{Connection, End, Session};
pub(crate) use event::{Event, Interaction, VoiceState};
pub(crate) use pace::Pace;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tracing::{debug, error, info, warn};

use crate::Options;
use crate::options::loopback;
use crate::rest::Rest;

/// What the gateway has to say.
pub(crate) enum News {
    Event(Event),
    Disconnected,
}

pub(crate) struct Gateway<'a, F> {
    options: &'a Options,
    rest: &'a Rest,
    listener: F,
    session: Option<Session>,
    identifies: Pace,
    connection: Option<Connection>,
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
        let mut failures = 0;
        while !self.rest.is_token_refused() {
            sleep_until(connections.next()).await;
            if self.session.is_none() {
                sleep_until(self.identifies.next()).await;
            }
            connections.attempted(Instant::now());
            if let Err(cause) = self.connect().await {
                failures += 1;
                debug!("Cannot reach Discord's gateway: {cause}");
                if failures == 2 {
                    warn!(
                        "Cannot reach Discord ({cause}). Check this server's network; the bot keeps trying."
                    );
                }
                continue;
            }
            if std::mem::take(&mut failures) >= 2 {
                info!("Discord can be reached again.");
            }

            let end = self.converse().await;
            self.connection = None;
            (self.listener)(News::Disconnected);
            match end {
                End::Resume => {}
                End::Identify => self.session = None,
                End::BadToken => self.rest.refuse_token(),
                End::Banished(code) => {
                    return error!(
                        "Discord closed the bot's connection for good (code {code}), so /madang on Discord has \
                         stopped working. Restart the server, and report this to Madang if it happens again."
                    );
                }
            }
        }
    }

    async fn connect(&mut self) -> Result<(), String> {
        // Taken, so that a resume address that fails is not tried twice.
        let url = match self.session.as_mut().and_then(|session| session.url.take()) {
            Some(url) => url,
            None => {
                self.rest
                    .call(self.rest.http.get_gateway())
                    .await
                    .map_err(|_| "no answer to its API")?
                    .url
            }
        };
        if self.options.test_endpoint.is_some() && loopback(&url, "ws://").is_none() {
            return Err(format!(
                "the test endpoint names the gateway {url}, which is not ws:// on loopback"
            ));
        }
        self.connection = Some(Connection::open(&self.rest.client, &url).await?);
        if let Some(session) = &mut self.session {
            session.url = Some(url);
        }
        Ok(())
    }

    async fn converse(&mut self) -> End {
        let Some(connection) = &mut self.connection else {
            return End::Resume;
        };
        if self.session.is_none() {
            self.identifies.attempted(Instant::now());
        }
        if let Err(end) = connection
            .introduce(&self.options.token, self.session.as_ref())
            .await
        {
            return end;
        }
        loop {
            match connection.next_event(&mut self.session).await {
                Ok(event) => (self.listener)(News::Event(event)),
                Err(end) => return end,
            }
        }
    }
}
