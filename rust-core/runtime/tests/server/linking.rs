//! Linking, with the loopback Discord.

use serde_json::json;

use crate::loopback::{Discord, code_in};
use crate::scene::{CONSOLE, Scene, eventually};

#[test]
fn a_player_links_plays_and_unlinks() {
    let mut discord = Discord::start();
    let mut scene = Scene::running(&discord.config());
    let yuna = discord.member("yuna");
    let stranger = discord.member("stranger");
    scene.join("Yuna");
    scene.reply("Yuna", "ysc", "link your account first");
    scene.reply("Yuna", "madang unlink", "no linked Discord account");

    let code = code_in(&scene.reply("Yuna", "연동", "within 10 minutes"));
    assert!(discord.redeem(&yuna, &code).starts_with("Linked to Yuna"));
    assert!(
        discord
            .redeem(&stranger, &code)
            .contains("wrong, used or expired")
    );
    scene.sees("Yuna", "Your Discord account is linked.");

    scene.stop();
    scene.start().unwrap();
    scene.join("Yuna");
    scene.reply("Yuna", "madang link", "already linked");
    scene.reply("Yuna", "ysc", "You opened a room");
    scene.reply("Yuna", "madang unlink", "no longer linked");
    assert_eq!(scene.logged(&code), []);
    assert_eq!(scene.logged(discord.token()), []);
}

#[test]
fn a_server_that_requires_a_link_lets_players_link_without_a_single_tick() {
    let mut discord = Discord::start();
    let scene = Scene::running(&format!(
        "{}discord.require-link = 'server'",
        discord.config()
    ));
    let yuna = discord.member("yuna");
    assert_eq!(scene.login("Op"), None);

    let screen = scene.login("Yuna").unwrap();
    let code = code_in(&screen);
    insta::assert_snapshot!(screen.replace(&code, "CODE"));
    assert_ne!(code_in(&scene.login("Yuna").unwrap()), code);
    assert!(discord.redeem(&yuna, &code).starts_with("Linked to Yuna"));
    assert_eq!(scene.login("Yuna"), None);

    discord.call("slash", json!([yuna, "unlink"]));
    eventually("a refusal", || scene.login("Yuna"));
}

#[test]
fn a_refused_token_opens_the_server_to_nobody_new() {
    let mut discord = Discord::start();
    let config = format!("{}discord.require-link = 'server'", discord.config());
    let mut scene = Scene::running(&config);
    discord.arrive(&mut scene, "Yuna");
    discord.call("revokeToken", json!([]));
    eventually("the refusal", || scene.logged("discord.token").pop());

    assert_eq!(scene.login("Yuna"), None);
    assert_eq!(scene.login("Op"), None);
    let screen = scene.login("Stranger").unwrap();
    assert!(
        screen.contains("linking is not possible right now"),
        "{screen}"
    );
    assert!(screen.contains("지금은 연동할 수 없어요"), "{screen}");
    assert!(!screen.contains("/madang link"), "{screen}");
}

#[test]
fn the_bot_stays_in_its_guild_after_an_invitation_to_a_second() {
    let mut discord = Discord::start();
    let mut scene = Scene::running(&discord.config());
    let remembered = scene.path("Madang/discord-guild");
    eventually("the guild's file", || remembered.exists().then_some(()));
    scene.stop();
    discord.call("addGuild", json!([]));

    scene.start().unwrap();
    discord.arrive(&mut scene, "Yuna");
    scene.reply(CONSOLE, "madang doctor", "Nothing needs fixing");
}

#[test]
fn games_need_no_link_while_the_token_is_refused() {
    let discord = Discord::start();
    let config = format!("{}discord.require-link = 'server'", discord.config());
    let mut scene = Scene::running(&config.replace(discord.token(), "not-the-right-one"));
    eventually("the refusal", || scene.logged("discord.token").pop());
    for name in ["Yuna", "Minjun", "Alex"] {
        scene.join(name);
    }
    eventually("a room", || {
        scene
            .reply("Yuna", "ysc", "◆")
            .contains("You opened a room")
            .then_some(())
    });
    scene.reply("Alex", "madang link", "Linking is not possible right now");
    scene.run("Minjun", "ysc join");
    scene.reply("Yuna", "ysc start", "The game begins");
    scene.reply(CONSOLE, "madang reload", "/madang doctor");
    scene.run(CONSOLE, "ysc stop");
    scene.sees("Yuna", "The game was stopped.");

    scene.write("Madang/config.toml", config);
    scene.reply(CONSOLE, "madang reload", "new Discord settings");
    assert!(scene.login("Alex").is_some());
    scene.reply("Alex", "ysc", "link your account first");
}
