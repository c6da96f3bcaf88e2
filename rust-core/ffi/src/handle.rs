//! The calls themselves, as bytes in and bytes out. JNI and the C ABI only carry them.

use madang_engine::Timed;
use madang_runtime::{Host, Level, Log, Responder, Server};
use parking_lot::{Mutex, RwLock};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, hush_panics};
use crate::{effects, frame};

/// One running Madang. Its calls are safe on any thread, also while it stops and afterwards.
// Both ABIs leak it, and a stop only empties it. For a few bytes per start, a stale one is safe
// with no global table.
pub struct Handle {
    running: Mutex<Option<Box<Running>>>,
    responder: RwLock<Option<Responder>>,
}

struct Running {
    server: Server,
    log: Log,
    screens: bool,
    #[cfg(feature = "test-hooks")]
    hooks: crate::test_hooks::WireHooks,
}

impl Handle {
    pub(crate) fn start(host: &[u8], log: Log) -> Result<Self, Failure> {
        hush_panics();
        let host: Host = decode("host", host)?;
        let screens = host.abilities.screens;
        let running = Running {
            #[cfg(feature = "test-hooks")]
            hooks: crate::test_hooks::WireHooks::new(host.abilities),
            server: Server::start(host, madang_games::all(), log.clone())?,
            log,
            screens,
        };
        Ok(Self {
            responder: Some(running.server.responder()).into(),
            running: Some(Box::new(running)).into(),
        })
    }

    pub(crate) fn declarations(&self) -> Result<String, Failure> {
        self.with(|running| Ok(encode(&running.server.declarations())))
    }

    /// `events` holds one JSON object per line. A tick with no effects returns `None`.
    pub(crate) fn tick(&self, frame: &[u8], events: &[u8]) -> Result<Option<Vec<u8>>, Failure> {
        self.with(|running| {
            let frame = frame::parse(frame)?;
            let events = if events.is_empty() {
                Vec::new()
            } else {
                decode_events(events, &running.log)
            };
            let mut tick = |events| {
                running
                    .server
                    .tick(frame.now_ms, frame.poses, frame.scores, events)
            };
            #[cfg(feature = "test-hooks")]
            let mut tick = |events| running.hooks.around(&mut tick, events);
            Ok(effects::encode(tick(events), running.screens))
        })
    }

    pub(crate) fn ask(&self, question: &[u8]) -> Result<String, Failure> {
        let question = decode("question", question)?;
        Ok(encode(
            &self
                .responder
                .read()
                .as_ref()
                .ok_or(Failure::Stale)?
                .ask(question),
        ))
    }

    pub(crate) fn stop(&self) -> Result<Option<Vec<u8>>, Failure> {
        // The locks are let go before the slow part, so that a call made meanwhile fails at once.
        self.responder.write().take();
        let running = self.running.lock().take().ok_or(Failure::Stale)?;
        Ok(effects::encode(running.server.stop(), running.screens))
    }

    fn with<T>(&self, call: impl FnOnce(&mut Running) -> Result<T, Failure>) -> Result<T, Failure> {
        call(self.running.lock().as_deref_mut().ok_or(Failure::Stale)?)
    }
}

/// A line that cannot be read is logged and skipped, so that it costs no other event.
fn decode_events(lines: &[u8], log: &Log) -> Vec<Timed> {
    let decode_or_log = |line| {
        decode("event", line)
            .inspect_err(|fault| log(Level::Error, &format!("Skipped one event: {fault}.")))
            .ok()
    };
    lines
        .split(|&byte| byte == b'\n')
        .filter(|line| !line.is_empty())
        .filter_map(decode_or_log)
        .collect()
}

fn decode<T: DeserializeOwned>(what: &'static str, json: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(json).map_err(|error| Failure::json(what, &error))
}

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the boundary's types have only string keys")
}
