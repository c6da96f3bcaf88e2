//! Generated traces: the gestures that a mouse player is promised.

use std::f32::consts::PI;

use madang_gesture::{Gesture, Sample, Sensitivity};
use rand::Rng;

use crate::hand::{BOTH, Hand, Swings, for_seeds, promised_width};

#[test]
fn every_width_is_read_within_three_ticks_of_the_last_swing_being_wide_enough() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 3.0..=10.0, rng);
        let hand = Hand::ready_for(swings, rng);
        let share = (1.0 - 2.0 * promised_width(gesture) / swings.width.abs()).acos() / PI;
        let wide_enough = hand.now() as f32 + (swings.count as f32 - 1.0 + share) * swings.pace;

        let readings = hand.swing(swings).rest(20).readings(Sensitivity::Normal);

        assert!(
            matches!(readings[..], [(tick, reading)] if reading.gesture == gesture && tick as f32 <= wide_enough + 3.0),
            "{swings:?} is wide enough at {wide_enough}: {readings:?}"
        );
    });
}

#[test]
fn a_reading_says_when_its_first_swing_began() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 3.0..=10.0, rng);
        let hand = Hand::ready_for(swings, rng).rest(rng.random_range(0..400));
        let began = hand.now();

        let (tick, reading) = hand.swing(swings).readings(Sensitivity::Normal)[0];

        assert!(
            (began..=began + 2).contains(&(tick - reading.ticks as usize)),
            "{reading:?} at {tick}, not {began}"
        );
    });
}

#[test]
fn a_hand_may_arc_slant_and_tremble() {
    for_seeds(|gesture, rng| {
        let bow = rng.random_range(-0.15..0.15);
        let slant = rng.random_range(-0.2..0.2);
        let swings = Swings {
            bow,
            slant,
            ..Swings::any(gesture, 3.0..=10.0, rng)
        };
        let hand = Hand::ready_for(swings, rng).swing(swings).rest(20);
        let end = hand.now();
        let hand = hand.with(0..=end, |sample| {
            sample.yaw += rng.random_range(-0.5..0.5);
            sample.pitch += rng.random_range(-0.5..0.5);
        });

        assert_eq!(hand.gestures(), [gesture], "{swings:?}");
    });
}

#[test]
fn a_gesture_may_run_into_the_pitch_stop_or_along_it() {
    for_seeds(|gesture, rng| {
        let swings = Swings {
            bow: rng.random_range(-0.1..0.1),
            ..Swings::any(gesture, 3.0..=10.0, rng)
        };
        let room = if gesture == Gesture::Nod {
            rng.random_range(10.0..swings.width.abs())
        } else {
            0.0
        };
        let hand = Hand::at(0.0, (90.0 - room) * swings.width.signum());

        assert_eq!(
            hand.swing(swings).rest(20).gestures(),
            [gesture],
            "{swings:?} with {room}° of room"
        );
    });
}

#[test]
fn a_nod_may_be_clipped_by_the_pitch_stop() {
    for_seeds(|_, rng| {
        let swings = Swings::any(Gesture::Nod, 4.0..=10.0, rng);
        let room = swings.width.abs() * rng.random_range(0.3..1.0);
        let direction = swings.width.signum();
        let free = Hand::ready_for(swings, rng).swing(swings).rest(20);
        let end = free.now();
        let shift = (90.0 - room) * direction - free.samples[0].pitch;
        let clipped = free.with(0..=end, |sample| {
            sample.pitch = (sample.pitch + shift).clamp(-90.0, 90.0)
        });

        assert_eq!(
            clipped.gestures(),
            [Gesture::Nod],
            "{swings:?} with {room}° of room"
        );
    });
}

#[test]
fn the_seam_at_180_degrees_changes_nothing() {
    for gesture in BOTH {
        let swings = Swings {
            slant: 0.2,
            ..Swings::plain(gesture)
        };
        let readings = |yaw| {
            Hand::at(yaw, 0.0)
                .swing(swings)
                .readings(Sensitivity::Normal)
        };

        assert_eq!(readings(0.0).len(), 1);
        assert_eq!(readings(175.0), readings(0.0));
    }
}

#[test]
fn yaw_need_not_be_wrapped() {
    let hand = Hand::at(150.0, 0.0).swing(Swings::plain(Gesture::Shake));
    let end = hand.now();
    let unwrap = |sample: &mut Sample| sample.yaw = sample.yaw.rem_euclid(360.0) + 7200.0;

    assert_eq!(hand.with(0..=end, unwrap).gestures(), [Gesture::Shake]);
}

#[test]
fn a_promised_gesture_counts_at_every_sensitivity() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 4.0..=8.0, rng);
        let hand = Hand::ready_for(swings, rng).swing(swings).rest(20);

        for sensitivity in [Sensitivity::Low, Sensitivity::High] {
            assert_eq!(
                hand.readings(sensitivity).len(),
                1,
                "{swings:?} at {sensitivity:?}"
            );
        }
    });
}

#[test]
fn higher_sensitivity_reads_smaller_gestures() {
    let counts = |swings| {
        let hand = Hand::at(0.0, 0.0).swing(swings);
        [Sensitivity::Low, Sensitivity::Normal, Sensitivity::High]
            .map(|level| hand.readings(level).len())
    };

    assert_eq!(
        counts(Swings {
            width: 5.0,
            ..Swings::plain(Gesture::Shake)
        }),
        [0, 1, 1]
    );
    assert_eq!(
        counts(Swings {
            width: 15.0,
            ..Swings::plain(Gesture::Nod)
        }),
        [0, 0, 1]
    );
}
