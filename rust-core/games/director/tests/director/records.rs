use madang_engine::Record;

use crate::*;

const SAMPLES: [(&str, &str); 5] = [
    ("director-run", include_str!("samples/run-1.json")),
    ("director-codex", include_str!("samples/codex-1.json")),
    (
        "director-chronicle",
        include_str!("samples/chronicle-1.json"),
    ),
    ("director-scars", include_str!("samples/scars-1.json")),
    (
        "director-preferences",
        include_str!("samples/preferences-1.json"),
    ),
];

fn server_with_samples(version: u32) -> Scene {
    let mut scene = server();
    scene.records.extend(SAMPLES.map(|(kind, data)| {
        (
            key(kind),
            Record {
                version,
                data: data.to_owned(),
            },
        )
    }));
    scene
}

fn play_to_the_end(scene: &mut Scene) {
    for line in [
        "sign right",
        "sign left",
        "sign up",
        "council vote",
        "council next",
    ]
    .iter()
    .cycle()
    .take(2_000)
    {
        if !scene.results.is_empty() {
            return;
        }
        scene.command(ANN, &format!("director {line}"));
        scene.tick();
    }
    panic!("the run did not end");
}

#[test]
fn the_samples_of_version_1_open() {
    let mut scene = server_with_samples(1);
    arrive(&mut scene);
    for (page, words) in [
        ("desk", "Payment by Results Bill"),
        ("codex", "For Personal Reasons"),
        ("chronicle", "Run Monday twice"),
        ("scars", "Left in week 1 of this run"),
        ("settings", "Sounds: off"),
    ] {
        scene.command(ANN, &format!("director show {page}"));
        assert_shown(&mut scene, words);
    }
    for (kind, sample) in SAMPLES {
        assert_eq!(
            stored(&scene, kind),
            serde_json::from_str::<serde_json::Value>(sample).unwrap(),
            "{kind}"
        );
    }
}

#[test]
fn a_run_goes_on_after_a_restart_exactly_as_it_would_have() {
    let ends = [false, true].map(|restarts| {
        let mut scene = first_card();
        for _ in 0..4 {
            scene.command(ANN, "director sign left");
        }
        if restarts {
            scene.restart();
            arrive(&mut scene);
            pick(&mut scene, "desk");
            assert_shown(&mut scene, "A welcome present");
        }
        play_to_the_end(&mut scene);
        stored(&scene, "director-chronicle")
    });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn an_ending_stays_in_the_codex_and_its_run_is_forgotten() {
    let mut scene = first_card();
    play_to_the_end(&mut scene);
    scene.ticks(15);
    assert_shown(&mut scene, "NEW IN CODEX");
    assert!(!scene.records.contains_key(&key("director-run")));
    scene.restart();
    arrive(&mut scene);
    pick(&mut scene, "codex");
    assert_shown(&mut scene, "Reached 1×");
}

#[test]
fn a_run_goes_on_when_the_owner_has_removed_its_card_its_asset_and_a_member() {
    let mut scene = server_with_samples(1);
    let run = SAMPLES[0]
        .1
        .replace("\"jar\"", "\"gone\"")
        .replace("\"jeju\"", "\"gone\"")
        .replace("odd-socks", "gone");
    let mut run: serde_json::Value =
        serde_json::from_str(&run.replace("door-knocks", "gone")).unwrap();
    run["stage"] = serde_json::json!({ "card": "gone" });
    scene.records.insert(
        key("director-run"),
        Record {
            version: 1,
            data: run.to_string(),
        },
    );
    arrive(&mut scene);
    pick(&mut scene, "desk");
    assert_shown(&mut scene, "No. 008");
    assert_eq!(
        stored(&scene, "director-run")["members"]
            .as_array()
            .unwrap()
            .len(),
        13
    );
    for list in ["assets", "signed"] {
        assert!(
            stored(&scene, "director-run")[list]
                .to_string()
                .contains("gone"),
            "{list}"
        );
    }
}

#[test]
fn an_edit_shows_from_the_next_card_and_a_mistake_leaves_the_old_content() {
    let mut scene = first_card();
    let renamed = "[person.jeon]\nname = { ko = '새 과장', en = 'Ms New' }\nrole = { ko = '경리', en = 'Accounts' }";
    assert!(reload(&mut scene, &[file(renamed)]));
    assert!(!reload(&mut scene, &[file("[card.broken]")]));
    pick(&mut scene, "left/1");
    assert_shown(&mut scene, "Ms New");
}

#[test]
fn records_of_a_newer_version_are_never_overwritten() {
    let mut scene = server_with_samples(2);
    let before = scene.records.clone();
    arrive(&mut scene);
    scene.assert_told(ANN, "saved by a newer Madang");
    pick(&mut scene, "new");
    play_to_the_end(&mut scene);
    scene.records.remove(&key("rules-offered"));
    assert_eq!(scene.records, before);
}

#[test]
fn a_first_timers_whole_run_on_the_screen_costs_one_line_of_chat() {
    let mut scene = server().with_players(&[ANN]);
    scene.command(ANN, "director");
    scene.ticks(3);
    pick(&mut scene, "new");
    // Some of these cannot be paid for, and are refused.
    for name in ["right/2", "left/2", "up/1", "bribe", "vote", "next"].repeat(60) {
        if !scene.results.is_empty() {
            break;
        }
        let picture = scene.picture(ANN);
        if picture.spots().iter().any(|spot| spot.name == name) {
            pick(&mut scene, name);
        }
    }
    assert_eq!(scene.results.len(), 1);
    assert_eq!(
        scene.client(ANN).transcript(),
        "◆ First time? [Read the rules] /director rules"
    );
}

#[test]
fn a_damaged_record_is_put_aside() {
    let mut scene = server();
    scene.records.insert(
        key("director-codex"),
        Record {
            version: 1,
            data: "{\"endin".to_owned(),
        },
    );
    arrive(&mut scene);
    pick(&mut scene, "new");
    scene.assert_told(ANN, "put aside");
    assert!(
        scene
            .records
            .iter()
            .any(|(key, record)| key.kind == "director-damaged" && record.data == "{\"endin")
    );
}

#[test]
fn nothing_is_played_or_stored_until_storage_has_answered() {
    let mut scene = server_with_samples(1);
    scene.has_storage = false;
    arrive(&mut scene);
    scene.command(ANN, "director new");
    assert_shown(&mut scene, "Fetching your file");
    assert!(
        !scene
            .requests
            .iter()
            .any(|request| matches!(request, madang_engine::Request::Save { .. }))
    );
}

#[test]
fn the_week_ends_as_usual_when_the_bill_that_was_voted_on_has_gone() {
    let mut scene = server_with_samples(1);
    let run = SAMPLES[0]
        .1
        .replace("council", "verdict")
        .replace("performance-pay", "gone");
    let run = run.replace("\"panic\": 2", "\"panic\": 5");
    scene.records.insert(
        key("director-run"),
        Record {
            version: 1,
            data: run,
        },
    );
    arrive(&mut scene);
    scene.command(ANN, "director show desk");
    assert_shown(&mut scene, "The Fall of Civilisation");
}

#[test]
fn names_that_the_content_lacks_are_stored_again_in_their_places() {
    let mut scene = server_with_samples(1);
    let names = ["tuesday", "jar", "door-knocks", "lease", "odd-socks"];
    let run = names.iter().fold(SAMPLES[0].1.to_owned(), |run, name| {
        run.replace(&format!("\"{name}\""), "\"gone\"")
    });
    let before: serde_json::Value = serde_json::from_str(&run).unwrap();
    scene.records.insert(
        key("director-run"),
        Record {
            version: 1,
            data: run,
        },
    );
    arrive(&mut scene);
    pick(&mut scene, "desk");
    scene.command(ANN, "director council vote");
    scene.tick();
    let after = stored(&scene, "director-run");
    assert_ne!(after["stage"], before["stage"]);
    for list in ["tags", "assets", "contamination", "stories", "signed"] {
        assert_eq!(after[list], before[list], "{list}");
    }
}

#[test]
fn a_run_that_is_lost_is_no_first_place_and_not_for_the_leaderboard() {
    let mut scene = server_with_samples(1);
    arrive(&mut scene);
    scene.command(ANN, "director show desk");
    play_to_the_end(&mut scene);
    let result = &scene.results[0];
    let standing = &result.standings[0];
    assert_eq!(
        (standing.place, standing.won, result.ranked),
        (2, false, false)
    );
}
