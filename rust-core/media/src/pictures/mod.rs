//! A file's pictures, in the order in which they are shown.
//!
//! The caller's thread reads the samples and converts the pictures, while a worker decodes. Where
//! the next key picture is near, as in what phones and screen recorders write, a second worker
//! begins on it meanwhile.

mod picture;
mod units;
mod worker;

use std::collections::{BTreeMap, VecDeque};
use std::num::NonZero;
use std::thread;
use std::time::Duration;

pub use picture::Picture;
use units::Units;
use worker::{Job, Planes, Worker};

use crate::h264::Stream;
use crate::mp4::{Track, read_range};
use crate::probe::video_track;
use crate::{Bytes, Refusal};

/// The game needs the other cores.
const MOST_WORKERS: usize = 2;
/// Samples that a worker is given ahead, so that it never waits for the caller.
const USUAL_LEAD: usize = 4;
/// And ahead to reach a key picture for another worker. At 1080p these take 100 MB, once decoded.
const LONGEST_LEAD: usize = 32;
/// In H.264 no more than this many pictures are decoded before one that is shown before them.
const MOST_REORDERED: usize = 16;

/// A decoder of one file's video.
pub struct Pictures<B> {
    bytes: B,
    track: Track,
    stream: Stream,
    /// Every picture's time, in order.
    times: Vec<i64>,
    /// The samples at which decoding may be able to begin.
    keys: Vec<usize>,
    /// Started as they are needed, and ended by a jump.
    workers: Vec<Worker>,
    most_workers: usize,
    /// The worker that the last sample went to.
    turn: usize,
    /// Samples have brought parameter sets, which only the worker that got them knows.
    parameters_change: bool,
    /// The next sample to read, and the worker that has each of those just before it.
    next: usize,
    in_flight: VecDeque<usize>,
    /// By their times, decoded pictures that wait for earlier ones.
    held: BTreeMap<i64, Planes>,
    spent: Vec<Planes>,
    sample: Vec<u8>,
}

impl<B: Bytes> Pictures<B> {
    /// `None` for a file without video.
    ///
    /// # Errors
    /// The file, or its video, is not of a kind that can be decoded.
    pub fn open(mut bytes: B) -> Result<Option<Self>, Refusal> {
        let Some((_, track)) = video_track(&mut bytes)? else {
            return Ok(None);
        };
        let mut times: Vec<_> = track.samples.iter().map(|sample| sample.time).collect();
        times.sort_unstable();
        Ok(Some(Self {
            stream: Stream::of(&track)?,
            keys: (0..times.len())
                .filter(|&index| track.samples[index].is_key)
                .collect(),
            bytes,
            track,
            times,
            workers: Vec::new(),
            most_workers: thread::available_parallelism()
                .map_or(1, NonZero::get)
                .min(MOST_WORKERS),
            turn: 0,
            parameters_change: false,
            next: 0,
            in_flight: VecDeque::new(),
            held: BTreeMap::new(),
            spent: Vec::new(),
            sample: Vec::new(),
        }))
    }

    /// How long it lasts.
    pub fn length(&self) -> Duration {
        self.track.length()
    }

    /// The first time after this one that can be reached without decoding what comes before it.
    pub fn next_key(&self, after: Duration) -> Option<Duration> {
        let time = |&key: &usize| self.track.duration(self.track.samples[key].time);
        self.keys
            .get(self.keys.partition_point(|key| time(key) <= after))
            .map(time)
    }

    /// Goes back to the start, so that [`advance`](Self::advance) can be asked for an earlier time.
    pub fn rewind(&mut self) {
        self.jump(0);
    }

    /// Decodes one more sample, hands `each` the pictures that came of it, and says whether there
    /// is more.
    ///
    /// Pictures that are over by the time `from` are not handed out, and as few of them as can be
    /// are decoded. That is both how to seek and how a slow machine keeps up.
    ///
    /// # Errors
    /// The file is damaged or unreadable from here on.
    pub fn advance(
        &mut self,
        from: Duration,
        mut each: impl FnMut(Picture<'_>),
    ) -> Result<bool, Refusal> {
        let shown = self
            .times
            .partition_point(|&time| self.track.duration(time) <= from);
        let wanted = self.times[shown.saturating_sub(1)];
        self.skip_to_key(wanted)?;
        for worker in &self.workers {
            worker.want(wanted);
        }
        // No more than two at a time, so that the first picture does not wait for a download.
        for _ in 0..2 {
            if self.next < self.track.samples.len() && self.in_flight.len() < self.lead() {
                self.send_next(wanted)?;
            }
        }

        let index = self.awaited();
        let Some(worker) = self.in_flight.pop_front() else {
            return Ok(false);
        };
        let time = self.track.samples[index].time;
        if let Some(planes) = self.workers[worker].receive()? {
            self.held.insert(time, planes);
        }

        let coming = self.track.samples[index + 1..].iter().take(MOST_REORDERED);
        let earliest_coming = coming.map(|sample| sample.time).min().unwrap_or(i64::MAX);
        while let Some((&time, _)) = self.held.first_key_value()
            && (time <= earliest_coming || self.held.len() > MOST_REORDERED)
            && let Some(planes) = self.held.remove(&time)
        {
            if (wanted..self.track.end).contains(&time) {
                each(Picture {
                    time: self.track.duration(time),
                    planes: &planes,
                    stream: &self.stream,
                    turns: self.track.turns,
                });
            }
            self.spent.push(planes);
        }
        Ok(true)
    }

    /// The sample whose picture comes back next.
    fn awaited(&self) -> usize {
        self.next - self.in_flight.len()
    }

    /// How many samples should be with the workers.
    fn lead(&self) -> usize {
        let awaited = self.awaited();
        let next_key = self
            .keys
            .get(self.keys.partition_point(|&key| key <= awaited));
        let is_near = next_key.is_some_and(|key| key - awaited <= LONGEST_LEAD);
        if is_near && self.most_workers > 1 {
            LONGEST_LEAD
        } else {
            USUAL_LEAD
        }
    }

    fn send_next(&mut self, wanted: i64) -> Result<(), Refusal> {
        let units = self.units(self.next)?;
        self.parameters_change |= units.has_parameters;
        let stands_alone =
            units.is_fresh_start && (units.has_parameters || !self.parameters_change);
        if stands_alone && !self.workers.is_empty() {
            self.turn = (self.turn + 1) % self.most_workers;
        }
        if self.turn == self.workers.len() {
            let parameters = Units::of_parameters(&self.stream)?;
            self.workers.push(Worker::start(parameters, wanted)?);
        }
        self.workers[self.turn].send(Job {
            units,
            time: self.track.samples[self.next].time,
            spent: self.spent.pop(),
        });
        self.in_flight.push_back(self.turn);
        self.next += 1;
        Ok(())
    }

    fn units(&mut self, sample: usize) -> Result<Units, Refusal> {
        let range = self.track.samples[sample].range();
        read_range(&mut self.bytes, range, &mut self.sample)?;
        Units::of_sample(&self.stream, &self.sample)
    }

    /// Jumps to the last sample that is still ahead, is not after `wanted`, and needs no picture
    /// before it.
    fn skip_to_key(&mut self, wanted: i64) -> Result<(), Refusal> {
        let mut count = self
            .keys
            .partition_point(|&key| self.track.samples[key].time <= wanted);
        while let Some(&key) = self.keys[..count].last()
            && key > self.awaited() + USUAL_LEAD
        {
            if self.units(key)?.is_fresh_start {
                self.jump(key);
                break;
            }
            // The key of an open group of pictures, which this decoder cannot begin with.
            count -= 1;
            self.keys.remove(count);
        }
        Ok(())
    }

    fn jump(&mut self, sample: usize) {
        self.workers.clear();
        self.turn = 0;
        self.next = sample;
        self.in_flight.clear();
        self.held.clear();
    }
}
