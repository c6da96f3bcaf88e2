use madang_engine::{Answer, Record, Request};
use madang_testkit::{Scene, id};

use crate::{duel, play, populate, server};

fn restarted(mut scene: Scene, names: &[&str]) -> Scene {
    scene.restart();
    populate(scene, names)
}

#[test]
fn a_killed_server_brings_the_table_back_at_the_same_move() {
    let mut scene = duel("duel turn=10 clock=1");
    scene.seconds(30);
    play(&mut scene, "h8 h9");
    let before = [scene.reading("Ann"), scene.reading("Bo")];
    let mut scene = restarted(scene, &["Bo", "Ann"]);
    scene.command("Bo", "madang screen");
    scene.command("Ann", "madang screen");
    assert_eq!([scene.reading("Ann"), scene.reading("Bo")], before);
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 50 s");
}

#[test]
fn whoever_is_back_first_waits_and_nobody_forfeits() {
    let mut scene = duel("");
    scene.shut_down();
    scene.assert_told("Ann", "The game is saved.");
    let mut scene = restarted(scene, &["Bo"]);
    scene.seconds(700);
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Waiting for Ann to come back"
    );
    scene.join("Ann");
    scene.command("Ann", "move h8");
    assert!(scene.client("Bo").bar_text().starts_with("Your move"));
}

#[test]
fn a_table_that_everyone_has_left_waits_for_them() {
    let mut scene = duel("");
    play(&mut scene, "h8");
    scene.quit("Ann");
    scene.quit("Bo");
    scene.seconds(700);
    scene.join("Bo");
    scene.command("Bo", "move h8");
    scene.assert_told("Bo", "already a stone");
}

#[test]
fn a_game_that_was_stopped_or_finished_does_not_come_back() {
    for end in ["row stop", "row resign"] {
        let mut scene = duel("");
        assert_eq!(scene.saved_rooms.len(), 1);
        scene.command("Ann", end);
        assert!(scene.saved_rooms.is_empty());
    }
}

/// A table saved by the first release, under version 1 of the game's own form.
fn stored(change: impl Fn(&str) -> String) -> Scene {
    let mut scene = server(&[]);
    let data = change(include_str!("room-1.json").trim_end());
    let room = (vec![id("Ann"), id("Bo")], Record { version: 1, data });
    scene.saved_rooms.insert("sample".to_owned(), room);
    scene.restart();
    scene.join("Ann");
    scene.join("Bo");
    scene
}

#[test]
fn a_game_of_an_older_version_is_upgraded() {
    let mut scene = stored(str::to_owned);
    play(&mut scene, "c1 c2 d1 d2 e1");
    scene.assert_told("Bo", "Ann won!");
    let wire = &scene.client("Bo").wire;
    assert!(
        wire.iter().any(|line| line.contains(crate::FIVE)),
        "its record is whole"
    );
}

#[test]
fn a_table_that_was_opened_with_the_other_korean_key_for_turn_resumes() {
    let mut scene = stored(|data| data.replace(r#""choices":"""#, r#""choices":"초읽기=10""#));
    assert_eq!(scene.client("Ann").bar_text(), "Your move · 10:10");
}

#[test]
fn a_version_with_no_upgrade_is_left_alone() {
    let mut scene = stored(|data| data.replace(r#"\"rules\":1"#, r#"\"rules\":0"#));
    scene.assert_told("Ann", "cannot open. It is kept as it is.");
}

#[test]
fn a_table_from_a_later_version_is_left_alone() {
    let mut scene = stored(|data| data.replace(r#"\"rules\":1"#, r#"\"rules\":99"#));
    scene.assert_told("Ann", "cannot open. It is kept as it is.");
    scene.seconds(1);
    assert!(scene.saved_rooms["sample"].1.data.contains("99"));
    let name = "sample".to_owned();
    assert!(
        scene
            .requests
            .contains(&Request::ReportUnreadableRoom { name })
    );
}

#[test]
fn a_late_answer_from_storage_does_not_bring_a_finished_game_back() {
    let scene = duel("");
    let (name, (_, record)) = scene.saved_rooms.clone().pop_first().unwrap();
    let mut scene = restarted(scene, &["Ann", "Bo"]);
    scene.command("Ann", "row resign");
    scene.command("Ann", "row leave");
    scene.command("Bo", "row leave");
    scene.clear_chat();
    for ticket in 0..5 {
        scene.answer(Answer::Rooms {
            player: id("Bo"),
            ticket,
            rooms: vec![(name.clone(), record.clone())],
        });
    }
    scene.seconds(1);
    assert_eq!(scene.client("Bo").transcript(), "");
}

#[test]
fn a_table_is_told_once_that_it_is_not_being_saved_and_again_when_it_is() {
    let mut scene = duel("");
    scene.answer(Answer::Saving(false));
    play(&mut scene, "h8 h9");
    let transcript = scene.client("Bo").transcript();
    assert_eq!(transcript.matches("cannot save right now").count(), 1);
    scene.answer(Answer::Saving(true));
    scene.assert_told("Bo", "saving again");
}

#[test]
fn whoever_waits_in_vain_can_stop_without_losing() {
    let mut scene = duel("");
    play(&mut scene, "h8 h9");
    let mut scene = restarted(scene, &["Bo"]);
    scene.command("Bo", "row stop");
    scene.assert_told("Bo", "you can stop the game without losing it");
    scene.seconds(300);
    scene.command("Bo", "row stop");
    scene.assert_told("Bo", "The game was stopped.");
    assert!(scene.results.is_empty() && scene.saved_rooms.is_empty());
}
