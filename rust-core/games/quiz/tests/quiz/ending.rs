//! Whole quizzes, and what is left of them.

use std::collections::BTreeSet;

use madang_engine::{Record, RecordKey, SettingValue};

use crate::studio::Studio;

fn places(studio: &Studio) -> Vec<(&str, u32, bool)> {
    studio
        .results
        .last()
        .unwrap()
        .standings
        .iter()
        .map(|it| (&*it.name, it.place, it.won))
        .collect()
}

#[test]
fn the_last_song_counts_double_and_can_turn_a_quiz() {
    let mut studio = Studio::new(&["Ann", "Mina", "Cy"], 6);
    studio.clear_chat();
    studio.start("음악퀴즈 5");
    studio.deliver();
    studio.load_packs();
    for solvers in [
        &["Ann", "Mina", "Cy"][..],
        &["Ann"],
        &[],
        &["Mina", "Ann"],
        &["Mina"],
    ] {
        studio.next_song();
        studio.seconds(3);
        studio.solve(solvers);
    }
    studio.seconds(24);
    assert_eq!(
        places(&studio),
        [("Mina", 1, true), ("Ann", 2, false), ("Cy", 3, false)]
    );
    let title = studio.client("Cy").title.clone().unwrap();
    assert_eq!(
        [title.text, title.subtitle],
        ["Mina", "wins with 26 points"]
    );
    insta::assert_snapshot!("english", studio.client("Ann").transcript());
    insta::assert_snapshot!("korean", studio.client("Mina").transcript());

    studio.press("Cy", "musicquiz join");
    studio.press("Ann", "musicquiz join");
    studio.assert_told("Cy", "Ann joined");
    studio.seconds(10);
    assert_eq!(
        (
            studio.client("Mina").title_text().len(),
            studio.results.len()
        ),
        (0, 1)
    );
}

#[test]
fn equal_points_share_a_win_which_a_leaver_forfeits() {
    let mut studio = Studio::playing(&["Ann", "Bo", "Cy"], 2);
    studio.solve(&["Cy", "Ann", "Bo"]);
    studio.next_song();
    studio.solve(&["Cy"]);
    studio.command("Cy", "musicquiz leave");
    studio.seconds(27);
    assert_eq!(
        places(&studio),
        [("Ann", 1, true), ("Bo", 1, true), ("Cy", 3, false)]
    );
    assert_eq!(studio.client("Bo").title_text(), "A tie!");
}

#[test]
fn only_a_quiz_of_some_length_against_somebody_is_for_the_leaderboard() {
    for (names, songs, won, ranked) in [
        (&["Ann"][..], 3, false, false),
        (&["Ann", "Bo"], 2, true, false),
        (&["Ann", "Bo"], 3, true, true),
    ] {
        let mut studio = Studio::playing(names, songs);
        studio.solve(&["Ann"]);
        studio.seconds(100);
        assert_eq!(places(&studio)[0], ("Ann", 1, won));
        assert_eq!(studio.results[0].ranked, ranked);
    }
}

#[test]
fn nobody_is_first_without_a_point() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 3);
    studio.create(&["madang.rank"]);
    studio.seconds(100);
    assert_eq!(places(&studio), [("Ann", 2, false), ("Bo", 2, false)]);
    assert!(!studio.results[0].ranked);
    assert_eq!(studio.score("madang.rank", "Ann"), Some(2));
    studio.assert_told("Ann", "Nobody takes first place.");
    studio.assert_never_sent("Ann", "The ranking");
}

#[test]
fn a_quiz_alone_without_a_point_gives_no_place() {
    let mut studio = Studio::playing(&["Ann"], 1);
    studio.create(&["madang.rank"]);
    studio.set_score("madang.rank", "Ann", 1);
    studio.seconds(40);
    assert!(studio.results.is_empty());
    assert_eq!(studio.score("madang.rank", "Ann"), Some(0));
}

#[test]
fn a_quiz_that_is_stopped_tells_the_answer_and_keeps_the_places_so_far() {
    let stops: [fn(&mut Studio); 2] = [
        |studio| {
            studio.command("Ann", "musicquiz stop");
            assert!(studio.results.is_empty(), "the host cannot decide alone");
            studio.command("Bo", "yes");
        },
        |studio| {
            studio.create(&["madang.quiz"]);
            studio.ticks(3);
            studio.set_score("madang.quiz", "#stop", 1);
        },
    ];
    for stop in stops {
        let mut studio = Studio::playing(&["Ann", "Bo"], 1);
        studio.solve(&["Bo"]);
        stop(&mut studio);
        studio.seconds(6);
        studio.assert_told("Ann", "The game was stopped.");
        studio.assert_told("Ann", "The answer: 아리랑");
        studio.assert_told("Ann", "1. Bo: 7 points");
        assert_eq!(places(&studio), [("Bo", 1, true), ("Ann", 2, false)]);
    }
}

#[test]
fn a_quiz_that_is_stopped_before_anyone_has_a_point_has_no_result() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 1);
    studio.console_command("musicquiz stop");
    assert!(studio.results.is_empty());
}

#[test]
fn the_last_to_leave_keeps_their_place() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    studio.solve(&["Bo", "Ann"]);
    studio.command("Bo", "musicquiz leave");
    studio.command("Ann", "musicquiz leave");
    assert_eq!(places(&studio), [("Ann", 1, true), ("Bo", 2, false)]);
}

#[test]
fn no_song_comes_again_until_all_have_been_played() {
    let mut studio = Studio::new(&["Ann"], 6);
    // As the first release with a quiz stored it.
    let record = Record {
        version: 1,
        data: r#"["나비야","Für Elise"]"#.to_owned(),
    };
    studio.records.insert(
        RecordKey {
            kind: "quiz",
            name: "recent".to_owned(),
        },
        record,
    );
    let mut heard = Vec::new();
    for _ in 0..6 {
        heard.push(studio.play("musicquiz 1"));
        studio.command("Ann", "musicquiz stop");
    }
    assert_eq!(
        (heard.iter().collect::<BTreeSet<_>>().len(), &heard[4..]),
        (6, &["나비야", "Für Elise"][..])
    );
}

#[test]
fn a_room_is_refused_for_a_bad_number_or_when_the_quiz_is_off() {
    let mut studio = Studio::new(&["Ann"], 1);
    studio.command("Ann", "musicquiz 0");
    studio.assert_told("Ann", "the number of songs, from 1 to 500");
    studio.set("quiz.enabled", SettingValue::Flag(false));
    studio.command("Ann", "musicquiz");
    studio.assert_told("Ann", "turned off on this server (quiz.enabled)");
    assert!(studio.client("Ann").bar.is_none());
}
