//! At a table: what the screen shows, and what the room makes of the game.

use cozy_chess::{Color, Piece};
use madang_boards::testing::guide_is_legible;
use madang_engine::Language;
use madang_table::testing::moves_are_light;
use madang_table::testing::{is_moving, play, played, scene};

use super::Board;
use crate::Chess;

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    moves_are_light::<Chess>("");
}

#[test]
fn a_capture_en_passant_is_told_and_shown_and_castling_is_none() {
    let board = Board::new("").after("e4 a6 e5 d5 exd6");
    assert!(board.reading().contains("Ann: exd6, takes a"));
    assert!(board.reading_in(Language::Korean).contains("폰 잡음"));
    let board = Board::at("", "4k3/8/8/8/8/8/8/4K2R w K - 0 1").after("O-O");
    assert!(board.reading().contains("Ann: O-O"));

    let mut scene = scene::<Chess>("", 2);
    play(&mut scene, "e4 a6 e5 d5");
    scene.command("Ann", "move exd6");
    assert!(is_moving(&mut scene, "Bob"));
}

#[test]
fn time_that_runs_out_against_a_bare_king_is_a_draw_and_no_move() {
    let mut scene = scene::<Chess>("turn=10", 2);
    for (_, record) in scene.saved_rooms.values_mut() {
        let data = record.data.replace("rnbqkbnr/pppppppp", "4k3/8");
        record.data = data.replace("KQkq", "KQ").replace("HAha", "HA");
    }
    scene.restart();
    scene.join("Ann");
    scene.join("Bob");
    scene.seconds(11);
    scene.assert_told(
        "Bob",
        "It is a draw. Time ran out, but the other side has too little",
    );
    assert!(!scene.client("Bob").was_told("a move was made"));
    let standings = &scene.results[0].standings;
    assert!(standings.iter().all(|it| it.place == 1 && !it.won));
}

#[test]
fn the_tray_counts_the_captured_pieces_and_the_panel_gives_the_lead() {
    let board = Board::new("").after("e4 d5 exd5 c6 dxc6");
    let reading = board.reading();
    assert!(reading.contains("×2") && reading.contains("White +2"));
    assert!(!Board::new("960").reading().contains('×'));
}

#[test]
fn a_promoted_pawn_is_not_captured_until_the_piece_that_it_became_is() {
    // Pawns, knights, bishops, rooks, queens and kings, of White and then of Black.
    let lost = |moves: &str| {
        let game = played::<Chess>("", &format!("a4 b5 axb5 h5 b6 h4 bxc7 h3 cxb8=Q {moves}"));
        Color::ALL.map(|side| Piece::ALL.map(|piece| game.lost(side, piece)))
    };
    assert_eq!(lost(""), [[0; 6], [2, 1, 0, 0, 0, 0]]);
    assert_eq!(lost("Rxb8"), [[0, 0, 0, 0, 1, 0], [2, 1, 0, 0, 0, 0]]);
    assert_eq!(
        lost("hxg2 Qxa8 gxh1=N"),
        [[1, 0, 0, 1, 0, 0], [2, 1, 0, 1, 0, 0]]
    );
}

#[test]
fn the_moves_are_listed_as_on_a_score_sheet() {
    let board = Board::new("").after("e2e4 e7e5 g1f3");
    assert!(board.reading().contains("1. e4 e5 2. Nf3"));
    let board = Board::at("", "4k3/8/8/8/8/8/8/4K2R b K - 0 1").after("Kd7 O-O");
    assert!(board.reading().contains("1. … Kd7 2. O-O"));
}

#[test]
fn the_guide_fits_its_pages() {
    guide_is_legible::<Chess>();
}
