use std::io::Cursor;
use std::time::Duration;

use madang_media::lively_start;

use crate::media_files::MediaFiles;

/// Where a clip of `length` seconds starts, in a song whose volume at `t` is that expression.
fn start(media: &MediaFiles, name: &str, volume: &str, whole: u32, length: u64) -> f32 {
    let volume = volume.replace(',', "\\,");
    let song = format!("-f lavfi -i aevalsrc=sin(2000*t)*({volume}):s=8000:d={whole}");
    let file = Cursor::new(media.make(name, &song));
    let start = lively_start(file, Duration::from_secs(length));
    start.unwrap().as_secs_f32()
}

#[test]
fn a_clip_starts_at_the_first_chorus_and_not_in_the_silence_or_on_a_single_bang() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let song = "0.1*gte(t,4)+0.8*between(t,8,9)+0.5*between(t,16,24)+0.52*between(t,30,38)";
    for name in ["a.mp3", "a.ogg", "a.m4a", "a.wav"] {
        let start = start(&media, name, song, 40, 6);
        assert!((16.0..=18.0).contains(&start), "{name}: {start}");
    }
}

#[test]
fn a_short_song_skips_only_its_silence_and_a_silent_one_starts_at_its_start() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    assert_eq!(start(&media, "a.wav", "gte(t,3)/2", 8, 6), 3.0);
    assert_eq!(start(&media, "a.wav", "0.5", 4, 30), 0.0);
    assert_eq!(start(&media, "a.wav", "0", 8, 2), 0.0);
}
