use madang_engine::Permissions;

use super::{FIVE, party, scores};
use crate::{track, with_bar};

#[test]
fn it_answers_in_korean_and_under_madang() {
    let mut scene = track(&["Ann"]);
    scene.join_as("Bo", "ko_kr", Permissions::PLAYER);
    scene.command("Ann", "madang party");
    scene.assert_told("Bo", "Ann 님이 파티를 열었어요");
    assert_eq!(scene.complete("Bo", "마당 파티 참"), ["참여"]);
    scene.command("Bo", "마당 파티 참여 ann");

    scene.assert_told("Ann", "Bo joined the party. That makes 2.");
}

#[test]
fn friends_who_each_gathered_a_party_can_still_get_together() {
    let mut scene = track(&FIVE);
    scene.command("Ann", "party");
    scene.command("Bo", "party");
    scene.command("Cy", "party join");
    scene.assert_told("Cy", "There are several parties");

    scene.command("Bo", "party join");
    scene.command("Cy", "party join");
    assert_eq!(scores(&mut scene), "1. Ann 0 · 1. Bo 0 · 1. Cy 0");
    assert_eq!(scene.saved_rooms.len(), 1);
}

#[test]
fn another_hosts_while_the_founder_is_gone() {
    let mut scene = party(&FIVE);
    scene.quit("Ann");
    scene.assert_told("Bo", "You host the party now");
    scene.command("Bo", "relay");
    scene.join("Ann");
    scene.tick();

    scene.assert_told("Bo", "Ann hosts the party now");
    assert_eq!(with_bar(&mut scene, &FIVE, "Running"), FIVE);
}

#[test]
fn a_kick_takes_a_player_out_of_the_party_its_game_and_its_later_games() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "relay");
    scene.command("Bo", "party kick Ed");
    scene.assert_told("Bo", "Only the party's host");
    scene.command("Ann", "party kick ed");
    scene.assert_told("Ed", "You were removed from the party");
    assert_eq!(scene.client("Ed").bar, None);

    super::finish(&mut scene, &FIVE[..3]);
    scene.command("Ann", "relay");
    for line in ["party join", "relay join", "relay watch"] {
        scene.clear_chat();
        scene.command("Ed", line);
        scene.assert_told("Ed", "cannot go back");
    }
}

#[test]
fn the_last_to_leave_ends_it() {
    let mut scene = party(&FIVE[..2]);
    scene.command("Ann", "party leave");
    scene.command("Bo", "party leave");
    scene.command("Ann", "party join");

    scene.assert_told("Ann", "There is no party to join");
    assert!(scene.saved_rooms.is_empty());
}

#[test]
fn nobody_can_flood_others_through_a_party() {
    track(&FIVE).assert_no_flood("Ann", "Bo", &["party", "party leave"], 2);
    party(&FIVE).assert_no_flood("Ed", "Bo", &["party leave", "party join"], 3);
    party(&FIVE).assert_no_flood("Ann", "Cy", &["(quit)", "(join)"], 6);
}

#[test]
fn a_stand_in_cannot_kick_the_founder() {
    let mut scene = party(&FIVE);
    scene.quit("Ann");
    scene.command("Bo", "party kick Ann");
    scene.assert_told("Bo", "only standing in");

    scene.command("Bo", "party kick Ed");
    scene.assert_told("Ed", "You were removed");
}

#[test]
fn leaving_the_party_or_never_joining_it_is_no_way_round_a_kick() {
    let mut scene = party(&FIVE[..4]);
    scene.join("Zed");
    scene.command("Ann", "relay");
    scene.command("Di", "party leave");
    scene.command("Zed", "relay join");
    for name in ["Di", "Zed"] {
        scene.command("Ann", &format!("party kick {name}"));
        assert_eq!(scene.client(name).bar, None);
        scene.command(name, "party join");
        scene.assert_told(name, "cannot go back");
    }
}

#[test]
fn a_guest_cannot_kick_their_opponent_and_the_host_gains_nothing_by_it() {
    let mut scene = party(&FIVE[..2]);
    scene.command("Ann", "dash");
    scene.command("Bo", "dash kick Ann");
    scene.assert_told("Bo", "Only the party's host");

    scene.command("Ann", "dash kick Bo");
    assert_eq!(scores(&mut scene), "1. Ann 0 · 1. Bo 0");
}
