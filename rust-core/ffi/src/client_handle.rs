//! A client's calls, as bytes in and JSON out. JNI and the C ABI only carry them.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use madang_engine::Greeting;
use madang_runtime::{Client, Host, Log};
use parking_lot::Mutex;
use serde_json::json;

use crate::failure::Failure;

/// Madang on a player's own game. Its calls are safe on any thread, also after it has stopped.
// Never freed, only emptied, as a server's handle is.
pub struct ClientHandle {
    client: Mutex<Option<Box<Client>>>,
    #[cfg(feature = "client")]
    pub(crate) viewer: Mutex<Option<Box<madang_video_client::Viewer>>>,
}

impl ClientHandle {
    pub(crate) fn start(host: &[u8], log: &Log) -> Result<&'static Self, Failure> {
        let host: Host =
            serde_json::from_slice(host).map_err(|error| Failure::json("host", &error))?;
        Ok(Box::leak(Box::new(Self {
            client: Mutex::new(Some(Box::new(Client::start(&host.data_dir, log)))),
            #[cfg(feature = "client")]
            viewer: Mutex::new(Some(Box::new(madang_video_client::Viewer::new(
                host.data_dir.join("cache"),
            )))),
        })))
    }

    /// # Safety
    /// `pointer` is null, or came from [`ClientHandle::start`].
    pub(crate) unsafe fn at(pointer: *const Self) -> Result<&'static Self, Failure> {
        // SAFETY: handles are never freed.
        unsafe { pointer.as_ref() }.ok_or(Failure::Null("handle"))
    }

    pub(crate) fn joined(&self) -> Result<(), Failure> {
        self.with(Client::joined)
    }

    /// An array of what to send, or `None` for nothing.
    pub(crate) fn tick(&self, channels_known: bool) -> Result<Option<String>, Failure> {
        let effect = self.with(|client| client.tick(channels_known))?.map(|greeting| match greeting {
            Greeting::Payload { channel, data } => {
                json!({"type": "payload", "channel": channel, "data": BASE64_STANDARD.encode(data)})
            }
            Greeting::Command(line) => json!({"type": "command", "line": line}),
        });
        Ok(effect.map(|effect| json!([effect]).to_string()))
    }

    pub(crate) fn stop(&self) -> Result<(), Failure> {
        #[cfg(feature = "client")]
        self.viewer.lock().take();
        self.client.lock().take().map(drop).ok_or(Failure::Stale)
    }

    fn with<T>(&self, call: impl FnOnce(&mut Client) -> T) -> Result<T, Failure> {
        self.client
            .lock()
            .as_deref_mut()
            .map(call)
            .ok_or(Failure::Stale)
    }
}

pub(crate) fn built_in_declarations() -> String {
    json!(madang_runtime::declarations(madang_games::all())).to_string()
}
