//! At a table: what the screen shows, and what the room makes of the game.

use madang_boards::testing::guide_is_legible;
use madang_engine::Language;
use madang_render::{Frame, Painter};
use madang_table::testing::moves_are_light;
use madang_table::testing::{catalogue, is_moving, play, scene, setup};

use super::Board;
use crate::Janggi;

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    moves_are_light::<Janggi>("setup=inner");
}

#[test]
fn a_capture_is_told_and_shown() {
    let board = Board::new("setup=inner").after("a4a5 a7a6 a5a6");
    assert!(
        board
            .reading()
            .contains("Ann: soldier a5-a6, takes soldier")
    );
    assert!(
        board
            .reading_in(Language::Korean)
            .contains("졸 61-51, 병 잡음")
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

#[test]
fn the_tray_counts_the_captured_pieces_and_the_panel_gives_the_points() {
    let reading = Board::new("setup=inner")
        .after("a4a5 a7a6 a5a6 c7b7 c4c5 b7b6 a6b6")
        .reading();
    assert!(
        reading.contains("×2") && reading.contains("69.5"),
        "{reading}"
    );
}

#[test]
fn koreans_read_the_pieces_in_hangul_unless_the_table_chooses() {
    // The pixels of the chariot on a1, for a Korean reader and an English one.
    let chariots = |choices: &str| {
        let setup = setup::<Janggi>(&format!("setup=inner {choices}"), 0);
        let position = crate::table().set_up(&setup).unwrap();
        let names = ["Ann", "Bob"].map(str::to_owned);
        [Language::Korean, Language::English].map(|language| {
            let picture = position.picture(&catalogue::<Janggi>(), language, &names);
            let a1 = picture.spots().iter().find(|spot| spot.name == "a1");
            let cell = a1.unwrap().rect;
            let mut frame = Frame::new(4, 3);
            frame.show(&Painter::default(), picture);
            let rows = frame.pixels().chunks(512).skip(cell.y as usize).take(30);
            rows.flat_map(|row| row[cell.x as usize..][..30].to_vec())
                .collect::<Vec<_>>()
        })
    };
    let [hangul, hanja] = chariots("");
    assert!(hangul != hanja);
    assert!(chariots("글자=한글").iter().all(|it| *it == hangul));
    assert!(chariots("letters=hanja").iter().all(|it| *it == hanja));
}

#[test]
fn the_moves_are_listed_in_the_readers_notation() {
    let board = Board::new("").after("inner inner b1c3 pass");
    assert!(board.reading().contains("1. b1-c3 2. Pass"));
    let korean = board.reading_in(Language::Korean);
    assert!(korean.contains("1. 02-83 2. 한 수 쉼"), "{korean}");
}

#[test]
fn the_guide_fits_its_pages() {
    guide_is_legible::<Janggi>();
}
