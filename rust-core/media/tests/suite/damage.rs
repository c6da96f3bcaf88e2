//! MP4 files from a server that is careless, or worse.

use std::io::{self, Cursor};
use std::time::Duration;

use madang_media::{Excerpt, Refusal, Sound, probe, tags};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::media_files::{MediaFiles, PICTURE, TONE};

/// Does all that a server and a client do with a file.
fn handle(file: &[u8]) -> Result<(), Refusal> {
    let file = Cursor::new(file.to_vec());
    tags(file.clone());
    if let Ok(excerpt) = Excerpt::of(file.clone(), Duration::from_millis(50)..Duration::MAX) {
        excerpt.write(io::sink(), || Ok(())).ok();
    }
    if let Some(mut sound) = Sound::open(file.clone())? {
        sound.seek(Duration::from_millis(50))?;
        while sound.read()?.is_some() && sound.position() < 10_000 {}
    }
    #[cfg(feature = "client")]
    if let Some(mut pictures) = madang_media::Pictures::open(file.clone())? {
        let convert = |picture: madang_media::Picture<'_>| drop(picture.write_rgba(&mut vec![]));
        while pictures.advance(Duration::ZERO, convert)? {}
    }
    probe(file).map(drop)
}

/// Changes a few bytes, or puts a telling number where a field may be, or cuts the file short.
fn damage(file: &mut Vec<u8>, random: &mut impl Rng) {
    let at = random.random_range(0..file.len() - 4);
    match random.random_range(0..10) {
        0 => file.truncate(at + 5),
        1..5 => file[at] = random.random(),
        _ => {
            let numbers = [0, 1, 8, 0x7FFF_FFFF, 0x8000_0000, u32::MAX];
            let number = numbers[random.random_range(0..numbers.len())];
            file[at..at + 4].copy_from_slice(&number.to_be_bytes());
        }
    }
}

#[test]
fn damage_anywhere_in_an_mp4_is_played_through_or_refused_and_never_a_panic() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let mut random = ChaCha8Rng::seed_from_u64(19);
    for (name, layout) in [
        ("a.mp4", "-movflags faststart -metadata title=A"),
        ("a.mp4", "-movflags frag_keyframe+empty_moov"),
        (
            "a.mp4",
            "-movflags frag_keyframe+delay_moov+omit_tfhd_offset",
        ),
        ("a.mov", "-vn -c:a pcm_u8 -ac 1"),
    ] {
        let small = "-t 0.2 -s 32x32 -g 3 -ar 8000 -b:a 8k -bsf:v filter_units=remove_types=6";
        let file = media.make(name, &format!("{PICTURE} {TONE} {small} {layout}"));
        assert_eq!(handle(&file), Ok(()), "{layout}");
        let mut refused = 0;
        for _ in 0..300 {
            let mut file = file.clone();
            for _ in 0..random.random_range(1..4) {
                damage(&mut file, &mut random);
            }
            refused += u32::from(handle(&file).is_err());
        }
        assert!((20..290).contains(&refused), "{layout}: {refused}");
    }
}

#[test]
fn a_small_file_that_claims_a_million_empty_samples_is_refused() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let mut file = media.make("a.mp4", &format!("{TONE} -t 0.1 -movflags empty_moov"));
    let mut set = |kind: &[u8], offset: usize, number: u32| {
        let at = file.windows(4).position(|it| it == kind).unwrap() + offset;
        file[at..at + 4].copy_from_slice(&number.to_be_bytes());
    };
    // The size that samples have by default, a run with no field for each, and its count.
    set(b"tfhd", 24, 0);
    set(b"trun", 4, 1);
    set(b"trun", 8, 1_000_000);
    assert_eq!(probe(Cursor::new(file)), Err(Refusal::Broken));
}
