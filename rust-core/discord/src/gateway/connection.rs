//! One socket to the gateway: the greeting, heartbeats, and what its end means.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use madang_base::Secret;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, USER_AGENT};
use serenity::model::gateway::GatewayIntents;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::http::{HeaderValue, header};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use tracing::debug;

use super::Event;
use crate::rest::CallError;

/// How long connecting, the greeting, or sending may take.
const SOCKET_LIMIT: Duration = Duration::from_secs(15);

/// What it takes to resume.
pub(super) struct Session {
    id: String,
    sequence: u64,
    pub(super) url: Option<String>,
}

/// Why a connection is over.
#[derive(Debug, thiserror::Error)]
pub(super) enum End {
    #[error("Discord closed the connection with code {code}, {reason:?}")]
    Closed { code: u16, reason: String },
    #[error("Discord asked the bot to connect again")]
    Reconnect,
    #[error("Discord declared the session invalid")]
    InvalidSession { resumable: bool },
    #[error("the gateway does not answer")]
    Silent,
    #[error("the connection was cut")]
    Cut,
    #[error(transparent)]
    Socket(Box<tungstenite::Error>),
    #[error("the gateway's greeting cannot be read")]
    NoGreeting,
    #[error("the gateway's address is not known: {0}")]
    NoAddress(CallError),
    #[error("the test endpoint names the gateway {0}, which is not ws:// on loopback")]
    NotLoopback(String),
}

impl From<tungstenite::Error> for End {
    fn from(error: tungstenite::Error) -> Self {
        Self::Socket(Box::new(error))
    }
}

/// What every message of the gateway's is wrapped in.
#[derive(Deserialize)]
struct Payload {
    op: Opcode,
    #[serde(default, rename = "d")]
    data: Value,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    kind: Option<String>,
}

pub(super) struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    beat_every: Duration,
    beat_at: Instant,
    acknowledged: bool,
}

impl Connection {
    /// Connects, and waits for HELLO.
    pub(super) async fn open(url: &str) -> Result<Self, End> {
        let url = format!(
            "{}/?v={GATEWAY_VERSION}&encoding=json",
            url.trim_end_matches('/')
        );
        let opening = async {
            let mut request = url.into_client_request()?;
            let agent = HeaderValue::from_static(USER_AGENT);
            request.headers_mut().insert(header::USER_AGENT, agent);
            let (socket, _) = connect_async(request).await?;
            let mut connection = Self {
                socket,
                beat_every: SOCKET_LIMIT,
                beat_at: Instant::now(),
                acknowledged: true,
            };
            let hello = connection.receive().await?;
            let interval = hello.data["heartbeat_interval"].as_u64();
            let (Opcode::Hello, Some(millis)) = (hello.op, interval) else {
                return Err(End::NoGreeting);
            };
            connection.beat_every = Duration::from_millis(millis.clamp(100, 600_000));
            connection.beat_at = Instant::now() + connection.beat_every.mul_f64(rand::random());
            Ok(connection)
        };
        timeout(SOCKET_LIMIT, opening)
            .await
            .map_err(|_| End::Silent)?
    }

    /// Resumes `session`, or asks for a new one.
    pub(super) async fn introduce(
        &mut self,
        token: &Secret,
        session: Option<&Session>,
    ) -> Result<(), End> {
        let token = token.expose();
        match session {
            Some(Session { id, sequence, .. }) => {
                self.send(
                    Opcode::Resume,
                    json!({ "token": token, "session_id": id, "seq": sequence }),
                )
                .await
            }
            None => {
                let intents = (GatewayIntents::GUILDS | GatewayIntents::GUILD_VOICE_STATES).bits();
                let properties =
                    json!({ "os": std::env::consts::OS, "browser": "madang", "device": "madang" });
                let identify =
                    json!({ "token": token, "intents": intents, "properties": properties });
                self.send(Opcode::Identify, identify).await
            }
        }
    }

    /// The next event, with `session` kept up to date.
    pub(super) async fn next_event(&mut self, session: &mut Option<Session>) -> Result<Event, End> {
        loop {
            let sequence = json!(session.as_ref().map(|session| session.sequence));
            let Ok(received) = timeout_at(self.beat_at, self.receive()).await else {
                if !std::mem::take(&mut self.acknowledged) {
                    return Err(End::Silent);
                }
                self.beat_at = Instant::now() + self.beat_every;
                self.send(Opcode::Heartbeat, sequence).await?;
                continue;
            };
            let Payload {
                op,
                data,
                sequence: latest,
                kind,
            } = received?;
            match op {
                Opcode::Dispatch => {
                    let event = kind.and_then(|kind| Event::read(&kind, &data));
                    if let Some(Event::Ready(ready)) = &event {
                        let (id, url) =
                            (ready.session_id.clone(), ready.resume_gateway_url.clone());
                        *session = Some(Session {
                            id,
                            sequence: 0,
                            url: Some(url),
                        });
                    }
                    if let (Some(session), Some(latest)) = (&mut *session, latest) {
                        session.sequence = latest;
                    }
                    if let Some(event) = event {
                        return Ok(event);
                    }
                }
                Opcode::Heartbeat => self.send(Opcode::Heartbeat, sequence).await?,
                Opcode::HeartbeatAck => self.acknowledged = true,
                Opcode::Reconnect => return Err(End::Reconnect),
                Opcode::InvalidSession => {
                    return Err(End::InvalidSession {
                        resumable: data == true,
                    });
                }
                _ => {}
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub(super) async fn say_goodbye(mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        if self.socket.close(Some(frame)).await.is_ok() {
            // Dropping a socket with unread data resets it, which can lose the goodbye.
            timeout(Duration::from_millis(300), self.socket.count())
                .await
                .ok();
        }
    }

    async fn receive(&mut self) -> Result<Payload, End> {
        loop {
            match self.socket.next().await {
                Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                    Ok(payload) => return Ok(payload),
                    Err(error) => debug!("Skipping a gateway message: {error}"),
                },
                Some(Ok(Message::Close(Some(frame)))) => {
                    return Err(End::Closed {
                        code: frame.code.into(),
                        reason: frame.reason.into_owned(),
                    });
                }
                Some(Ok(Message::Close(None))) | None => return Err(End::Cut),
                Some(Ok(_)) => {}
                Some(Err(error)) => return Err(error.into()),
            }
        }
    }

    async fn send(&mut self, op: Opcode, data: Value) -> Result<(), End> {
        let message = Message::Text(json!({ "op": op, "d": data }).to_string());
        let sent = timeout(SOCKET_LIMIT, self.socket.send(message)).await;
        Ok(sent.map_err(|_| End::Silent)??)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::Connection;

    /// The loopback Discord's gateway is `ws://`, so nothing else would miss TLS.
    #[tokio::test]
    async fn a_wss_address_is_opened_with_tls() {
        const TLS_HANDSHAKE: u8 = 22;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("wss://{}", listener.local_addr().unwrap());
        let first_byte = async { listener.accept().await.unwrap().0.read_u8().await };
        let (opened, first_byte) = tokio::join!(Connection::open(&url), first_byte);
        assert_eq!(first_byte.unwrap(), TLS_HANDSHAKE);
        assert!(opened.is_err());
    }
}
