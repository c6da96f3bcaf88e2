//! A mute is a debt like a deafen.

use madang_base::Hearing::Deaf;
use madang_discord::Release;
use serde_json::json;

use crate::harness::{Scene, scenes, until};

scenes![
    deaf_and_mute_are_both_made_and_both_undone,
    a_mute_outlasts_a_deafen_until_it_is_lifted,
    a_mute_is_undone_after_a_crash,
    a_moderators_mute_is_left_alone,
    a_mute_that_the_bot_may_not_make_or_undo_keeps_nobody_deaf,
];

fn scene_with_permission_to_mute() -> Scene {
    let scene = Scene::new();
    let permissions = ["view", "connect", "deafen", "mute"];
    scene.discord.call("grant", json!([permissions]));
    scene
}

fn is_mute(scene: &Scene) -> bool {
    scene.discord.call("isMute", json!([scene.mina])) == true
}

fn deafen_and_mute(scene: &Scene) {
    scene.server.want_both(&[scene.mina], &[scene.mina]);
    scene.expect(Deaf);
    until("Mina is mute", || is_mute(scene));
}

/// Whether they share an edit depends on how soon the ledger answers, so the state machine's own
/// tests check that.
fn deaf_and_mute_are_both_made_and_both_undone() {
    let scene = scene_with_permission_to_mute();
    deafen_and_mute(&scene);
    scene.end();
    scene.expect_settled();
    assert!(!is_mute(&scene));
}

fn a_mute_outlasts_a_deafen_until_it_is_lifted() {
    let scene = scene_with_permission_to_mute();
    deafen_and_mute(&scene);
    scene.server.want_both(&[], &[scene.mina]);
    scene.expect_released();
    assert!(is_mute(&scene));
    assert_eq!(scene.server.undeafen(None), [(scene.mina, Release::Done)]);
    assert!(!is_mute(&scene));
}

fn a_mute_is_undone_after_a_crash() {
    let mut scene = scene_with_permission_to_mute();
    scene.server.want_both(&[], &[scene.mina]);
    until("Mina is mute", || is_mute(&scene));
    scene.discord.leave(scene.mina);
    scene.restart();
    scene.server.await_healthy();
    scene.discord.join(scene.mina, "General");
    until("Mina may speak", || !is_mute(&scene));
}

fn a_moderators_mute_is_left_alone() {
    let scene = scene_with_permission_to_mute();
    scene
        .discord
        .call("moderateMute", json!([scene.mina, true]));
    deafen_and_mute(&scene);
    scene.end();
    scene.expect_settled();
    assert!(is_mute(&scene));
}

fn a_mute_that_the_bot_may_not_make_or_undo_keeps_nobody_deaf() {
    let scene = Scene::new();
    scene.server.want_both(&[scene.mina], &[scene.mina]);
    scene.expect(Deaf);
    until("the log names the permission", || {
        scene.server.has_logged("Mute Members")
    });

    let scene = scene_with_permission_to_mute();
    deafen_and_mute(&scene);
    scene.discord.call("deny", json!(["General", ["mute"]]));
    scene.end();
    scene.expect_released();
    assert!(is_mute(&scene));
    scene.discord.call("deny", json!(["General", []]));
    until("Mina may speak", || !is_mute(&scene));
}
