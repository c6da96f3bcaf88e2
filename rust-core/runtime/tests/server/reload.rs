//! `/madang reload`.

use std::fs;

use crate::loopback::Discord;
use crate::scene::{CONSOLE, Scene};

#[test]
fn new_settings_and_messages_apply_and_the_game_goes_on() {
    let mut scene = Scene::running("");
    for name in ["Yuna", "Minjun", "Alex"] {
        scene.join(name);
    }
    scene.start_game("Yuna", "Minjun");

    let built_in = fs::read_to_string(scene.path("Madang/lang/built-in/ko.ftl")).unwrap();
    scene.write(
        "Madang/lang/ko.ftl",
        encoding_rs::EUC_KR.encode("reload-done = 다 됐다!").0,
    );
    scene.write(
        "Madang/config.toml",
        "room.admins-only = true\ngeneral.language = 'ko'",
    );
    scene.reply(CONSOLE, "madang reload", "다 됐다!");
    scene.reply("Alex", "ysc", "only admins");
    scene.run(CONSOLE, "ysc stop");
    scene.sees("Yuna", "The game was stopped.");

    scene.write("Madang/lang/ko.ftl", built_in);
    scene.reply(CONSOLE, "마당 새로고침", "설정과 문구를 다시 읽었어요.");
}

#[test]
fn a_bad_file_keeps_all_of_the_old_settings_and_names_the_line() {
    let mut scene = Scene::running("room.admins-only = true");
    scene.join("Yuna");
    scene.write(
        "Madang/config.toml",
        "room.admins-only = false\nballot.limit-second = 9",
    );
    assert_eq!(
        scene.reply(CONSOLE, "madang reload", "stay"),
        "◆ The old settings stay. plugins/Madang/config.toml, line 2: \
         there is no setting `ballot.limit-second`. Did you mean `ballot.limit-seconds`?"
    );
    scene.write("Madang/config.toml", "room.admins-only = false");
    scene.write("Madang/lang/en.ftl", "link-done = Hi\n\nlink-dun = Ho\n");
    scene.reply(CONSOLE, "madang reload", "en.ftl, line 3");
    scene.reply("Yuna", "ysc", "only admins");
}

#[test]
fn another_database_takes_a_restart() {
    let mut scene = Scene::running("");
    scene.write(
        "Madang/config.toml",
        "storage.url = 'mysql://madang:hunter2@127.0.0.1/games'",
    );
    scene.reply(CONSOLE, "madang reload", "takes a restart");
    let report = scene.reply(CONSOLE, "madang doctor", "fixing");
    assert!(
        report.contains("takes a restart") && report.contains("madang.db can be read and written"),
        "{report}"
    );
}

#[test]
fn a_token_can_be_added_and_taking_it_away_releases_the_target() {
    let mut discord = Discord::start();
    let mut scene = Scene::running("");
    scene.write("Madang/config.toml", discord.config());
    scene.reply(CONSOLE, "madang reload", "new Discord settings");
    let users = ["Yuna", "Minjun"].map(|name| discord.arrive(&mut scene, name));
    scene.start_game("Yuna", "Minjun");
    let target = discord.deaf_among(&users);

    scene.write("Madang/config.toml", "");
    scene.reply(CONSOLE, "madang reload", "new Discord settings");
    discord.until_hears(&users[target]);
    scene.sees("Yuna", "This server has no Discord bot.");
}
