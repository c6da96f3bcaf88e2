//! One socket to the gateway: the greeting, heartbeats, and what its end means.

use std::error::Error;
use std::iter::successors;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use madang_engine::Secret;
use reqwest::header::{SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY};
use reqwest::{Client, StatusCode, Upgraded};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use serenity::model::gateway::GatewayIntents;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role};
use tracing::debug;

use super::Event;

/// How long connecting, the greeting, or sending may take.
const SOCKET_LIMIT: Duration = Duration::from_secs(15);

/// What it takes to resume.
pub(super) struct Session {
    id: String,
    sequence: u64,
    pub(super) url: Option<String>,
}

/// What to do now that a connection is over.
pub(super) enum End {
    Resume,
    Identify,
    BadToken,
    Banished(u16),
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
    socket: WebSocketStream<Upgraded>,
    beat_every: Duration,
    beat_at: Instant,
    acknowledged: bool,
}

impl Connection {
    /// Connects, and waits for HELLO.
    pub(super) async fn open(client: &Client, url: &str) -> Result<Self, String> {
        let url = format!(
            "{}/?v={GATEWAY_VERSION}&encoding=json",
            url.trim_end_matches('/')
        );
        let opening = async {
            let socket = upgrade(client, &url).await?;
            let mut connection = Self {
                socket,
                beat_every: SOCKET_LIMIT,
                beat_at: Instant::now(),
                acknowledged: true,
            };
            let hello = connection
                .receive()
                .await
                .ok()
                .filter(|payload| payload.op == Opcode::Hello);
            let millis = hello
                .and_then(|hello| hello.data["heartbeat_interval"].as_u64())
                .ok_or("it hung up")?;
            connection.beat_every = Duration::from_millis(millis.clamp(100, 600_000));
            connection.beat_at = Instant::now() + connection.beat_every / 2;
            Ok(connection)
        };
        timeout(SOCKET_LIMIT, opening)
            .await
            .map_err(|_| "it does not answer")?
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
                    return Err(End::Resume);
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
                Opcode::Reconnect => return Err(End::Resume),
                Opcode::InvalidSession => {
                    return Err(if data == true {
                        End::Resume
                    } else {
                        End::Identify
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
                Some(Ok(Message::Close(frame))) => {
                    return Err(match frame.map_or(0, |frame| frame.code.into()) {
                        4004 => End::BadToken,
                        code @ 4010..=4014 => End::Banished(code),
                        4007 | 4009 => End::Identify,
                        _ => End::Resume,
                    });
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(End::Resume),
            }
        }
    }

    async fn send(&mut self, op: Opcode, data: Value) -> Result<(), End> {
        let message = Message::Text(json!({ "op": op, "d": data }).to_string());
        timeout(SOCKET_LIMIT, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Resume)
    }
}

/// Opens the socket with the REST client, so that both share one TLS stack and the host's proxy settings.
async fn upgrade(client: &Client, url: &str) -> Result<WebSocketStream<Upgraded>, String> {
    let handshake = url
        .into_client_request()
        .map_err(|error| error.to_string())?
        .into_parts()
        .0
        .headers;
    let expected = derive_accept_key(handshake[SEC_WEBSOCKET_KEY].as_bytes());
    let reply = client
        .get(url.replacen("ws", "http", 1))
        .headers(handshake)
        .send()
        .await
        .map_err(root_cause)?;
    if reply.status() != StatusCode::SWITCHING_PROTOCOLS {
        return Err(format!("it answered {}", reply.status()));
    }
    if reply
        .headers()
        .get(SEC_WEBSOCKET_ACCEPT)
        .is_none_or(|accept| *accept != expected)
    {
        return Err("it answered with the wrong WebSocket key".to_owned());
    }
    Ok(WebSocketStream::from_raw_socket(
        reply.upgrade().await.map_err(root_cause)?,
        Role::Client,
        None,
    )
    .await)
}

/// reqwest's own message says only that a request failed.
fn root_cause(error: reqwest::Error) -> String {
    let causes = successors(Some(&error as &dyn Error), |&cause| cause.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpListener;

    use super::{Client, upgrade};

    #[tokio::test]
    async fn a_switch_without_the_right_key_is_refused() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("ws://{}/", listener.local_addr().unwrap());
        let impostor = async {
            let (mut socket, _) = listener.accept().await.unwrap();
            assert_ne!(socket.read(&mut [0; 1024]).await.unwrap(), 0);
            let reply = "HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: x\r\n\r\n";
            socket.write_all(reply.as_bytes()).await.unwrap();
            socket
        };
        let client = Client::builder().no_proxy().build().unwrap();
        let (opened, _socket) = tokio::join!(upgrade(&client, &url), impostor);
        assert_eq!(
            opened.err().as_deref(),
            Some("it answered with the wrong WebSocket key")
        );
    }
}
