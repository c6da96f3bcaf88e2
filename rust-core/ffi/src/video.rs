//! A client's video calls, as bytes in and JSON out. JNI and the C ABI only carry them.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use madang_engine::VIDEO_CHANNEL;
use madang_video_client::{Act, Key, Viewer};
use serde_json::{Value, json};

use crate::client_handle::ClientHandle;
use crate::failure::Failure;

/// The picture that is due, and where to draw it.
#[derive(Default)]
#[repr(C)]
pub struct VideoFrame {
    /// In pixels, or 0 when there is nothing to draw.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// 1 until this picture has been copied.
    pub is_new: u32,
    /// 1 when the rest of the screen should be black.
    pub is_full: u32,
    /// Its left, top, right and bottom, in the screen's own units.
    pub edges: [i32; 4],
    /// Where in the file it comes on, in milliseconds.
    pub time_ms: u32,
}

impl ClientHandle {
    pub(crate) fn video_event(&self, event: &[u8]) -> Result<(), Failure> {
        let event =
            serde_json::from_slice(event).map_err(|error| Failure::json("event", &error))?;
        self.watch(|viewer| viewer.event(event))
    }

    pub(crate) fn video_payload(&self, now_ms: u64, data: &[u8]) -> Result<(), Failure> {
        self.watch(|viewer| viewer.payload(now_ms, data))
    }

    /// An array of what to do, or `None` for nothing.
    pub(crate) fn video_tick(&self, now_ms: u64) -> Result<Option<String>, Failure> {
        let acts = self.watch(|viewer| viewer.tick(now_ms))?;
        Ok((!acts.is_empty()).then(|| acts.into_iter().map(effect).collect::<Value>().to_string()))
    }

    pub(crate) fn video_frame(
        &self,
        now_ms: u64,
        screen: (u32, u32),
    ) -> Result<VideoFrame, Failure> {
        Ok(self
            .watch(|viewer| viewer.frame(now_ms, screen))?
            .map_or_else(VideoFrame::default, |frame| VideoFrame {
                width: frame.size.0,
                height: frame.size.1,
                is_new: frame.is_new.into(),
                is_full: frame.panel.is_full.into(),
                edges: frame.panel.edges,
                time_ms: frame.time.as_millis() as u32,
            }))
    }

    pub(crate) fn video_copy(&self, pixels: &mut [u8]) -> Result<bool, Failure> {
        self.watch(|viewer| viewer.copy_frame(pixels))
    }

    /// The rate of the samples, or 0 when there are none.
    pub(crate) fn video_samples(
        &self,
        heard_ms: u64,
        volume: f32,
        block: &mut [u8],
    ) -> Result<u32, Failure> {
        self.watch(|viewer| viewer.samples(heard_ms, volume, block).unwrap_or(0))
    }

    fn watch<T>(&self, call: impl FnOnce(&mut Viewer) -> T) -> Result<T, Failure> {
        self.viewer
            .lock()
            .as_deref_mut()
            .map(call)
            .ok_or(Failure::Stale)
    }
}

fn effect(act: Act) -> Value {
    match act {
        Act::Send(data) => {
            json!({"type": "payload", "channel": VIDEO_CHANNEL, "data": BASE64_STANDARD.encode(data)})
        }
        Act::Hint(text) => json!({"type": "action_bar", "text": text}),
        Act::Tell { text, key: None } => json!({"type": "message", "text": text}),
        Act::Tell {
            text,
            key: Some(key),
        } => {
            json!({"type": "message", "text": {"text": "", "extra": [text, " ", keybind(key)]}})
        }
    }
}

/// The game fills in whichever key the player has bound.
fn keybind(key: Key) -> Value {
    json!({"keybind": format!("key.madang.{key:?}").to_lowercase(), "color": "yellow", "bold": true})
}
