use madang_director::{Edition, Summary};
use madang_engine::Language;

/// Random, careful, left and right.
fn simulate(runs: u32) -> [Summary; 4] {
    let summaries = Edition::read(&[], Language::English)
        .unwrap()
        .simulate(runs);
    ["random", "careful", "left", "right"].map(|name| {
        summaries
            .iter()
            .find(|(its, _)| *its == name)
            .unwrap()
            .1
            .clone()
    })
}

#[test]
fn every_run_ends_and_care_pays() {
    let summaries = simulate(40);
    assert!(
        summaries
            .iter()
            .all(|summary| summary.stuck == 0 && summary.endings.values().sum::<u32>() == 40)
    );
    assert!(summaries[1].mean_length > 1.5 * summaries[0].mean_length);
}

#[test]
#[ignore = "plays 40,000 runs"]
fn the_content_is_balanced() {
    let summaries = simulate(10_000);
    let [random, careful, left, right] = &summaries;
    assert!(summaries.iter().all(|summary| summary.stuck == 0));
    assert!(careful.mean_length >= 2.0 * random.mean_length);
    assert!(left.mean_length.max(right.mean_length) <= 1.2 * random.mean_length);
    for (ending, &count) in &random.endings {
        assert!(count <= 4_000, "{ending} takes {count} random runs");
        assert!(
            summaries.iter().any(|summary| summary.endings[ending] > 0),
            "{ending} is never reached"
        );
    }
    for card in &random.undrawn {
        assert!(
            summaries
                .iter()
                .any(|summary| !summary.undrawn.contains(card)),
            "{card} is never drawn"
        );
    }
}
