//! The calls that a game makes.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use madang_engine::{
    Abilities, Catalogue, Component, Language, Messages, PayloadError, Text, ToClient, ToServer,
    text,
};
use serde::Deserialize;

use crate::controls::{Controls, Key, Panel};
use crate::fault::Fault;
use crate::fetch::Trust;
use crate::session::{Session, duration};

const MESSAGES: Messages = Messages {
    ko: include_str!("../lang/ko.ftl"),
    en: include_str!("../lang/en.ftl"),
};

/// Something that happened in the game.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The player joined the server called `host`. `address` is the other end of that connection.
    Joined { host: String, address: IpAddr },
    /// They left it.
    Left,
    /// The game's language, such as `ko_kr`.
    Locale { locale: String },
    /// They pressed a key.
    Key { key: Key },
}

/// Something for the game to do.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Act {
    /// Sends the server a payload on the video channel.
    Send(Vec<u8>),
    /// Shows a line in chat, followed by the name of whatever `key` is bound to.
    Tell { text: Component, key: Option<Key> },
    /// Shows a line above the hotbar.
    Hint(Component),
}

/// The picture that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Where in the file it comes on.
    pub time: Duration,
    /// Its width and height in pixels.
    pub size: (u32, u32),
    /// Whether [`Viewer::copy_frame`] has yet to be called for it.
    pub is_new: bool,
    /// Where to draw it.
    pub panel: Panel,
}

/// One player's video. Every `now_ms` is on one monotonic clock of the game's.
pub struct Viewer {
    folder: PathBuf,
    catalogue: Catalogue,
    language: Language,
    controls: Controls,
    session: Option<Session>,
    acts: Vec<Act>,
    has_named_keys: bool,
    has_named_version: bool,
}

impl Viewer {
    /// Files are kept in `folder` while they play.
    ///
    /// # Panics
    /// If a built-in message is malformed, which the tests rule out.
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            catalogue: Catalogue::new(&[MESSAGES], &[]).expect("there are no overrides"),
            language: Language::English,
            controls: Controls::AT_FIRST,
            session: None,
            acts: Vec::new(),
            has_named_keys: false,
            has_named_version: false,
        }
    }

    /// Takes news from the game.
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Joined { host, address } => {
                self.session = Some(Session::new(Trust::new(host, address)));
                self.has_named_version = false;
            }
            Event::Left => {
                self.session = None;
                self.acts.clear();
            }
            Event::Locale { locale } => self.language = Language::of(&locale),
            Event::Key { key: Key::Allow } => {
                if let Some(session) = &mut self.session {
                    session.allow();
                }
            }
            // With nothing on, the key may be meant for another mod.
            Event::Key { .. } if self.session.as_ref().and_then(Session::playback).is_none() => {}
            Event::Key { key } => {
                let hint = self
                    .controls
                    .press(key)
                    .map(|hint| Act::Hint(self.render(&hint)));
                self.acts.extend(hint);
            }
        }
    }

    /// Takes a payload from the video channel.
    pub fn payload(&mut self, now_ms: u64, data: &[u8]) {
        match (ToClient::decode(data), &mut self.session) {
            (Ok(message), Some(session)) => session.hear(message, now_ms),
            (Err(PayloadError::Version(_)), _) if !self.has_named_version => {
                self.has_named_version = true;
                self.tell(&text!("viewer-version").refusal(), None);
            }
            _ => {}
        }
    }

    /// Runs one tick of the game.
    pub fn tick(&mut self, now_ms: u64) -> Vec<Act> {
        if let Some(session) = &mut self.session {
            if session
                .clock
                .as_mut()
                .is_some_and(|clock| clock.asks(now_ms))
            {
                self.acts
                    .push(Act::Send(ToServer::AskTime { asked_ms: now_ms }.encode()));
            }
            if let Some(fault) = session.tick(now_ms, &self.folder).cloned() {
                self.tell(
                    &fault.line(),
                    matches!(fault, Fault::NeedsConsent(_)).then_some(Key::Allow),
                );
            }
        }
        std::mem::take(&mut self.acts)
    }

    /// What to draw now on a screen of that width and height.
    pub fn frame(&mut self, now_ms: u64, screen: (u32, u32)) -> Option<Frame> {
        let (showing, playback, server_ms) = self.session.as_ref()?.on(now_ms)?;
        let frame = playback.pictures(|queue| {
            queue.follow(duration(showing.position_ms(server_ms)));
            let still = queue.shown()?;
            let panel = self.controls.panel(still.aspect, screen)?;
            Some(Frame {
                time: still.time,
                size: still.size,
                is_new: !still.was_copied,
                panel,
            })
        })?;
        if !std::mem::replace(&mut self.has_named_keys, true) {
            self.tell(&text!("viewer-keys").notice(), Some(Key::Size));
        }
        Some(frame)
    }

    /// Copies the picture that is due, as RGBA from the top left, if `pixels` is exactly its size.
    pub fn copy_frame(&mut self, pixels: &mut [u8]) -> bool {
        let Some((_, playback)) = self.session.as_ref().and_then(Session::playback) else {
            return false;
        };
        playback.pictures(|queue| {
            let Some(still) = queue
                .shown()
                .filter(|still| still.rgba.len() == pixels.len())
            else {
                return false;
            };
            pixels.copy_from_slice(&still.rgba);
            still.was_copied = true;
            true
        })
    }

    /// Fills `block` with the sound that will be heard from `heard_ms` on, as 16-bit little-endian
    /// stereo, and returns its rate, or `None` when there is nothing to hear. `volume` is the
    /// game's own, from 0 to 1.
    pub fn samples(&mut self, heard_ms: u64, volume: f32, block: &mut [u8]) -> Option<u32> {
        let (showing, playback, server_ms) = self.session.as_ref()?.on(heard_ms)?;
        if showing.muted {
            return None;
        }
        let early = duration(showing.since_ms?.saturating_sub(server_ms));
        let at_ms =
            duration(showing.position_ms(server_ms)).as_millis() as i64 - early.as_millis() as i64;
        let audible =
            duration(showing.clip.start_ms)..duration(showing.clip.end_ms.unwrap_or(u64::MAX));
        playback.sound(|queue| {
            queue.fill(
                at_ms,
                audible,
                self.controls.gain() * volume.clamp(0.0, 1.0),
                block,
            )
        })
    }

    fn tell(&mut self, line: &Text, key: Option<Key>) {
        self.acts.push(Act::Tell {
            text: self.render(line),
            key,
        });
    }

    fn render(&self, text: &Text) -> Component {
        self.catalogue
            .render(text, self.language, Abilities::default())
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;
    use std::time::Instant;

    use madang_engine::{Address, Clip, Programme, Showing};

    use super::*;

    /// Ticks until `found` finds something in what the viewer does.
    fn until<T>(viewer: &mut Viewer, mut found: impl FnMut(Vec<Act>) -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            if let Some(found) = found(viewer.tick(0)) {
                return found;
            }
            assert!(Instant::now() < deadline, "it never happened");
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    #[test]
    fn another_host_is_contacted_only_after_the_player_presses_the_key_and_for_one_visit() {
        let cache = tempfile::tempdir().unwrap();
        let host = TcpListener::bind("127.0.0.1:0").unwrap();
        host.set_nonblocking(true).unwrap();
        let address = Address::Url(format!("http://{}/a.mp4", host.local_addr().unwrap()));
        let showing = Some(Showing::new(
            Clip {
                address,
                start_ms: 0,
                end_ms: None,
            },
            0,
        ));
        let payload = ToClient::Programme {
            sent_ms: 0,
            programme: Programme {
                showing,
                next: None,
            },
        }
        .encode();
        let mut viewer = Viewer::new(cache.path().to_owned());
        for _visit in 0..2 {
            let trust = Trust::new("play.example".to_owned(), [127, 0, 0, 9].into());
            viewer.session = Some(Session::new(Trust {
                is_public: |_| true,
                ..trust
            }));
            // Nobody can agree before they are asked.
            viewer.event(Event::Key { key: Key::Allow });
            viewer.payload(0, &payload);
            let question = until(&mut viewer, |mut acts| match acts.pop()? {
                Act::Tell {
                    text,
                    key: Some(Key::Allow),
                } => Some(text.plain()),
                _ => None,
            });
            assert!(
                question.contains("from 127.0.0.1, which would see your IP address"),
                "{question}"
            );
            assert!(host.accept().is_err());

            viewer.event(Event::Key { key: Key::Allow });
            until(&mut viewer, |_| host.accept().ok());
            viewer.event(Event::Left);
        }
    }
}
