//! The ballot that skips a song.

use crate::harness::Harness;

#[test]
fn a_majority_of_nods_skips_the_song() {
    let mut quiz = Harness::playing(&["Ann", "Bo", "Cy"], 2);
    quiz.nod(&["Ann"]);
    quiz.assert_told("Cy", "Skip this song?");
    assert!(quiz.client("Cy").bar_text().contains("✔ 1"));
    quiz.nod(&["Bo"]);
    quiz.seconds(5);
    quiz.assert_told("Cy", "The song is skipped.");
    quiz.assert_told("Cy", "The answer");
}

#[test]
fn answers_count_during_the_ballot_and_a_refusal_stands() {
    let mut quiz = Harness::playing(&["Ann", "Bo", "Cy"], 2);
    quiz.press("Ann", "musicquiz skip");
    quiz.solve(&["Bo"]);
    quiz.assert_told("Ann", "Bo got it first");
    quiz.shake(&["Bo", "Cy"]);
    quiz.assert_told("Ann", "The song plays on.");
    quiz.command("Ann", "음악퀴즈 건너뛰기");
    quiz.assert_told("Ann", "already asked");
    assert!(!quiz.client("Ann").was_told("The answer"));
}

#[test]
fn neither_a_ballot_nor_a_button_outlives_its_song() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    let old = quiz.button("Bo", "musicquiz skip");
    quiz.command("Ann", "musicquiz skip");
    quiz.solve(&["Ann", "Bo"]);
    quiz.next_song();
    quiz.clear_chat();
    quiz.click("Bo", &old);
    quiz.command("Bo", "yes");
    quiz.assert_told("Bo", "Nobody is asking for your vote");
    assert!(!quiz.client("Ann").was_told("Skip this song?"));
}

#[test]
fn a_player_alone_needs_no_ballot() {
    let mut quiz = Harness::playing(&["Ann"], 2);
    quiz.command("Ann", "musicquiz skip");
    quiz.assert_told("Ann", "The answer");
}
