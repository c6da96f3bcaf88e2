//! The ballot that skips a song.

use crate::studio::Studio;

#[test]
fn a_majority_of_nods_skips_the_song() {
    let mut studio = Studio::playing(&["Ann", "Bo", "Cy"], 2);
    studio.nod(&["Ann"]);
    studio.assert_told("Cy", "Skip this song?");
    assert!(studio.client("Cy").bar_text().contains("✔ 1"));
    studio.nod(&["Bo"]);
    studio.seconds(5);
    studio.assert_told("Cy", "The song is skipped.");
    studio.assert_told("Cy", "The answer");
}

#[test]
fn answers_count_during_the_ballot_and_a_refusal_stands() {
    let mut studio = Studio::playing(&["Ann", "Bo", "Cy"], 2);
    studio.press("Ann", "musicquiz skip");
    studio.solve(&["Bo"]);
    studio.assert_told("Ann", "Bo got it first");
    studio.shake(&["Bo", "Cy"]);
    studio.assert_told("Ann", "The song plays on.");
    studio.command("Ann", "음악퀴즈 건너뛰기");
    studio.assert_told("Ann", "already asked");
    assert!(!studio.client("Ann").was_told("The answer"));
}

#[test]
fn neither_a_ballot_nor_a_button_outlives_its_song() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    let old = studio.button("Bo", "musicquiz skip");
    studio.command("Ann", "musicquiz skip");
    studio.solve(&["Ann", "Bo"]);
    studio.next_song();
    studio.clear_chat();
    studio.click("Bo", &old);
    studio.command("Bo", "yes");
    studio.assert_told("Bo", "Nobody is asking for your vote");
    assert!(!studio.client("Ann").was_told("Skip this song?"));
}

#[test]
fn a_player_alone_needs_no_ballot() {
    let mut studio = Studio::playing(&["Ann"], 2);
    studio.command("Ann", "musicquiz skip");
    studio.assert_told("Ann", "The answer");
}
