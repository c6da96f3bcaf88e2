//! Lines in the owner's channel.

use madang_discord::ChannelId;
use serde_json::{Value, json};

use crate::harness::{Scene, linger, scenes, until};

scenes![
    a_name_stays_text_and_pings_nobody,
    a_flood_is_bounded_and_shares_messages,
    no_deafen_waits_for_a_post for ["hang", "rate-limit"],
    a_post_is_repeated_after_a_429_and_not_after_a_lost_reply,
    a_channel_that_is_closed_to_the_bot_gives_one_line,
];

fn channel(scene: &Scene) -> ChannelId {
    serde_json::from_value(scene.discord.call("channelId", json!([]))).expect("it is an id")
}

/// Waits until a message in the channel holds `last`, and returns them all.
fn messages_up_to(scene: &Scene, last: &str) -> Vec<Value> {
    let messages = || scene.discord.call("messages", json!([]));
    until(last, || messages().to_string().contains(last));
    messages().as_array().cloned().unwrap_or_default()
}

fn a_name_stays_text_and_pings_nobody() {
    let scene = Scene::new();
    let line = "1. @everyone <@1> __a__ https://a.test/ won";
    scene.server.post(channel(&scene), line);
    let content = r"1\. \@everyone \<\@1\> \_\_a\_\_ https\:\/\/a\.test\/ won";
    assert_eq!(
        messages_up_to(&scene, "won"),
        [json!({ "content": content, "pings": false, "previews": false })]
    );
    scene
        .server
        .post(channel(&scene), &format!("long {}", "*🙂".repeat(5000)));
    messages_up_to(&scene, "long");
}

fn a_flood_is_bounded_and_shares_messages() {
    let scene = Scene::new();
    let channel = channel(&scene);
    scene
        .discord
        .inject(json!({ "on": "post", "kind": "hold", "times": 1 }));
    scene.server.post(channel, "first");
    scene.discord.await_requests("post", 1);
    for number in 1..=1000 {
        scene.server.post(channel, &format!("line {number}"));
    }
    scene.discord.call("deliverHeld", json!([]));
    messages_up_to(&scene, "line 32");
    scene.server.post(channel, "last");
    let messages = messages_up_to(&scene, "last");
    let lines = |message: &Value| message["content"].as_str().map(|it| it.lines().count());
    assert_eq!(Vec::from_iter(messages.iter().flat_map(lines)), [1, 32, 1]);
}

fn no_deafen_waits_for_a_post(kind: Value) {
    let scene = Scene::new();
    scene
        .discord
        .inject(json!({ "on": "post", "kind": kind, "seconds": 3600 }));
    for _ in 0..100 {
        scene.server.post(channel(&scene), "news");
    }
    scene.discord.await_requests("post", 1);
    scene.deafen();
    scene.end();
    scene.expect_settled();
    assert_eq!(scene.discord.call("messages", json!([])), json!([]));
}

fn a_post_is_repeated_after_a_429_and_not_after_a_lost_reply() {
    let scene = Scene::new();
    for kind in ["rate-limit", "lose-reply"] {
        scene
            .discord
            .inject(json!({ "on": "post", "kind": kind, "times": 1 }));
    }
    scene.server.post(channel(&scene), "once");
    messages_up_to(&scene, "once");
    scene.server.post(channel(&scene), "last");
    assert_eq!(messages_up_to(&scene, "last").len(), 2);
}

fn a_channel_that_is_closed_to_the_bot_gives_one_line() {
    let scene = Scene::new();
    let channel = channel(&scene);
    scene.discord.call("denyInChat", json!([["send"]]));
    scene.server.post(channel, "news");
    scene.server.complaints("cannot post");
    scene.server.post(channel, "more news");
    linger();
    assert_eq!(scene.server.complaints("cannot post").len(), 1);
    assert_eq!(scene.discord.count("invalid"), 1);
    let checkup = scene.server.diagnosis(None);
    assert_eq!(checkup.text_channels[&channel].missing, ["Send Messages"]);
}
