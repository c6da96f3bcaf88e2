//! Handing a file to Symphonia.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::{MediaSource, MediaSourceStream};

use crate::riff::Chunks;
use crate::{Bytes, Refusal, matroska};

/// Symphonia's reader for the file's container.
pub(crate) fn demuxer(mut bytes: impl Bytes) -> Result<Box<dyn FormatReader>, Refusal> {
    let source = match Chunks::read(&mut bytes)? {
        Some(chunks) => {
            let data = chunks.find(b"data").ok_or(Refusal::CutOff)?;
            let format = chunks.contents(&mut bytes, b"fmt ")?;
            Source::new(wav_header(&format, data.end - data.start), bytes, data)?
        }
        None => Source::whole(bytes)?,
    };
    source.open()
}

/// A reader that is at the start of the file again.
pub(super) fn reopen(reader: Box<dyn FormatReader>) -> Result<Box<dyn FormatReader>, Refusal> {
    let mut stream = reader.into_inner();
    stream.rewind()?;
    open(stream)
}

/// Whether it has a track that is neither sound nor subtitles.
pub(crate) fn has_video(bytes: &mut impl Bytes) -> Result<bool, Refusal> {
    let reader = Source::whole(bytes)?.open()?;
    Ok(reader
        .tracks()
        .iter()
        .any(|track| matches!(track.codec_params, None | Some(CodecParameters::Video(_)))))
}

pub(super) fn refusal(error: Error) -> Refusal {
    match error {
        Error::IoError(error) => error.into(),
        _ => Refusal::Broken,
    }
}

fn open<'a>(stream: MediaSourceStream<'a>) -> Result<Box<dyn FormatReader + 'a>, Refusal> {
    let probe = symphonia::default::get_probe();
    let found = probe.probe(&Hint::new(), stream, Default::default(), Default::default());
    found.map_err(|error| match error {
        Error::Unsupported(reason) if reason.starts_with("wav") => {
            Refusal::unsupported("WAV (not PCM)")
        }
        Error::Unsupported(_) => Refusal::NotMedia,
        other => refusal(other),
    })
}

/// What should stand before a WAV file's samples. The largest size stands for an unknown one.
fn wav_header(format: &[u8], data_size: u64) -> Vec<u8> {
    let size = |size: u64| u32::try_from(size).unwrap_or(u32::MAX).to_le_bytes();
    let padding = &[0][..format.len() % 2];
    [
        &b"RIFF\xFF\xFF\xFF\xFFWAVEfmt "[..],
        &size(format.len() as u64),
        format,
        padding,
        b"data",
        &size(data_size),
    ]
    .concat()
}

/// A header of ours, and then a part of the file.
struct Source<B> {
    header: Vec<u8>,
    bytes: B,
    part: Range<u64>,
    position: u64,
    /// Symphonia refuses a Matroska file that it knows to be shorter than it says.
    hides_length: bool,
}

impl<B: Read + Seek + Send + Sync> Source<B> {
    fn new(header: Vec<u8>, mut bytes: B, part: Range<u64>) -> io::Result<Self> {
        bytes.seek(SeekFrom::Start(part.start))?;
        Ok(Self {
            header,
            bytes,
            part,
            position: 0,
            hides_length: false,
        })
    }

    fn whole(mut bytes: B) -> io::Result<Self> {
        let length = bytes.seek(SeekFrom::End(0))?;
        let hides_length = matroska::stated_size(&mut bytes).is_some_and(|size| size > length);
        Ok(Self {
            hides_length,
            ..Self::new(Vec::new(), bytes, 0..length)?
        })
    }

    fn open<'a>(mut self) -> Result<Box<dyn FormatReader + 'a>, Refusal>
    where
        B: 'a,
    {
        let mut head = Vec::new();
        self.by_ref().take(4).read_to_end(&mut head)?;
        self.rewind()?;
        match open(MediaSourceStream::new(Box::new(self), Default::default())) {
            // Symphonia reads only a part of what Matroska allows, so the file may well be sound.
            Err(Refusal::Broken | Refusal::CutOff | Refusal::NotMedia)
                if head == matroska::SIGNATURE =>
            {
                Err(Refusal::unsupported(matroska::NAME))
            }
            opened => opened,
        }
    }

    fn length(&self) -> u64 {
        self.header.len() as u64 + (self.part.end - self.part.start)
    }
}

impl<B: Read + Seek + Send + Sync> Read for Source<B> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = if self.position < self.header.len() as u64 {
            (&self.header[self.position as usize..]).read(buffer)?
        } else {
            let left = self.length().saturating_sub(self.position);
            self.bytes.by_ref().take(left).read(buffer)?
        };
        self.position += count as u64;
        Ok(count)
    }
}

impl<B: Read + Seek + Send + Sync> Seek for Source<B> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(by) => self.position.saturating_add_signed(by),
            SeekFrom::End(by) => self.length().saturating_add_signed(by),
        };
        let within = self.position.min(self.length());
        let in_part = within.saturating_sub(self.header.len() as u64);
        self.bytes
            .seek(SeekFrom::Start(self.part.start + in_part))?;
        Ok(self.position)
    }
}

impl<B: Read + Seek + Send + Sync> MediaSource for Source<B> {
    fn is_seekable(&self) -> bool {
        !self.hides_length
    }

    fn byte_len(&self) -> Option<u64> {
        self.is_seekable().then(|| self.length())
    }
}
