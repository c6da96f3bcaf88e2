//! The dead stones that are proposed when counting begins.

use std::collections::BTreeSet;

use madang_boards::{Grid, Point, Stone};
use madang_table::testing::{play, played, scene};
use madang_table::{Log, Rules};

use super::WALLS;
use crate::Baduk;
use crate::notation::Action;

/// After two passes on a square board, exactly the stones in lower case are marked.
#[track_caller]
fn assert_proposed(rows: &[&str]) {
    let written = rows.join("/");
    let mut game = played::<Baduk>(&format!("size={}", rows.len()), "");
    game.goban.grid = Grid::parse(&written).unwrap();
    for stone in Stone::BOTH {
        game.apply(stone.seat(), &Action::Pass, &mut Log::default())
            .unwrap();
    }
    let dead = Grid::<Stone>::parse(&written.replace(['X', 'O'], ".")).unwrap();
    let dead: BTreeSet<Point> = dead.occupied().map(|(point, _)| point).collect();
    assert_eq!(game.dead(), Some(&dead));
}

#[test]
fn stones_stranded_in_the_other_sides_territory_are_dead() {
    assert_proposed(&[
        "...XO....",
        ".o.XO..x.",
        "...XO..x.",
        "..XXOO...",
        ".X.XO.O..",
        "..XXOO...",
        "o..XO....",
        "o..XO.x..",
        "...XO....",
    ]);
}

#[test]
fn so_are_stones_in_a_territory_wide_enough_for_random_moves_to_save_them() {
    let mut rows = ["......XO....."; 13];
    rows[3] = "..o...XO..x..";
    rows[4] = "......XO..x..";
    rows[9] = "..oo..XO.....";
    assert_proposed(&rows);
}

#[test]
fn nothing_is_dead_in_an_even_opening() {
    let mut rows = ["........."; 9];
    rows[2] = "..O...X..";
    rows[6] = "..O...X..";
    assert_proposed(&rows);
}

#[test]
fn a_group_with_one_eye_is_dead_and_a_group_with_two_is_not() {
    assert_proposed(&[
        ".ooX.XO..",
        "oooX.XO..",
        "XXXX.XO..",
        ".....XO..",
        "..X..XOOO",
        ".....XO..",
        "XXXXXXO..",
        "OOOOXXO..",
        ".O.OXXO..",
    ]);
}

#[test]
fn a_false_eye_saves_nothing() {
    assert_proposed(&[
        ".o.oX.XO.",
        "oooXX.XO.",
        "XXXX..XO.",
        "......XOO",
        "..X...XO.",
        "......XO.",
        "..X...XOO",
        "......XO.",
        "......XO.",
    ]);
}

#[test]
fn groups_in_a_seki_are_alive() {
    let mut rows = vec![".XXX.OOO.", "XXXXXOOOO", "OOOOOXXXX"];
    rows.extend(["....OX..."; 6]);
    assert_proposed(&rows);
}

#[test]
fn both_players_see_the_proposal_and_either_can_change_it() {
    let ending = |marking| {
        let mut scene = scene::<Baduk>("size=6 komi=0", 2);
        play(&mut scene, WALLS);
        assert!(scene.reading("Bob").contains("Black: 10 points"));
        for (name, typed) in marking {
            scene.command(name, &format!("move {typed}"));
        }
        scene.client("Ann").transcript()
    };
    let accepted = ending(vec![("Ann", "done"), ("Bob", "done")]);
    assert!(accepted.contains("The points are equal."), "{accepted}");
    let changed = ending(vec![
        ("Ann", "done"),
        ("Bob", "mark-A4"),
        ("Bob", "done"),
        ("Ann", "done"),
    ]);
    assert!(changed.contains("White is ahead by 7."), "{changed}");
}
