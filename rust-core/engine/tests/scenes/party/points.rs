use super::{FIVE, finish, party, scores};
use crate::with_bar;

#[test]
fn places_earn_points_that_are_shown_between_games() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "relay");
    finish(&mut scene, &["Cy", "Ann", "Ed", "Bo"]);

    scene.assert_told(
        "Di",
        "1. Cy 5 (+5) · 2. Ann 3 (+3) · 3. Ed 2 (+2) · 4. Bo 1 (+1) · 4. Di 1 (+1)",
    );
    scene.command("Di", "relay leave");
    assert_eq!(
        scene.client("Di").bar_text(),
        "Party points: 1. Cy 5 · 2. Ann 3 · 3. Ed 2"
    );
    scene.seconds(91);
    assert_eq!(scene.client("Di").bar, None);
}

#[test]
fn the_podium_adds_the_games_up() {
    let mut scene = party(&FIVE[..3]);
    scene.create(&["madang.party"]);
    for order in [["Bo", "Ann"], ["Bo", "Cy"], ["Cy", "Ann"]] {
        scene.command("Ann", "relay");
        finish(&mut scene, &order);
    }
    assert_eq!(scene.score("madang.party", "Cy"), Some(9));
    scene.clear_chat();
    scene.command("Ann", "party end");
    assert_eq!(scene.score("madang.party", "Cy"), Some(0));

    let chat = scene.client("Cy").chat.clone();
    assert!(chat[0].ends_with("The party is over, after 3 games."));
    let podium: Vec<_> = chat[1..].iter().map(|line| line.trim()).collect();
    assert_eq!(podium, ["1. Bo 11", "2. Cy 9", "3. Ann 7"]);
    assert_eq!(scene.client("Cy").title_text(), "Bo");
    scene.seconds(9);
    assert_eq!(scene.client("Cy").title, None);
    assert!(scene.saved_rooms.is_empty());
}

#[test]
fn a_rematch_counts_when_all_play_it_but_not_at_one_table_of_several() {
    let mut scene = party(&FIVE[..2]);
    scene.command("Ann", "dash");
    finish(&mut scene, &["Ann"; 3]);
    assert_eq!(scores(&mut scene), "1. Ann 10 · 2. Bo 2");

    let mut scene = party(&FIVE[..4]);
    scene.command("Ann", "dash");
    finish(&mut scene, &["Ann"; 3]);
    assert_eq!(scene.results.len(), 2);
    assert!(scores(&mut scene).starts_with("1. Ann 5 "));
}

#[test]
fn the_scores_wait_for_the_last_table() {
    let mut scene = party(&FIVE[..4]);
    scene.command("Ann", "dash");
    scene.command("Ann", "done");
    assert!(!scene.client("Ann").was_told("Party points"));

    let slow = with_bar(&mut scene, &FIVE, "Running");
    scene.command(slow[0], "done");
    scene.assert_told("Ann", "Ann 5 (+5)");
}

#[test]
fn leaving_a_game_earns_nothing_and_leaving_the_party_loses_nothing() {
    let mut scene = party(&FIVE[..3]);
    scene.command("Ann", "relay");
    scene.command("Cy", "relay leave");
    scene.command("Bo", "done");
    scene.command("Bo", "party leave");
    assert_eq!(scores(&mut scene), "1. Ann 3 · 2. Cy 0");

    scene.command("Bo", "party join");
    assert_eq!(scores(&mut scene), "1. Bo 5 · 2. Ann 3 · 3. Cy 0");
}

#[test]
fn a_host_cannot_end_the_party_in_the_middle_of_a_game() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "relay");
    scene.command("Ann", "party end");

    scene.assert_told("Ann", "Still playing");
}

#[test]
fn a_table_that_the_host_stops_is_a_draw() {
    let mut scene = party(&FIVE[..4]);
    scene.command("Ann", "dash");
    scene.command("Ann", "done");
    let slow = with_bar(&mut scene, &FIVE, "Running");
    scene.command("Ann", "party stop");

    for name in slow {
        scene.assert_told("Ann", &format!("{name} 3 (+3)"));
    }
}
