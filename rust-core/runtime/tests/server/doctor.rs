//! `/madang doctor`.

use std::env::consts::{ARCH, OS};

use serde_json::json;

use crate::loopback::Discord;
use crate::scene::{CONSOLE, Scene, eventually};

/// Without what differs from one machine or run to the next.
fn steady(report: &str) -> String {
    let report = report.replace(
        &format!("{} for {OS} {ARCH}", env!("CARGO_PKG_VERSION")),
        "VERSION",
    );
    let cut = |line: &str| match line.split_once("client_id=") {
        Some((start, _)) => format!("{start}client_id=…"),
        None => line.to_owned(),
    };
    report.lines().map(cut).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_failure_comes_with_its_fix() {
    let mut discord = Discord::start();
    let mut scene = Scene::running(&discord.config());
    let [_, minjun, alex] = ["Yuna", "Minjun", "Alex"].map(|name| discord.arrive(&mut scene, name));
    scene.join("Op");
    scene.speak_korean("Op");
    discord.call("leaveVoice", json!([minjun]));
    discord.call("removeMember", json!([alex]));
    discord.call("deny", json!(["Lounge", ["deafen"]]));
    scene.write("Madang/config.toml", "\nquiz.enabled = 3");

    let english = scene.reply(CONSOLE, "madang doctor", "fixing");
    let korean = scene.reply("Op", "마당 점검", "고칠 것이");
    assert!(english.contains("permissions=9438208"), "{english}");
    let korean: Vec<_> = korean
        .lines()
        .filter(|line| line.contains('✘') || line.contains('◆'))
        .collect();
    insta::assert_snapshot!(format!("{}\n\n{}", steady(&english), korean.join("\n")));
}

#[test]
fn a_bad_token_is_one_line_in_the_log_and_the_server_runs() {
    let discord = Discord::start();
    let mut scene = Scene::running(
        &discord
            .config()
            .replace(discord.token(), "not-the-right-one"),
    );
    eventually("a warning", || scene.logged("discord.token").pop());
    let report = scene.reply(CONSOLE, "madang doctor", "1 thing needs fixing");
    assert!(
        report.contains("Token: Discord refuses it.") && !report.contains("not-the-right-one"),
        "{report}"
    );
    assert_eq!(scene.logged("discord.token").len(), 1);
    assert_eq!(scene.logged("not-the-right-one"), []);
}

#[test]
fn a_server_with_no_discord_is_healthy_and_notices_an_edit() {
    let mut scene = Scene::running("");
    scene.write("Madang/config.toml", "quiz.enabled = false");
    insta::assert_snapshot!(steady(&scene.reply(CONSOLE, "madang doctor", "fixing")));
}
