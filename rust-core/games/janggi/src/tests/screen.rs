//! At a table: what the screen shows, and what the room makes of the game.

use madang_engine::Language;
use madang_table::testing::moves_are_light;
use madang_table::testing::{is_moving, play, scene};

use super::Board;
use crate::Janggi;

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    moves_are_light::<Janggi>("setup=inner");
}

#[test]
fn a_capture_is_told_and_shown() {
    let board = Board::new("setup=inner").after("a4a5 a7a6 a5a6");
    assert!(board.reading().contains("Ann: soldier takes"));
    assert!(
        board
            .reading_in(Language::Korean)
            .contains("졸 a6, 병 잡음")
    );

    let mut scene = scene::<Janggi>("setup=inner", 2);
    play(&mut scene, "a4a5 a7a6");
    scene.command("Ann", "move a5a6");
    assert!(is_moving(&mut scene, "Bob"));
}

#[test]
fn a_buttons_word_can_be_typed_and_an_early_pass_does_not_lose_to_the_opponent() {
    let mut scene = scene::<Janggi>("봇=1", 1);
    for word in ["안상", "쉼"] {
        scene.seconds(1);
        scene.command("Ann", &format!("수 {word}"));
        assert_eq!(
            scene.client("Ann").bar_text() == "Your move",
            word == "안상"
        );
    }
    scene.seconds(1);
    assert!(scene.results.is_empty());
}
