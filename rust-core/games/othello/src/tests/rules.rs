use madang_table::testing::words;

use super::Board;

#[test]
fn the_game_ends_when_neither_can_move_and_the_discs_decide() {
    let board = Board::new("").after("d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert_eq!(board.ending(), "[1, 2] Black has 13, White 0.");
    assert!(
        Board::at("", &format!("{:.<64} -", "X.O"))
            .ending()
            .starts_with("[1, 1]")
    );
}

#[test]
fn a_side_with_no_move_must_pass_and_no_other_may() {
    let mut board = Board::at("", &format!("{:.<64} X", "OX"));
    assert_eq!(board.legal(), words("pass"));
    board.refuses(&[("c1", "must pass")]);
    let mut board = board.after("pass");
    assert_eq!(board.legal(), words("c1"));
    board.refuses(&[("pass", "only when you have no move")]);
}

#[test]
fn bad_moves_and_positions_say_why() {
    let refusals = [
        ("d4", "already a disc"),
        ("a1", "turn nothing"),
        ("i9", "off the board"),
        ("44", "not a square"),
    ];
    Board::new("").refuses(&refusals);
    let [unfinished, sideless, strange] =
        [("XO", " -"), ("XO", ""), ("X?", " X")].map(|(a, b)| format!("{a:.<64}{b}"));
    Board::refuses_positions(
        "",
        &[
            ("XO X", "64 squares"),
            (&unfinished, "X or O"),
            (&sideless, "side to move"),
            (&strange, "64 squares"),
        ],
    );
}

#[test]
fn the_start_has_the_known_numbers_of_games() {
    let counts = [1, 2, 3, 4, 5, 6].map(|depth| Board::new("").perft(depth));
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200]);
}
