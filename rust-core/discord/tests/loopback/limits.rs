//! Many targets at once, within the loopback Discord's default rate limits.

use madang_discord::UserId;
use madang_engine::Hearing::Deaf;
use serde_json::{Value, json};

use crate::harness::{Scene, scenes, until};

scenes![
    a_crowd_is_deafened_with_one_edit_each_and_no_429 for [6, 10, 12],
    undeafens_go_before_deafens_that_wait,
    a_limit_on_reads_holds_up_no_undeafen,
];

fn crowd(scene: &Scene, size: u64) -> Vec<UserId> {
    let arrive = |number| {
        let user = scene.discord.add_member(&format!("guest{number}"), "ko");
        scene.discord.join(user, "General");
        user
    };
    (0..size).map(arrive).collect()
}

fn deafen(scene: &Scene, users: &[UserId]) {
    scene.server.want(users);
    for &user in users {
        scene.server.expect(user, Deaf);
    }
}

/// Each change that Discord has made, as its `deaf`.
fn changes(scene: &Scene) -> Vec<bool> {
    let history = scene.discord.call("history", json!([]));
    let changes = history.as_array().into_iter().flatten();
    changes.map(|change| change["deaf"] == true).collect()
}

/// With `--nocapture`, it also says how long that took.
fn a_crowd_is_deafened_with_one_edit_each_and_no_429(size: Value) {
    let scene = Scene::new();
    let users = crowd(&scene, size.as_u64().unwrap_or_default());
    let start = scene.discord.call("now", json!([]));
    deafen(&scene, &users);
    let deafens = scene.discord.requests("deafen");
    assert_eq!(deafens.len(), users.len());
    let millis = |at: &Value| at.as_u64().unwrap_or_default();
    let taken = millis(&deafens[users.len() - 1]["at"]) - millis(&start);
    println!("{size} were deafened in {taken} ms");

    scene.end();
    scene.expect_settled();
    assert_eq!(scene.discord.requests("undeafen").len(), users.len());
    assert_eq!(scene.discord.count("invalid"), 0);
}

fn undeafens_go_before_deafens_that_wait() {
    // One edit to a window, so that they reach Discord in the order in which they leave the queue.
    let scene = Scene::with(json!({ "bucket": { "limit": 1, "seconds": 1 } }));
    let users = crowd(&scene, 7);
    let (newcomers, leavers) = users.split_at(4);
    deafen(&scene, leavers);
    scene.server.want(newcomers);
    until("all is done", || changes(&scene).len() == 10);
    let expected = [[true; 3].as_slice(), &[false; 3], &[true; 4]].concat();
    assert_eq!(changes(&scene), expected);
}

fn a_limit_on_reads_holds_up_no_undeafen() {
    let scene = Scene::in_discussion();
    let limit = json!({ "on": "member", "kind": "rate-limit", "seconds": 3000 });
    scene.discord.inject(limit);
    scene.discord.join(scene.mina, "Lounge");
    scene.discord.await_count("invalid", 1);
    scene.end();
    scene.expect_settled();
}
