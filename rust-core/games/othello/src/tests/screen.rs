//! At a table: what the screen shows, and what the room makes of the game.

use madang_boards::testing::guide_is_legible;
use madang_engine::Language;
use madang_table::testing::moves_are_light;
use madang_table::testing::{is_moving, scene};

use super::Board;
use crate::Othello;

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    moves_are_light::<Othello>("");
}

#[test]
fn the_log_says_how_many_discs_were_turned() {
    let board = Board::new("").after("f5 f6 e6 f4");
    assert!(board.reading().contains("Bob: f4, turns 2"));
    assert!(board.reading_in(Language::Korean).contains("2개 뒤집음"));
}

#[test]
fn a_disc_is_seen_to_turn() {
    let mut scene = scene::<Othello>("", 2);
    scene.command("Ann", "move d3");
    assert!(is_moving(&mut scene, "Bob"));
}

#[test]
fn the_guide_fits_its_pages() {
    guide_is_legible::<Othello>();
}
