//! Generated traces: packets that are dropped, or held back and delivered in a bunch. Either way
//! the server sees the head freeze and then catch up.

use rand::Rng;

use crate::hand::{Hand, Swings, for_seeds};

#[test]
fn three_ticks_of_packets_may_be_dropped_at_any_moment() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 5.0..=10.0, rng);
        let hand = Hand::ready_for(swings, rng).swing(swings).rest(10);

        for tick in 0..hand.now() {
            assert_eq!(
                hand.clone().lagging(tick, 3).gestures(),
                [gesture],
                "{swings:?}, dropped after {tick}"
            );
        }
    });
}

#[test]
fn packets_may_keep_arriving_in_bunches_of_up_to_three() {
    for_seeds(|gesture, rng| {
        let swings = Swings::any(gesture, 5.0..=10.0, rng);
        let mut hand = Hand::ready_for(swings, rng).swing(swings).rest(10);
        let mut tick = 0;
        while tick < hand.now() {
            let bunch = rng.random_range(1..=3);
            hand = hand.lagging(tick, bunch - 1);
            tick += bunch;
        }

        assert_eq!(hand.gestures(), [gesture], "{swings:?}");
    });
}
