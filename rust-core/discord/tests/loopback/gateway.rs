//! A gateway that drops, refuses and garbles.

use madang_base::Hearing::{Deaf, Hears};
use madang_base::Obstacle::NotInVoice;
use madang_discord::Trouble;
use serde_json::{Value, json};

use crate::harness::{Scene, linger, scenes};

scenes![
    a_session_that_can_be_resumed_is for ["reconnect", "invalid-resumable", "drop", 4000, 4003, 4008],
    a_dead_session_is_replaced for ["invalid", 4007, 4009],
    a_final_close_is_final_but_deafening_goes_on for [4010, 4011, 4014],
    missing_acknowledgements_end_the_connection,
    an_identify_loop_slows_down,
    what_happened_in_a_gap_is_caught_up_with,
    a_poor_guild_create_does_no_harm for ["withheld", "stub", "unparsable"],
    a_failing_gateway_route_is_tried_again,
    a_test_endpoint_cannot_send_the_bot_elsewhere,
    a_close_before_the_greeting_is_reported_with_its_reason,
    the_gateway_is_told_who_calls,
];

/// Shows that events arrive: only the gateway can tell the bot that Mina is back.
fn is_heard(scene: &Scene) {
    scene.discord.join(scene.mina, "General");
    scene.expect_settled();
}

fn stranded(options: Value) -> Scene {
    let scene = Scene::with(options);
    scene.deafen();
    scene.strand();
    scene
}

fn a_session_that_can_be_resumed_is(disruption: Value) {
    let scene = stranded(json!({}));
    scene.discord.disrupt(disruption);
    is_heard(&scene);
    scene.discord.await_count("resumes", 1);
    assert_eq!(scene.discord.count("identifies"), 1);
}

fn a_dead_session_is_replaced(disruption: Value) {
    let scene = stranded(json!({}));
    scene.discord.disrupt(disruption);
    is_heard(&scene);
    scene.discord.await_count("identifies", 2);
    assert_eq!(scene.discord.count("resumes"), 0);
}

fn a_final_close_is_final_but_deafening_goes_on(code: Value) {
    let scene = Scene::in_discussion();
    scene.discord.disrupt(code.clone());
    scene
        .server
        .complaints(&format!("closed the connection with code {code}"));
    scene.server.diagnosis(Some(Trouble::NoGateway));
    scene.end();
    scene.expect_settled();
    linger();
    assert_eq!(scene.discord.count("connections"), 1);
}

fn missing_acknowledgements_end_the_connection() {
    let scene = stranded(json!({ "heartbeatMs": 1000 }));
    scene.discord.set_gateway(json!({ "acks": false }));
    scene.discord.await_count("resumes", 1);
    scene.discord.set_gateway(json!({ "acks": true }));
    is_heard(&scene);
}

fn an_identify_loop_slows_down() {
    let started = std::time::Instant::now();
    let scene = Scene::starting(json!({}), |discord| {
        discord.set_gateway(json!({ "afterIdentify": "invalid" }))
    });
    scene.discord.await_count("identifies", 3);
    assert!(started.elapsed().as_secs() >= 5 + 10);
}

fn what_happened_in_a_gap_is_caught_up_with() {
    let scene = Scene::in_discussion();
    scene.discord.call("expireSessions", json!([]));
    scene.discord.leave(scene.mina);
    scene.expect(Hears(NotInVoice));
    scene.strand();
    scene.discord.call("expireSessions", json!([]));
    is_heard(&scene);
}

fn a_poor_guild_create_does_no_harm(kind: Value) {
    let scene = Scene::starting(json!({}), |discord| {
        discord.set_gateway(json!({ "guildCreate": kind }))
    });
    scene.deafen();
    if kind == "unparsable" {
        scene
            .server
            .complaints("GUILD_CREATE event that Madang cannot read");
    }
    scene.discord.set_gateway(json!({ "guildCreate": "full" }));
    scene.discord.call("inviteBot", json!([]));
    scene.strand();
    is_heard(&scene);
}

fn a_failing_gateway_route_is_tried_again() {
    let scene = Scene::starting(json!({}), |discord| {
        discord.inject(json!({ "on": "gateway", "kind": "error" }))
    });
    scene.begin();
    scene.server.complaints("Discord answered 500");
    assert_eq!(scene.discord.count("connections"), 0);
    scene.discord.heal();
    scene.expect(Deaf);
}

fn a_test_endpoint_cannot_send_the_bot_elsewhere() {
    // Refused for its scheme, and still this scene's own server should the refusal ever break.
    let scene = Scene::starting(json!({}), |discord| {
        discord.set_gateway(json!({ "resumeUrl": format!("wss://{}", discord.fact("endpoint")) }));
    });
    scene.server.await_healthy();
    scene.discord.disrupt("drop");
    scene.discord.await_count("resumes", 1);
    assert!(scene.server.has_logged("which is not ws:// on loopback"));
}

fn a_close_before_the_greeting_is_reported_with_its_reason() {
    let scene = Scene::starting(json!({}), |discord| {
        discord.set_gateway(json!({ "turnsAway": [4008, "Slow down.\n"] }))
    });
    let cause = r#"with code 4008, "Slow down.\n""#;
    scene.server.complaints(cause);
    let checkup = scene.server.diagnosis(Some(Trouble::NoGateway));
    assert!(checkup.cause.is_some_and(|it| it.contains(cause)));
}

fn the_gateway_is_told_who_calls() {
    let agents = Scene::new().discord.call("gatewayAgents", json!([]));
    let agent = agents[0].as_str().unwrap_or_default();
    assert!(agent.starts_with("DiscordBot (https://"), "{agents}");
}
