use std::io::Cursor;
use std::time::Duration;

use madang_media::{Sound, probe};

use crate::studio::{Studio, TONE};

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
fn every_format_gives_the_tone_from_its_first_sample_to_its_last_and_from_any_position() {
    let Some(studio) = Studio::open() else { return };
    let tone = studio.make("tone", &format!("{TONE} -f f32le"));
    let tone: Vec<_> = tone.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
    for name in ["a.mp3", "a.ogg", "a.flac", "a.wav", "a.m4a", "a.mov"] {
        let file = Cursor::new(studio.make(name, TONE));
        let media = probe(file.clone()).unwrap();
        assert_eq!((media.length, media.picture), (Some(Duration::from_secs(3)), None), "{name}");

        let mut sound = Sound::open(file).unwrap().unwrap();
        for (from_ms, most) in [(None, usize::MAX / 2), (Some(1750), 9000), (Some(120), 9000), (Some(0), 9000)] {
            from_ms.into_iter().for_each(|ms| sound.seek(Duration::from_millis(ms)).unwrap());
            let (ours, expected) = (samples(&mut sound, most), &tone[from_ms.unwrap_or(0) as usize * 96..]);
            assert!(ours.len() >= (2 * most).min(expected.len()) && ours.len() <= expected.len(), "{name} {from_ms:?}");
            // Being one frame out would alone give twice this error.
            let error: f32 = ours.iter().zip(expected).map(|(ours, expected)| (ours - expected).powi(2)).sum();
            let error = (error / ours.len() as f32).sqrt();
            assert!(error < 0.015, "{name} from {from_ms:?} is off by {error}");
        }
        sound.seek(Duration::from_secs(60)).unwrap();
        assert_eq!(sound.read(), Ok(None), "{name}");
    }
}
