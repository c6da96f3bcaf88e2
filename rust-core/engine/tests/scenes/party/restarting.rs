use std::time::Duration;

use madang_engine::Record;
use madang_testkit::id;

use super::{FIVE, finish, party, scores};
use crate::with_bar;

const THREE: [&str; 3] = ["Ann", "Bo", "Cy"];

#[test]
fn a_party_and_its_game_go_on_after_a_kill() {
    let mut scene = party(&THREE);
    scene.command("Ann", "relay");
    finish(&mut scene, &["Bo", "Ann"]);
    scene.command("Ann", "relay");
    scene.restart();
    for name in ["Cy", "Bo", "Ann"] {
        scene.join(name);
    }
    finish(&mut scene, &["Bo", "Cy"]);

    assert_eq!(scores(&mut scene), "1. Bo 10 · 2. Ann 4 · 2. Cy 4");
    scene.command("Ann", "relay");
    assert_eq!(with_bar(&mut scene, &THREE, "Running"), THREE);
}

#[test]
fn it_outlasts_everyone_disconnecting() {
    let mut scene = party(&FIVE);
    for name in FIVE {
        scene.quit(name);
    }
    scene.seconds(600);
    scene.join("Ed");

    scene.assert_told("Ed", "You are still in Ann's party");
}

#[test]
fn yesterdays_party_is_gone() {
    let mut scene = party(&THREE);
    scene.restart_after(Duration::from_secs(11 * 3600));
    scene.join("Bo");
    scene.assert_told("Bo", "You are still in Ann's party");

    scene.restart_after(Duration::from_secs(2 * 3600));
    scene.join("Bo");
    assert!(!scene.client("Bo").was_told("party"));
    assert!(scene.saved_rooms.is_empty());
}

#[test]
fn a_party_stored_in_version_1_opens() {
    let mut scene = crate::track(&[]);
    let record = Record {
        version: 1,
        data: include_str!("party-1.json").to_owned(),
    };
    let members = vec![id("Ann"), id("Bo")];
    scene.saved_rooms.insert("old".into(), (members, record));
    scene.join("Bo");
    assert_eq!(scores(&mut scene), "1. Bo 8 · 2. Ann 6");

    scene.join("Cy");
    scene.command("Cy", "party join");
    assert!(scores(&mut scene).ends_with("3. Cy 2"));
    scene.join("Di");
    scene.command("Di", "party join");
    scene.assert_told("Di", "cannot go back");
}

#[test]
fn a_table_that_comes_back_after_the_party_has_gone_on_holds_nobody_up() {
    let mut scene = party(&FIVE[..4]);
    scene.command("Ann", "dash");
    scene.command("Ann", "done");
    let gone = with_bar(&mut scene, &FIVE, "Running");
    for name in &gone {
        scene.quit(name);
    }
    scene.command("Ann", "dash");
    scene.command("Ann", "done");
    scene.join(gone[0]);
    assert_eq!(scene.client(gone[0]).bar_text(), "Running");

    scene.command("Ann", "party end");
    scene.assert_told("Ann", "The party is over");
}
