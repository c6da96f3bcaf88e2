use madang_gesture::Gesture::{self, Nod, Shake};
use proptest::prelude::*;
use uuid::Uuid;

use super::{Ballot, BallotBox, Verdict};
use crate::{PlayerId, Text, Tick, Ticks};

const COUNTDOWN: usize = 100;
const LIMIT: usize = 600;

fn voter(index: usize) -> PlayerId {
    PlayerId(Uuid::from_u128(index as u128))
}

fn open(voters: usize) -> BallotBox {
    let voters: Vec<_> = (0..voters).map(voter).collect();
    BallotBox::open(
        &Ballot::new(Text::default()),
        &voters,
        Tick(0),
        Ticks(COUNTDOWN as u32),
        Some(Ticks(LIMIT as u32)),
    )
}

/// Runs a ballot in which each `(tick, voter, gesture)` is cast, and gives its verdict and the tick
/// of it.
fn run(voters: usize, votes: &[(usize, usize, Gesture)]) -> (Verdict, usize) {
    let mut ballot = open(voters);
    let verdict = (0..=LIMIT + COUNTDOWN).find_map(|tick| {
        for &(_, index, gesture) in votes.iter().filter(|vote| vote.0 == tick) {
            ballot.cast(voter(index), gesture);
        }
        Some((ballot.tick(Tick(tick as u64))?, tick))
    });
    verdict.expect("a ballot ends within its limit and one countdown")
}

#[test]
fn every_mix_of_stances_of_one_to_eight_voters_ends_as_the_table_says() {
    for (voters, majority) in (1..=8).zip([1, 2, 2, 3, 3, 4, 4, 5]) {
        for mix in 0..3_usize.pow(voters as u32) {
            let stance =
                |index: usize| [None, Some(Nod), Some(Shake)][mix / 3_usize.pow(index as u32) % 3];
            let votes: Vec<_> = (0..voters)
                .filter_map(|index| Some((0, index, stance(index)?)))
                .collect();
            let nods = votes.iter().filter(|vote| vote.2 == Nod).count();
            let expected = match votes.len() - nods {
                0 if nods >= majority => (Verdict::Passed, COUNTDOWN),
                shakes if shakes >= majority => (Verdict::Rejected, 0),
                _ => (Verdict::Undecided, LIMIT),
            };
            assert_eq!(run(voters, &votes), expected, "{votes:?} of {voters}");
        }
    }
}

#[test]
fn a_shake_restarts_the_countdown_even_when_taken_back_within_the_tick() {
    assert_eq!(
        run(3, &[(0, 0, Nod), (0, 1, Nod), (99, 2, Shake), (99, 2, Nod)]),
        (Verdict::Passed, 199)
    );
}

#[test]
fn a_countdown_that_runs_at_the_limit_finishes_first() {
    assert_eq!(run(1, &[(599, 0, Nod)]), (Verdict::Passed, 699));
    assert_eq!(
        run(3, &[(599, 0, Nod), (599, 1, Nod), (650, 2, Shake)]),
        (Verdict::Undecided, 650)
    );
}

#[test]
fn a_ballot_with_no_voters_waits() {
    let mut ballot = open(0);
    assert!((1..=5000).all(|tick| ballot.tick(Tick(tick)).is_none()));
    ballot.set_voters(&[voter(0)]);
    assert_eq!(
        (5001..).find(|&tick| ballot.tick(Tick(tick)).is_some()),
        Some(5600)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    /// The rule is restated over the whole history, with no timers.
    #[test]
    fn the_verdict_is_the_first_that_the_history_allows(
        voters in 1..=8_usize,
        votes in prop::collection::btree_map(0..700_usize, (0..8_usize, prop::bool::weighted(0.8)), 0..40),
    ) {
        let votes: Vec<_> =
            votes.into_iter().map(|(tick, (index, nod))| (tick, index % voters, if nod { Nod } else { Shake })).collect();
        let count = |tick: usize, wanted: Gesture| {
            let latest = |index| votes.iter().rfind(|vote| vote.0 <= tick && vote.1 == index).map(|vote| vote.2);
            (0..voters).filter(|&index| latest(index) == Some(wanted)).count()
        };
        let agreed: Vec<_> =
            (0..=LIMIT + COUNTDOWN).map(|tick| count(tick, Shake) == 0 && count(tick, Nod) > voters / 2).collect();
        let expected = (0..agreed.len()).find_map(|tick| {
            if count(tick, Shake) > voters / 2 {
                Some((Verdict::Rejected, tick))
            } else if tick >= COUNTDOWN && agreed[tick - COUNTDOWN..=tick].iter().all(|&agreed| agreed) {
                Some((Verdict::Passed, tick))
            } else {
                (tick >= LIMIT && !agreed[tick]).then_some((Verdict::Undecided, tick))
            }
        });
        prop_assert_eq!(Some(run(voters, &votes)), expected);
    }
}
