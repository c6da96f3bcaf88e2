//! Every way out of a deafen.

use serde_json::{Value, json};

use crate::loopback::Discord;
use crate::scene::{CONSOLE, Scene, eventually};

const NAMES: [&str; 2] = ["Yuna", "Minjun"];

/// A discussion, and its target's name and account.
fn discussion(discord: &mut Discord) -> (Scene, &'static str, Value) {
    let mut scene = Scene::running(&discord.config());
    let users = NAMES.map(|name| discord.arrive(&mut scene, name));
    scene.start_game("Yuna", "Minjun");
    let target = discord.deaf_among(&users);
    (scene, NAMES[target], users[target].clone())
}

#[test]
fn an_admin_releases_a_target_by_name() {
    let mut discord = Discord::start();
    let (mut scene, name, user) = discussion(&mut discord);
    scene.reply(name, "madang undeafen", "madang.admin");
    scene.reply(
        CONSOLE,
        &format!("madang undeafen {name}"),
        &format!("{name} can hear again."),
    );
    assert!(!discord.is_deaf(&user));
    scene.reply(CONSOLE, "madang undeafen all", "nobody deafened");
}

#[test]
fn unlinking_in_mid_discussion_releases_the_target_without_a_tick() {
    let mut discord = Discord::start();
    let (mut scene, name, user) = discussion(&mut discord);
    discord.call("slash", json!([user, "unlink"]));
    discord.until_hears(&user);
    scene.sees(name, "You have not linked a Discord account");
}

#[test]
fn stopping_releases_the_target() {
    let mut discord = Discord::start();
    let (mut scene, _, user) = discussion(&mut discord);
    scene.stop();
    discord.until_hears(&user);
}

#[test]
fn a_target_who_left_voice_is_released_by_the_next_run() {
    let mut discord = Discord::start();
    let (mut scene, name, user) = discussion(&mut discord);
    discord.call("leaveVoice", json!([user]));
    scene.reply(
        CONSOLE,
        "madang undeafen 모두",
        &format!("{name} will hear again on joining"),
    );
    scene.stop();
    discord.call("joinVoice", json!([user]));
    assert!(discord.is_deaf(&user));
    scene.start().unwrap();
    discord.until_hears(&user);
}

#[test]
fn a_debt_with_no_token_to_pay_it_is_reported() {
    let mut discord = Discord::start();
    let (mut scene, _, user) = discussion(&mut discord);
    discord.call("leaveVoice", json!([user]));
    scene.stop();
    scene.write("Madang/config.toml", "");
    scene.start().unwrap();
    eventually("a warning", || {
        scene.logged("left people deafened on Discord (1)").pop()
    });
    assert!(
        scene
            .reply(CONSOLE, "madang doctor", "1 thing needs fixing")
            .contains("left people deafened (1)")
    );
}

#[test]
fn a_refused_token_is_reported_with_those_whom_it_leaves_deaf() {
    let mut discord = Discord::start();
    let (mut scene, name, user) = discussion(&mut discord);
    scene.join("OpEarly");
    discord.call("revokeToken", json!([]));

    let named = format!("May still be deafened on Discord: {name}.");
    scene.sees("OpEarly", &named);
    scene.sees(name, "cannot undeafen you");
    assert_eq!(scene.logged(&named).len(), 1);
    scene.join("OpLate");
    scene.sees("OpLate", &named);
    scene.reply(CONSOLE, "madang doctor", &named);
    scene.reply(CONSOLE, "madang undeafen all", "the bot can do nothing");

    // A new run knows them from the database alone.
    scene.stop();
    scene.start().unwrap();
    let id = format!("on Discord: Discord user {}.", user.as_str().unwrap());
    eventually("the account's id", || scene.logged(&id).pop());
    assert_eq!(scene.logged("keeps trying"), []);
}

#[test]
fn both_korean_spellings_work_and_an_admin_is_spoken_to_about_themselves() {
    let discord = Discord::start();
    let mut scene = Scene::running(&discord.config());
    scene.join("Op");
    scene.speak_korean("Op");
    for line in ["마당 음소거해제", "마당 귀열기 op"] {
        scene.reply("Op", line, "◆ 연동된 디스코드 계정이 없어요. [모두 풀기]");
    }
    scene.reply(CONSOLE, "madang undeafen Op", "Op has no linked");
}
