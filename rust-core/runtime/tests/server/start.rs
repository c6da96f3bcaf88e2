//! The first start, and starts that fail.

use std::fs;

use madang_engine::{Permissions, Question, Reply, Sender};
use madang_runtime::check_config;

use crate::scene::{CONSOLE, Scene};

fn failure(scene: &mut Scene) -> String {
    let line = scene
        .start()
        .unwrap_err()
        .to_string()
        .replace(&*scene.path("").to_string_lossy(), "");
    assert!(!line.contains('\n'), "{line}");
    line
}

#[test]
fn the_first_start_writes_a_config_that_says_what_the_defaults_are() {
    let mut scene = Scene::new();
    scene.start().unwrap();
    let config = fs::read_to_string(scene.path("Madang/config.toml")).unwrap();
    assert!(
        config.contains("[discord]\n# 디스코드 봇 토큰.")
            && config.contains("overrides it.\ntoken = \"\"\n"),
        "{config}"
    );
    assert!(!config.contains("test-"));

    scene.write("empty.toml", "");
    let [written, defaults] = ["Madang/config.toml", "empty.toml"]
        .map(|file| check_config(&scene.path(file), &madang_games::all()).unwrap());
    assert_eq!(written, defaults);
}

#[test]
fn with_no_token_a_game_runs_and_asks_for_the_headset() {
    let mut scene = Scene::running("discord.require-link = 'server'");
    assert_eq!(scene.login("Yuna"), None);
    scene.join("Yuna");
    scene.join("Minjun");
    scene.reply("Yuna", "연동", "you can play without linking");
    scene.start_game("Yuna", "Minjun");
    scene.sees("Yuna", "This server has no Discord bot.");
}

#[test]
fn our_commands_are_in_the_help_and_completed() {
    let mut scene = Scene::running("");
    let help = scene.reply(CONSOLE, "madang help", "/madang reload");
    assert!(
        help.contains("/madang doctor – Checks the set-up"),
        "{help}"
    );
    let complete = |permissions| {
        scene.ask(Question::Complete {
            sender: Sender::Console,
            line: "madang do".into(),
            permissions,
        })
    };
    assert_eq!(
        complete(Permissions::ADMIN),
        Reply::Complete {
            suggestions: vec!["doctor".into()]
        }
    );
    assert_eq!(
        complete(Permissions::PLAYER),
        Reply::Complete {
            suggestions: vec![]
        }
    );
}

#[test]
fn a_wrong_value_is_one_line() {
    let mut scene = Scene::new();
    scene.write(
        "Madang/config.toml",
        "[discord]\nrequire-link = \"always\"\n",
    );
    assert_eq!(
        failure(&mut scene),
        "Madang/config.toml, line 2: `discord.require-link` must be one of \"server\", \"game\", \"off\". \
         Fix it and restart the server."
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_one_line() {
    let mut scene = Scene::new();
    scene.write(
        "Madang",
        "a file in the folder's place, which stops even root",
    );
    let line = failure(&mut scene);
    assert!(
        line.starts_with("Cannot write to Madang: ") && line.ends_with("user may write to."),
        "{line}"
    );
}

#[test]
fn a_corrupt_database_is_one_line_and_is_left_alone() {
    let mut scene = Scene::new();
    let garbage = "not a database ".repeat(100);
    scene.write("Madang/madang.db", &garbage);
    assert_eq!(
        failure(&mut scene),
        "Cannot use the database Madang/madang.db: it is damaged (file is not a database). \
         It was left untouched: restore a backup, or move the file away."
    );
    assert_eq!(
        fs::read_to_string(scene.path("Madang/madang.db")).unwrap(),
        garbage
    );
}

#[test]
fn a_config_past_the_limit_is_refused() {
    let mut scene = Scene::new();
    scene.write("Madang/config.toml", "#\n".repeat(1 << 20));
    assert_eq!(
        failure(&mut scene),
        "Madang/config.toml: it is larger than the limit of 1 MiB. Fix it and restart the server."
    );
}
