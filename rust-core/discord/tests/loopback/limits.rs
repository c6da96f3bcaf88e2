//! Many targets at once, within the loopback Discord's default rate limits.

use madang_base::Hearing::Deaf;
use madang_discord::{Release, UserId};
use serde_json::{Value, json};

use crate::harness::{Scene, scenes, until};

scenes![
    a_crowd_is_deafened_with_one_edit_each_and_no_429 for [6, 10, 12],
    undeafens_go_before_deafens_that_wait,
    a_limit_on_reads_holds_up_no_undeafen,
    an_admin_is_answered_once_the_queue_has_moved,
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
    let users = crowd(&scene, 9);
    let (stayers, leavers) = users.split_at(6);
    deafen(&scene, leavers);
    scene.server.want(&users);
    until("the deafens are waiting", || scene.database.debts() == 9);
    scene.server.want(stayers);
    let before = changes(&scene).len();

    until("all is done", || changes(&scene).len() == 12);
    let changes = changes(&scene);
    // One deafen may have been on its way.
    let first = changes.iter().position(|&deaf| !deaf).unwrap_or_default();
    assert!(first <= before + 1, "{changes:?}");
    assert_eq!(changes[first..first + 3], [false; 3]);
}

fn an_admin_is_answered_once_the_queue_has_moved() {
    let scene = Scene::with(json!({ "bucket": { "limit": 1, "seconds": 8 } }));
    scene.deafen();
    assert_eq!(scene.server.undeafen(None), [(scene.mina, Release::Done)]);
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
