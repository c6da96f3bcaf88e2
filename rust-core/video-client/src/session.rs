//! One visit to one server: what it says should be on, and the files that are open for that.

use std::path::Path;
use std::time::Duration;

use madang_engine::{Clip, Programme, Showing, ToClient};

use crate::clock::ServerClock;
use crate::fault::Fault;
use crate::fetch::Trust;
use crate::playback::{Liveness, Playback};

/// A server's times are believed up to about a month, so that no sum of them can overflow.
const LATEST_MS: u64 = 1 << 31;
/// A file that has been closed lingers while a thread of its waits for a name look-up. No more are
/// opened beyond this.
const MOST_ALIVE: usize = 4;

pub(crate) struct Session {
    trust: Trust,
    /// `None` until the server has shown that it speaks of video.
    pub(crate) clock: Option<ServerClock>,
    programme: Programme,
    /// The one that is on and the next, which waits at its start. They are one if they share a
    /// file.
    playbacks: Vec<Playback>,
    alive: Vec<Liveness>,
    /// What the player has been told is wrong with the showing.
    reported: Option<Fault>,
}

impl Session {
    pub(crate) fn new(trust: Trust) -> Self {
        Self {
            trust,
            clock: None,
            programme: Programme::default(),
            playbacks: Vec::new(),
            alive: Vec::new(),
            reported: None,
        }
    }

    pub(crate) fn hear(&mut self, message: ToClient, now_ms: u64) {
        match message {
            ToClient::Programme { sent_ms, programme } => {
                self.clock
                    .get_or_insert_with(|| ServerClock::new(sent_ms, now_ms));
                let address = |programme: &Programme| {
                    programme.showing.as_ref().map(|on| on.clip.address.clone())
                };
                let is_another_file = address(&programme) != address(&self.programme);
                let is_retry = programme.showing != self.programme.showing
                    && programme
                        .showing
                        .as_ref()
                        .is_some_and(|on| on.since_ms > Some(sent_ms));
                if is_another_file || is_retry {
                    self.retry();
                }
                self.programme = programme;
            }
            ToClient::Time {
                asked_ms,
                received_ms,
                sent_ms,
            } => {
                if let Some(clock) = &mut self.clock {
                    clock.answered(asked_ms, received_ms, sent_ms, now_ms);
                }
            }
        }
    }

    /// Opens and closes files to suit the programme, and returns a fault that the player has yet to
    /// hear of. This is left to the tick, so that a flood of payloads cannot become a flood of
    /// threads.
    pub(crate) fn tick(&mut self, now_ms: u64, folder: &Path) -> Option<&Fault> {
        let server_ms = self.clock.as_ref()?.read(now_ms);
        let Programme { showing, next } = &self.programme;
        let on = showing
            .as_ref()
            .map(|on| (&on.clip, on.position_ms(server_ms)));
        let is_another = |next: &&Clip| on.is_none_or(|(clip, _)| clip.address != next.address);
        let wanted = [
            on,
            next.as_ref()
                .filter(is_another)
                .map(|next| (next, next.start_ms)),
        ];
        self.playbacks.retain(|playback| {
            wanted
                .iter()
                .flatten()
                .any(|(clip, _)| clip.address == playback.address)
        });
        self.alive.retain(Liveness::is_alive);
        for (clip, position_ms) in wanted.into_iter().flatten() {
            let address = &clip.address;
            let position = duration(position_ms);
            match self
                .playbacks
                .iter()
                .find(|playback| playback.address == *address)
            {
                Some(playback) => playback.follow(position),
                None if self.alive.len() >= MOST_ALIVE => {}
                None => {
                    let playback =
                        Playback::start(address.clone(), position, self.trust.clone(), folder);
                    self.alive.push(playback.liveness());
                    self.playbacks.push(playback);
                }
            }
        }
        if self.reported.is_some() {
            return None;
        }
        let (_, playback) = self.playback()?;
        let fault = playback.fault()?.clone();
        Some(self.reported.insert(fault))
    }

    /// The player agrees to the host that they were asked about, if they were.
    pub(crate) fn allow(&mut self) {
        if let Some(Fault::NeedsConsent(host)) = &self.reported {
            self.trust.allowed.insert(host.clone());
            self.retry();
        }
    }

    /// What is on at `now_ms`, the file that plays it, and the server's time.
    pub(crate) fn on(&self, now_ms: u64) -> Option<(&Showing, &Playback, u64)> {
        let (showing, playback) = self.playback()?;
        let server_ms = self.clock.as_ref()?.read(now_ms);
        (playback.fault().is_none() && !showing.is_over(server_ms))
            .then_some((showing, playback, server_ms))
    }

    pub(crate) fn playback(&self) -> Option<(&Showing, &Playback)> {
        let showing = self.programme.showing.as_ref()?;
        let playback = self
            .playbacks
            .iter()
            .find(|playback| playback.address == showing.clip.address)?;
        Some((showing, playback))
    }

    fn retry(&mut self) {
        self.playbacks.retain(|playback| playback.fault().is_none());
        self.reported = None;
    }
}

pub(crate) fn duration(ms: u64) -> Duration {
    Duration::from_millis(ms.min(LATEST_MS))
}
