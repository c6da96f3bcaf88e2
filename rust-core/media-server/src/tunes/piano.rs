//! A struck string is a few overtones that die away, the high ones first. A few echoes make a room
//! of it.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::time::Duration;

use super::score::Score;

/// Frames in a second. No overtone that is worth having is above half of it.
pub(crate) const RATE: u32 = 22_050;
/// How long the last note rings on.
pub(super) const ECHO: Duration = Duration::from_secs(1);

const OVERTONES: [f32; 5] = [1.0, 0.42, 0.2, 0.1, 0.04];
const RING: Duration = Duration::from_millis(2200);
/// A string that began or stopped at once would click.
const HAMMER: Duration = Duration::from_millis(5);
const DAMPER: Duration = Duration::from_millis(110);
/// The walls, as each ear hears them: how many frames later, and how loud.
const WALLS: [[(usize, f32); 2]; 2] = [[(1031, 0.16), (2803, 0.12)], [(1327, 0.16), (2399, 0.12)]];

fn frames(time: Duration) -> usize {
    (time.as_secs_f64() * f64::from(RATE)) as usize
}

pub(super) fn play(score: &Score) -> Vec<[f32; 2]> {
    let mut strings = BTreeMap::new();
    let mut dry = vec![0.0; frames(score.length + ECHO)];
    let damper = frames(DAMPER) as f32;
    for note in &score.notes {
        let string = strings.entry(note.key).or_insert_with(|| strike(note.key));
        let length = frames(note.length + DAMPER).min(string.len());
        for ((out, sample), left) in dry[frames(note.start)..]
            .iter_mut()
            .zip(&string[..length])
            .zip((0..length).rev())
        {
            *out += 0.25 * note.loudness * sample * (left as f32 / damper).min(1.0);
        }
    }
    let mut heard = vec![[0.0; 2]; dry.len()];
    for (now, sample) in dry.into_iter().enumerate() {
        for (ear, walls) in WALLS.into_iter().enumerate() {
            let echo = |(delay, loudness): (usize, f32)| {
                now.checked_sub(delay)
                    .map_or(0.0, |then| heard[then][ear] * loudness)
            };
            heard[now][ear] = sample + echo(walls[0]) + echo(walls[1]);
        }
    }
    heard
}

fn strike(key: u8) -> Vec<f32> {
    let pitch = 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2();
    let mut string = vec![0.0; frames(RING)];
    for (overtone, strength) in (1..).map(|number| number as f32).zip(OVERTONES) {
        // A point that turns and shrinks a little with each frame, which costs far less than a
        // sine.
        let fading = (-(0.9 + 0.9 * overtone) / RATE as f32).exp();
        let (sin, cos) = (TAU * pitch * overtone / RATE as f32).sin_cos();
        let mut x = strength;
        let mut y = 0.0;
        for sample in &mut string {
            *sample += y;
            (x, y) = ((x * cos - y * sin) * fading, (x * sin + y * cos) * fading);
        }
    }
    let hammer = frames(HAMMER);
    for (now, sample) in string.iter_mut().take(hammer).enumerate() {
        *sample *= now as f32 / hammer as f32;
    }
    string
}
