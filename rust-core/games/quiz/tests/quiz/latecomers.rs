//! Those who come late, who watch, and who are idle.

use madang_engine::PackStatus;

use crate::harness::Harness;

#[test]
fn a_latecomer_plays_from_the_next_song_and_gives_this_one_away_to_nobody() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 3);
    let title = quiz.heard("Ann").unwrap();
    quiz.join("Cy");
    quiz.command("Cy", "musicquiz join");
    quiz.answer_pack("Cy", PackStatus::Loaded);
    quiz.guess("Cy", title);
    quiz.assert_told("Cy", "You play from the next song. Nobody saw that line.");
    quiz.solve(&["Ann"]);
    for name in ["Bo", "Cy"] {
        quiz.assert_never_sent(name, title);
    }
    quiz.solve(&["Bo"]);
    quiz.assert_told("Cy", "The answer");

    assert_eq!(Some(quiz.next_song()), quiz.heard("Cy"));
    quiz.solve(&["Cy"]);
    quiz.assert_told("Ann", "Cy got it first");
}

#[test]
fn leaving_and_joining_again_keeps_the_points_and_wins_no_second_try() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.solve(&["Bo"]);
    quiz.command("Bo", "musicquiz leave");
    quiz.command("Bo", "musicquiz join");
    quiz.solve(&["Bo", "Ann"]);
    quiz.assert_told("Bo", "So far: Bo 7 · Ann 5");
}

#[test]
fn whoever_comes_during_the_last_song_listens_in() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 1);
    quiz.join("Cy");
    quiz.command("Cy", "musicquiz join");
    assert!(quiz.client("Cy").bar_text().contains("Listening in"));
    quiz.solve(&["Ann"]);
    quiz.assert_never_sent("Cy", "아리랑");
    quiz.guess("Cy", "Arirang");
    quiz.assert_never_sent("Bo", "Arirang");
    quiz.seconds(30);
    quiz.assert_told("Cy", "The answer: 아리랑");
    assert_eq!(quiz.results[0].standings.len(), 2);
}

#[test]
fn a_spectator_hears_the_songs() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.join("Cy");
    quiz.command("Cy", "musicquiz watch");
    quiz.answer_pack("Cy", PackStatus::Loaded);
    quiz.solve(&["Ann", "Bo"]);
    assert_eq!(Some(quiz.next_song()), quiz.heard("Cy"));
}

#[test]
fn an_idle_player_holds_up_one_download_and_nothing_after_it() {
    let mut quiz = Harness::new(&["Ann", "Bo"], 3);
    quiz.start("musicquiz");
    quiz.deliver();
    quiz.answer_pack("Ann", PackStatus::Loaded);
    quiz.next_song();
    quiz.solve(&["Ann"]);
    quiz.assert_told("Ann", "The answer");

    quiz.next_song();
    quiz.clear_chat();
    quiz.command("Ann", "musicquiz skip");
    quiz.assert_told("Ann", "The answer");
}

#[test]
fn a_player_who_says_they_are_away_is_not_waited_for() {
    let mut quiz = Harness::new(&["Ann", "Bo"], 2);
    quiz.start("musicquiz");
    quiz.deliver();
    quiz.answer_pack("Ann", PackStatus::Loaded);
    quiz.command("Bo", "musicquiz away");
    quiz.seconds(3);
    assert!(quiz.heard("Ann").is_some());
}

#[test]
fn keeping_still_is_idle_only_through_a_song_that_somebody_knew() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 3);
    quiz.next_song();
    quiz.clear_chat();
    quiz.solve(&["Ann"]);
    assert!(!quiz.client("Ann").was_told("The answer"));

    quiz.next_song();
    quiz.clear_chat();
    quiz.solve(&["Ann"]);
    quiz.assert_told("Ann", "The answer");
}
