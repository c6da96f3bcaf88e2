//! Whole quizzes, and what is left of them.

use std::collections::BTreeSet;

use madang_engine::{Record, RecordKey, SettingValue};

use crate::harness::Harness;

fn places(quiz: &Harness) -> Vec<(&str, u32, bool)> {
    quiz.results
        .last()
        .unwrap()
        .standings
        .iter()
        .map(|it| (&*it.name, it.place, it.won))
        .collect()
}

#[test]
fn the_last_song_counts_double_and_can_turn_a_quiz() {
    let mut quiz = Harness::new(&["Ann", "Mina", "Cy"], 6);
    quiz.clear_chat();
    quiz.start("음악퀴즈 5");
    quiz.deliver();
    quiz.load_packs();
    for solvers in [
        &["Ann", "Mina", "Cy"][..],
        &["Ann"],
        &[],
        &["Mina", "Ann"],
        &["Mina"],
    ] {
        quiz.next_song();
        quiz.seconds(3);
        quiz.solve(solvers);
    }
    quiz.seconds(24);
    assert_eq!(
        places(&quiz),
        [("Mina", 1, true), ("Ann", 2, false), ("Cy", 3, false)]
    );
    let title = quiz.client("Cy").title.clone().unwrap();
    assert_eq!(
        [title.text, title.subtitle],
        ["Mina", "wins with 26 points"]
    );
    insta::assert_snapshot!("english", quiz.client("Ann").transcript());
    insta::assert_snapshot!("korean", quiz.client("Mina").transcript());

    quiz.press("Cy", "musicquiz join");
    quiz.press("Ann", "musicquiz join");
    quiz.assert_told("Cy", "Ann joined");
    quiz.seconds(10);
    assert_eq!(
        (quiz.client("Mina").title_text().len(), quiz.results.len()),
        (0, 1)
    );
}

#[test]
fn equal_points_share_a_win_which_a_leaver_forfeits() {
    let mut quiz = Harness::playing(&["Ann", "Bo", "Cy"], 2);
    quiz.solve(&["Cy", "Ann", "Bo"]);
    quiz.next_song();
    quiz.solve(&["Cy"]);
    quiz.command("Cy", "musicquiz leave");
    quiz.seconds(27);
    assert_eq!(
        places(&quiz),
        [("Ann", 1, true), ("Bo", 1, true), ("Cy", 3, false)]
    );
    assert_eq!(quiz.client("Bo").title_text(), "A tie!");
}

#[test]
fn only_a_quiz_of_some_length_against_somebody_is_for_the_leaderboard() {
    for (names, songs, won, ranked) in [
        (&["Ann"][..], 3, false, false),
        (&["Ann", "Bo"], 2, true, false),
        (&["Ann", "Bo"], 3, true, true),
    ] {
        let mut quiz = Harness::playing(names, songs);
        quiz.solve(&["Ann"]);
        quiz.seconds(100);
        assert_eq!(places(&quiz)[0], ("Ann", 1, won));
        assert_eq!(quiz.results[0].ranked, ranked);
    }
}

#[test]
fn nobody_is_first_without_a_point() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 3);
    quiz.create(&["madang.rank"]);
    quiz.seconds(100);
    assert_eq!(places(&quiz), [("Ann", 2, false), ("Bo", 2, false)]);
    assert!(!quiz.results[0].ranked);
    assert_eq!(quiz.score("madang.rank", "Ann"), Some(2));
    quiz.assert_told("Ann", "Nobody takes first place.");
    quiz.assert_never_sent("Ann", "The ranking");
}

#[test]
fn a_quiz_alone_without_a_point_gives_no_place() {
    let mut quiz = Harness::playing(&["Ann"], 1);
    quiz.create(&["madang.rank"]);
    quiz.set_score("madang.rank", "Ann", 1);
    quiz.seconds(40);
    assert!(quiz.results.is_empty());
    assert_eq!(quiz.score("madang.rank", "Ann"), Some(0));
}

#[test]
fn a_quiz_that_is_stopped_tells_the_answer_and_keeps_the_places_so_far() {
    let stops: [fn(&mut Harness); 2] = [
        |quiz| {
            quiz.command("Ann", "musicquiz stop");
            assert!(quiz.results.is_empty(), "the host cannot decide alone");
            quiz.command("Bo", "yes");
        },
        |quiz| {
            quiz.create(&["madang.quiz"]);
            quiz.ticks(3);
            quiz.set_score("madang.quiz", "#stop", 1);
        },
    ];
    for stop in stops {
        let mut quiz = Harness::playing(&["Ann", "Bo"], 1);
        quiz.solve(&["Bo"]);
        stop(&mut quiz);
        quiz.seconds(6);
        quiz.assert_told("Ann", "The game was stopped.");
        quiz.assert_told("Ann", "The answer: 아리랑");
        quiz.assert_told("Ann", "1. Bo: 7 points");
        assert_eq!(places(&quiz), [("Bo", 1, true), ("Ann", 2, false)]);
    }
}

#[test]
fn a_quiz_that_is_stopped_before_anyone_has_a_point_has_no_result() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 1);
    quiz.console_command("musicquiz stop");
    assert!(quiz.results.is_empty());
}

#[test]
fn the_last_to_leave_keeps_their_place() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.solve(&["Bo", "Ann"]);
    quiz.command("Bo", "musicquiz leave");
    quiz.command("Ann", "musicquiz leave");
    assert_eq!(places(&quiz), [("Ann", 1, true), ("Bo", 2, false)]);
}

#[test]
fn no_song_comes_again_until_all_have_been_played() {
    let mut quiz = Harness::new(&["Ann"], 6);
    // As the first release with a quiz stored it.
    let record = Record {
        version: 1,
        data: r#"["나비야","Für Elise"]"#.to_owned(),
    };
    quiz.records.insert(
        RecordKey {
            kind: "quiz",
            name: "recent".to_owned(),
        },
        record,
    );
    let mut heard = Vec::new();
    for _ in 0..6 {
        heard.push(quiz.play("musicquiz 1"));
        quiz.command("Ann", "musicquiz stop");
    }
    assert_eq!(
        (heard.iter().collect::<BTreeSet<_>>().len(), &heard[4..]),
        (6, &["나비야", "Für Elise"][..])
    );
}

#[test]
fn a_room_is_refused_for_a_bad_number_or_when_the_quiz_is_off() {
    let mut quiz = Harness::new(&["Ann"], 1);
    quiz.command("Ann", "musicquiz 0");
    quiz.assert_told("Ann", "the number of songs, from 1 to 500");
    quiz.set("quiz.enabled", SettingValue::Flag(false));
    quiz.command("Ann", "musicquiz");
    quiz.assert_told("Ann", "turned off on this server (quiz.enabled)");
    assert!(quiz.client("Ann").bar.is_none());
}
