use std::io::Cursor;
use std::time::Duration;

use madang_media::{Sound, probe};

use crate::media_files::{MediaFiles, TONE};

/// Up to `most` frames, left and right in turn.
fn samples(sound: &mut Sound, most: usize) -> Vec<f32> {
    let mut samples = Vec::new();
    while samples.len() < 2 * most
        && let Some(frames) = sound.read().unwrap()
    {
        samples.extend(frames.as_flattened());
    }
    samples
}

#[test]
fn every_format_gives_ffmpegs_sound_from_its_first_sample_to_its_last_and_from_any_position() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for name in ["a.mp3", "a.ogg", "a.flac", "a.wav", "a.m4a"] {
        let file = Cursor::new(media.make(name, TONE));
        let tone = media.make("tone", &format!("-i {name} -t 3 -f f32le"));
        let tone: Vec<_> = tone
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes))
            .collect();
        let media = probe(file.clone()).unwrap();
        assert_eq!(
            (media.length, media.picture),
            (Some(Duration::from_secs(3)), None),
            "{name}"
        );

        let mut sound = Sound::open(file).unwrap().unwrap();
        for (from_ms, most) in [
            (None, usize::MAX / 2),
            (Some(1750), 9000),
            (Some(120), 9000),
            (Some(0), 9000),
        ] {
            if let Some(ms) = from_ms {
                sound.seek(Duration::from_millis(ms)).unwrap();
            }
            let ours = samples(&mut sound, most);
            let expected = &tone[from_ms.unwrap_or(0) as usize * 96..];
            assert!(
                ours.len() >= (2 * most).min(expected.len()) && ours.len() <= expected.len(),
                "{name} {from_ms:?}"
            );
            // Being one frame out would alone give ten times this error.
            let error: f32 = ours
                .iter()
                .zip(expected)
                .map(|(ours, expected)| (ours - expected).powi(2))
                .sum();
            let error = (error / ours.len() as f32).sqrt();
            assert!(error < 0.003, "{name} from {from_ms:?} is off by {error}");
        }
        sound.seek(Duration::from_secs(60)).unwrap();
        assert_eq!(sound.read(), Ok(None), "{name}");
    }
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
