use std::io::Cursor;
use std::time::Duration;

use madang_media::{Refusal, Sound, probe};

use crate::media_files::{MediaFiles, PICTURE, TONE};

/// Being one frame out would alone give ten times this error.
pub(crate) const EXACT: f32 = 0.003;
/// Not every format says how much padding its encoder added.
const SLACK: Duration = Duration::from_millis(60);

/// Up to `most` frames, left and right in turn.
pub(crate) fn samples(sound: &mut Sound, most: usize) -> Vec<f32> {
    let mut samples = Vec::new();
    while samples.len() < 2 * most
        && let Some(frames) = sound.read().unwrap()
    {
        samples.extend(frames.as_flattened());
    }
    samples
}

/// Checks a file's length and its sound, from its start and after seeks, against the stereo at
/// 48 kHz that FFmpeg makes of the arguments `reference`.
#[track_caller]
pub(crate) fn assert_sounds_like(
    media: &MediaFiles,
    file: Vec<u8>,
    reference: &str,
    tolerance: f32,
) {
    let tone = media.make("tone", &format!("{reference} -f f32le"));
    let tone: Vec<_> = tone
        .as_chunks()
        .0
        .iter()
        .map(|&it| f32::from_le_bytes(it))
        .collect();
    let file = Cursor::new(file);
    let length = probe(file.clone()).unwrap().length.unwrap();
    let expected = Duration::from_secs(tone.len() as u64) / 96_000;
    assert!(
        length.abs_diff(expected) < SLACK,
        "{reference}: {length:?} for {expected:?}"
    );

    let mut sound = Sound::open(file).unwrap().unwrap();
    let late = expected.as_millis() as u64 - 250;
    for from_ms in [None, Some(late), Some(late / 2), Some(120), Some(0)] {
        let mut most = usize::MAX / 2;
        if let Some(ms) = from_ms {
            sound.seek(Duration::from_millis(ms)).unwrap();
            most = 9000;
        }
        let ours = samples(&mut sound, most);
        let expected = &tone[from_ms.unwrap_or(0) as usize * 96..];
        let slack = SLACK.as_millis() as usize * 96;
        assert!(
            ours.len() + slack >= (2 * most).min(expected.len())
                && ours.len() <= expected.len() + slack,
            "{reference} from {from_ms:?}: {} samples for {}",
            ours.len(),
            expected.len()
        );
        let error: f32 = ours
            .iter()
            .zip(expected)
            .map(|(ours, expected)| (ours - expected).powi(2))
            .sum();
        let error = (error / ours.len() as f32).sqrt();
        assert!(
            error < tolerance,
            "{reference} from {from_ms:?} is off by {error}"
        );
    }
    sound.seek(Duration::from_secs(60)).unwrap();
    assert_eq!(sound.read(), Ok(None), "{reference}");
}

#[test]
fn every_format_gives_ffmpegs_sound_from_its_first_sample_to_its_last_and_from_any_position() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, options) in [
        ("a.mp3", ""),
        ("a.ogg", ""),
        ("a.flac", ""),
        ("a.wav", ""),
        ("a.m4a", ""),
        ("a.opus", ""),
        ("speech.opus", "-b:a 12k -application voip"),
        (
            "hybrid.opus",
            "-b:a 28k -application voip -frame_duration 60",
        ),
        ("opus.mp4", "-c:a libopus -strict -2"),
        ("a.mov", "-c:a pcm_s16be"),
        ("b.mov", "-c:a pcm_s24le"),
        ("c.mov", "-c:a pcm_f32le"),
    ] {
        let file = media.make(name, &format!("{TONE} {options}"));
        let found = probe(Cursor::new(file.clone())).unwrap();
        assert_eq!(
            (found.length, found.picture),
            (Some(Duration::from_secs(3)), None),
            "{name}"
        );
        // FFmpeg's own Opus decoder delays speech by another amount than the reference decoder.
        let decoder = if name.contains("opus") {
            "-c:a libopus"
        } else {
            ""
        };
        assert_sounds_like(&media, file, &format!("{decoder} -i {name} -t 3"), EXACT);
    }
}

#[test]
fn the_sound_of_webm_and_mkv_plays_whether_or_not_it_has_an_index() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, options) in [
        ("opus.webm", ""),
        ("live.webm", "-live 1"),
        ("vorbis.webm", "-c:a libvorbis"),
        ("aac.mkv", "-c:a aac"),
        ("flac.mka", "-c:a flac"),
        ("mp3.mka", "-c:a mp3"),
    ] {
        // Their times are rounded, so the tone is one that changes little in a few milliseconds.
        let file = media.make(
            name,
            &format!("-f lavfi -i aevalsrc=sin(8*t*t)/2:c=stereo:s=48000:d=3 {options}"),
        );
        assert_sounds_like(&media, file, &format!("-i {name}"), 0.1);
    }
    let video =
        Cursor::new(media.make("video.mkv", &format!("{PICTURE} {TONE} -t 1 -c:a libopus")));
    assert_eq!(
        probe(video.clone()),
        Err(Refusal::Unsupported("WebM/MKV".to_owned()))
    );
    let mut sound = Sound::open(video).unwrap().unwrap();
    assert!(samples(&mut sound, 40_000).iter().any(|&level| level > 0.4));
}

#[test]
fn one_channel_is_heard_in_both_ears_at_the_files_own_rate() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let file = media.make("a.mov", &format!("{TONE} -t 0.2 -ac 1 -ar 22050"));
    let mut sound = Sound::open(Cursor::new(file)).unwrap().unwrap();
    let heard = samples(&mut sound, 9000);
    assert_eq!((sound.rate(), heard.len()), (22_050, 2 * 4410));
    assert!(
        heard.chunks(2).all(|ears| ears[0] == ears[1]) && heard.iter().any(|&level| level > 0.2)
    );
}

#[test]
fn a_file_that_announces_he_aac_plays_its_plain_part() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let plain = media.make("a.m4a", &format!("{TONE} -t 0.2 -ar 24000"));
    // FFmpeg has no such encoder, so the settings alone are changed: from 24 kHz stereo, to that
    // doubled to 48 kHz.
    let at = plain
        .windows(5)
        .position(|bytes| bytes == [0x13, 0x10, 0x56, 0xE5, 0])
        .unwrap();
    let mut announced = plain.clone();
    announced[at..at + 5].copy_from_slice(&[0x2B, 0x11, 0x88, 0, 0]);
    let [plain, announced] = [plain, announced]
        .map(|file| samples(&mut Sound::open(Cursor::new(file)).unwrap().unwrap(), 9000));
    assert_eq!((announced.len(), announced), (2 * 4800, plain));
}
