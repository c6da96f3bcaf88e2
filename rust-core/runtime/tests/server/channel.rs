//! `discord.channel`.

use serde_json::json;

use crate::loopback::Discord;
use crate::results::{QUICK, play};
use crate::scene::{CONSOLE, Scene, eventually};

fn config(discord: &mut Discord, more: &str) -> String {
    let channel = discord.call("channelId", json!([]));
    format!("{}discord.channel = {channel}\n{more}", discord.config())
}

#[test]
fn invitations_and_ranked_results_are_posted_once_a_channel_is_named() {
    let mut discord = Discord::start();
    let rest = format!("{QUICK}discord.require-link = 'off'\ngeneral.language = 'ko'\n");
    let mut scene = Scene::running(&format!("{}{rest}", discord.config()));
    for name in ["_Yuna_", "@everyone"] {
        scene.join(name);
    }
    scene.run("@everyone", "chess");
    scene.run("@everyone", "chess stop");

    scene.write("Madang/config.toml", config(&mut discord, &rest));
    scene.reply(CONSOLE, "madang reload", "다시 읽었어요");
    scene.run("@everyone", "omok");
    scene.run("_Yuna_", "omok join");
    scene.reply("_Yuna_", "omok stop", "too short");
    scene.run("@everyone", "omok leave");
    play(&mut scene, "_Yuna_", "@everyone");

    let posted = eventually("a result", || {
        let messages = discord.call("messages", json!([]));
        let contents = messages
            .as_array()?
            .iter()
            .flat_map(|it| it["content"].as_str());
        let posted = contents.collect::<Vec<_>>().join("\n");
        posted.contains("결과").then_some(posted)
    });
    insta::assert_snapshot!(posted);
}

#[test]
fn the_doctor_says_whether_the_bot_can_post() {
    let mut discord = Discord::start();
    let mut scene = Scene::running(&config(&mut discord, ""));
    discord.call("ready", json!([]));
    scene.reply(
        CONSOLE,
        "madang doctor",
        "✔ Invitations and results go to #chat.",
    );
    discord.call("denyInChat", json!([["send"]]));
    scene.reply(
        CONSOLE,
        "madang doctor",
        "✘ The bot cannot post in #chat: it lacks Send Messages.",
    );

    scene.write(
        "Madang/config.toml",
        discord.config() + "discord.channel = 7",
    );
    scene.reply(CONSOLE, "madang reload", "reloaded");
    scene.reply(
        CONSOLE,
        "madang doctor",
        "✘ The bot cannot post: discord.channel is no text channel",
    );
}
