//! `/madang` on Discord.

use madang_discord::Trouble;
use serde_json::json;

use crate::harness::{Health, Scene, linger, scenes, until};

scenes![
    a_database_that_hangs_gets_a_reply_all_the_same,
    linking_and_unlinking_in_korean,
    wrong_codes_are_refused_and_then_not_looked_at,
    a_name_stays_text,
    another_plugins_command_is_neither_removed_nor_answered,
    a_command_that_another_plugin_removes_comes_back_each_time,
    a_checkup_misses_no_removed_command,
    a_refused_registration_is_logged_with_its_cause,
    a_late_interaction_is_not_acted_on,
    an_interaction_that_comes_twice_is_acted_on_once,
    a_failed_registration_and_a_failed_reply_are_repeated,
    undeafen_is_no_way_out_of_a_discussion,
    undeafen_tries_again_at_once,
];

fn with_code(player: &str) -> Scene {
    let scene = Scene::new();
    scene
        .database
        .tables()
        .codes
        .insert("ABC".into(), player.into());
    scene
}

fn a_database_that_hangs_gets_a_reply_all_the_same() {
    let scene = with_code("Mina");
    scene.database.tables().health = Health::Hanging;
    assert!(
        scene
            .discord
            .slash(scene.mina, "link ABC")
            .starts_with("The server cannot reach its database")
    );
}

fn linking_and_unlinking_in_korean() {
    let scene = with_code("Jun");
    let jun = scene.discord.add_member("준", "ko");
    assert_eq!(
        scene.discord.slash(jun, "link  ABC "),
        "Jun 계정과 연동했어요. 즐거운 게임 되세요!"
    );
    assert_eq!(scene.database.tables().links[&jun], "Jun");
    assert_eq!(
        scene.discord.slash(jun, "unlink"),
        "마인크래프트 계정 연동을 해제했어요."
    );
    assert_eq!(
        scene.discord.slash(jun, "unlink"),
        "연동된 마인크래프트 계정이 없어요."
    );
}

fn wrong_codes_are_refused_and_then_not_looked_at() {
    let scene = with_code("Mina");
    let link = |code: &str| scene.discord.slash(scene.mina, &format!("link {code}"));
    assert!(link("ABC").starts_with("Linked"));
    assert!(link("ABC").starts_with("That code is wrong, used or expired."));
    assert!(!link("@everyone").contains("everyone"));
    assert!(link("XYZ").starts_with("Too many wrong codes."));
}

fn a_name_stays_text() {
    let scene = with_code("_@everyone_<@1>");
    assert_eq!(
        scene.discord.slash(scene.mina, "link ABC"),
        r"Linked to \_\@everyone\_\<\@1\>. Have fun!"
    );
}

fn another_plugins_command_is_neither_removed_nor_answered() {
    let scene = Scene::starting(json!({}), |discord| {
        _ = discord.call("addCommand", json!(["link"]))
    });
    scene.server.await_healthy();
    let commands = scene.discord.call("commands", json!([]));
    assert_eq!(
        (&commands[0]["name"], &commands[1]["name"]),
        (&json!("link"), &json!("madang"))
    );
    assert_eq!(
        commands[1]["description_localizations"]["ko"],
        "마인크래프트 파티 게임"
    );
    assert!(
        scene
            .discord
            .call("interact", json!([scene.mina, "/link"]))
            .is_null()
    );
    assert!(scene.discord.requests("acknowledge").is_empty());
}

fn a_command_that_another_plugin_removes_comes_back_each_time() {
    let scene = Scene::new();
    for _ in 0..2 {
        scene.discord.call("replaceCommands", json!(["discord"]));
        let reply = scene.discord.slash(scene.mina, "unlink");
        assert_eq!(reply, "No Minecraft account is linked to you.");
        assert_eq!(
            scene.discord.call("commands", json!([]))[0]["name"],
            "discord"
        );
    }
    // Looking at a command that is there creates none.
    let checks = scene.discord.requests("commands").len();
    scene.discord.await_answered("commands", checks + 2);
    assert_eq!(scene.discord.requests("register").len(), 3);
}

fn a_checkup_misses_no_removed_command() {
    let scene = Scene::new();
    scene.server.await_healthy();
    scene.discord.call("replaceCommands", json!(["discord"]));
    scene.server.await_healthy();
    assert_eq!(
        scene.discord.call("commands", json!([]))[1]["name"],
        "madang"
    );
}

fn a_refused_registration_is_logged_with_its_cause() {
    let message = "Maximum number of application commands reached";
    let scene = Scene::starting(json!({}), |discord| {
        discord.inject(
            json!({ "on": "register", "kind": "error", "status": 400, "code": 30032, "message": message }),
        );
    });
    scene.discord.await_answered("register", 2);
    let checkup = scene.server.diagnosis(Some(Trouble::NoCommand));
    assert!(checkup.cause.is_some_and(|cause| cause.contains(message)));
    assert_eq!(scene.server.complaints(message).len(), 1);
}

fn a_late_interaction_is_not_acted_on() {
    let scene = with_code("Mina");
    assert!(
        scene
            .discord
            .call(
                "interact",
                json!([scene.mina, "/madang link ABC", { "late": true }])
            )
            .is_null()
    );
    scene.server.complaints("Unknown interaction");
    assert!(
        scene
            .discord
            .slash(scene.mina, "link ABC")
            .starts_with("Linked"),
        "the code is still good"
    );
}

fn an_interaction_that_comes_twice_is_acted_on_once() {
    let scene = with_code("Mina");
    until("it is answered", || {
        !scene
            .discord
            .call(
                "interact",
                json!([scene.mina, "/madang link ABC", { "twice": true }]),
            )
            .is_null()
    });
    scene.discord.await_answered("acknowledge", 2);
    linger();
    assert_eq!(
        (
            scene.discord.requests("reply").len(),
            scene.database.tables().wrong_guesses
        ),
        (1, 0)
    );
}

fn a_failed_registration_and_a_failed_reply_are_repeated() {
    let scene = Scene::starting(json!({}), |discord| {
        discord.inject(json!({ "on": "register", "kind": "error", "times": 1 }));
        discord.inject(json!({ "on": "reply", "kind": "error", "times": 1 }));
    });
    assert_eq!(
        scene.discord.slash(scene.mina, "unlink"),
        "No Minecraft account is linked to you."
    );
}

fn undeafen_is_no_way_out_of_a_discussion() {
    let scene = Scene::in_discussion();
    assert!(
        scene
            .discord
            .slash(scene.mina, "undeafen")
            .starts_with("The others are still talking about you.")
    );
    assert!(scene.discord.is_deaf(scene.mina));
}

fn undeafen_tries_again_at_once() {
    let scene = Scene::in_discussion();
    scene.discord.call("deny", json!(["General", ["deafen"]]));
    scene.end();
    assert!(
        scene
            .discord
            .slash(scene.mina, "undeafen")
            .starts_with("The bot may not undeafen people in your")
    );
    // A change that the gateway never mentions.
    scene
        .discord
        .set_gateway(json!({ "drops": ["CHANNEL_UPDATE"] }));
    scene.discord.call("deny", json!(["General", []]));
    assert_eq!(
        scene.discord.slash(scene.mina, "undeafen"),
        "You can hear again."
    );
    scene.expect_settled();
}
