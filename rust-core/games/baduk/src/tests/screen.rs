//! At a table: what the screen shows, and what the room makes of the game.

use madang_boards::testing::guide_is_legible;
use madang_engine::Language;
use madang_table::testing::moves_are_light;
use madang_table::testing::{is_moving, play, scene};

use super::Board;
use crate::Baduk;

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    moves_are_light::<Baduk>("19");
    moves_are_light::<Baduk>("9");
}

#[test]
fn a_capture_is_told_and_shown() {
    let board = Board::new("9").after("A2 A1 B1");
    assert!(board.reading().contains("Ann: B1, takes 1"));
    assert!(board.reading_in(Language::Korean).contains("1점 따냄"));

    let mut scene = scene::<Baduk>("9", 2);
    play(&mut scene, "A2 A1");
    scene.command("Ann", "move B1");
    assert!(is_moving(&mut scene, "Bob"));
}

#[test]
fn marking_stones_does_not_make_a_game_long() {
    let mut scene = scene::<Baduk>("9", 2);
    play(&mut scene, "a1 e5 pass pass");
    for _ in 0..8 {
        scene.command("Ann", "move mark-E5");
    }
    play(&mut scene, "done done");
    assert!(!scene.results[0].ranked);
}

#[test]
fn marking_a_dead_stone_does_not_restart_the_clock() {
    let mut scene = scene::<Baduk>("9 turn=10", 2);
    play(&mut scene, "a1 e5 pass pass");
    scene.seconds(6);
    scene.command("Ann", "move mark-E5");
    scene.seconds(5);
    scene.assert_told("Bob", "Ann ran out of time");
}

#[test]
fn the_guide_fits_its_pages() {
    guide_is_legible::<Baduk>();
}
