use madang_engine::{Event, Permissions, Secret};
use madang_testkit::id;

use crate::server;

#[test]
fn help_lists_commands_as_the_reader_types_them() {
    let mut scene = server(&["Ann"]);
    scene.join_as("Min", "ko_kr", Permissions::PLAYER);
    scene.command("Ann", "madang help riddle");
    scene.command("Min", "마당 도움말 수수께끼");
    scene.assert_told("Ann", "/riddle suggest – Suggests a word");
    scene.assert_told("Min", "/수수께끼 제안 – 낱말을 제안합니다");
}

#[test]
fn the_welcome_leads_to_the_games_and_each_has_a_button_that_opens_it() {
    let mut scene = server(&["Ann"]);
    scene.press("Ann", "games");
    scene.pick("Ann", "games riddle");
    scene.pick("Ann", "games riddle open");
    scene.assert_told("Ann", "You opened a room");
}

#[test]
fn completion_follows_the_language_being_typed() {
    let mut scene = server(&["Ann", "Bo"]);
    assert_eq!(
        scene.complete("Ann", "riddle "),
        [
            "join", "start", "leave", "stop", "kick", "away", "suggest", "panic"
        ]
    );
    assert_eq!(
        scene.complete("Ann", "수수께끼 "),
        [
            "참여",
            "시작",
            "나가기",
            "중단",
            "추방",
            "자리비움",
            "제안",
            "패닉"
        ]
    );
    assert_eq!(scene.complete("Ann", "수수께끼 ST"), ["start", "stop"]);
    assert_eq!(scene.complete("Ann", "riddle 차"), ["참여"]);
    assert_eq!(scene.complete("Ann", "riddle join b"), ["Bo"]);
    assert_eq!(scene.complete("Ann", "riddle join Bo "), [""; 0]);
}

#[test]
fn a_wrong_command_says_what_is_wrong() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "riddle jion");
    scene.assert_told(
        "Ann",
        "“jion” is not one of: join, start, leave, stop, kick, away, suggest, panic.",
    );
    scene.command("Ann", &format!("riddle join {}", "x".repeat(2000)));
    scene.assert_told("Ann", "more than 1024 characters");
    scene.console_command("riddle");
    assert!(scene.console.was_told("Only a player can do that."));
}

#[test]
fn without_the_permission_nothing_is_offered_or_done() {
    let mut scene = server(&["Ann"]);
    scene.join_as("Guest", "en_us", Permissions::default());
    scene.command("Ann", "riddle");
    assert_eq!(scene.client("Guest").transcript(), "");
    assert_eq!(scene.complete("Guest", "riddle "), [""; 0]);
    scene.send(Event::Click {
        player: id("Guest"),
        id: "madang:riddle/join/1".to_owned(),
        permissions: Permissions::default(),
    });
    scene.assert_told("Guest", "You need the permission madang.play");
}

#[test]
fn a_flood_of_commands_is_refused_once_and_for_a_second() {
    let mut scene = server(&["Ann"]);
    for _ in 0..500 {
        let line = Secret::new("yes".to_owned());
        scene.queue(Event::Command {
            sender: id("Ann").into(),
            line,
            permissions: Permissions::PLAYER,
        });
    }
    scene.seconds(1);
    assert_eq!(scene.client("Ann").chat.len(), 21);
    scene.assert_told("Ann", "too many commands at once");
    scene.command("Ann", "riddle");
    scene.assert_told("Ann", "You opened a room");
}
