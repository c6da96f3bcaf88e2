//! The sound of the containers that Symphonia reads.
//!
//! The packets are the truth. A stated length is only where to start looking for the last one, and
//! where a jump fails or cannot be trusted, they are counted from the first.

use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::CODEC_ID_OPUS;
use symphonia::core::errors::Error;
use symphonia::core::formats::well_known::{
    FORMAT_ID_FLAC, FORMAT_ID_MKV, FORMAT_ID_MP3, FORMAT_ID_OGG, FORMAT_ID_WAVE,
};
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::packet::Packet;
use symphonia::core::units::{Duration, Timestamp};

use super::demuxer::{demuxer, refusal, reopen};
use super::{Coded, LAST_FRAME, Packets, frames, mp3, ogg};
use crate::{Bytes, Refusal};

pub(super) struct Plain {
    /// `None` once it could not be opened again.
    reader: Option<Box<dyn FormatReader>>,
    layout: Layout,
    part: Part,
    /// A packet that was read in a search, and is the next to hand out.
    found: Option<Coded>,
    /// Where the packets that were read end, and where those end that cannot be had again.
    reached: i64,
    passed: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// It can be searched by time.
    Indexed,
    /// An MP3, and whether its header's length and padding are still true.
    Mp3 {
        is_as_encoded: bool,
    },
    Sequential,
}

/// One of the files that were joined to make this one. Most have only one.
struct Part {
    number: u32,
    track_id: u32,
    parameters: AudioCodecParameters,
    mp3: mp3::Frames,
    /// The seconds in a tick, as a fraction.
    tick: (u32, u32),
    stated_ticks: Option<i64>,
    /// The ticks at its start that only prepare the decoder, where the packets do not say so.
    priming: i64,
    /// The tick of its first sound, once a packet has been read, and that moment's frame.
    origin: Option<i64>,
    start: i64,
}

impl Part {
    fn read(reader: &dyn FormatReader, number: u32, start: i64) -> Result<Self, Refusal> {
        let track = reader
            .default_track(TrackType::Audio)
            .ok_or(Refusal::NotMedia)?;
        let parameters = track.codec_params.as_ref().and_then(|it| it.audio());
        let parameters = parameters.ok_or(Refusal::NotMedia)?.clone();
        let tick = track.time_base.ok_or(Refusal::Broken)?;
        let stated = track
            .num_frames
            .or(reader.media_info().duration.map(Duration::get));
        let delay = track.delay.unwrap_or(0).into();
        Ok(Self {
            number,
            track_id: track.id,
            mp3: mp3::Frames::default(),
            tick: (tick.numer.get(), tick.denom.get()),
            stated_ticks: stated.and_then(|ticks| ticks.try_into().ok()),
            priming: if parameters.codec == CODEC_ID_OPUS {
                delay
            } else {
                0
            },
            parameters,
            origin: None,
            start,
        })
    }

    fn frame_at(&self, tick: i64, rate: u32) -> i64 {
        let ticks = tick.saturating_sub(self.origin.unwrap_or(0));
        (self.start + frames(ticks, self.tick, rate)).min(LAST_FRAME)
    }
}

impl Plain {
    pub(super) fn open(mut bytes: impl Bytes) -> Result<Self, Refusal> {
        let is_as_encoded = mp3::is_as_encoded(&mut bytes);
        let is_one_ogg_stream = ogg::is_one_stream(&mut bytes)?;
        let reader = demuxer(bytes)?;
        let layout = match reader.format_info().format {
            FORMAT_ID_FLAC | FORMAT_ID_MKV | FORMAT_ID_WAVE => Layout::Indexed,
            FORMAT_ID_OGG if is_one_ogg_stream && reader.tracks().len() == 1 => Layout::Indexed,
            FORMAT_ID_MP3 => Layout::Mp3 { is_as_encoded },
            _ => Layout::Sequential,
        };
        Ok(Self {
            part: Part::read(&*reader, 0, 0)?,
            reader: Some(reader),
            layout,
            found: None,
            reached: 0,
            passed: i64::MIN,
        })
    }

    fn rewind(&mut self) -> Result<(), Refusal> {
        let reader = reopen(self.reader.take().ok_or(Refusal::Broken)?)?;
        self.part = Part::read(&*reader, 0, 0)?;
        self.reader = Some(reader);
        self.found = None;
        self.reached = 0;
        self.passed = i64::MIN;
        Ok(())
    }

    /// Searches by time, and says whether that led to `frame` or before it.
    fn jump(&mut self, frame: i64, rate: u32) -> bool {
        if self.part.origin.is_none() {
            self.read(rate).ok();
        }
        self.found = None;
        self.passed = i64::MAX;
        let (numerator, denominator) = self.part.tick;
        let ticks = frames(frame, (denominator, rate), 1) / i64::from(numerator);
        let to = SeekTo::Timestamp {
            ts: Timestamp::new(ticks.saturating_add(self.part.origin.unwrap_or(0))),
            track_id: self.part.track_id,
        };
        let reader = self.reader.as_mut();
        if reader.is_none_or(|reader| reader.seek(SeekMode::Accurate, to).is_err()) {
            return false;
        }
        self.found = self.read(rate).ok().flatten();
        let has_landed = self.found.as_ref().is_some_and(|it| it.start <= frame);
        if has_landed {
            self.passed = frame;
        }
        has_landed
    }

    fn read(&mut self, rate: u32) -> Result<Option<Coded>, Refusal> {
        let Some(packet) = self.read_packet()? else {
            return Ok(None);
        };
        let part = &mut self.part;
        let start = packet.pts.saturating_add(packet.trim_start);
        part.origin
            .get_or_insert(start.get().max(0).saturating_add(part.priming));
        self.reached = part.frame_at(start.saturating_add(packet.dur).get(), rate);
        Ok(Some(Coded {
            start: part.frame_at(start.get(), rate),
            audible: 0..LAST_FRAME,
            part: part.number,
            packet,
        }))
    }

    fn read_packet(&mut self) -> Result<Option<Packet>, Refusal> {
        loop {
            let reader = self.reader.as_mut().ok_or(Refusal::Broken)?;
            let mut packet = match reader.next_packet() {
                Ok(Some(packet)) => packet,
                Ok(None) => return Ok(None),
                Err(Error::ResetRequired) => {
                    self.part = Part::read(&**reader, self.part.number + 1, self.reached)?;
                    continue;
                }
                Err(error) => match refusal(error) {
                    Refusal::CutOff => return Ok(None),
                    other => return Err(other),
                },
            };
            let is_sound = match self.layout {
                Layout::Mp3 { is_as_encoded } => self.follow_mp3(&mut packet, is_as_encoded),
                _ => packet.track_id == self.part.track_id,
            };
            if is_sound {
                return Ok(Some(packet));
            }
        }
    }

    /// Begins a new part where the format changes, and says whether the packet is sound at all.
    fn follow_mp3(&mut self, packet: &mut Packet, is_as_encoded: bool) -> bool {
        // Symphonia takes everything past the stated length, or its own estimate, for padding.
        if !is_as_encoded {
            packet.trim_end = Duration::ZERO;
        }
        let part = &mut self.part;
        match part.mp3.follow(packet) {
            mp3::Frame::Imagined => return false,
            mp3::Frame::Usual => {}
            mp3::Frame::NewFormat { rate } => {
                part.number += 1;
                part.parameters.sample_rate = Some(rate);
                part.tick = (1, rate);
                part.origin = None;
                part.start = self.reached;
            }
        }
        true
    }
}

impl Packets for Plain {
    fn parameters(&self) -> Result<AudioCodecParameters, Refusal> {
        Ok(self.part.parameters.clone())
    }

    fn known_end(&self, rate: u32) -> Option<i64> {
        let Layout::Mp3 {
            is_as_encoded: true,
        } = self.layout
        else {
            return None;
        };
        Some(frames(self.part.stated_ticks?, self.part.tick, rate))
    }

    fn find_end(&mut self, rate: u32) -> Result<i64, Refusal> {
        if let Some(end) = self.known_end(rate) {
            return Ok(end);
        }
        let stated = frames(self.part.stated_ticks.unwrap_or(0), self.part.tick, rate);
        self.seek(stated - i64::from(rate), rate)?;
        while self.next(rate)?.is_some() {}
        Ok(self.reached)
    }

    fn seek(&mut self, frame: i64, rate: u32) -> Result<(), Refusal> {
        // The packets before time 0 prepare the decoder.
        let frame = if frame > 0 { frame } else { i64::MIN };
        if frame > 0 && self.layout == Layout::Indexed && self.jump(frame, rate) {
            return Ok(());
        }
        if frame < self.passed {
            self.rewind()?;
        }
        while self.reached <= frame {
            self.passed = self.reached;
            self.found = self.read(rate)?;
            if self.found.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn next(&mut self, rate: u32) -> Result<Option<Coded>, Refusal> {
        let coded = match self.found.take() {
            Some(found) => Some(found),
            None => self.read(rate)?,
        };
        self.passed = self.reached;
        Ok(coded)
    }
}
