//! The figures of docs/contributors/gestures.md, held on the recordings of real people in
//! `../shared/gestures`.
//!
//! That folder is no part of the project, so these tests show as skipped. `cargo xtask test rust`
//! runs them where it is there, and then a missing file fails.

use std::fs;
use std::path::Path;

use madang_gesture::{Gesture, Sample, Sensitivity};

use crate::hand::{BOTH, Hand};

const WINDOW: usize = 60;
const TICKS_PER_HOUR: f32 = 72_000.0;

fn shared_file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/gestures");
    fs::read_to_string(folder.join(name))
        .unwrap_or_else(|error| panic!("cannot read ../shared/gestures/{name}: {error}"))
}

/// The recordings with that label in that group.
fn recordings(label: &str, group: &str) -> Vec<Vec<Sample>> {
    let mut found = Vec::new();
    for row in shared_file("index.csv").lines() {
        let cells: Vec<_> = row.split(',').collect();
        if cells[1] == label && cells.ends_with(&[group]) {
            found.push(samples(&shared_file(cells[0])));
        }
    }
    assert!(!found.is_empty(), "no recording of {label} in {group}");
    found
}

fn samples(text: &str) -> Vec<Sample> {
    let sample = |row: &str| {
        let numbers: Vec<f32> = row
            .split(',')
            .map(|cell| cell.parse().expect("a number"))
            .collect();
        Sample {
            yaw: numbers[1],
            pitch: numbers[2],
            ..Sample::default()
        }
    };
    text.lines().skip(1).map(sample).collect()
}

/// The same motion about the level, `wider` times as wide and `slower` times as slow.
fn scaled(samples: &[Sample], wider: f32, slower: f32) -> Vec<Sample> {
    let mut pitches: Vec<f32> = samples.iter().map(|sample| sample.pitch).collect();
    let (_, &mut level, _) = pitches.select_nth_unstable_by(samples.len() / 2, f32::total_cmp);
    let at = |tick: usize| {
        let time = tick as f32 / slower;
        let before = samples[time as usize];
        let after = samples[time as usize + 1];
        let mix = |from: f32, to: f32| from + (to - from) * time.fract();
        let pitch = ((mix(before.pitch, after.pitch) - level) * wider).clamp(-90.0, 90.0);
        Sample {
            yaw: mix(before.yaw, after.yaw) * wider,
            pitch,
            ..Sample::default()
        }
    };
    (0..((samples.len() - 1) as f32 * slower) as usize)
        .map(at)
        .collect()
}

/// What fresh detectors make of 3 s windows of real gestures. One starts every second, so that luck
/// in where they are cut evens out.
#[derive(Debug, Default)]
struct Score {
    /// Of nods, then of shakes.
    recall: [f32; 2],
    swapped: usize,
    /// The tick of each right reading.
    ticks: Vec<usize>,
}

fn score(wider: f32, slower: f32) -> Score {
    let mut score = Score::default();
    for (index, (gesture, label)) in BOTH.into_iter().zip(["nod", "shake"]).enumerate() {
        let mut windows = 0.0;
        let mut right = 0.0;
        for recording in recordings(label, "core") {
            for window in scaled(&recording, wider, slower)
                .windows(WINDOW)
                .step_by(20)
            {
                windows += 1.0;
                let hand = Hand {
                    samples: window.to_vec(),
                };
                match hand.readings(Sensitivity::Normal).first() {
                    Some(&(tick, reading)) if reading.gesture == gesture => {
                        right += 1.0;
                        score.ticks.push(tick);
                    }
                    Some(_) => score.swapped += 1,
                    None => {}
                }
            }
        }
        score.recall[index] = right / windows;
    }
    score.ticks.sort_unstable();
    score
}

#[test]
#[ignore = "needs ../shared"]
fn shared_real_heads_are_read_soon_and_never_the_wrong_way_round() {
    let Score {
        recall,
        swapped,
        ticks,
    } = score(1.0, 1.0);

    assert!(recall[0] >= 0.96 && recall[1] >= 0.85, "{recall:?}");
    assert_eq!(swapped, 0);
    assert!(ticks[ticks.len() / 2] <= 24);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_real_heads_are_read_when_enlarged() {
    let Score {
        recall, swapped, ..
    } = score(3.0, 1.5);

    assert!(recall[0] >= 0.90 && recall[1] >= 0.70, "{recall:?}");
    assert_eq!(swapped, 0);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_hard_play_gives_few_false_gestures() {
    let play = recordings("none", "game");
    let hours = play.iter().map(Vec::len).sum::<usize>() as f32 / TICKS_PER_HOUR;
    let read: Vec<Gesture> = play
        .into_iter()
        .flat_map(|samples| Hand { samples }.gestures())
        .collect();
    let [nods, shakes] =
        BOTH.map(|gesture| read.iter().filter(|&&found| found == gesture).count() as f32 / hours);

    assert!(
        nods <= 2.0 && shakes <= 10.0,
        "{nods} nods and {shakes} shakes an hour"
    );
}
