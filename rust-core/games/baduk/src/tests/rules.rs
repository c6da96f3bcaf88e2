use madang_table::testing::words;

use super::Board;

/// Black has three columns of five and White two, with a white stone stranded on A3.
const STOPPED: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass";
const KO: &str = "B1 C1 A2 D2 B3 C3 E5 B2 C2";

#[test]
fn a_ko_may_be_taken_back_only_after_a_move_elsewhere() {
    let mut board = Board::new("9").after(KO);
    board.refuses(&[("B2", "ko")]);
    assert!(
        board
            .after("J9 J1 B2")
            .reading()
            .contains("Black: 1 taken Bob White: 1 taken")
    );
}

#[test]
fn superko_forbids_a_longer_cycle() {
    let cycle = "A1 B2 B1 A2 A1 B1";
    Board::new("size=2").after(cycle).after("A1");
    Board::new("size=2 ko=positional")
        .after(cycle)
        .refuses(&[("A1", "repeat an earlier position")]);
}

#[test]
fn white_moves_first_after_a_handicap_and_komi_falls() {
    let board = Board::new("9 handicap=2").after("E5");
    assert!(
        board
            .record(["A", "B"])
            .ends_with("KM[0.5]PB[A]PW[B]HA[2]AB[cg][gc]\n;W[ee])\n")
    );
    assert_eq!(
        Board::set_up("size=8 handicap=5", None).err().unwrap(),
        "On 8 lines the handicap can be at most 4."
    );
}

#[test]
fn agreed_dead_stones_count_as_prisoners_by_territory_and_not_by_area() {
    let ending = |choices| {
        Board::new(choices)
            .after(STOPPED)
            .after("done done")
            .ending()
    };
    assert_eq!(ending("size=5"), "[2, 1] White is ahead by 0.5.");
    assert_eq!(ending("size=5 komi=0"), "[1, 2] Black is ahead by 6.");
    assert_eq!(
        ending("size=5 komi=0 scoring=area"),
        "[1, 2] Black is ahead by 5."
    );
}

#[test]
fn changed_marks_go_back_for_the_last_word() {
    let mut board = Board::new("size=5")
        .after(STOPPED)
        .after("mark-D1 done mark-D5 done");
    assert_eq!(
        (board.ending(), board.legal()),
        (String::new(), words("done resume"))
    );
    board.refuses(&[("mark-D1", "had a turn"), ("A1", "Both have passed")]);
    assert_eq!(
        board.after("done").ending(),
        "[2, 1] White is ahead by 0.5."
    );
}

#[test]
fn a_dispute_is_played_out_and_passing_again_leaves_every_stone_alive() {
    let resumed = || {
        Board::new("size=5 komi=0")
            .after(STOPPED)
            .after("done resume")
    };
    assert_eq!(
        resumed().after("pass pass").ending(),
        "[2, 1] White is ahead by 5."
    );
    assert_eq!(
        resumed()
            .after("A2 pass A4 pass B3 pass pass done done")
            .ending(),
        "[1, 2] Black is ahead by 6."
    );
}

#[test]
fn eyes_in_a_seki_are_no_territory() {
    // Each side has one eye, and they share the liberty on C1.
    let moves =
        "B1 D1 A2 E2 B2 D2 C2 C3 A3 D3 B3 E3 A4 C4 B4 D4 A5 E4 B5 C5 pass D5 pass E5 pass pass";
    let ending = |moves: &str| {
        Board::new("size=5 komi=0")
            .after(moves)
            .after("mark-B1 done done")
            .ending()
    };
    assert_eq!(
        ending(&moves.replace("pass E5 ", "")),
        "[2, 1] White is ahead by 2.",
        "with a second eye on E5, White is in no seki, even if Black is let live"
    );
    assert!(
        Board::new("size=5 komi=0")
            .after(moves)
            .reading()
            .contains("Black: 0 points Bob White: 0 points")
    );
}

#[test]
fn bad_moves_say_why() {
    Board::new("9").after("a2 J9 b1").refuses(&[
        ("A1", "no liberties"),
        ("A2", "already a stone"),
        ("K1", "from A1 to J9"),
        ("I5", "no column I"),
        ("mark-", "not a move"),
        ("done", "after both have passed"),
    ]);
    Board::new("9")
        .after("pass pass")
        .refuses(&[("mark-A1", "no stone"), ("mark-Z99", "no stone")]);
}

#[test]
fn the_record_is_sgf() {
    let record = Board::new("size=5")
        .after(STOPPED)
        .after("done done")
        .record(["[A]\\", "철수"]);
    assert!(record.starts_with(
        "(;FF[4]GM[1]CA[UTF-8]SZ[5]RU[Korean]KM[6.5]PB[[A\\]\\\\]PW[철수]RE[W+0.5]\n;B[ce];W[de]"
    ));
    assert!(record.ends_with("\nTW[ee][ed][ec][eb][ea])\n"), "{record}");
}

#[test]
fn nine_lines_have_the_known_numbers_of_openings() {
    assert_eq!(
        [1, 2].map(|depth| Board::new("9").perft(depth)),
        [82, 81 * 81 + 82]
    );
}
