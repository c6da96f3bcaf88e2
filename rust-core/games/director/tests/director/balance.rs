use madang_director::{Edition, Tally};
use madang_engine::Language;

/// Random, careful, left and right.
fn simulate(runs: u32) -> [Tally; 4] {
    let tallies = Edition::read(&[], Language::English)
        .unwrap()
        .simulate(runs);
    ["random", "careful", "left", "right"].map(|name| {
        tallies
            .iter()
            .find(|(its, _)| *its == name)
            .unwrap()
            .1
            .clone()
    })
}

#[test]
fn every_run_ends_and_care_pays() {
    let tallies = simulate(40);
    assert!(
        tallies
            .iter()
            .all(|tally| tally.stuck == 0 && tally.endings.values().sum::<u32>() == 40)
    );
    assert!(tallies[1].mean_length > 1.5 * tallies[0].mean_length);
}

#[test]
#[ignore = "plays 40,000 runs"]
fn the_content_is_balanced() {
    let tallies = simulate(10_000);
    let [random, careful, left, right] = &tallies;
    assert!(tallies.iter().all(|tally| tally.stuck == 0));
    assert!(careful.mean_length >= 2.0 * random.mean_length);
    assert!(left.mean_length.max(right.mean_length) <= 1.2 * random.mean_length);
    for (ending, &count) in &random.endings {
        assert!(count <= 4_000, "{ending} takes {count} random runs");
        assert!(
            tallies.iter().any(|tally| tally.endings[ending] > 0),
            "{ending} is never reached"
        );
    }
    for card in &random.undrawn {
        assert!(
            tallies.iter().any(|tally| !tally.undrawn.contains(card)),
            "{card} is never drawn"
        );
    }
}
