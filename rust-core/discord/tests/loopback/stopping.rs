//! Stopping, at the worst moments.

use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Health, Scene, scenes};

scenes![
    stopping_releases_the_target_and_says_goodbye,
    stopping_after_a_close_releases_the_target for [4003, 4010, "invalid"],
    stopping_is_quick for ["connecting", "4003", "4004", "identified again", "limited", "hanging"],
];

fn stopping_releases_the_target_and_says_goodbye() {
    let mut scene = Scene::in_discussion();
    scene.server.stop();
    assert!(!scene.discord.is_deaf(scene.mina));
    scene.discord.await_count("goodbyes", 1);
}

fn stopping_after_a_close_releases_the_target(disruption: Value) {
    let mut scene = Scene::in_discussion();
    scene.discord.disrupt(disruption);
    scene.server.stop();
    assert!(!scene.discord.is_deaf(scene.mina));
}

fn stopping_is_quick(state: Value) {
    let mut scene = Scene::in_discussion();
    let discord = &scene.discord;
    match state.as_str().unwrap_or_default() {
        "connecting" => {
            discord.set_gateway(json!({ "greets": false }));
            discord.disrupt("drop");
            discord.await_count("connections", 2);
        }
        "4003" => discord.disrupt(4003),
        "4004" => _ = discord.call("revokeToken", json!([])),
        "identified again" => {
            discord.disrupt("invalid");
            discord.await_count("identifies", 2);
        }
        "limited" => {
            discord.inject(json!({ "on": "undeafen", "kind": "rate-limit", "seconds": 600 }));
            scene.end();
            discord.await_count("invalid", 1);
        }
        _ => {
            discord.inject(json!({ "on": "any", "kind": "hang" }));
            scene.database.tables().health = Health::Hanging;
        }
    }
    assert!(scene.server.stop_with_no_answers() <= Duration::from_secs(2));
    assert!(scene.database.debts() == 1 || !scene.discord.is_deaf(scene.mina));
}
