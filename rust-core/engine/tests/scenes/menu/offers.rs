//! A first-timer is offered the rules.

use madang_engine::{Answer, Record, RecordKey};
use madang_testkit::{Scene, id};

use super::{ask, assert_shown, server};

fn key() -> RecordKey {
    RecordKey {
        kind: "rules-offered",
        name: id("Ann").to_string(),
    }
}

/// Whether Ann is offered the rules when she opens a room, which she then leaves.
fn is_offered(scene: &mut Scene, game: &str) -> bool {
    scene.clear_chat();
    ask(scene, "Ann", game);
    let is_offered = scene.client("Ann").was_told("[Read the rules]");
    scene.command("Ann", &format!("{game} leave"));
    is_offered
}

#[test]
fn in_one_line_whose_button_shows_them() {
    let mut scene = server(&["Ann", "Bo"]);
    ask(&mut scene, "Ann", "toy1");
    assert_eq!(scene.client("Ann").chat.len(), 2);
    assert_eq!(scene.client("Bo").chat.len(), 1);
    scene.press("Bo", "toy1 join");
    scene.assert_told("Bo", "First time? [Read the rules] /toy1 rules");
    scene.press("Bo", "toy1 rules");
    scene.settle();
    assert_shown(&mut scene, "Bo", "Finish first.");
}

#[test]
fn once_for_each_game_even_across_a_restart() {
    let mut scene = server(&["Ann"]);
    assert!(is_offered(&mut scene, "toy1"));
    assert!(!is_offered(&mut scene, "toy1"));
    scene.restart();
    scene.join("Ann");
    assert!(!is_offered(&mut scene, "toy1"));
    assert!(is_offered(&mut scene, "toy2"));
}

#[test]
fn not_if_they_have_read_them_or_there_are_none() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "toy1 rules");
    assert!(!is_offered(&mut scene, "toy1"));
    assert!(!is_offered(&mut scene, "toy5"));
}

#[test]
fn slow_storage_loses_neither_what_it_had_nor_what_was_read_meanwhile() {
    let mut scene = server(&[]);
    scene.has_storage = false;
    scene.join("Ann");
    scene.command("Ann", "toy1 rules");
    assert!(!is_offered(&mut scene, "toy6"));
    scene.has_storage = true;
    let record = Some(Record {
        version: 1,
        data: "toy6 a-game-since-removed".to_owned(),
    });
    scene.answer(Answer::Loaded { key: key(), record });
    assert_eq!(scene.records[&key()].data, "a-game-since-removed toy1 toy6");
}

#[test]
fn a_newer_versions_record_is_left_as_it_is() {
    let mut scene = server(&[]);
    let record = Record {
        version: 2,
        data: "{}".to_owned(),
    };
    scene.records.insert(key(), record.clone());
    scene.join("Ann");
    scene.command("Ann", "toy6 rules");
    assert!(!is_offered(&mut scene, "toy1"));
    assert_eq!(scene.records[&key()], record);
}
