//! The Director at the command line.

#![allow(clippy::unwrap_used, reason = "the helper is test code too")]

use std::io::Write;
use std::process::{Command, Stdio};

/// Whether it succeeded, and all that it printed.
fn madang(arguments: &[&str], input: &str) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
    let mut madang = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    madang
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = madang.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_seed_and_the_same_choices_play_the_same_run_to_its_ending() {
    let choices = format!("sideways\n{}", "r\nl\nu\nvote\nnext\n".repeat(100));
    let play = |seed| madang(&["play", "director", "--seed", seed], &choices);
    let (succeeded, transcript) = play("5");
    assert!(
        succeeded
            && transcript.contains("“sideways” is not a choice")
            && transcript.contains("1) new: New game")
    );
    assert_eq!(play("5").1, transcript);
    assert_ne!(play("6").1.replace("seed 6", "seed 5"), transcript);
}

#[test]
fn the_simulation_gives_each_strategys_mean_length_and_endings() {
    let (_, json) = madang(&["simulate", "director", "--json", "--runs", "3"], "");
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    for strategy in ["random", "careful", "left", "right"] {
        assert!(report[strategy]["mean_length"].as_f64().unwrap() >= 7.0);
        let endings = report[strategy]["endings"].as_object().unwrap();
        assert_eq!(
            endings
                .values()
                .filter_map(serde_json::Value::as_u64)
                .sum::<u64>(),
            3
        );
    }
}

#[test]
fn a_screen_is_drawn_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("screen.png");
    let draw = |mode| {
        madang(
            &[
                "table",
                "director",
                "--mode",
                mode,
                "--png",
                file.to_str().unwrap(),
            ],
            "",
        )
    };
    assert_eq!(draw("council"), (true, String::new()));
    assert!(std::fs::read(&file).unwrap().starts_with(b"\x89PNG"));
    assert!(matches!(draw("attic"), (false, why) if why.contains("there is no screen “attic”")));
}

#[test]
fn a_content_file_is_checked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    let check = |text: &str| {
        std::fs::write(&file, text).unwrap();
        madang(&["check", file.to_str().unwrap()], "")
    };
    let person = "\u{FEFF}[person.mine]\r\nname = { ko = '나', en = 'Me' }\r\nrole = { ko = '주인', en = 'Owner' }\r\n";
    assert!(matches!(check(person), (true, counts) if counts.contains("(1 added)")));
    assert!(
        matches!(check(&person.replace(", en = 'Owner'", "")), (false, why) if why.contains("mine.toml, line 3: "))
    );
}
