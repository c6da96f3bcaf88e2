//! Files whose headers are wrong about their length, or say nothing.

use std::io::Cursor;
use std::time::Duration;

use madang_media::{Sound, probe};

use crate::media_files::{MediaFiles, TONE};
use crate::sound::{EXACT, assert_sounds_like, samples};

fn with(file: &[u8], after: &[u8], skip: usize, bytes: [u8; 4]) -> Vec<u8> {
    let found = file.windows(after.len()).position(|it| it == after);
    let mut file = file.to_vec();
    file[found.unwrap() + after.len() + skip..][..4].copy_from_slice(&bytes);
    file
}

fn seconds(file: &[u8]) -> f32 {
    let found = probe(Cursor::new(file.to_vec())).unwrap();
    (found.length.unwrap().as_secs_f32() * 2.0).round() / 2.0
}

/// The pitch of the next fifth of a second, to the nearest 100 Hz.
fn pitch(sound: &mut Sound) -> usize {
    let frames = sound.rate() as usize / 5;
    let heard = samples(sound, frames);
    let left: Vec<_> = heard.iter().step_by(2).take(frames).collect();
    let rises = left.windows(2).filter(|it| *it[0] < 0.0 && *it[1] >= 0.0);
    (rises.count() * 5 + 50) / 100 * 100
}

#[test]
fn an_mp3_plays_in_full_whatever_its_header_counts_or_its_opening_suggests() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let counted = media.make("counted.mp3", &format!("{TONE} -q:a 5"));
    for frames in [0u32, 40, 9000] {
        let file = with(&counted, b"Xing", 4, frames.to_be_bytes());
        assert_sounds_like(&media, file, "-i counted.mp3", EXACT);
    }
    for noisy in ["lt(t\\,0.6)", "gt(t\\,0.6)"] {
        let sound = format!("-f lavfi -i aevalsrc=(random(0)-0.5)*{noisy}:c=stereo:s=48000:d=3");
        let file = media.make("bare.mp3", &format!("{sound} -q:a 3 -write_xing 0"));
        assert_sounds_like(&media, file, "-i bare.mp3", EXACT);
    }
}

#[test]
fn files_that_were_joined_play_one_after_the_other() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let cover = "-f lavfi -i nullsrc=s=256x256:d=0.04,geq=random(1)*255 -map 0 -map 1";
    for (name, first, second) in [
        ("a.mp3", "", ""),
        ("a.mp3", "-ac 2", "-ac 1"),
        ("a.mp3", "-ac 2", "-ar 22050"),
        ("a.mp3", "-ar 32000", cover),
        ("a.ogg", "", "-ar 16000 -ac 2"),
        ("a.ogg", "-bitexact", "-bitexact"),
        ("a.opus", "", "-ac 2"),
    ] {
        let first_part = media.make(name, &format!("-f lavfi -i sine=500:d=2 {first}"));
        let second_part = media.make(name, &format!("-f lavfi -i sine=800:d=3 {second}"));
        let file = [first_part, second_part].concat();
        assert_eq!(seconds(&file), 5.0, "{name} {second}");

        let mut sound = Sound::open(Cursor::new(file)).unwrap().unwrap();
        let heard = samples(&mut sound, usize::MAX / 2).len() / 2;
        assert_eq!(heard / sound.rate() as usize, 5, "{name} {second}");
        let pitches = [4500, 1000, 2600].map(|ms| {
            sound.seek(Duration::from_millis(ms)).unwrap();
            pitch(&mut sound)
        });
        assert_eq!(pitches, [800, 500, 800], "{name} {second}");
    }
}

#[test]
fn a_wav_plays_in_full_whatever_its_sizes_say() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let plain = media.make("a.wav", &format!("{TONE} -t 1"));
    let sized = |file: &[u8], chunk: &[u8], size: u32| with(file, chunk, 0, size.to_le_bytes());
    for file in [
        sized(&plain, b"RIFF", 1000),
        sized(&sized(&plain, b"RIFF", 0), b"data", 0),
        sized(&plain, b"data", 4000),
        sized(&plain, b"data", 0x7FFF_FFFF),
        sized(&plain, b"data", u32::MAX),
        [&plain[..], b"junk\0\x80\0\0", &[0x55; 0x8000]].concat(),
        media.make("b.wav", &format!("{TONE} -t 1 -rf64 always")),
    ] {
        assert_sounds_like(&media, file, "-i a.wav", EXACT);
    }
}

#[test]
fn a_flac_plays_however_short_it_is_and_whatever_its_header_counts() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let short = media.make("short.flac", &format!("{TONE} -t 0.7"));
    assert_sounds_like(&media, short, "-i short.flac", EXACT);
    let whole = media.make("a.flac", TONE);
    for frames in [0u32, 60_000, 9_000_000] {
        let file = with(&whole, b"fLaC", 18, frames.to_be_bytes());
        assert_sounds_like(&media, file, "-i a.flac", EXACT);
    }
}

#[test]
fn half_a_sound_file_lasts_half_as_long() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, options) in [
        ("a.mp3", ""),
        ("a.flac", ""),
        ("a.wav", ""),
        ("a.opus", "-vbr off -page_duration 100000"),
        ("a.webm", "-vbr off"),
    ] {
        let noise = "-f lavfi -i anoisesrc=d=4:seed=1";
        let file = media.make(name, &format!("{noise} {options}"));
        let half = &file[..file.len() / 2];
        assert_eq!(seconds(half), 2.0, "{name}");
    }
}
