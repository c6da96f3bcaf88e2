//! What targets and moderators do during a discussion.

use madang_base::Hearing::{Deaf, Hears, Moved};
use madang_base::Obstacle::{Lifted, NoPermission, NoRecord, NotInVoice, NotMember};
use madang_discord::Release;
use serde_json::{Value, json};

use crate::harness::{Health, Scene, linger, scenes, until};

scenes![
    a_round_is_two_edits_that_touch_nothing_else,
    a_target_out_of_voice_is_deafened_on_joining,
    a_target_who_leaves_deaf_is_released_on_returning,
    a_target_in_a_forbidden_channel_is_released_on_leaving_it,
    a_target_who_leaves_the_guild_is_released_on_returning,
    a_permission_given_back_releases_the_target,
    a_kicked_bot_releases_the_target_when_invited_again,
    a_moderators_deafen_is_left_alone,
    a_deafen_lifted_by_hand_is_reported_and_not_fought,
    a_burst_of_joins_and_leaves_ends_as_it_should,
    an_admin_lifts_a_deafen_in_mid_discussion,
    nobody_is_deafened_without_a_record for ["down", "hanging"],
    undeafening_does_not_wait_for_the_database for ["down", "hanging"],
];

fn a_round_is_two_edits_that_touch_nothing_else() {
    let scene = Scene::in_discussion();
    assert_eq!(scene.database.debts(), 1);
    scene.end();
    scene.expect_settled();
    for (route, deaf) in [("deafen", true), ("undeafen", false)] {
        let request = &scene.discord.requests(route)[0];
        assert_eq!(request["body"], json!({ "deaf": deaf }));
        assert!(
            request["reason"]
                .as_str()
                .is_some_and(|reason| reason.starts_with("Madang: "))
        );
    }
    assert_eq!(
        scene
            .discord
            .call("history", json!([]))
            .as_array()
            .map(Vec::len),
        Some(2)
    );
}

fn a_target_out_of_voice_is_deafened_on_joining() {
    let scene = Scene::new();
    scene.discord.leave(scene.mina);
    scene.begin();
    scene.expect(Hears(NotInVoice));
    until("the unused debt is cleared", || scene.database.debts() == 0);
    scene.discord.join(scene.mina, "Lounge");
    scene.expect(Deaf);
    scene.discord.leave(scene.mina);
    scene.expect(Hears(NotInVoice));
    scene.discord.join(scene.mina, "General");
    scene.expect(Deaf);
    scene.discord.join(scene.mina, "Lounge");
    scene.expect(Moved);
}

fn a_target_who_leaves_deaf_is_released_on_returning() {
    let scene = Scene::in_discussion();
    scene.strand();
    linger();
    assert!(
        scene.discord.requests("undeafen").len() <= 2,
        "a refusal is not tried in a loop"
    );
    assert_eq!(
        scene.server.undeafen(None),
        [(scene.mina, Release::Waiting(NotInVoice))]
    );
    scene.discord.join(scene.mina, "Lounge");
    scene.expect_settled();
}

fn a_target_in_a_forbidden_channel_is_released_on_leaving_it() {
    let scene = Scene::in_discussion();
    scene.discord.call("deny", json!(["Lounge", ["view"]]));
    scene.discord.join(scene.mina, "Lounge");
    scene.end();
    scene.server.complaints("may not undeafen");
    for _ in 0..20 {
        scene.discord.call("toggleHeadset", json!([scene.mina]));
    }
    linger();
    assert!(
        scene.discord.count("invalid") <= 3,
        "a refusal is not tried in a loop"
    );
    scene.discord.join(scene.mina, "General");
    scene.expect_settled();
}

fn a_target_who_leaves_the_guild_is_released_on_returning() {
    let scene = Scene::in_discussion();
    scene.discord.call("removeMember", json!([scene.mina]));
    scene.expect(Hears(NotMember));
    scene.strand();
    scene
        .discord
        .call("addMember", json!(["mina", { "id": scene.mina }]));
    assert!(scene.discord.is_deaf(scene.mina));
    scene.discord.join(scene.mina, "General");
    scene.expect_settled();
}

fn a_permission_given_back_releases_the_target() {
    let scene = Scene::in_discussion();
    scene.discord.call("grant", json!([["view", "connect"]]));
    scene.end();
    scene.discord.await_count("invalid", 1);
    scene
        .discord
        .call("grant", json!([["view", "connect", "deafen"]]));
    scene.expect_settled();
}

fn a_kicked_bot_releases_the_target_when_invited_again() {
    let scene = Scene::in_discussion();
    let jun = scene.discord.add_member("jun", "ko");
    scene.discord.call("kickBot", json!([]));
    scene
        .server
        .complaints("Invite it: https://discord.com/oauth2/authorize?client_id=");
    scene.server.want(&[jun]);
    scene.server.expect(jun, Hears(NoPermission));
    scene.end();
    scene.discord.call("inviteBot", json!([]));
    scene.expect_settled();
    assert_eq!(
        scene.discord.slash(scene.mina, "unlink"),
        "No Minecraft account is linked to you."
    );
}

fn a_moderators_deafen_is_left_alone() {
    let mut scene = Scene::new();
    scene.discord.moderate(scene.mina, true);
    scene.deafen();
    assert_eq!(scene.server.undeafen(Some(scene.mina)), []);
    scene.end();
    assert!(
        scene
            .discord
            .slash(scene.mina, "undeafen")
            .starts_with("Madang has not deafened you.")
    );
    scene.server.stop();
    assert!(scene.discord.is_deaf(scene.mina));
    assert_eq!(scene.database.debts(), 0);
}

fn a_deafen_lifted_by_hand_is_reported_and_not_fought() {
    let mut scene = Scene::in_discussion();
    scene.discord.moderate(scene.mina, false);
    scene.expect(Hears(Lifted));
    scene.expect_settled();
    // What the moderator does next is theirs.
    scene.discord.moderate(scene.mina, true);
    scene.expect(Deaf);
    scene.server.stop();
    assert!(scene.discord.is_deaf(scene.mina));
}

fn a_burst_of_joins_and_leaves_ends_as_it_should() {
    let scene = Scene::in_discussion();
    scene.strand();
    for _ in 0..50 {
        scene.discord.join(scene.mina, "General");
        scene.discord.leave(scene.mina);
    }
    scene.discord.join(scene.mina, "Lounge");
    scene.expect_released();
}

fn an_admin_lifts_a_deafen_in_mid_discussion() {
    let scene = Scene::in_discussion();
    assert_eq!(
        scene.server.undeafen(Some(scene.mina)),
        [(scene.mina, Release::Done)]
    );
    scene.expect(Hears(Lifted));
    scene.expect_settled();
    assert_eq!(scene.server.undeafen(None), []);
    scene.end();
    scene.deafen();
}

fn ill_health(name: &Value) -> Health {
    if name == "down" {
        Health::Down
    } else {
        Health::Hanging
    }
}

fn nobody_is_deafened_without_a_record(database: Value) {
    let scene = Scene::new();
    scene.database.tables().health = ill_health(&database);
    scene.begin();
    scene.expect(Hears(NoRecord));
    assert!(scene.discord.requests("deafen").is_empty());
    scene.database.tables().health = Health::Up;
    scene.expect(Deaf);
}

fn undeafening_does_not_wait_for_the_database(database: Value) {
    let scene = Scene::in_discussion();
    scene.database.tables().health = ill_health(&database);
    scene.end();
    scene.expect_released();
    scene.database.tables().health = Health::Up;
    scene.expect_settled();
}
