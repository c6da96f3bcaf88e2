//! A room in which the owner hears one song, as players will, after `/madang songs play`.

use std::sync::Arc;

use madang_engine::{
    Bar, BarColor, Cue, LobbyRules, PackStatus, Play, PlayerId, Room, RoomEvent, Showing, Stop,
    Text, Tick, Timer, View, text,
};

use crate::library::Album;
use crate::settings::PACK_WAIT;
use crate::song::Track;

/// The choices that open one begin so, and end with a secret. A button can carry no `=`.
pub(crate) const AUDITION: &str = "listen.";

pub(super) struct Audition {
    listener: PlayerId,
    /// Of one song.
    album: Arc<Album>,
    source: Source,
    timer: Timer,
}

enum Source {
    /// The pack is on its way.
    Awaited,
    Pack(Cue),
    Mod(Showing),
}

impl Audition {
    pub(super) fn lobby_rules() -> LobbyRules {
        LobbyRules {
            name: text!("songs-audition"),
            players: 1..=1,
            quorum: 1,
            deafens: false,
            has_screen: false,
            notes: Vec::new(),
        }
    }

    pub(super) fn begin(room: &mut Room<'_>, listener: PlayerId, album: Arc<Album>) -> Self {
        let mut audition = Self {
            listener,
            album,
            source: Source::Awaited,
            timer: Timer::start(room.now(), room.settings().time(&PACK_WAIT)),
        };
        let track = audition.track();
        if room.sees_video(listener) {
            let clip = track.video.as_ref().unwrap_or(&track.audio).clone();
            audition.play(room, Source::Mod(room.start_clip(clip)));
        } else if room.has_pack(listener, &track.pack) {
            audition.play_from_pack(room);
        }
        audition
    }

    fn track(&self) -> &Track {
        &self.album.tracks[0]
    }

    fn play_from_pack(&mut self, room: &Room<'_>) {
        let cue = Cue {
            sound: self.track().sound.clone(),
            since: room.now(),
        };
        self.play(room, Source::Pack(cue));
    }

    fn play(&mut self, room: &Room<'_>, source: Source) {
        self.source = source;
        self.timer = Timer::start(room.now(), self.track().length);
    }
}

impl Play for Audition {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        let failure = match event {
            RoomEvent::Pack { status, .. } => match status {
                PackStatus::Loaded => {
                    self.play_from_pack(room);
                    return Ok(());
                }
                PackStatus::Declined => Some(text!("quiz-pack-declined")),
                PackStatus::Failed => Some(text!("quiz-pack-failed")),
            },
            RoomEvent::Deadline if matches!(self.source, Source::Awaited) => {
                Some(text!("quiz-pack-failed"))
            }
            RoomEvent::Deadline | RoomEvent::Away(_) | RoomEvent::Command { .. } => None,
            _ => return Ok(()),
        };
        if let Some(failure) = failure {
            room.tell(self.listener, failure);
        }
        room.close();
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        Some(self.timer.end)
    }

    fn view(&self, player: PlayerId) -> View {
        let mut view = View::default();
        if player != self.listener {
            return view;
        }
        let track = self.track();
        let mut text = Text::literal(format!("♪ {}", track.song.title));
        match &self.source {
            Source::Awaited => text = text!("songs-audition-loading"),
            Source::Pack(cue) => view.music.playing = Some(cue.clone()),
            Source::Mod(showing) => view.video.showing = Some(showing.clone()),
        }
        if view.video.showing.is_none() {
            view.music.pack = Some(track.pack.clone());
        }
        view.bar = Some(Bar {
            text,
            color: BarColor::Blue,
            timer: Some(self.timer),
        });
        view
    }

    fn is_over(&self) -> bool {
        true
    }

    fn stop(&self) -> Stop {
        Stop::AtOnce
    }
}
