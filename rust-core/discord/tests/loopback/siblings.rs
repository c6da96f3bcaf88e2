//! Two servers on one bot and one database.

use madang_base::Hearing::{Deaf, Hears};
use madang_base::Obstacle::NotInVoice;
use madang_discord::Release;
use serde_json::json;

use crate::harness::{Scene, scenes, until};

scenes![
    a_dead_servers_target_is_released_by_the_other,
    neither_releases_the_others_target,
    a_player_who_hops_is_released_by_one_and_deafened_by_the_other,
    one_of_them_answers_a_command,
    either_pays_a_debt_on_request,
];

fn a_dead_servers_target_is_released_by_the_other() {
    let mut scene = Scene::in_discussion();
    let _sibling = scene.sibling();
    scene.server.kill();
    scene.database.tables().dead.insert("lobby");
    scene.expect_released();
}

fn neither_releases_the_others_target() {
    let scene = Scene::in_discussion();
    let mut sibling = scene.sibling();
    sibling.want(&[scene.mina]);
    sibling.expect(scene.mina, Deaf);
    sibling.want(&[]);
    assert_eq!(sibling.undeafen(None), []);
    assert_eq!(
        sibling.undeafen(Some(scene.mina)),
        [(scene.mina, Release::HeldElsewhere)]
    );
    sibling.stop();
    assert!(scene.discord.is_deaf(scene.mina));
}

fn a_player_who_hops_is_released_by_one_and_deafened_by_the_other() {
    let mut scene = Scene::in_discussion();
    let sibling = scene.sibling();
    sibling.want(&[scene.mina]);
    sibling.expect(scene.mina, Deaf);
    scene.strand();
    sibling.expect(scene.mina, Hears(NotInVoice));
    scene.discord.join(scene.mina, "General");
    until("the second server has deafened her", || {
        scene.discord.call("history", json!([]))[2]["deaf"] == true
    });
    sibling.expect(scene.mina, Deaf);
    scene.server.stop();
    assert!(scene.discord.is_deaf(scene.mina));
    sibling.want(&[]);
    scene.expect_settled();
}

fn one_of_them_answers_a_command() {
    let scene = Scene::new();
    let _sibling = scene.sibling();
    scene
        .database
        .tables()
        .codes
        .insert("ABC".into(), "Mina".into());
    assert_eq!(
        scene.discord.slash(scene.mina, "link ABC"),
        "Linked to Mina. Have fun!"
    );
    scene.discord.await_answered("acknowledge", 2);
    assert_eq!(
        (
            scene.discord.requests("reply").len(),
            scene.database.tables().wrong_guesses
        ),
        (1, 0)
    );
}

fn either_pays_a_debt_on_request() {
    let mut scene = Scene::in_discussion();
    let _sibling = scene.sibling();
    scene.strand();
    // Only the server that does not have the debt is left to answer.
    scene.server.kill();
    assert!(
        scene
            .discord
            .slash(scene.mina, "undeafen")
            .starts_with("Join a voice channel")
    );
    scene.discord.join(scene.mina, "General");
    assert_eq!(
        scene.discord.slash(scene.mina, "undeafen"),
        "You can hear again."
    );
    assert!(!scene.discord.is_deaf(scene.mina));
}
