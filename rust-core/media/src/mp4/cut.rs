//! Copying a stretch of an MP4 into a new one, without decoding it.

use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use super::track::Sample;
use super::{Fields, Kind, Movie, Track, read_range};
use crate::{Bytes, Refusal};

/// Sound needs the packets before it to be decoded right.
const SOUND_LEAD: Duration = Duration::from_millis(500);
const ONE: u32 = 1 << 16;

/// An MP4 whose time 0 is the start of a stretch of another. It holds the video, the sound and an
/// index at its front, and nothing else of the original: no tag, cover, chapter, subtitle or date.
pub struct Excerpt<B> {
    bytes: B,
    parts: Vec<Part>,
}

impl<B: Bytes> Excerpt<B> {
    /// Chooses the samples, and copies nothing yet.
    ///
    /// # Errors
    /// The file is not an MP4 that [`probe`](crate::probe) accepts.
    pub fn of(mut bytes: B, stretch: Range<Duration>) -> Result<Self, Refusal> {
        let movie = Movie::read(&mut bytes)?;
        let mut parts = Vec::new();
        for kind in [Kind::Video, Kind::Sound] {
            if let Some(track) = movie.track(&mut bytes, kind)? {
                parts.extend(Part::of(&mut bytes, kind, track, &stretch)?);
            }
        }
        Ok(Self { bytes, parts })
    }

    /// How much it must hold from before the stretch, which is never shown.
    pub fn run_up(&self) -> Duration {
        self.parts
            .iter()
            .map(|part| part.track.duration(part.stretch.start - part.clock[0]))
            .max()
            .unwrap_or_default()
    }

    /// In bytes.
    pub fn size(&self) -> u64 {
        let samples = self.parts.iter().flat_map(|part| &part.track.samples);
        front(&self.parts, 0).len() as u64
            + samples.map(|sample| u64::from(sample.size)).sum::<u64>()
    }

    /// Asks `carry_on` before each sample.
    ///
    /// # Errors
    /// The original cannot be read, `out` cannot be written, or `carry_on` fails.
    pub fn write(
        self,
        mut out: impl Write,
        carry_on: impl Fn() -> io::Result<()>,
    ) -> Result<(), Refusal> {
        let Self {
            mut bytes,
            mut parts,
        } = self;
        // In the order of decoding, so that a player can begin before it has the rest.
        let mut order: Vec<_> = (0..parts.len())
            .flat_map(|part| (0..parts[part].clock.len()).map(move |n| (part, n)))
            .collect();
        order.sort_by_key(|&(part, n)| parts[part].track.duration(parts[part].clock[n]));

        // The index is as long whatever offsets it holds.
        let start = front(&parts, 0).len() as u64;
        let mut end = start;
        for &(part, n) in &order {
            parts[part].offsets[n] = end;
            end += u64::from(parts[part].track.samples[n].size);
        }
        out.write_all(&front(&parts, end - start))?;
        let mut sample = Vec::new();
        for (part, n) in order {
            carry_on()?;
            read_range(
                &mut bytes,
                parts[part].track.samples[n].range(),
                &mut sample,
            )?;
            out.write_all(&sample)?;
        }
        Ok(out.flush()?)
    }
}

/// A track with only the samples that the stretch needs.
struct Part {
    kind: Kind,
    track: Track,
    /// In the track's ticks.
    stretch: Range<i64>,
    /// When each sample is decoded: the times at which they are shown, sorted.
    clock: Vec<i64>,
    /// Where each sample is in the new file.
    offsets: Vec<u64>,
}

impl Part {
    fn of(
        bytes: &mut impl Bytes,
        kind: Kind,
        mut track: Track,
        stretch: &Range<Duration>,
    ) -> Result<Option<Self>, Refusal> {
        let ticks =
            |time: Duration| (time.as_secs_f64() * f64::from(track.timescale)).round() as i64;
        let start = ticks(stretch.start);
        let end = ticks(stretch.end).min(track.end);
        if start >= end {
            return Ok(None);
        }
        let samples = &track.samples;
        let Some(last) = samples.iter().rposition(|sample| sample.time < end) else {
            return Ok(None);
        };
        let first = match kind {
            Kind::Video => fresh_start(bytes, &samples[..=last], start)?,
            Kind::Sound => samples[..=last]
                .iter()
                .rposition(|it| it.time <= start - ticks(SOUND_LEAD))
                .unwrap_or(0),
        };
        track.samples = samples[first..=last].to_vec();
        let mut clock: Vec<_> = track.samples.iter().map(|sample| sample.time).collect();
        clock.sort_unstable();
        Ok(Some(Self {
            kind,
            track,
            stretch: start..end,
            offsets: vec![0; clock.len()],
            clock,
        }))
    }

    fn millis(&self, ticks: i64) -> u32 {
        self.track.duration(ticks).as_millis() as u32
    }

    fn length(&self) -> u32 {
        self.millis(self.stretch.end - self.stretch.start)
    }

    fn trak(&self, id: u32) -> Vec<u8> {
        let Self {
            track,
            clock,
            stretch,
            ..
        } = self;
        // A picture cannot be shown before it is decoded, so all are shown this much later and the
        // edit takes it back.
        let delay = track
            .samples
            .iter()
            .zip(clock)
            .map(|(sample, due)| due - sample.time)
            .max()
            .unwrap_or(0);
        let gap = self.millis(clock[0] - stretch.start);
        let shown = [
            self.length().saturating_sub(gap),
            ((stretch.start - clock[0]).max(0) + delay) as u32,
            ONE,
        ];
        let edits = (gap > 0)
            .then_some([gap, u32::MAX, ONE])
            .into_iter()
            .chain([shown]);

        let mut entry = track.entry.clone();
        let size = [24, 26].map(|at| {
            Fields(entry.get(at..).unwrap_or_default())
                .u16()
                .map_or(0, u32::from)
                * ONE
        });
        let (handler, header, volume, size) = match self.kind {
            Kind::Video => {
                // The encoder's name for itself is free text.
                for byte in entry.iter_mut().take(74).skip(42) {
                    *byte = 0;
                }
                (*b"vide", boxed(b"vmhd", &[words(&[1, 0, 0])]), 0, size)
            }
            Kind::Sound => (*b"soun", boxed(b"smhd", &[words(&[0, 0])]), 1 << 24, [0, 0]),
        };
        let description = boxed(b"stsd", &[words(&[0, 1]), boxed(&track.format, &[entry])]);
        let here = boxed(
            b"dinf",
            &[boxed(
                b"dref",
                &[words(&[0, 1]), boxed(b"url ", &[words(&[1])])],
            )],
        );
        let media = [
            boxed(
                b"mdhd",
                &[words(&[
                    0,
                    0,
                    0,
                    track.timescale,
                    (stretch.end - clock[0]) as u32,
                    0x55C4 << 16,
                ])],
            ),
            boxed(
                b"hdlr",
                &[
                    words(&[0, 0, u32::from_be_bytes(handler), 0, 0, 0]),
                    vec![0],
                ],
            ),
            boxed(
                b"minf",
                &[
                    header,
                    here,
                    boxed(b"stbl", &[description, self.tables(delay)]),
                ],
            ),
        ];
        let head = [
            words(&[3, 0, 0, id, 0, self.length(), 0, 0, 0, volume]),
            matrix(track.turns),
            words(&size),
        ];
        boxed(
            b"trak",
            &[
                boxed(b"tkhd", &head),
                boxed(b"edts", &[table(b"elst", edits)]),
                boxed(b"mdia", &media),
            ],
        )
    }

    fn tables(&self, delay: i64) -> Vec<u8> {
        let samples = &self.track.samples;
        let clock = &self.clock;
        let ends = clock[1..]
            .iter()
            .copied()
            .chain([self.stretch.end.max(clock[clock.len() - 1] + 1)]);
        let delays = samples
            .iter()
            .zip(clock)
            .map(|(sample, due)| [1, (sample.time - due + delay) as u32]);
        let sizes: Vec<_> = samples.iter().map(|sample| sample.size).collect();
        let mut tables = vec![
            table(
                b"stts",
                ends.zip(clock)
                    .map(|(end, start)| [1, (end - start) as u32]),
            ),
            table(b"stsc", [[1, 1, 1]].into_iter()),
            boxed(
                b"stsz",
                &[words(&[0, 0, sizes.len() as u32]), words(&sizes)],
            ),
            table(
                b"co64",
                self.offsets
                    .iter()
                    .map(|&offset| [(offset >> 32) as u32, offset as u32]),
            ),
        ];
        if matches!(self.kind, Kind::Video) {
            let keys = (1..)
                .zip(samples)
                .filter(|(_, sample)| sample.is_key)
                .map(|(number, _)| [number]);
            tables.extend([table(b"ctts", delays), table(b"stss", keys)]);
        }
        tables.concat()
    }
}

/// The last picture by `time` that needs none before it. The key of an open group of pictures is
/// not one.
fn fresh_start(bytes: &mut impl Bytes, samples: &[Sample], time: i64) -> Result<usize, Refusal> {
    const IDR: u8 = 5;
    let mut buffer = Vec::new();
    for (index, key) in samples
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, sample)| sample.is_key && sample.time <= time)
    {
        read_range(bytes, key.range(), &mut buffer)?;
        let mut units = Fields(&buffer);
        while let Ok([kind, ..]) = units.u32().and_then(|length| units.take(length as usize)) {
            if kind & 0x1F == IDR {
                return Ok(index);
            }
        }
    }
    Ok(0)
}

/// All that comes before `length` bytes of samples.
fn front(parts: &[Part], length: u64) -> Vec<u8> {
    let duration = parts.iter().map(Part::length).max().unwrap_or(0);
    let head = [
        words(&[0, 0, 0, 1000, duration, ONE, 1 << 24, 0, 0]),
        matrix(0),
        words(&[0, 0, 0, 0, 0, 0, 3]),
    ];
    let tracks = (1..)
        .zip(parts)
        .map(|(id, part)| part.trak(id))
        .collect::<Vec<_>>()
        .concat();
    let brands = boxed(b"ftyp", &[b"isom\0\0\x02\0isomiso2avc1mp41".to_vec()]);
    let data = [&b"\0\0\0\x01mdat"[..], &(length + 16).to_be_bytes()].concat();
    [
        brands,
        boxed(b"moov", &[boxed(b"mvhd", &head), tracks]),
        data,
    ]
    .concat()
}

fn matrix(turns: u8) -> Vec<u8> {
    let [cos, sin] = [
        [ONE, 0],
        [0, ONE],
        [ONE.wrapping_neg(), 0],
        [0, ONE.wrapping_neg()],
    ][usize::from(turns % 4)];
    words(&[cos, sin, 0, sin.wrapping_neg(), cos, 0, 0, 0, 1 << 30])
}

fn table<const WIDTH: usize>(kind: &[u8; 4], rows: impl Iterator<Item = [u32; WIDTH]>) -> Vec<u8> {
    let rows: Vec<_> = rows.collect();
    boxed(
        kind,
        &[words(&[0, rows.len() as u32]), words(rows.as_flattened())],
    )
}

fn boxed(kind: &[u8; 4], inside: &[Vec<u8>]) -> Vec<u8> {
    let inside = inside.concat();
    [&(inside.len() as u32 + 8).to_be_bytes(), kind, &inside[..]].concat()
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}
