use madang_engine::Gesture;
use madang_testkit::Scene;

use crate::{gather, server, toys};

/// The pack creates its objectives, names its voters and opens a ballot, all in one tick.
fn open(scene: &mut Scene, voters: &[&str]) {
    scene.create(&["madang.vote", "madang.voter"]);
    for voter in voters {
        scene.set_score("madang.voter", voter, 1);
    }
    scene.set_score("madang.vote", "#open", 1);
    scene.ticks(2);
}

fn votes<const N: usize>(scene: &Scene, holders: [&str; N]) -> [i32; N] {
    holders.map(|holder| scene.score("madang.vote", holder).unwrap())
}

#[test]
fn a_packs_ballot_is_published_as_it_runs_and_its_result_holds() {
    let mut scene = server(&["Ann", "Bo", "Cy", "Zed"]);
    open(&mut scene, &["Ann", "Bo", "Cy"]);
    assert_eq!(votes(&scene, ["#open", "#result"]), [0, 0]);
    scene.set_score("madang.voter", "Zed", 1);
    scene.nod(&["Ann", "Bo", "Zed"]);
    scene.shake(&["Cy"]);
    assert_eq!(
        votes(&scene, ["Ann", "Cy", "Zed", "#yes", "#no", "#countdown"]),
        [1, -1, 0, 2, 1, 0]
    );

    scene.press("Cy", "yes");
    assert_eq!(votes(&scene, ["#countdown"]), [100]);
    scene.ticks(99);
    assert_eq!(votes(&scene, ["#countdown", "#result"]), [1, 0]);
    scene.seconds(60);
    assert_eq!(votes(&scene, ["#countdown", "#result", "#yes"]), [0, 1, 3]);
    assert_eq!(scene.client("Ann").bar, None);
}

#[test]
fn heads_are_watched_for_as_long_as_a_pack_could_open_a_ballot() {
    let mut scene = server(&["Ann", "Bo"]);
    scene.create(&["madang", "madang.rank"]);
    scene.ticks(2);
    assert_eq!(scene.watched(), [""; 0]);
    scene.create(&["madang.vote"]);
    scene.tick();
    assert_eq!(scene.watched(), ["Ann", "Bo"]);
    scene.board.remove("madang.vote");
    scene.tick();
    assert_eq!(scene.watched(), [""; 0]);
}

#[test]
fn a_movement_that_was_under_way_when_the_ballot_opened_is_no_vote() {
    let mut scene = server(&["Ann"]);
    scene.create(&["madang.vote", "madang.voter"]);
    scene.seconds(1);
    scene.swing(&["Ann"], Gesture::Nod, 0..2);
    open(&mut scene, &["Ann"]);
    scene.swing(&["Ann"], Gesture::Nod, 2..8);
    scene.seconds(2);
    assert_eq!(votes(&scene, ["Ann"]), [0]);
    scene.nod(&["Ann"]);
    assert_eq!(votes(&scene, ["Ann"]), [1]);
}

#[test]
fn every_other_ending_reaches_the_pack() {
    type End = fn(&mut Scene);
    let endings: [(End, i32); 4] = [
        (|scene| scene.shake(&["Ann"]), -1),
        (|scene| scene.seconds(30), 2),
        (|scene| scene.quit("Ann"), 2),
        (Scene::shut_down, 2),
    ];
    for (end, result) in endings {
        let mut scene = server(&["Ann", "Zed"]);
        open(&mut scene, &["Ann"]);
        end(&mut scene);
        assert_eq!(votes(&scene, ["#result"]), [result]);
    }
}

#[test]
fn a_request_found_at_start_up_is_cleared_and_ignored() {
    let mut scene = Scene::new(toys::all());
    scene.create(&["madang.vote", "madang.voter"]);
    scene.set_score("madang.voter", "Ann", 1);
    scene.set_score("madang.vote", "#open", 1);
    scene.join("Ann");
    scene.seconds(1);
    assert_eq!(votes(&scene, ["#open"]), [0]);
    assert_eq!(
        (
            scene.score("madang.vote", "#result"),
            scene.client("Ann").bar.clone()
        ),
        (None, None)
    );
}

#[test]
fn a_player_who_is_voting_in_a_room_is_left_out() {
    let mut scene = server(&["Ann", "Bo", "Cy"]);
    gather(&mut scene, &["Ann", "Bo"]);
    scene.command("Ann", "riddle start");

    scene.command("Bo", "riddle suggest Einstein");
    open(&mut scene, &["Bo", "Cy"]);
    scene.shake(&["Bo"]);
    scene.assert_told("Bo", "It was turned down.");
    scene.nod(&["Cy"]);
    scene.seconds(5);
    assert_eq!(votes(&scene, ["Bo", "#result"]), [0, 1]);
}

#[test]
fn a_ballot_that_a_crash_cut_short_ends_undecided() {
    let mut scene = Scene::new(toys::all());
    scene.create(&["madang.vote"]);
    for holder in ["#result", "#countdown"] {
        scene.set_score("madang.vote", holder, 0);
    }
    scene.seconds(1);
    assert_eq!(votes(&scene, ["#result"]), [2]);
}
