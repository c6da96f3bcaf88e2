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
    let title = studio.screen("Cy").title.clone().unwrap();
    assert_eq!(
        [title.text, title.subtitle],
        ["Mina", "wins with 26 points"]
    );
    insta::assert_snapshot!("english", studio.screen("Ann").transcript());
    insta::assert_snapshot!("korean", studio.screen("Mina").transcript());

    studio.press("Cy", "musicquiz join");
    studio.press("Ann", "musicquiz join");
    studio.assert_told("Cy", "Ann joined");
    studio.seconds(10);
    assert_eq!(
        (
            studio.screen("Mina").title_text().len(),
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
    assert_eq!(studio.screen("Bo").title_text(), "A tie!");
}

#[test]
fn nobody_wins_alone_or_without_a_point() {
    for (names, solvers) in [(&["Ann"][..], &["Ann"][..]), (&["Ann", "Bo"], &[])] {
        let mut studio = Studio::playing(names, 1);
        studio.solve(solvers);
        studio.seconds(27);
        assert!(
            places(&studio)
                .iter()
                .all(|&(_, place, won)| place == 1 && !won)
        );
    }
}

#[test]
fn a_quiz_that_is_stopped_tells_the_answer_and_keeps_no_result() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 1);
    studio.solve(&["Bo"]);
    studio.command("Ann", "musicquiz stop");
    studio.assert_told("Ann", "The answer: 아리랑");
    studio.assert_told("Ann", "1. Bo: 7 points");
    assert!(studio.results.is_empty());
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
    assert!(studio.screen("Ann").bar.is_none());
}
