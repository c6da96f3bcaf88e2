use super::Board;

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn checkmate_wins_and_stalemate_draws() {
    assert_eq!(
        Board::new("").after("f2f3 e7e5 g2g4 d8h4").ending(),
        "[2, 1] Checkmate."
    );
    assert_eq!(
        Board::at("", "7k/8/8/6Q1/8/8/8/K7 w - -")
            .after("Qg6")
            .ending(),
        "[1, 1] Stalemate."
    );
}

#[test]
fn a_third_repetition_can_be_claimed_and_a_fifth_draws_by_itself() {
    Board::new("")
        .after(SHUFFLE)
        .refuses(&[("claim", "three times")]);
    assert!(
        Board::new("")
            .after(&SHUFFLE.repeat(2))
            .after("claim")
            .ending()
            .contains("three times")
    );
    assert_eq!(Board::new("").after(&SHUFFLE.repeat(3)).ending(), "");
    assert!(
        Board::new("")
            .after(&SHUFFLE.repeat(4))
            .ending()
            .contains("five times")
    );
}

#[test]
fn the_side_to_move_may_claim_the_repetition_that_its_move_would_make() {
    let after = |moves| Board::new("").after(SHUFFLE).after(moves);
    after("Nf3 Nf6").refuses(&[("claim", "three times")]);
    assert!(after("Nf3 Nf6 Ng1 claim").ending().contains("three times"));
}

#[test]
fn a_position_differs_by_en_passant_only_if_the_capture_is_legal() {
    let repeats = |opening| {
        Board::new("")
            .after(opening)
            .after(&SHUFFLE.repeat(4))
            .ending()
            .contains("five times")
    };
    assert!(repeats("a4 h5"));
    assert!(!repeats("a4 h6 a5 b5"));
}

#[test]
fn fifty_quiet_moves_can_be_claimed_and_seventy_five_draw_unless_the_last_mates() {
    let after =
        |quiet, moves| Board::at("", &format!("7k/8/6K1/8/8/8/8/R7 w - - {quiet} 90")).after(moves);
    assert!(!after(97, "Ra2").legal().contains("claim"));
    assert!(
        after(98, "Ra2 claim").ending().contains("Fifty moves"),
        "Black's next move would be the hundredth"
    );
    assert!(after(99, "Ra2 claim").ending().contains("Fifty moves"));
    assert!(after(149, "Ra2").ending().contains("Seventy-five moves"));
    assert_eq!(after(149, "Ra8").ending(), "[1, 2] Checkmate.");
}

#[test]
fn the_game_is_drawn_when_neither_side_has_enough_to_mate() {
    let is_drawn = |men| {
        !Board::at("", &format!("{men}/8/8/8/8/8/r7/K1B5 w - -"))
            .after("Kxa2")
            .ending()
            .is_empty()
    };
    assert_eq!(
        ["7k", "1b5k", "b6k", "n6k"].map(is_drawn),
        [true, true, false, false]
    );
}

#[test]
fn castling_is_two_steps_in_standard_chess_and_onto_the_rook_in_960() {
    let fen = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
    assert!(
        ["e1g1", "e1c1"]
            .iter()
            .all(|castles| Board::at("", fen).legal().contains(*castles))
    );
    for typed in ["e1g1", "e1h1", "O-O", "0-0"] {
        assert!(Board::at("", fen).after(typed).reading().contains("O-O"));
    }
    Board::at("960", fen).refuses(&[("e1g1", "onto its rook")]);
    // The king stays where it is, and `K` stands for the rook beside it.
    assert!(
        Board::at("960", "k7/8/8/8/8/8/8/6KR w K -")
            .after("g1h1 a8a7")
            .legal()
            .contains("f1f8")
    );
}

#[test]
fn an_illegal_move_says_why() {
    Board::new("").refuses(&[
        ("e4e5", "no piece on e4"),
        ("e7e5", "not yours"),
        ("g1g3", "A knight goes"),
        ("e2d3", "A pawn goes"),
        ("f1c4", "in the way"),
        ("d1d2", "Your own piece"),
        ("e2e4q", "Only a pawn that reaches"),
        ("O-O", "cannot castle with a piece in the way"),
        ("e2e9", "no single move"),
        ("e2체4", "no single move"),
        ("flag", "no single move"),
        ("", "no single move"),
    ]);
    Board::at("", "3rr1k1/P7/8/8/8/8/4N3/R3K2R w Q -").refuses(&[
        ("e2c3", "expose your king"),
        ("e1d1", "would be in check"),
        ("e1c1", "through or into check"),
        ("e1g1", "has moved"),
        ("a7a8", "what the pawn becomes"),
        ("a7a8k", "what the pawn becomes"),
    ]);
    Board::new("")
        .after("e4 f5 Qh5")
        .refuses(&[("a7a6", "is in check")]);
}

#[test]
fn a_bad_position_says_why() {
    Board::refuses_positions(
        "",
        &[
            ("", "A FEN has"),
            ("k7/8/8/8/8/8/8/K7 w - - 0 1 2", "A FEN has"),
            ("k7/8/K7 w - -", "8 by 8"),
            ("8/8/8/8/8/8/8/K7 w - -", "one king each"),
            ("8/8/8/8/8/8/8/Kk6 w - -", "possible"),
            ("k7/8/8/8/8/8/8/K7 x - -", "w or b"),
            ("k7/8/8/8/8/8/8/K7 w K -", "castling rights"),
            ("k7/8/8/8/8/8/8/K7 w - e6", "en passant"),
            ("k7/8/8/8/8/8/8/K7 w - - -1 1", "move counts"),
        ],
    );
    assert!(
        Board::set_up("start=3", None)
            .err()
            .unwrap()
            .contains("960")
    );
}

#[test]
fn the_record_is_pgn() {
    let record = Board::new("")
        .after("f3 e5 g4 Qh4")
        .record(["A \"b\" \\", "철수"]);
    let tags = "[White \"A \\\"b\\\" \\\\\"]\n[Black \"철수\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    assert!(
        record.starts_with("[Event ") && record.ends_with(tags),
        "{record}"
    );
    let record = Board::at("", "k7/8/8/8/8/8/p7/7K b - - 0 7")
        .after("a2a1r Kh2")
        .record(["A", "B"]);
    assert!(
        record.ends_with("[FEN \"k7/8/8/8/8/8/p7/7K b - - 0 7\"]\n\n7... a1=R+ 8. Kh2 *\n"),
        "{record}"
    );
}

#[test]
fn the_start_and_kiwipete_have_the_known_numbers_of_games() {
    let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
    let counts = |board: Board| [1, 2, 3].map(|depth| board.perft(depth));
    assert_eq!(counts(Board::new("")), [20, 400, 8902]);
    assert_eq!(counts(Board::at("", kiwipete)), [48, 2039, 97_862]);
}
