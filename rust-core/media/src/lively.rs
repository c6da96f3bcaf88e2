//! Choosing where a song's clip begins, when its owner has not.

use std::time::Duration;

use crate::{Bytes, Refusal, Sound};

/// The song is heard at no more than this many places, however long it is.
const MOST_PLACES: u32 = 40;
const SHORTEST_STEP: Duration = Duration::from_millis(500);
const HEARD_AT_EACH: Duration = Duration::from_millis(400);
/// For a song that is damaged somewhere. A place that cannot be heard counts as silent.
const USUAL_LENGTH: Duration = Duration::from_secs(180);
/// A stretch this near the liveliest is as good, so that the first chorus wins over the last.
const NEAR_ENOUGH: f32 = 0.93;

/// The start of a stretch of `length` that is loud from its first moment and throughout, to the
/// millisecond. It is the same every time, and zero for a silent file. In a short file it is where
/// the sound begins. No more than 40 seconds of sound are decoded.
///
/// # Errors
/// The file's sound cannot be decoded.
pub fn lively_start(bytes: impl Bytes, length: Duration) -> Result<Duration, Refusal> {
    let Some(mut sound) = Sound::open(bytes)? else {
        return Ok(Duration::ZERO);
    };
    let whole = sound.measure().unwrap_or(USUAL_LENGTH);
    let step = Duration::from_millis((whole / MOST_PLACES).as_millis() as u64).max(SHORTEST_STEP);
    let places = (0..MOST_PLACES).map(|index| step * index);
    let mut levels = Vec::new();
    for place in places.take_while(|&place| place < whole) {
        levels.push(level(&mut sound, place).unwrap_or(0.0));
    }

    // A shorter clip is better than one that opens with silence.
    let audible = loudest(&levels) / 10.0;
    let Some(first) = levels.iter().position(|&level| level > audible) else {
        return Ok(Duration::ZERO);
    };
    let last_that_fits = whole.saturating_sub(length).div_duration_f32(step) as usize;
    let span = (length.div_duration_f32(step).ceil() as usize).max(1);
    let scores: Vec<_> = (first..=last_that_fits.clamp(first, levels.len() - 1))
        .map(|start| score(&levels[start..levels.len().min(start + span)]))
        .collect();
    let enough = NEAR_ENOUGH * loudest(&scores);
    let best = scores.iter().position(|&score| score >= enough);
    Ok(step * (first + best.unwrap_or(0)) as u32)
}

/// The opening counts as much as all the rest, since that is what players guess from.
fn score(levels: &[f32]) -> f32 {
    let mean = levels.iter().sum::<f32>() / levels.len() as f32;
    mean + levels[0].min(mean)
}

fn loudest(levels: &[f32]) -> f32 {
    levels.iter().copied().fold(0.0, f32::max)
}

/// The root mean square of a moment.
fn level(sound: &mut Sound, place: Duration) -> Result<f32, Refusal> {
    sound.seek(place)?;
    let wanted = (HEARD_AT_EACH.as_secs_f32() * sound.rate() as f32) as usize;
    let mut left = wanted;
    let mut energy = 0.0;
    while left > 0
        && let Some(frames) = sound.read()?
    {
        let frames = &frames[..left.min(frames.len())];
        left -= frames.len();
        energy += frames.as_flattened().iter().map(|it| it * it).sum::<f32>();
    }
    Ok((energy / (2 * wanted) as f32).sqrt())
}
