//! Generated traces: what the coach says of attempts that do not count.

use madang_gesture::Gesture::{Nod, Shake};
use madang_gesture::{Coach, Gesture, NearMiss, Reason, Sensitivity, Verdict};

use crate::hand::{BOTH, Hand, Swings, for_seeds};

fn verdicts(hand: Hand) -> Vec<Verdict> {
    let mut coach = Coach::new(Sensitivity::Normal);
    hand.rest(40)
        .samples
        .into_iter()
        .filter_map(|sample| coach.push(sample))
        .collect()
}

fn missed(gesture: Gesture, reason: Reason) -> [Verdict; 1] {
    [Verdict::Missed(NearMiss { gesture, reason })]
}

fn level() -> Hand {
    Hand::at(0.0, 0.0)
}

#[test]
fn a_gesture_that_counts_is_no_near_miss() {
    for_seeds(|gesture, rng| {
        let swings = Swings {
            count: 7,
            bow: 0.1,
            ..Swings::any(gesture, 3.0..=10.0, rng)
        };
        let hand = Hand::ready_for(swings, rng).swing(swings);
        let (_, reading) = hand.readings(Sensitivity::Normal)[0];

        assert_eq!(verdicts(hand), [Verdict::Read(reading)]);
    });
}

#[test]
fn a_look_is_no_attempt() {
    assert_eq!(
        verdicts(level().look(90.0, 20.0, 8).rest(30).look(-90.0, -20.0, 8)),
        []
    );
    assert_eq!(verdicts(level().look(90.0, 0.0, 8).look(-10.0, 0.0, 4)), []);
}

#[test]
fn too_few_and_too_slow() {
    for gesture in BOTH {
        let plain = Swings::plain(gesture);

        assert_eq!(
            verdicts(level().swing(Swings {
                count: plain.count - 1,
                ..plain
            })),
            missed(gesture, Reason::TooFew)
        );
        assert_eq!(
            verdicts(level().swing(Swings {
                pace: 24.0,
                ..plain
            })),
            missed(gesture, Reason::TooSlow)
        );
    }
}

#[test]
fn too_small() {
    for width in [5.0, 15.0] {
        assert_eq!(
            verdicts(level().swing(Swings {
                width,
                ..Swings::plain(Nod)
            })),
            missed(Nod, Reason::TooSmall)
        );
    }
}

#[test]
fn sideways() {
    let diagonal = Swings {
        slant: 0.95,
        ..Swings::plain(Nod)
    };

    assert_eq!(
        verdicts(level().swing(diagonal)),
        missed(Nod, Reason::Sideways)
    );
}

fn shake(swings: [(f32, usize); 4], hand: Hand) -> Hand {
    swings
        .into_iter()
        .fold(hand, |hand, (yaw, ticks)| hand.look(yaw, 0.0, ticks))
}

#[test]
fn uneven_and_offbeat() {
    let uneven = [(40.0, 5), (-130.0, 5), (30.0, 5), (-60.0, 5)];
    let offbeat = [(60.0, 2), (-60.0, 20), (60.0, 2), (-60.0, 2)];

    assert_eq!(
        verdicts(shake(uneven, level())),
        missed(Shake, Reason::Uneven)
    );
    assert_eq!(
        verdicts(shake(offbeat, level())),
        missed(Shake, Reason::Offbeat)
    );
}

#[test]
fn a_rough_shake_counts_from_rest_but_not_amid_looking_around() {
    let rough = [(45.0, 5), (-60.0, 7), (45.0, 5), (-60.0, 5)];
    let looking_around = level().trace(60, |tick| (-8.0 * tick, 0.0));

    assert!(matches!(
        verdicts(shake(rough, level()))[..],
        [Verdict::Read(_)]
    ));
    assert_eq!(
        verdicts(shake(rough, looking_around.clone())),
        missed(Shake, Reason::Restless)
    );
    assert_eq!(
        shake(rough, shake(rough, looking_around)).gestures(),
        [Shake]
    );
}

#[test]
fn busy_riding_and_jumped() {
    let nod = || level().swing(Swings::plain(Nod));

    assert_eq!(
        verdicts(nod().with(0..=24, |sample| sample.busy = true)),
        missed(Nod, Reason::Busy)
    );
    assert_eq!(
        verdicts(nod().with(0..=24, |sample| sample.riding = true)),
        missed(Nod, Reason::Riding)
    );
    assert_eq!(
        verdicts(nod().with(16..=16, |sample| sample.jumped = true)),
        missed(Nod, Reason::Jumped)
    );
}
