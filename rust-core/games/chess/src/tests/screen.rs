//! At a table: what the screen shows, and what the room makes of the game.

use madang_engine::Language;
use madang_table::testing::moves_are_light;
use madang_table::testing::{is_moving, play, scene};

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
    assert!(board.reading().contains("Ann plays O-O"));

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
