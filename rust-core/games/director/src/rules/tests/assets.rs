use super::*;
use crate::content::Taint;
use crate::rules::pipeline;
use crate::terms::Risk;

/// The assets that run when this card is drawn.
fn fed(run: &mut Run, card: &str) -> Vec<String> {
    let card = &run.content.cards[run.content.cards.find(card).unwrap()];
    let ran = pipeline::feed(&run.content, &mut run.agency, card);
    ran.into_iter()
        .map(|asset| run.content.assets.name(asset).to_owned())
        .collect()
}

#[test]
fn a_pipeline_runs_for_its_own_kind_of_card_once_a_week() {
    let mut run = facing("daily", [0; 6]);
    own(&mut run, &["jar"]);
    assert!(fed(&mut run, "crisis").is_empty());
    assert_eq!(
        (fed(&mut run, "daily"), run.agency.goods[Good::Budget]),
        (vec!["jar".to_owned()], 2)
    );
    assert!(fed(&mut run, "daily").is_empty());

    sign(&mut run, LEFT);
    run.act(Action::Vote).unwrap();
    run.deck.lessons.extend(run.content.cards.find("crisis"));
    run.act(Action::Next).unwrap();
    assert_eq!(fed(&mut run, "daily"), ["jar"]);
}

#[test]
fn a_pipeline_needs_its_input() {
    let mut run = facing("daily", [0; 6]);
    own(&mut run, &["hold-music"]);
    assert!(fed(&mut run, "strike").is_empty());
    run.agency.goods[Good::Intelligence] = 1;
    assert_eq!(fed(&mut run, "strike"), ["hold-music"]);
    assert!(run.agency.goods.is_empty());
}

#[test]
fn a_shredder_takes_the_strike_in_hand_or_else_the_oldest_in_the_deck() {
    let mut run = facing("daily", [0; 6]);
    own(&mut run, &["shredder", "talismans"]);
    assert!(
        fed(&mut run, "operation").is_empty(),
        "there is nothing to shred"
    );
    run.agency.contamination = vec![Taint::Any(Risk::Entropy), Taint::Any(Risk::Panic)];
    assert_eq!(fed(&mut run, "strike"), ["shredder"]);
    assert_eq!(fed(&mut run, "operation"), ["talismans"]);
    assert_eq!(run.agency.contamination, [Taint::Any(Risk::Panic)]);
}

#[test]
fn two_assets_that_trigger_each_other_run_once_each_and_the_next_card_is_drawn() {
    let mut run = facing("daily", [0; 6]);
    own(&mut run, &["pong", "ping", "jar"]);
    let [news, daily] = ["news", "daily"].map(|name| run.content.cards.find(name).unwrap());
    run.deck.lessons = vec![news, daily];
    let piped =
        ["jar", "ping", "pong"].map(|name| Deed::Piped(run.content.assets.find(name).unwrap()));
    assert_eq!(run.deal(), piped);
    assert_eq!(
        (run.agency.goods, run.stage, run.signatures),
        (goods([3, 1, 0, 0, 0, 0]), Stage::Card(news), 0)
    );
}
