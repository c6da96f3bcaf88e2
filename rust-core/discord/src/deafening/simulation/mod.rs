//! The production logic on two servers, in a seeded world where everything fails and then calms
//! down.

mod crowd;
mod guild;
mod rate_limit;
mod world;

use world::{Flaw, Schedule, World};

const SCHEDULES: u64 = 10_000;

#[test]
fn no_schedule_of_faults_leaves_anyone_deaf_or_lifts_a_moderators_deafen() {
    let mut totals = [0; 6];
    for seed in 0..SCHEDULES {
        let tally =
            World::run(Schedule::new(seed)).unwrap_or_else(|flaw| panic!("seed {seed}: {flaw:?}"));
        let counts = [
            tally.deafens,
            tally.late_edits,
            tally.deafens_after_the_games,
            tally.emptied_buckets,
            tally.crashes_while_deaf,
            tally.looks_at_moderated,
        ];
        for (total, count) in totals.iter_mut().zip(counts) {
            *total += count;
        }
    }
    // A world in which nothing happens would pass too.
    assert!(
        totals.iter().all(|&total| total > SCHEDULES / 20),
        "{totals:?}"
    );
}

#[test]
fn a_crash_at_any_step_leaves_nobody_deaf() {
    for seed in SCHEDULES..SCHEDULES + 40 {
        let steps = World::run(Schedule::new(seed)).unwrap().stormy_steps;
        for step in 0..steps {
            let outcome = World::run(Schedule {
                crash_at_step: Some(step),
                ..Schedule::new(seed)
            });
            assert_eq!(outcome.err(), None, "seed {seed}, crash at step {step}");
        }
    }
}

#[test]
fn without_the_durable_record_players_stay_deaf() {
    let stays_deaf = |&seed: &u64| {
        World::run(Schedule {
            durable: false,
            ..Schedule::new(seed)
        })
        .is_err_and(|flaw| flaw == Flaw::LeftDeaf)
    };
    assert!((0..200).filter(stays_deaf).count() >= 10);
}
