//! `madang table`, as a player of each game runs it.

use std::process::Command;

/// What was printed if it succeeded, or else the complaint.
fn table(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_madang"))
        .arg("table")
        .args(arguments)
        .output();
    let output = output.expect("madang runs");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() {
        return Ok(text(&output.stdout));
    }
    assert_eq!(
        (output.status.code(), text(&output.stdout).as_str()),
        (Some(1), "")
    );
    Err(text(&output.stderr))
}

#[test]
fn legal_moves_come_one_a_line() {
    let legal = table(&[
        "omok",
        "--mode",
        "renju",
        "--position",
        "g8 h8 i9 i10/a1",
        "--legal",
    ])
    .unwrap();
    assert_eq!(legal.lines().count(), 225 - 5 - 1);
    assert!(legal.starts_with("b1\nc1\n") && !legal.contains("i8"));
}

#[test]
fn every_game_is_drawn_as_a_png() {
    let folder = tempfile::tempdir().unwrap();
    for game in madang_games::tables() {
        let file = folder.path().join(game.table_info().label.en);
        assert_eq!(
            table(&[
                game.table_info().label.en,
                "--lang",
                "ko",
                "--png",
                file.to_str().unwrap()
            ])
            .unwrap(),
            ""
        );
        let png = std::fs::read(file).unwrap();
        assert_eq!(
            (&png[1..4], &png[16..24]),
            (&b"PNG"[..], &[0, 0, 2, 0, 0, 0, 1, 128][..])
        );
    }
}

#[test]
fn bad_input_says_why_and_prints_nothing_else() {
    let complaint = |arguments: &[&str]| table(&[arguments, &["--legal"]].concat()).unwrap_err();
    assert!(
        complaint(&["gomoku"])
            .starts_with("madang: there is no table game `gomoku`; there are omok")
    );
    assert_eq!(
        complaint(&["omok", "--mode", "x"]),
        "madang: --mode: “x” is not one of: free, renju, korean.\n"
    );
    assert_eq!(
        complaint(&["omok", "--option", "size=9"]),
        "madang: --option size=9: omok has no options\n"
    );
    assert_eq!(
        complaint(&["omok", "--moves", "h8 h8"]),
        "madang: move 2 (h8): There is already a stone on h8.\n"
    );
    assert_eq!(
        complaint(&["omok", "--lang", "ko", "--position", "h8/h8"]),
        "madang: h8 자리에는 이미 돌이 있어요.\n"
    );
}

#[test]
fn moves_are_counted_from_each_games_usual_start() {
    let perft = |id| table(&[id, "--perft", "2"]).unwrap();
    assert_eq!(
        ["chess", "janggi", "othello"].map(perft),
        ["400\n", "1024\n", "12\n"]
    );
}

#[test]
fn a_record_has_the_names_and_the_moves() {
    let record = table(&[
        "baduk", "--option", "size=9", "--moves", "E5", "--names", "Ann,Bob", "--export",
    ])
    .unwrap();
    assert!(
        record.ends_with("SZ[9]RU[Korean]KM[6.5]PB[Ann]PW[Bob]\n;B[ee])\n"),
        "{record}"
    );
}
