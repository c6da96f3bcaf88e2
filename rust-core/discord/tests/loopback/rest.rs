//! A REST API that fails, stalls and limits.

use madang_discord::Trouble;
use madang_engine::Hearing::{Deaf, Hears};
use madang_engine::Obstacle::Unreachable;
use serde_json::{Value, json};

use crate::harness::{Scene, linger, scenes, until};

scenes![
    a_deafen_that_lands_after_the_round_is_undone,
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
    let looks = scene.discord.requests("member").len();
    scene.end();
    until("the limit is over", || {
        scene.discord.requests("member").len() > looks
            || !scene.discord.requests("undeafen").is_empty()
    });
    linger();
    scene.expect_released();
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
