//! `madang hand`, as it is typed.

use std::process::Command;

/// What it prints, or else what it fails with.
fn hand(line: &str) -> Result<String, String> {
    let mut madang = Command::new(env!("CARGO_BIN_EXE_madang"));
    let output = madang
        .arg("hand")
        .args(line.split(' '))
        .output()
        .map_err(|error| error.to_string())?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    assert!(output.status.success() || output.stdout.is_empty());
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(text(&output.stderr))
    }
}

#[test]
fn the_winners_come_first_and_then_each_hand_by_name() {
    assert_eq!(
        hand("poker --mode holdem --board JsQs7d2cTh AsKs KhQd AhKd").unwrap(),
        "0 2\nAsKs: Straight, A high · A 스트레이트\nKhQd: One pair, Q · Q 원페어\nAhKd: Straight, A high · A 스트레이트\n"
    );
}

#[test]
fn seven_card_is_ranked_as_in_korea_unless_told_otherwise() {
    let hands = "As2d3h4c5s9d9h 9sTdJhQcKs2c2h";
    assert!(
        hand(&format!("poker --mode seven {hands}"))
            .unwrap()
            .starts_with("0\nAs2d3h4c5s9d9h: Back straight ♠")
    );
    assert!(
        hand(&format!(
            "poker --mode seven --option ranking=international {hands}"
        ))
        .unwrap()
        .starts_with("1\n")
    );
}

#[test]
fn high_low_has_a_second_line_even_when_nobody_has_a_low() {
    assert!(
        hand("poker --mode seven-hilo KsKhKdQsQh9c9d Ac2d3h4s6cJdTh")
            .unwrap()
            .starts_with("0\n1\nKs")
    );
    assert!(
        hand("poker --mode seven-hilo KsKhKdQsQh9c9d Ac2d3h4s9sJdTh")
            .unwrap()
            .starts_with("0\n\nKs")
    );
}

#[test]
fn seotda_names_its_hands_and_has_no_winner_in_a_redeal() {
    assert_eq!(
        hand("seotda 10a10b 3a8a").unwrap(),
        "1\n10a10b: Pair of 10s · 장땡\n3a8a: Brights 3-8 · 38광땡\n"
    );
    assert_eq!(
        hand("seotda 4b9b 1a2a").unwrap(),
        "\n4b9b: Gusa, or 3 points · 구사 또는 3끗\n1a2a: Ali 1-2 · 알리\n"
    );
    assert!(
        hand("seotda --option special=off 4b9b 1a2a")
            .unwrap()
            .starts_with("1\n4b9b: 3 points")
    );
}

#[test]
fn bad_input_says_why() {
    for (line, why) in [
        (
            "poker --mode stud As",
            "“stud” is not one of: holdem, seven,",
        ),
        (
            "poker --mode indian --option ranking=french As",
            "“french” is not one of: international, korean.",
        ),
        (
            "poker --mode indian As Xs",
            "“Xs” does not start with a card.",
        ),
        (
            "poker --mode indian A에",
            "“A에” does not start with a card.",
        ),
        (
            "poker --mode indian AsKs",
            "A hand in this mode has 1 card, and “AsKs” has 2.",
        ),
        (
            "poker --mode indian --board 2c As",
            "This mode has no board.",
        ),
        (
            "poker --mode holdem --board 2c3c4c AsKs",
            "The board in this mode has 5 cards, not 3.",
        ),
        (
            "poker --mode holdem --board 2c3c4c5c6c AsKs 2cKd",
            "2c comes twice",
        ),
        ("seotda 11a1b", "“11a1b” does not start with a card."),
        ("seotda 3a8a 3a7a", "3a comes twice"),
    ] {
        let error = hand(line).unwrap_err();
        assert!(
            error.starts_with(&format!("madang: {why}")),
            "{line}: {error}"
        );
    }
}
