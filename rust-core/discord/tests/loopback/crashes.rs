//! A process killed between any two of: recording the debt, deafening, undeafening and clearing.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Health, Scene, scenes, until};

scenes![
    killed_while_the_target_is_deaf,
    killed_with_the_deafen_on_its_way,
    killed_before_the_debt_is_cleared,
    killed_while_the_target_is_out_of_voice,
    a_debt_is_paid_even_with_no_gateway,
];

fn killed_while_the_target_is_deaf() {
    let mut scene = Scene::in_discussion();
    scene.restart();
    scene.expect_released();
}

fn killed_with_the_deafen_on_its_way() {
    let mut scene = Scene::new();
    scene
        .discord
        .inject(json!({ "on": "deafen", "kind": "hold" }));
    scene.begin();
    scene.discord.await_requests("deafen", 1);
    scene.restart();
    scene.discord.await_answered("undeafen", 1);
    sleep(Duration::from_secs(45));
    scene.discord.call("deliverHeld", json!([]));
    assert_eq!(scene.discord.call("history", json!([]))[0]["deaf"], true);
    scene.expect_released();
}

fn killed_before_the_debt_is_cleared() {
    let mut scene = Scene::in_discussion();
    scene.database.tables().health = Health::Down;
    scene.end();
    scene.expect_released();
    scene.restart();
    scene.database.tables().health = Health::Up;
    // The new process cannot know that no deafen is on its way, so it keeps the debt for a while.
    until("the debt is taken up", || scene.database.is_due());
    scene.discord.await_answered("undeafen", 2);
    assert!(!scene.discord.is_deaf(scene.mina));
}

fn killed_while_the_target_is_out_of_voice() {
    let mut scene = Scene::in_discussion();
    scene.discord.leave(scene.mina);
    scene.restart();
    scene.server.await_healthy();
    scene.discord.await_answered("undeafen", 1);
    assert!(scene.discord.is_deaf(scene.mina));
    scene.discord.join(scene.mina, "Lounge");
    scene.expect_released();
}

fn a_debt_is_paid_even_with_no_gateway() {
    let mut scene = Scene::in_discussion();
    scene.discord.set_gateway(json!({ "reachable": false }));
    scene.restart();
    scene.expect_released();
}
