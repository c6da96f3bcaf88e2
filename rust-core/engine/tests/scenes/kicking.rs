//! A host removes a player from a room.

use crate::{start_relay, track};

const ALL: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

#[test]
fn a_kicked_player_can_neither_join_nor_watch_nor_is_invited() {
    let mut scene = track(&ALL);
    scene.gather("relay", &ALL[..3]);
    scene.command("Ann", "relay kick bo");
    scene.assert_told("Bo", "You were removed from the room for Relay");
    scene.assert_told("Cy", "Bo was removed from the room");
    assert_eq!(scene.client("Bo").bar, None);

    for line in ["relay join", "relay watch"] {
        scene.clear_chat();
        scene.command("Bo", line);
        scene.assert_told("Bo", "cannot go back");
    }
    scene.quit("Bo");
    scene.join("Bo");
    assert!(!scene.client("Bo").was_told("gathering players"));
}

#[test]
fn they_stay_out_after_a_restart() {
    let mut scene = track(&ALL);
    start_relay(&mut scene, &ALL[..3]);
    scene.command("Di", "relay watch");
    scene.command("Ann", "relay kick Di");
    assert_eq!(scene.client("Di").bar, None);
    scene.command("Bo", "done");

    scene.restart();
    scene.join("Ann");
    scene.join("Di");
    scene.command("Di", "relay join");
    scene.assert_told("Di", "cannot go back");
}

#[test]
fn only_the_host_or_an_admin_may_kick() {
    let mut scene = track(&ALL);
    start_relay(&mut scene, &ALL);
    scene.command("Bo", "relay kick Cy");
    scene.assert_told("Bo", "Only the host");
    scene.command("Ann", "relay kick Ann");
    scene.assert_told("Ann", "cannot kick yourself");
    scene.command("Ann", "relay kick");
    scene.assert_told("Ann", "Put a player's name");
    assert_eq!(scene.client("Cy").bar_text(), "Running");

    scene.console_command("relay kick Cy");
    assert!(scene.console.was_told("Cy was removed"));
    assert_eq!(scene.client("Cy").bar, None);
}

#[test]
fn a_host_gains_no_ranked_win_by_kicking_a_rival() {
    let mut scene = track(&ALL);
    scene.gather("dash", &["Ann", "Bo"]);
    scene.command("Ann", "dash kick Bo");
    scene.gather("dash", &["Cy", "Di"]);
    scene.console_command("dash kick Di");

    let ranked: Vec<_> = scene.results.iter().map(|result| result.ranked).collect();
    assert_eq!(ranked, [false, true]);
    assert!(scene.results[0].standings.iter().all(|it| !it.won));
}

#[test]
fn nor_does_a_restart_give_them_one() {
    let mut scene = track(&ALL);
    start_relay(&mut scene, &ALL[..3]);
    scene.command("Ann", "relay kick Cy");
    scene.restart();
    scene.join("Ann");
    scene.command("Ann", "done");

    assert!(!scene.results[0].ranked);
}
