//! `madang.quiz`.

use madang_engine::{Permissions, SettingValue};

use crate::studio::Studio;

const QUIZ: &str = "madang.quiz";

fn with_pack(names: &[&'static str]) -> Studio {
    let mut studio = Studio::new(names, 2);
    studio.create(&[QUIZ]);
    studio.ticks(3);
    studio
}

fn request(studio: &mut Studio, holder: &str) {
    studio.set_score(QUIZ, holder, 1);
    studio.ticks(3);
    assert_eq!(studio.score(QUIZ, holder), Some(0));
}

fn scores<const N: usize>(studio: &Studio, holders: [&str; N]) -> [Option<i32>; N] {
    holders.map(|holder| studio.score(QUIZ, holder))
}

#[test]
fn a_pack_starts_a_quiz_and_reads_its_rounds_and_points() {
    let mut studio = with_pack(&["Ann", "Bo"]);
    request(&mut studio, "#start");
    studio.deliver();
    studio.load_packs();
    studio.next_song();
    studio.solve(&["Bo"]);
    assert_eq!(
        scores(&studio, ["#round", "#rounds", "Ann", "Bo"]),
        [1, 2, 0, 7].map(Some)
    );

    request(&mut studio, "#start");
    assert!(studio.requests.is_empty(), "a second start changes nothing");
    studio.next_song();
    studio.solve(&["Bo", "Ann"]);
    studio.seconds(13);
    assert_eq!(
        scores(&studio, ["#round", "#rounds", "Ann", "Bo"]),
        [0, 0, 5, 14].map(Some)
    );

    studio.command("Bo", "other");
    request(&mut studio, "#start");
    assert_eq!(scores(&studio, ["Ann", "Bo"]), [Some(0); 2]);
}

#[test]
fn a_start_takes_in_those_who_were_waiting_and_leaves_out_the_busy() {
    let mut studio = with_pack(&["Ann", "Bo", "Cy"]);
    studio.join_as("Guest", "en_us", Permissions::default());
    studio.command("Ann", "musicquiz");
    studio.command("Cy", "other");
    request(&mut studio, "#start");
    let playing = ["Ann", "Bo", "Cy", "Guest"]
        .map(|name| studio.client(name).was_told("Type each song's title"));
    assert_eq!(playing, [true, true, false, false]);
}

#[test]
fn a_pack_stops_the_quiz_and_no_other_game() {
    let mut studio = with_pack(&["Ann", "Bo"]);
    studio.command("Bo", "other");
    request(&mut studio, "#start");
    request(&mut studio, "#stop");
    assert_eq!(
        ["Ann", "Bo"].map(|name| studio.client(name).was_told("The game was stopped")),
        [true, false]
    );
}

#[test]
fn what_the_last_run_left_is_cleared_and_not_obeyed() {
    let mut studio = with_pack(&[]);
    for (holder, value) in [("#start", 1), ("#round", 4)] {
        studio.set_score(QUIZ, holder, value);
    }
    studio.restart();
    studio.join("Ann");
    studio.seconds(1);
    assert_eq!(
        (scores(&studio, ["#start", "#round"]), studio.requests.len()),
        ([Some(0); 2], 0)
    );
}

#[test]
fn a_start_that_cannot_be_had_is_explained_on_the_console() {
    let mut studio = with_pack(&[]);
    request(&mut studio, "#start");
    assert!(studio.console.was_told("nobody is free to play"));
    studio.set("quiz.enabled", SettingValue::Flag(false));
    request(&mut studio, "#start");
    assert!(studio.console.was_told("quiz.enabled"));
}

#[test]
fn an_older_pack_is_not_told_that_its_chat_mod_is_here() {
    let mut studio = Studio::new(&["Ann"], 1);
    studio.create(&["mq_chat_mod"]);
    studio.seconds(1);
    assert_eq!(studio.score("mq_chat_mod", "#server"), None);
    studio.create(&[QUIZ]);
    studio.tick();
    assert_eq!(studio.score("mq_chat_mod", "#server"), Some(1));
    studio.set("quiz.enabled", SettingValue::Flag(false));
    studio.tick();
    assert_eq!(studio.score("mq_chat_mod", "#server"), Some(0));
}
