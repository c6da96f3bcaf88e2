//! The points at the side of the screen.

use madang_engine::SettingValue;
use serde_json::{Value, json};

use crate::harness::Harness;

/// Null if there is no sidebar.
fn scores(quiz: &mut Harness, name: &str) -> Value {
    let last = quiz.sent(name, &["sidebar", "hide_sidebar"]).pop();
    last.map_or(Value::Null, |effect| effect["scores"].clone())
}

#[test]
fn players_see_the_points_until_they_leave_or_the_quiz_ends_and_nobody_else_does() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 1);
    quiz.join("Zed");
    quiz.solve(&["Bo"]);
    assert_eq!(scores(&mut quiz, "Ann"), json!({ "Ann": 0, "Bo": 7 }));
    quiz.command("Bo", "musicquiz leave");
    assert_eq!(scores(&mut quiz, "Bo"), Value::Null);
    assert_eq!(scores(&mut quiz, "Ann"), json!({ "Ann": 0 }));
    quiz.seconds(40);
    assert_eq!(scores(&mut quiz, "Ann"), Value::Null);
    assert!(quiz.sent("Zed", &["sidebar"]).is_empty());
}

#[test]
fn teams_are_named_in_each_readers_language() {
    let mut quiz = Harness::new(&["Ann", "Mina"], 1);
    quiz.play("musicquiz teams");
    assert_eq!(
        scores(&mut quiz, "Ann"),
        json!({ "Team Red": 0, "Team Blue": 0 })
    );
    assert_eq!(
        scores(&mut quiz, "Mina"),
        json!({ "빨강 팀": 0, "파랑 팀": 0 })
    );
}

#[test]
fn an_owner_can_turn_it_off() {
    let mut quiz = Harness::new(&["Ann"], 1);
    quiz.set("quiz.sidebar", SettingValue::Flag(false));
    quiz.play("musicquiz");
    assert!(quiz.sent("Ann", &["sidebar"]).is_empty());
}
