//! A decoder on a thread of its own. If it panics, only that thread ends, and the file counts as
//! damaged.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use rusty_h264_decoder::Decoder;

use super::units::Units;
use crate::Refusal;

/// A picture in 4:2:0, of an even width and height.
pub(super) struct Planes {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) y: Vec<u8>,
    pub(super) u: Vec<u8>,
    pub(super) v: Vec<u8>,
}

/// A sample to decode.
pub(super) struct Job {
    pub(super) units: Units,
    pub(super) time: i64,
    /// A picture to free just before the next is allocated, which then gets its memory. Freed
    /// several at a time, they go back to the system, and to map them again takes a tenth of the
    /// time of decoding.
    pub(super) spent: Option<Planes>,
}

/// It answers each sample, in order. Dropping it ends its thread after the present picture.
pub(super) struct Worker {
    jobs: Sender<Job>,
    pictures: Receiver<Option<Planes>>,
    wanted: Arc<AtomicI64>,
}

impl Worker {
    pub(super) fn start(parameters: Units, wanted: i64) -> Result<Self, Refusal> {
        // The decoder uses these instructions without asking, which would crash the game.
        #[cfg(target_arch = "x86_64")]
        if !is_x86_feature_detected!("sse4.1") {
            return Err(Refusal::unsupported("H.264 (CPU < SSE4.1)"));
        }
        let (jobs, inbox) = channel();
        let (outbox, pictures) = channel();
        let worker = Self {
            jobs,
            pictures,
            wanted: Arc::new(wanted.into()),
        };
        let wanted = worker.wanted.clone();
        thread::Builder::new()
            .name("Madang H.264".to_owned())
            .spawn(move || run(&parameters, inbox, &outbox, &wanted))?;
        Ok(worker)
    }

    /// From now on, a picture before this time is decoded only if others are built on it.
    pub(super) fn want(&self, time: i64) {
        self.wanted.store(time, Ordering::Relaxed);
    }

    pub(super) fn send(&self, job: Job) {
        // If it has given up, `receive` says so once the pictures before that have been had.
        self.jobs.send(job).ok();
    }

    /// Waits for the next sample's picture, if it has one that is wanted.
    pub(super) fn receive(&self) -> Result<Option<Planes>, Refusal> {
        self.pictures.recv().map_err(|_| Refusal::Broken)
    }
}

/// Ends at the first sample that makes no sense, or when nobody waits for it any more.
fn run(
    parameters: &Units,
    inbox: Receiver<Job>,
    outbox: &Sender<Option<Planes>>,
    wanted: &AtomicI64,
) -> Option<()> {
    let mut decoder = Decoder::new();
    decoder.decode(&parameters.bytes).ok()?;
    let mut first_whole = None;
    for Job { units, time, spent } in inbox {
        drop(spent);
        let is_wanted = time >= wanted.load(Ordering::Relaxed);
        // A copy that begins in an open group has pictures that are built on ones it lacks.
        let start = if units.is_fresh_start { i64::MIN } else { time };
        let is_orphan = time < *first_whole.get_or_insert(start);
        let mut planes = None;
        if !is_orphan && (is_wanted || units.is_reference || !units.has_picture) {
            planes = decoder.decode(&units.bytes).ok()?.map(|frame| Planes {
                width: frame.width,
                height: frame.height,
                y: frame.y,
                u: frame.u,
                v: frame.v,
            });
        }
        outbox.send(planes).ok()?;
    }
    Some(())
}
