//! A REST API that fails, stalls and limits.

use std::thread::sleep;
use std::time::Duration;

use madang_base::Hearing::{Deaf, Hears};
use madang_base::Obstacle::Unreachable;
use madang_discord::{Release, Trouble, Voice};
use serde_json::{Value, json};

use crate::harness::{Scene, linger, scenes, until};

scenes![
    a_deafen_that_lands_after_the_round_is_undone,
    a_deafen_that_lands_after_45_seconds_is_undone_and_its_debt_cleared,
    a_deafen_that_lands_after_45_seconds_can_be_lifted_on_request,
    an_odd_avatar_keeps_nobody_from_being_deafened for ["not-a-hash", 7, { "asset": [] }],
    a_round_gets_through_one_fault_at_each_step for [
        { "kind": "hang" },
        { "kind": "error", "status": 500 },
        { "kind": "html", "status": 502 },
        { "kind": "error", "status": 503 },
        { "kind": "malformed" },
        { "kind": "lose-reply" },
        { "kind": "garbage-header" },
    ],
    a_limit_on_the_undeafen_is_waited_out for [
        { "scope": "user", "seconds": 1 },
        { "scope": "global", "seconds": 8 },
        { "scope": "shared", "seconds": 8 },
        { "scope": "user", "seconds": 2, "bare": true },
    ],
    a_limit_longer_than_the_round_deafens_nobody_afterwards,
    an_unexpected_refusal_leaves_no_debt,
    the_guilds_bucket_is_never_overrun,
    a_discord_that_hangs_is_reported_and_outlasted,
    a_revoked_token_ends_all_requests_and_keeps_the_debt,
];

fn aimed(mut fault: Value, route: &str) -> Value {
    fault["on"] = route.into();
    fault
}

fn a_deafen_that_lands_after_the_round_is_undone() {
    let scene = Scene::new();
    scene
        .discord
        .inject(json!({ "on": "deafen", "kind": "hold" }));
    scene.begin();
    scene.discord.await_requests("deafen", 1);
    scene.end();
    let looks = scene.discord.requests("member").len();
    until("the bot has given up and found her hearing", || {
        scene.discord.requests("member").len() > looks
            || !scene.discord.requests("undeafen").is_empty()
    });
    scene.discord.call("deliverHeld", json!([]));
    assert_eq!(scene.discord.call("history", json!([]))[0]["deaf"], true);
    scene.expect_released();
}

/// A round whose deafen has been on its way for 45 seconds.
fn with_a_deafen_overdue(options: Value) -> Scene {
    let scene = Scene::with(options);
    let hold = json!({ "on": "deafen", "kind": "hold" });
    scene.discord.inject(hold);
    scene.begin();
    scene.discord.await_requests("deafen", 1);
    scene.end();
    sleep(Duration::from_secs(45));
    assert_eq!(scene.database.debts(), 1);
    scene
}

fn a_deafen_that_lands_after_45_seconds_is_undone_and_its_debt_cleared() {
    let scene = with_a_deafen_overdue(json!({ "switches": { "deafenFiresEvent": false } }));
    scene.discord.call("deliverHeld", json!([]));
    assert_eq!(scene.discord.call("history", json!([]))[0]["deaf"], true);
    scene.expect_settled();
}

fn a_deafen_that_lands_after_45_seconds_can_be_lifted_on_request() {
    let scene = with_a_deafen_overdue(json!({}));
    // With no look to go by, only the request can release her.
    scene
        .discord
        .inject(json!({ "on": "member", "kind": "error" }));
    scene.discord.call("deliverHeld", json!([]));
    assert!(scene.discord.is_deaf(scene.mina));
    let releases = scene.server.undeafen(Some(scene.mina));
    assert_eq!(releases, [(scene.mina, Release::Done)]);
    assert!(!scene.discord.is_deaf(scene.mina));
}

fn an_odd_avatar_keeps_nobody_from_being_deafened(avatar: Value) {
    let scene = Scene::new();
    scene.discord.call("setAvatar", json!([scene.mina, avatar]));
    scene.deafen();
    assert!(matches!(
        scene.server.voice(scene.mina),
        Voice::In { deaf: true, .. }
    ));
    scene.end();
    scene.expect_settled();
}

fn a_round_gets_through_one_fault_at_each_step(mut fault: Value) {
    let scene = Scene::new();
    fault["times"] = 1.into();
    for route in ["member", "deafen", "undeafen"] {
        scene.discord.inject(aimed(fault.clone(), route));
    }
    scene.deafen();
    scene.end();
    scene.expect_released();
}

fn a_limit_on_the_undeafen_is_waited_out(mut limit: Value) {
    let scene = Scene::in_discussion();
    limit["kind"] = "rate-limit".into();
    scene.discord.inject(aimed(limit, "undeafen"));
    scene.end();
    scene.expect_released();
    assert_eq!(
        scene.discord.count("invalid"),
        1,
        "it asked again before the limit was over"
    );
}

fn a_limit_longer_than_the_round_deafens_nobody_afterwards() {
    let scene = Scene::new();
    scene
        .discord
        .inject(json!({ "on": "deafen", "kind": "rate-limit", "seconds": 8 }));
    scene.begin();
    scene.discord.await_answered("deafen", 1);
    scene.expect(Hears(Unreachable));
    scene.end();
    sleep(Duration::from_secs(8));
    linger();
    scene.expect_settled();
}

fn an_unexpected_refusal_leaves_no_debt() {
    let scene = Scene::new();
    scene
        .discord
        .inject(json!({ "on": "deafen", "kind": "error", "status": 409 }));
    scene.begin();
    scene.discord.await_answered("deafen", 1);
    scene.expect(Hears(Unreachable));
    until("the unused debt is cleared", || scene.database.debts() == 0);
}

fn the_guilds_bucket_is_never_overrun() {
    let scene = Scene::with(json!({ "bucket": { "limit": 2, "seconds": 2 } }));
    for _ in 0..3 {
        scene.deafen();
        scene.end();
        scene.expect_released();
    }
    assert_eq!(scene.discord.count("invalid"), 0);
}

fn a_discord_that_hangs_is_reported_and_outlasted() {
    let scene = Scene::new();
    scene.discord.inject(json!({ "on": "any", "kind": "hang" }));
    scene.begin();
    scene.expect(Hears(Unreachable));
    assert_eq!(scene.database.debts(), 0);
    scene.discord.heal();
    scene.expect(Deaf);
}

fn a_revoked_token_ends_all_requests_and_keeps_the_debt() {
    let mut scene = Scene::in_discussion();
    scene.discord.call("revokeToken", json!([]));
    scene.server.complaints("refuses the bot's token");
    linger();
    let refused = scene.discord.count("invalid");
    scene.end();
    scene.server.diagnosis(Some(Trouble::BadToken));
    assert_eq!(
        scene.server.undeafen(None),
        [(scene.mina, Release::TokenRefused)]
    );
    linger();
    assert_eq!(
        (
            scene.discord.count("invalid"),
            scene.discord.count("identifies")
        ),
        (refused, 1)
    );

    scene.discord.call("revokeToken", json!([false]));
    scene.restart();
    scene.expect_released();
}
