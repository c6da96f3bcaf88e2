//! Servers on a shared database.

use std::fs;

use serde_json::json;

use crate::database_server::{Brand, Database};
use crate::loopback::{Discord, code_in};
use crate::scene::{CONSOLE, Scene, eventually};

#[test]
fn a_server_copied_from_another_shares_its_links_and_leaves_its_target_alone() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let mut discord = Discord::start();
    let mut lobby = Scene::running(&format!(
        "{}storage.url = '{}'",
        discord.config(),
        database.url()
    ));
    let users = ["Yuna", "Minjun"].map(|name| discord.arrive(&mut lobby, name));
    lobby.start_game("Yuna", "Minjun");
    let target = discord.deaf_among(&users);
    let name = ["Yuna", "Minjun"][target];

    let mut copy = Scene::new();
    for file in ["Madang/config.toml", "Madang/server-id"] {
        copy.write(file, fs::read(lobby.path(file)).unwrap());
    }
    copy.start().unwrap();
    // Until its bot has learnt which guild it is in, it knows of no deafen at all.
    let mut undeafen = || copy.reply(CONSOLE, &format!("madang undeafen {name}"), name);
    eventually("a refusal", || {
        undeafen()
            .contains("by a game on another server")
            .then_some(())
    });
    copy.reply(CONSOLE, "madang undeafen all", "nobody deafened");

    // Both bots get the slash command, and the one that answers first redeems the code.
    let alex = discord.member("alex");
    lobby.join("Alex");
    copy.join("Alex");
    let code = code_in(&copy.reply("Alex", "madang link", "On Discord"));
    assert!(discord.redeem(&alex, &code).starts_with("Linked to Alex"));
    lobby.sees("Alex", "is linked");
    copy.sees("Alex", "is linked");

    copy.stop();
    assert_eq!(
        discord.call("history", json!([])).as_array().unwrap().len(),
        1,
        "the target was released"
    );
    lobby.run(CONSOLE, "ysc stop");
    discord.until_hears(&users[target]);
}

#[test]
fn a_move_from_the_file_to_a_shared_database_takes_debts_and_links_along() {
    let Some(database) = Database::create(Brand::MariaDb) else {
        return;
    };
    let mut discord = Discord::start();
    let mut scene = Scene::running(&discord.config());
    let users = ["Yuna", "Minjun"].map(|name| discord.arrive(&mut scene, name));
    scene.start_game("Yuna", "Minjun");
    let target = &users[discord.deaf_among(&users)];
    discord.call("leaveVoice", json!([target]));
    scene.stop();
    discord.call("joinVoice", json!([target]));
    assert!(discord.is_deaf(target));

    scene.write(
        "Madang/config.toml",
        format!("{}storage.url = '{}'", discord.config(), database.url()),
    );
    scene.start().unwrap();
    discord.until_hears(target);
    scene.join("Op");
    scene.sees("Op", "Found madang.db's account links");
    scene.reply("Op", "madang import", "Links from madang.db: 2 imported");
}
