//! The production logic on two servers, in a seeded world where everything fails and then calms down.

mod guild;
mod world;

use world::{Flaw, Schedule, World};

const SCHEDULES: u64 = 10_000;

#[test]
fn no_schedule_of_faults_leaves_anyone_deaf_or_lifts_a_moderators_deafen() {
    let (mut deafens, mut late_edits, mut crashes_while_deaf, mut moderated) = (0, 0, 0, 0);
    for seed in 0..SCHEDULES {
        let tally =
            World::run(Schedule::new(seed)).unwrap_or_else(|flaw| panic!("seed {seed}: {flaw:?}"));
        deafens += tally.deafens;
        late_edits += tally.late_edits;
        crashes_while_deaf += tally.crashes_while_deaf;
        moderated += tally.looks_at_moderated;
    }
    // A world in which nothing happens would pass too.
    for count in [deafens, late_edits, crashes_while_deaf, moderated] {
        assert!(
            count > SCHEDULES / 20,
            "{deafens} {late_edits} {crashes_while_deaf} {moderated}"
        );
    }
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
