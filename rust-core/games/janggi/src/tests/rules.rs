use madang_table::testing::words;

use super::Board;

const USUAL: &str = "setup=inner";
const ABOUT_TO_FACE: &str = "9/4k4/9/9/9/9/9/9/3K5/R8 w";

#[test]
fn han_and_then_cho_choose_a_set_up_from_their_own_left() {
    let mut board = Board::new("");
    assert_eq!(board.legal(), words("inner outer left right"));
    board.refuses(&[("a1a2", "set-up first")]);
    let mut board = board.after("상마상마 right");
    board.refuses(&[("inner", "have been chosen")]);
    let chosen = Board::at(
        "",
        "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w",
    );
    assert_eq!(board.legal(), chosen.legal());
    assert_eq!(board.perft(2), chosen.perft(2));
    assert!(board.reading().contains("Bob: Left elephants"));
}

#[test]
fn the_usual_start_has_the_known_number_of_games() {
    assert_eq!(Board::new(USUAL).perft(3), 33_316);
}

#[test]
fn checkmate_wins() {
    let board = Board::at("", "4k4/R8/9/9/9/9/9/9/3K5/8R w").after("i1i10");
    assert_eq!(board.ending(), "[1, 2] Checkmate.");
}

#[test]
fn two_passes_leave_it_to_the_points_with_hans_extra() {
    assert_eq!(
        Board::new(USUAL).after("pass e9e9").ending(),
        "[2, 1] Both passed. Cho has 72 points, Han 73.5."
    );
}

#[test]
fn facing_generals_matter_only_with_bikjang() {
    assert_eq!(Board::at("", ABOUT_TO_FACE).after("d2e2 pass").ending(), "");
    let offered = || Board::at("bikjang=on", ABOUT_TO_FACE).after("d2e2");
    offered().refuses(&[("e9e8", "Part them")]);
    assert_eq!(offered().after("e9d9").ending(), "");
    assert!(offered().after("pass").ending().starts_with("[1, 1]"));
}

#[test]
fn a_position_may_not_come_a_third_time_so_perpetual_check_must_stop() {
    let checks = "a1a9 e9e10 a9a10 e10e9 a10a9 e9e10 a9a10 e10e9";
    Board::at("", ABOUT_TO_FACE)
        .after(checks)
        .refuses(&[("a10a9", "third time")]);
}

#[test]
fn fifty_moves_without_a_capture_leave_it_to_the_points() {
    let snake = |row: u8| {
        (0..9).map(move |step| {
            (
                b'a' + if row.is_multiple_of(2) {
                    step
                } else {
                    8 - step
                },
                row,
            )
        })
    };
    let there: Vec<_> = (4..=7)
        .flat_map(snake)
        .map(|(column, row)| format!("{}{row}", char::from(column)))
        .collect();
    let tour: Vec<_> = there.iter().chain(there.iter().rev().skip(1)).collect();
    let mut board = Board::at("", "9/4k4/4a4/9/9/9/R8/9/3K5/9 w");
    for step in tour.windows(2).take(50) {
        assert_eq!(board.ending(), "");
        board = board.after(&format!("{}{} pass", step[0], step[1]));
    }
    assert_eq!(
        board.ending(),
        "[1, 2] Nothing was taken for 50 moves. Cho has 13 points, Han 4.5."
    );
}

#[test]
fn an_illegal_move_says_why() {
    Board::new(USUAL).refuses(&[
        ("a5a6", "no piece on a5"),
        ("a10a9", "not yours"),
        ("a1b1", "Your own horse is on b1 (02)"),
        ("a1a5", "in the way"),
        ("b1d2", "in the way"),
        ("c1e3", "An elephant goes"),
        ("a4a3", "A soldier goes"),
        ("d1c1", "stays in the palace"),
        ("b3b5", "over exactly one piece"),
        ("b3b10", "must not be a cannon"),
        ("b3b8", "cannot take a cannon"),
        ("a1a1", "A chariot goes"),
        ("a1j1", "off the board"),
        ("a1", "not a move"),
        ("가1나2", "not a move"),
        ("61-51", "no piece on a5 (61)"),
        ("11-21", "The chariot on a10 (11) is not yours"),
        ("70-71", "not a move"),
        ("71-720", "not a move"),
        ("7-172", "not a move"),
        ("71--72", "not a move"),
        ("7가72", "not a move"),
    ]);
    let mut board = Board::at("", "3k5/9/9/9/4r4/9/P8/9/4K4/9 w");
    board.refuses(&[("pass", "cannot pass"), ("a4a5", "does not save it")]);
    board
        .after("e2d2 pass")
        .refuses(&[("d2e2", "would put your general")]);
}

#[test]
fn a_bad_position_says_why() {
    Board::refuses_positions(
        "",
        &[
            ("9/4k4/9/9/9/9/9/9/4K4/9", "w or b"),
            ("9/4k4/9/9/4K4/9 w", "10 rows"),
            ("9/4k4/9/9/4Q4/9/9/9/4K4/9 w", "the letters"),
            ("9/4k4/9/9/9/9/9/9/9/9 w", "one general"),
            ("9/4k4/9/9/9/9/9/9/K8/9 w", "in its palace"),
            ("9/4k4/9/9/4R4/9/9/9/4K4/9 w", "cannot be in check"),
        ],
    );
}

#[test]
fn the_answer_to_bikjang_may_repeat_a_position() {
    let board = Board::at("bikjang=on", "9/3k5/9/9/9/9/9/9/4K4/R8 w");
    let board = board.after("e2d2 d9e9 d2e2 e9d9 e2d2 d9e9 d2e2");
    assert!(board.legal().contains("e9d9"));
}

#[test]
fn the_korean_notation_gives_the_row_from_hans_side_and_then_the_column() {
    let in_digits = Board::new(USUAL).after("02-83 18-37 7978 41-42 95-95");
    let in_letters = Board::new(USUAL).after("b1c3 h10g8 i4h4 a7b7 pass");
    assert!(in_digits.picture() == in_letters.picture());
}
