//! At a table: what the screen shows, and what the room makes of the game.

use madang_boards::testing::guide_is_legible;
use madang_engine::Language;
use madang_engine::Record;
use madang_table::testing::moves_are_light;
use madang_testkit::{Scene, id};

use super::Board;
use crate::Omok;

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    moves_are_light::<Omok>("renju");
}

#[test]
fn the_log_names_the_last_moves_in_both_languages() {
    let board = Board::new("").after("h8 i9");
    assert!(board.reading().contains("Bob: i9"));
    assert!(board.reading_in(Language::Korean).contains("Ann: h8"));
}

#[test]
fn a_table_saved_by_the_first_release_opens_with_its_whole_record() {
    let mut scene = Scene::new(vec![crate::table()]);
    let data = include_str!("room-1.json").trim_end().to_owned();
    let room = (vec![id("Ann"), id("Bo")], Record { version: 1, data });
    scene.saved_rooms.insert("sample".to_owned(), room);
    scene.restart();
    scene.join("Ann");
    scene.join("Bo");
    for (name, point) in ["Ann", "Bo"]
        .iter()
        .cycle()
        .zip(["c1", "c2", "d1", "d2", "e1"])
    {
        scene.pick(name, point);
    }
    scene.assert_told("Bo", "Ann won! Black has five in a row.");
    let wire = &scene.client("Bo").wire;
    assert!(
        wire.iter()
            .any(|it| it.contains("a1 a2 b1 b2 c1 c2 d1 d2 e1"))
    );
}

#[test]
fn the_guide_fits_its_pages() {
    guide_is_legible::<Omok>();
}
