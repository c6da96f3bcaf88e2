//! `madang.quiz`.

use madang_engine::{Permissions, SettingValue};

use crate::harness::Harness;

const QUIZ: &str = "madang.quiz";

fn with_pack(names: &[&'static str]) -> Harness {
    let mut quiz = Harness::new(names, 2);
    quiz.create(&[QUIZ]);
    quiz.ticks(3);
    quiz
}

fn request(quiz: &mut Harness, holder: &str) {
    quiz.set_score(QUIZ, holder, 1);
    quiz.ticks(3);
    assert_eq!(quiz.score(QUIZ, holder), Some(0));
}

fn scores<const N: usize>(quiz: &Harness, holders: [&str; N]) -> [Option<i32>; N] {
    holders.map(|holder| quiz.score(QUIZ, holder))
}

#[test]
fn a_pack_starts_a_quiz_and_reads_its_rounds_and_points() {
    let mut quiz = with_pack(&["Ann", "Bo"]);
    request(&mut quiz, "#start");
    quiz.deliver();
    quiz.load_packs();
    quiz.next_song();
    quiz.solve(&["Bo"]);
    assert_eq!(
        scores(&quiz, ["#round", "#rounds", "Ann", "Bo"]),
        [1, 2, 0, 7].map(Some)
    );

    request(&mut quiz, "#start");
    assert!(quiz.requests.is_empty(), "a second start changes nothing");
    quiz.next_song();
    quiz.solve(&["Bo", "Ann"]);
    quiz.seconds(13);
    assert_eq!(
        scores(&quiz, ["#round", "#rounds", "Ann", "Bo"]),
        [0, 0, 5, 14].map(Some)
    );

    quiz.command("Bo", "other");
    request(&mut quiz, "#start");
    assert_eq!(scores(&quiz, ["Ann", "Bo"]), [Some(0); 2]);
}

#[test]
fn a_start_takes_in_those_who_were_waiting_and_leaves_out_the_busy() {
    let mut quiz = with_pack(&["Ann", "Bo", "Cy"]);
    quiz.join_as("Guest", "en_us", Permissions::default());
    quiz.command("Ann", "musicquiz");
    quiz.command("Cy", "other");
    request(&mut quiz, "#start");
    let playing = ["Ann", "Bo", "Cy", "Guest"]
        .map(|name| quiz.client(name).was_told("Type each song's title"));
    assert_eq!(playing, [true, true, false, false]);
}

#[test]
fn a_pack_stops_the_quiz_and_no_other_game() {
    let mut quiz = with_pack(&["Ann", "Bo"]);
    quiz.command("Bo", "other");
    request(&mut quiz, "#start");
    request(&mut quiz, "#stop");
    assert_eq!(
        ["Ann", "Bo"].map(|name| quiz.client(name).was_told("The game was stopped")),
        [true, false]
    );
}

#[test]
fn what_the_last_run_left_is_cleared_and_not_obeyed() {
    let mut quiz = with_pack(&[]);
    for (holder, value) in [("#start", 1), ("#round", 4)] {
        quiz.set_score(QUIZ, holder, value);
    }
    quiz.restart();
    quiz.join("Ann");
    quiz.seconds(1);
    assert_eq!(
        (scores(&quiz, ["#start", "#round"]), quiz.requests.len()),
        ([Some(0); 2], 0)
    );
}

#[test]
fn a_start_that_cannot_be_had_is_explained_on_the_console() {
    let mut quiz = with_pack(&[]);
    request(&mut quiz, "#start");
    assert!(quiz.console.was_told("nobody is free to play"));
    quiz.set("quiz.enabled", SettingValue::Flag(false));
    request(&mut quiz, "#start");
    assert!(quiz.console.was_told("quiz.enabled"));
}

#[test]
fn an_older_pack_is_not_told_that_its_chat_mod_is_here() {
    let mut quiz = Harness::new(&["Ann"], 1);
    quiz.create(&["mq_chat_mod"]);
    quiz.seconds(1);
    assert_eq!(quiz.score("mq_chat_mod", "#server"), None);
    quiz.create(&[QUIZ]);
    quiz.tick();
    assert_eq!(quiz.score("mq_chat_mod", "#server"), Some(1));
    quiz.set("quiz.enabled", SettingValue::Flag(false));
    quiz.tick();
    assert_eq!(quiz.score("mq_chat_mod", "#server"), Some(0));
}
