//! The MP4 reader. The fuzzer needs a few small, real files to start from: see
//! `docs/contributors/media.md`.

use std::io::Cursor;
use std::time::Duration;

use madang_media::{Excerpt, Sound, probe, tags};

/// In bytes. Samples may overlap, so an excerpt can be far larger than its file.
const LARGEST_COPY: u64 = 1 << 20;

/// What any server may send a player, and any owner may put in the quiz's folder.
pub fn mp4(data: &[u8]) {
    // Other containers are Symphonia's.
    if data.get(4..8) != Some(b"ftyp") {
        return;
    }
    let file = || Cursor::new(data.to_vec());
    let middle = Duration::from_millis(200);
    tags(file());
    probe(file()).ok();
    if let Ok(Some(mut sound)) = Sound::open(file()) {
        for place in [Duration::ZERO, middle, Duration::MAX] {
            if sound.seek(place).is_ok() {
                sound.read().ok();
            }
        }
    }
    for stretch in [Duration::ZERO..Duration::MAX, middle..2 * middle] {
        if let Ok(excerpt) = Excerpt::of(file(), stretch)
            && excerpt.size() <= LARGEST_COPY
        {
            let promised = excerpt.size();
            let mut copy = Vec::new();
            excerpt.run_up();
            if excerpt.write(&mut copy, || Ok(())).is_ok() {
                assert_eq!(copy.len() as u64, promised);
            }
        }
    }
}
