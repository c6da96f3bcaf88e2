use madang_engine::{Abilities, Answer, Click, Permissions, SettingValue};
use madang_testkit::{Scene, id};

use crate::{gather, server, toys};

#[test]
fn recruiting_closes_after_a_minute() {
    let mut scene = server(&["Ann", "Bo"]);
    gather(&mut scene, &["Ann", "Bo"]);
    assert_eq!(
        scene.client("Bo").bar_text(),
        "Riddle · 2 players so far · 60 s"
    );
    scene.ticks(1198);
    assert_eq!(scene.deaf(), [""; 0]);
    scene.tick();
    assert_eq!(scene.deaf(), ["Ann"]);
}

#[test]
fn a_room_of_one_cannot_start_and_closes_on_the_timer() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.command("Ann", "수수께끼");
    scene.command("Ann", "수수께끼 시작");
    scene.assert_told("Ann", "It takes at least 2 players.");
    scene.seconds(60);
    scene.assert_told("Ann", "The room has closed.");
    scene.press("Bo", "riddle join");
    scene.assert_told("Bo", "That room has closed.");
}

#[test]
fn only_the_host_or_an_admin_starts_and_stops() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.join_as("Op", "en_us", Permissions::ADMIN);
    gather(&mut scene, &["Ann", "Bo"]);
    for verb in ["riddle start", "riddle stop"] {
        scene.clear_chat();
        scene.command("Bo", verb);
        scene.assert_told("Bo", "Only the host, Ann, or an admin can do that.");
    }
    scene.command("Op", "riddle start");
    assert_eq!(scene.deaf(), ["Ann"]);
    scene.press("Op", "riddle join");
    scene.assert_told("Op", "That game has already started.");
    scene.console_command("riddle stop");
    scene.assert_told("Bo", "The game was stopped.");
    assert!(scene.console.was_told("Done, for room 1."));
}

#[test]
fn the_owner_can_keep_opening_rooms_to_admins() {
    let mut scene = server(&["Ann"]);
    scene.set("room.admins-only", SettingValue::Flag(true));
    scene.command("Ann", "riddle");
    scene.assert_told("Ann", "only admins open rooms");
    scene.join_as("Op", "en_us", Permissions::ADMIN);
    gather(&mut scene, &["Op", "Ann"]);
    scene.assert_told("Op", "Ann joined.");
}

#[test]
fn rooms_run_side_by_side_and_a_player_is_in_one() {
    let mut scene = server(&["Ann", "Bo", "Cy", "Di"]);
    scene.command("Ann", "riddle");
    scene.command("Cy", "riddle");
    scene.command("Bo", "riddle join");
    scene.assert_told(
        "Bo",
        "Which room? 1, hosted by Ann [Join], 2, hosted by Cy [Join]",
    );
    scene.command("Bo", "riddle join ann");
    scene.command("Di", "riddle join 2");
    for line in ["riddle", "riddle join 2"] {
        scene.clear_chat();
        scene.command("Bo", line);
        scene.assert_told("Bo", "You are already in a room");
    }
    scene.command("Ann", "riddle start");
    scene.command("Cy", "riddle start");
    assert_eq!(scene.deaf(), ["Ann", "Cy"]);
    scene.command("Bo", "riddle suggest Einstein");
    scene.nod(&["Bo", "Di"]);
    scene.seconds(5);
    assert_eq!(scene.deaf(), ["Bo", "Cy"]);
    scene.assert_never_sent("Di", "Einstein");
}

#[test]
fn a_player_who_comes_online_is_invited_and_can_inherit_the_room() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "riddle");
    scene.quit("Ann");
    scene.join("Bo");
    scene.press("Bo", "riddle join");
    scene.assert_told("Bo", "You are the host now.");
}

#[test]
fn a_link_is_needed_only_with_a_bot_and_unless_the_owner_turns_that_off() {
    for (discord, rule, linked, admitted) in [
        (true, "game", false, false),
        (true, "server", false, false),
        (true, "game", true, true),
        (true, "off", false, true),
        (false, "game", false, true),
    ] {
        let mut scene = server(&["Ann"]);
        scene.reconfigure(|config| config.discord = discord);
        scene.set("discord.require-link", SettingValue::Choice(rule));
        scene.answer(Answer::Linked {
            player: id("Ann"),
            linked,
        });
        scene.command("Ann", "riddle");
        scene.assert_told(
            "Ann",
            if admitted {
                "You opened a room"
            } else {
                "link your account first"
            },
        );
    }
}

#[test]
fn on_a_host_without_custom_clicks_buttons_run_their_command_behind_madang() {
    let mut scene = Scene::with(toys::all(), Abilities::default(), 0);
    scene.join("Ann");
    scene.join("Bo");
    gather(&mut scene, &["Ann", "Bo"]);
    assert_eq!(
        scene.button("Bo", "riddle join"),
        Click::RunCommand {
            command: "/madang riddle join 1".to_owned()
        }
    );
    scene.assert_told("Ann", "Bo joined.");
}

#[test]
fn a_host_with_no_guests_can_join_another_room() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    scene.command("Ann", "riddle");
    scene.command("Ann", "riddle join 1");
    scene.assert_told("Ann", "You are already in a room");
    scene.command("Bo", "riddle");
    scene.command("Bo", "riddle join");
    scene.command("Cy", "riddle join");
    assert!(scene.client("Bo").bar_text().contains("3 players so far"));
}

#[test]
fn nobody_reads_of_themselves_by_name() {
    let mut scene = server(&["Ann", "Cy"]);
    scene.join_as("Sora", "ko_kr", Permissions::PLAYER);
    gather(&mut scene, &["Ann", "Sora", "Cy"]);
    scene.command("Ann", "riddle leave");
    scene.command("Sora", "riddle start");
    scene.command("Sora", "riddle stop");
    scene.command("Sora", "riddle leave");
    for part in [
        "◆ 참여했어요",
        "방장을 넘겨받았어요",
        "중단할까요?",
        "방에서 나왔어요",
    ] {
        scene.assert_told("Sora", part);
    }
    scene.assert_never_sent("Sora", "Sora");
    for part in ["is the host now", "wants to stop the game", "left the room"] {
        scene.assert_told("Cy", &format!("Sora {part}"));
    }
}
