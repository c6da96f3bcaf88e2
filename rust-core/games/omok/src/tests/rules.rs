use super::Board;

const GAP_IN_SIX: &str = "c8 d8 e8 g8 h8/c3 d3 e3 g3 h3";

#[test]
fn five_in_a_row_wins_and_ends_the_game() {
    let mut board = Board::new("").after("a1 h8 b2 h9 c3 h10 d4 h11 e5");
    assert_eq!(board.ending(), "[1, 2] Black has five in a row.");
    board.refuses(&[("h12", "over")]);
}

#[test]
fn an_overline_wins_or_is_forbidden_or_does_nothing_by_mode() {
    assert!(
        Board::at("free", GAP_IN_SIX)
            .after("f8")
            .ending()
            .starts_with("[1, 2]")
    );
    assert_eq!(Board::at("korean", GAP_IN_SIX).after("f8 f3").ending(), "");
    let mut renju = Board::at("renju", GAP_IN_SIX);
    renju.refuses(&[("f8", "six or more")]);
    assert!(renju.after("a15 f3").ending().starts_with("[2, 1]"));
}

#[test]
fn a_double_three_binds_black_in_renju_and_both_in_korean_omok() {
    let position = "g8 h8 i9 i10/c3 d3 e4 e5";
    Board::at("free", position).after("i8 e3");
    let mut renju = Board::at("renju", position);
    renju.refuses(&[("i8", "two open threes")]);
    renju.after("a15 e3");
    let mut korean = Board::at("korean", position);
    korean.refuses(&[("i8", "two open threes")]);
    korean.after("a15").refuses(&[("e3", "two open threes")]);
}

#[test]
fn two_fours_in_one_line_are_forbidden_in_renju_alone() {
    Board::at("renju", "d8 f8 h8 j8/").refuses(&[("g8", "two fours")]);
    Board::at("korean", "d8 f8 h8 j8/").after("g8");
}

#[test]
fn a_full_board_is_a_draw() {
    let points = || (0..225).skip(1).map(|index| (index % 15, index / 15));
    let side = |parity| {
        let own = points().filter(|(column, row)| (column / 2 + row) % 2 == parity);
        own.map(|(column, row)| format!("{}{} ", char::from(b'a' + column), row + 1))
            .collect::<String>()
    };
    let board = Board::at("", &format!("{}/{}", side(0), side(1))).after("a1");
    assert_eq!(board.ending(), "[1, 1] There is nowhere left to play.");
}

#[test]
fn bad_moves_and_positions_say_why() {
    let malformed =
        ["", "8h", "h0", "h+8", "h100", "가8", "h８"].map(|typed| (typed, "not a point"));
    let mut board = Board::new("").after("H8");
    board.refuses(&malformed);
    board.refuses(&[
        ("h8", "already a stone"),
        ("p1", "off the board"),
        ("z99", "off the board"),
    ]);
    Board::refuses_positions(
        "",
        &[
            ("h8", "a slash"),
            ("h8/h8", "already a stone"),
            ("/a1 a2 a3 a4 a5", "five in a row"),
        ],
    );
}

#[test]
fn every_point_is_open_at_first() {
    assert_eq!(
        [1, 2].map(|depth| Board::new("").perft(depth)),
        [225, 225 * 224]
    );
}
