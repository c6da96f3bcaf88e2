//! Panics, inside a room and outside.

use madang_engine::Effect;
use madang_runtime::Level;

use crate::loopback::Discord;
use crate::scene::{CONSOLE, Scene, id};

#[test]
fn a_panic_outside_a_room_releases_everyone_and_play_goes_on() {
    let mut discord = Discord::start();
    let mut scene = Scene::running(&discord.config());
    let users = ["Yuna", "Minjun"].map(|name| discord.arrive(&mut scene, name));
    scene.join("Alex");
    scene.speak_korean("Alex");
    scene.start_game("Yuna", "Minjun");
    let target = discord.deaf_among(&users);
    scene.effects.clear();

    scene.run(CONSOLE, "drill engine");
    discord.until_hears(&users[target]);
    for player in ["Yuna", "Minjun"].map(id) {
        assert!(scene.effects.contains(&Effect::ClearTitle { player }));
        assert!(scene.effects.contains(&Effect::HideBossBar { player }));
    }
    assert!(
        scene
            .effects
            .contains(&Effect::WatchPoses { players: vec![] })
    );
    assert!(!scene.sees("Yuna", "ended every game").contains("Welcome"));
    scene.sees("Alex", "모든 게임이 끝났어요");
    assert!(matches!(
        scene.logged("this is a drill")[..],
        [(Level::Error, _)]
    ));

    // They are still online and still linked.
    scene.start_game("Minjun", "Yuna");
    discord.deaf_among(&users);
}

#[test]
fn a_panic_in_a_room_ends_only_that_room_and_reaches_the_hosts_log() {
    let mut scene = Scene::running("");
    for name in ["Yuna", "Minjun", "Alex"] {
        scene.join(name);
    }
    scene.start_game("Yuna", "Minjun");
    scene.run("Alex", "drill");
    scene.reply("Alex", "drill panic", "ended this game");
    assert!(
        scene
            .logged("")
            .iter()
            .any(|(level, _)| *level == Level::Error)
    );
    scene.run(CONSOLE, "ysc stop");
    scene.sees("Yuna", "The game was stopped.");
}
