//! `madang games`, as it is typed.

#![allow(
    clippy::unwrap_used,
    reason = "a test's helpers may fail as the test itself does"
)]

use std::process::{Command, Output};

use serde_json::{Value, json};

fn madang(arguments: &[&str]) -> Output {
    let mut madang = Command::new(env!("CARGO_BIN_EXE_madang"));
    madang.args(arguments).output().unwrap()
}

fn catalogue() -> Vec<Value> {
    serde_json::from_slice(&madang(&["games", "--json"]).stdout).unwrap()
}

#[test]
fn every_game_is_listed_with_its_modes_and_seats() {
    let games = catalogue();
    assert_eq!(games.len(), madang_games::all().len());
    let game = |id: &str| games.iter().find(|game| game["id"] == id).unwrap().clone();
    assert_eq!(
        game("chess"),
        json!({"id": "chess", "modes": ["standard", "960"], "min_seats": 2, "max_seats": 2})
    );
    assert_eq!(
        game("director"),
        json!({"id": "director", "modes": [], "min_seats": 1, "max_seats": 1})
    );
    assert_eq!(game("poker")["max_seats"], 10);
}

#[test]
fn each_mode_that_is_listed_can_be_set_up() {
    for game in catalogue() {
        let id = game["id"].as_str().unwrap();
        for mode in game["modes"].as_array().unwrap() {
            let output = madang(&["table", id, "--mode", mode.as_str().unwrap(), "--legal"]);
            assert!(output.status.success(), "{id} {mode}");
        }
    }
}

#[test]
fn without_the_flag_each_game_is_a_line() {
    let listing = String::from_utf8(madang(&["games"]).stdout).unwrap();
    assert_eq!(listing.lines().count(), catalogue().len());
    assert!(
        listing.contains("chess            2     standard 960\n"),
        "{listing}"
    );
}
