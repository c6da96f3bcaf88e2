//! A host written in C, built against the committed header, plays a whole word game through the
//! real library.

#![cfg(unix)]

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const ALEX: &str = "00000000-0000-0000-0000-000000000001";

#[test]
fn a_c_host_plays_to_the_ranking() {
    let output = run_host("host.c");

    let ticks = output
        .lines()
        .filter_map(|line| line.strip_prefix("effects: "));
    let effects = ticks.flat_map(|json| serde_json::from_str::<Vec<Value>>(json).unwrap());
    let chat: Vec<_> = effects
        .filter(|effect| effect["to"] == ALEX)
        .map(|effect| plain(&effect["text"]))
        .collect();
    let chat = chat.join("\n");
    let (_, ranking) = chat.split_once("The ranking").expect(&chat);
    assert!(
        ranking.contains("Alex: 유재석🐸 (1 turn, 0 wrong)"),
        "{chat}"
    );
    assert!(
        ranking.contains("Minji: Einstein (1 turn, 0 wrong)"),
        "{chat}"
    );
    assert!(
        output.contains("log: Madang has stopped.") && !output.contains("complaint: "),
        "{output}"
    );
}

#[test]
#[cfg(feature = "test-hooks")]
fn pixels_follow_the_json_and_only_for_a_host_that_shows_screens() {
    let output = run_host("screen.c");

    let lines: Vec<_> = output.lines().collect();
    let corners = (20..26).map(|color| format!("{color} to {}", color + 127 + 63));
    assert_eq!(lines[..6], corners.collect::<Vec<_>>());
    assert_eq!(lines[6..], ["6 maps with the ability", "0 maps without it"]);
}

fn run_host(source: &str) -> String {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().expect("a folder is made");
    let test = std::env::current_exe().expect("the test knows its path");
    let library = test.with_file_name(format!("{DLL_PREFIX}madang_ffi{DLL_SUFFIX}"));
    let host = folder.path().join("host");
    let mut cc = Command::new("cc");
    cc.args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-I"])
        .arg(here.join("include"));
    run(cc
        .arg(here.join("tests/c_host").join(source))
        .arg(library)
        .arg("-o")
        .arg(&host));

    run(Command::new(host)
        .current_dir(&folder)
        .env_remove("MADANG_DISCORD_TOKEN"))
}

fn run(command: &mut Command) -> String {
    let output = command.output().expect("the program is there");
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn plain(component: &Value) -> String {
    let extra = component["extra"].as_array().into_iter().flatten();
    extra.fold(
        component["text"].as_str().unwrap_or_default().to_owned(),
        |text, part| text + &plain(part),
    )
}
