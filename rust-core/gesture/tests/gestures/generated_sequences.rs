//! Generated traces: gestures that go on, or follow something else.

use madang_gesture::Gesture::{Nod, Shake};
use rand::Rng;

use crate::hand::{Hand, Swings, for_seeds};

#[test]
fn one_long_gesture_is_one_gesture() {
    for_seeds(|gesture, rng| {
        let swings = Swings {
            count: rng.random_range(5..60),
            ..Swings::any(gesture, 4.0..=10.0, rng)
        };
        let hand = Hand::ready_for(swings, rng).swing(swings).rest(20);
        let lost = rng.random_range(0..hand.now());

        assert_eq!(hand.lagging(lost, 2).gestures(), [gesture], "{swings:?}");
    });
}

#[test]
fn a_nod_that_fades_away_is_one_nod() {
    let fading = |tick: f32| (0.0, 50.0 * (tick * 0.6).sin() * (-tick / 30.0).exp());

    assert_eq!(Hand::at(0.0, 0.0).trace(150, fading).gestures(), [Nod]);
}

#[test]
fn the_other_gesture_counts_right_after_one() {
    for_seeds(|gesture, rng| {
        let other = if gesture == Nod { Shake } else { Nod };
        let [first, second] = [gesture, other].map(|gesture| Swings::any(gesture, 3.0..=10.0, rng));
        let hand = Hand::ready_for(if gesture == Nod { first } else { second }, rng);
        let hand = hand
            .swing(first)
            .rest(rng.random_range(0..3))
            .swing(second)
            .rest(20);

        assert_eq!(
            hand.gestures(),
            [gesture, other],
            "{first:?}, then {second:?}"
        );
    });
}

#[test]
fn the_same_gesture_counts_again_after_a_second_of_rest() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 3.0..=8.0, rng);
        let again = Swings {
            width: if gesture == Nod {
                -swings.width
            } else {
                swings.width
            },
            ..swings
        };
        let hand = Hand::ready_for(swings, rng)
            .swing(swings)
            .rest(20)
            .swing(again)
            .rest(20);

        assert_eq!(hand.gestures(), [gesture; 2], "{swings:?}");
    });
}

#[test]
fn a_gesture_counts_after_turning_to_face_someone() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 3.0..=8.0, rng);
        let hand = Hand::ready_for(swings, rng).look(rng.random_range(-170.0..170.0), 0.0, 8);

        assert_eq!(
            hand.rest(rng.random_range(0..15))
                .swing(swings)
                .rest(20)
                .gestures(),
            [gesture],
            "{swings:?}"
        );
    });
}

#[test]
fn looking_around_after_a_nod_does_not_swallow_the_next() {
    let nod = Swings::plain(Nod);
    let looking_around = |tick: f32| (5.0 * tick, -12.0 * (1.0 - (tick * 0.314).cos()));
    let hand = Hand::at(0.0, -30.0)
        .swing(nod)
        .trace(100, looking_around)
        .rest(3);

    assert_eq!(
        hand.swing(Swings {
            width: -60.0,
            ..nod
        })
        .gestures(),
        [Nod, Nod]
    );
}
