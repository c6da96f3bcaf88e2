//! Generated traces: what is no gesture.

use madang_gesture::{Gesture, Sample};
use rand::Rng;

use crate::hand::{BOTH, Hand, Swings, for_seeds};

/// Spoils the middle tick of a gesture, and checks that the next gesture is the only one read.
fn assert_cut_by(spoil: impl Fn(&mut Sample)) {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 3.0..=8.0, rng);
        let hand = Hand::ready_for(swings, rng);
        let middle = hand.now() + (swings.pace * swings.count as f32 / 2.0) as usize;
        let hand = hand.swing(swings).rest(60).with(middle..=middle, &spoil);
        assert_eq!(hand.gestures(), [], "{swings:?}");

        let again = Swings {
            width: if gesture == Gesture::Nod {
                -swings.width
            } else {
                swings.width
            },
            ..swings
        };
        assert_eq!(hand.swing(again).gestures(), [gesture], "{swings:?}");
    });
}

#[test]
fn a_teleport_or_a_respawn_cuts_a_gesture() {
    assert_cut_by(|sample| sample.jumped = true);
}

#[test]
fn an_angle_that_is_no_number_cuts_a_gesture() {
    assert_cut_by(|sample| sample.yaw = f32::NAN);
    assert_cut_by(|sample| sample.pitch = f32::NAN);
    assert_cut_by(|sample| sample.yaw = f32::INFINITY);
    assert_cut_by(|sample| sample.pitch = f32::MIN);
}

#[test]
fn a_respawn_is_no_last_swing() {
    let hand = Hand::at(0.0, 0.0)
        .swing(Swings {
            count: 2,
            ..Swings::plain(Gesture::Nod)
        })
        .look(0.0, 60.0, 1);
    let respawn = hand.now();
    assert_eq!(hand.gestures(), [Gesture::Nod]);

    assert_eq!(
        hand.with(respawn..=respawn, |sample| sample.jumped = true)
            .rest(20)
            .gestures(),
        []
    );
}

#[test]
fn teleports_to_and_fro_are_none_even_unannounced() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 5.0..=20.0, rng);
        let jump = |tick: f32| swings.width * ((tick / swings.pace.round()).ceil() % 2.0);
        let offset = |tick| {
            if gesture == Gesture::Nod {
                (0.0, jump(tick))
            } else {
                (jump(tick), 0.0)
            }
        };

        assert_eq!(
            Hand::ready_for(swings, rng).trace(200, offset).gestures(),
            [],
            "{swings:?}"
        );
    });
}

#[test]
fn nothing_is_read_in_a_vehicle_or_while_running_or_fighting() {
    for_seeds(|gesture, rng| {
        let swings = Swings {
            count: 12,
            ..Swings::any(gesture, 3.0..=10.0, rng)
        };
        let hand = Hand::ready_for(swings, rng).swing(swings);
        let all = 0..=hand.now();

        assert_eq!(
            hand.clone()
                .with(all.clone(), |sample| sample.riding = true)
                .gestures(),
            []
        );
        assert_eq!(hand.with(all, |sample| sample.busy = true).gestures(), []);
    });
}

#[test]
fn one_swing_too_few_is_none() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 3.0..=10.0, rng);
        let hand = Hand::ready_for(swings, rng).swing(Swings {
            count: swings.count - 1,
            ..swings
        });

        assert_eq!(hand.rest(40).gestures(), [], "{swings:?}");
    });
}

#[test]
fn slow_looks_and_diagonals_are_none() {
    for gesture in BOTH {
        let long = Swings {
            count: 10,
            ..Swings::plain(gesture)
        };

        assert_eq!(
            Hand::at(0.0, 0.0)
                .swing(Swings { pace: 30.0, ..long })
                .gestures(),
            []
        );
        assert_eq!(
            Hand::at(0.0, 0.0)
                .swing(Swings { slant: 1.0, ..long })
                .gestures(),
            []
        );
    }
}

#[test]
fn spinning_through_the_seam_is_none() {
    for_seeds(|_, rng| {
        let speed = rng.random_range(-170.0..170.0);

        assert_eq!(
            Hand::at(0.0, 0.0)
                .trace(200, |tick| (tick * speed, 0.0))
                .gestures(),
            []
        );
    });
}
