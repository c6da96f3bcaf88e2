use std::collections::BTreeSet;

use madang_engine::{Permissions, SettingValue};

use super::{FIVE, party};
use crate::with_bar;

#[test]
fn whatever_the_host_opens_all_are_seated_with_no_click() {
    let mut scene = party(&FIVE);
    scene.join("Zed");
    scene.command("Ann", "relay");

    assert_eq!(with_bar(&mut scene, &FIVE, "Running"), FIVE);
    assert_eq!(scene.client("Zed").bar, None);
}

#[test]
fn a_game_for_two_pairs_everybody_off_and_they_take_turns_to_watch() {
    let mut scene = party(&FIVE);
    let mut watchers = BTreeSet::new();
    for _ in FIVE {
        scene.command("Ann", "dash");
        assert_eq!(with_bar(&mut scene, &FIVE, "Running").len(), 4);
        watchers.extend(with_bar(&mut scene, &FIVE, "Watching"));
        while let Some(runner) = with_bar(&mut scene, &FIVE, "Running").pop() {
            scene.command(runner, "done");
        }
    }

    assert_eq!(watchers, BTreeSet::from(FIVE));
    assert!(!scene.client("Bo").was_told("left the room"));
}

#[test]
fn more_than_a_room_holds_are_shared_evenly() {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
    let mut scene = party(&names);
    scene.command("Ann", "relay");

    let rooms = scene.saved_rooms.values();
    let mut sizes: Vec<_> = rooms.map(|(members, _)| members.len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [3, 4, 7], "two rooms, and the party itself");
}

#[test]
fn the_next_game_waits_for_the_last_table_unless_the_host_stops_it() {
    let names = &FIVE[..4];
    let mut scene = party(names);
    scene.command("Ann", "dash");
    scene.command("Ann", "party stop");
    assert_eq!(
        with_bar(&mut scene, names, "Running").len(),
        2,
        "her table votes"
    );
    scene.command("Ann", "no");
    scene.command("Ann", "done");
    scene.command("Ann", "relay");
    scene.assert_told("Ann", "Still playing: ");

    scene.press("Ann", "party stop");
    scene.command("Ann", "relay");
    assert_eq!(with_bar(&mut scene, names, "Running"), names);
}

#[test]
fn a_latecomer_to_the_party_is_brought_to_its_game() {
    let mut scene = party(&FIVE[..3]);
    scene.command("Ann", "relay");
    scene.join("Di");
    scene.tick();
    scene.press("Di", "party join");

    assert_eq!(scene.client("Di").bar_text(), "Running");
}

#[test]
fn the_idle_are_not_seated_until_they_move() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "relay");
    scene.command("Ed", "relay away");
    super::finish(&mut scene, &FIVE[..4]);
    scene.command("Ann", "relay");
    assert_eq!(with_bar(&mut scene, &FIVE, "Running"), FIVE[..4]);
    scene.assert_told("Ed", "began Relay while you were away");

    scene.seconds(6);
    scene.pose("Ed").yaw += 30.0;
    scene.tick();
    assert_eq!(scene.client("Ed").bar_text(), "Running");
}

#[test]
fn a_guest_who_opens_a_game_gets_an_ordinary_room_and_is_left_to_it() {
    let mut scene = party(&FIVE);
    scene.gather("dash", &["Di", "Ed"]);
    scene.command("Ann", "relay");

    scene.assert_told("Ed", "Your party began Relay without you");
    scene.assert_told("Ann", "Di is busy");
    scene.command("Di", "done");
    assert!(super::scores(&mut scene).contains("1. Di 0"));
}

#[test]
fn where_only_admins_open_rooms_only_they_host_parties() {
    let mut scene = crate::track(&["Ann"]);
    scene.set("room.admins-only", SettingValue::Flag(true));
    scene.command("Ann", "party");
    scene.assert_told("Ann", "only admins");

    scene.join_as("Op", "en_us", Permissions::ADMIN);
    scene.join("Bo");
    scene.gather("party", &["Op", "Ann", "Bo"]);
    scene.quit("Op");
    for line in ["dash", "party next"] {
        scene.clear_chat();
        scene.command("Ann", line);
        scene.assert_told("Ann", "only admins");
    }
}

#[test]
fn four_friends_each_meet_the_other_three_in_three_games() {
    let names = &FIVE[..4];
    let mut scene = party(names);
    let mut opponents = BTreeSet::new();
    for _ in 0..3 {
        scene.command("Ann", "dash");
        scene.command("Ann", "done");
        opponents.extend(with_bar(&mut scene, &names[1..], "Over"));
        scene.command("Ann", "party stop");
    }

    assert_eq!(opponents.len(), 3);
}

#[test]
fn a_host_who_is_playing_stops_the_game_only_if_the_others_agree() {
    let mut scene = party(&FIVE);
    scene.command("Ann", "relay");
    scene.command("Ann", "party stop");
    scene.command("Bo", "yes");
    scene.command("Cy", "yes");
    scene.seconds(6);

    scene.assert_told("Ed", "The game was stopped");
    assert!(scene.results.is_empty());
}
