use madang_engine::{Answer, Record, RecordKey, Request};
use madang_testkit::{Scene, id};

use crate::toys;

/// Its storage answers only when a test has it do so.
fn server(names: &[&str]) -> Scene {
    let mut scene = Scene::new(toys::all());
    scene.has_storage = false;
    for name in names {
        scene.join(name);
    }
    scene
}

fn key() -> RecordKey {
    RecordKey {
        kind: "sensitivity",
        name: id("Ann").to_string(),
    }
}

fn stored(version: u32, data: &str) -> Answer {
    Answer::Loaded {
        key: key(),
        record: Some(Record {
            version,
            data: data.to_owned(),
        }),
    }
}

fn assert_level(scene: &mut Scene, level: &str) {
    scene.clear_chat();
    scene.command("Ann", "madang sensitivity");
    scene.assert_told("Ann", &format!("Your sensitivity is {level}."));
}

/// Down, up and down again by 16°.
fn small_nod(scene: &mut Scene) {
    scene.ticks(5);
    for step in [4.0, -4.0, 4.0].into_iter().flat_map(|step| [step; 4]) {
        scene.pose("Ann").pitch += step;
        scene.tick();
    }
    scene.seconds(2);
}

#[test]
fn high_sensitivity_reads_a_nod_that_normal_does_not() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang practice");
    small_nod(&mut scene);
    scene.assert_told("Ann", "Almost a nod. Swing wider");
    assert!(!scene.client("Ann").was_told("A nod"));

    scene.press("Ann", "madang sensitivity high");
    small_nod(&mut scene);
    scene.assert_told("Ann", "A nod");
}

#[test]
fn a_choice_is_saved_and_comes_back_after_a_restart() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang sensitivity LOW");
    let record = Record {
        version: 1,
        data: "low".to_owned(),
    };
    assert_eq!(
        scene.requests.last(),
        Some(&Request::Save { key: key(), record })
    );

    let mut scene = server(&["Ann"]);
    assert!(scene.requests.contains(&Request::Load { key: key() }));
    scene.answer(stored(1, "low"));
    assert_level(&mut scene, "low");
}

#[test]
fn slow_storage_does_not_undo_a_newer_choice() {
    let mut scene = server(&["Ann"]);
    scene.command("Ann", "madang sensitivity high");
    scene.answer(stored(1, "low"));
    assert_level(&mut scene, "high");
}

#[test]
fn an_unreadable_record_leaves_the_default() {
    for answer in [
        stored(2, "low"),
        stored(1, "extreme"),
        Answer::Loaded {
            key: key(),
            record: None,
        },
    ] {
        let mut scene = server(&["Ann"]);
        scene.answer(answer);
        assert_level(&mut scene, "normal");
    }
}

#[test]
fn the_levels_are_offered_and_no_other_is_taken() {
    let mut scene = server(&["Ann"]);
    assert_eq!(
        scene.complete("Ann", "madang sensitivity "),
        ["low", "normal", "high"]
    );
    scene.command("Ann", "madang sensitivity 11");
    scene.assert_told("Ann", "“11” is not one of: low, normal, high.");
}
