use madang_table::conformance::{Conforms, check, games};

use super::Baduk;
use crate::board::trials::{beats_random_play, clicks, opens, played, reply};

/// Black has the two left columns and White the two right, with one white stone stranded on Black's side.
const WALLS: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 A2 A4 A5 E2 B3 E5 pass pass";

impl Conforms for Baduk {
    fn conserved(&self) -> Vec<i64> {
        let kept = self.goban.grid.occupied().count() as i64
            + i64::from(self.goban.prisoners.iter().sum::<i32>());
        vec![kept - self.moves.iter().flatten().count() as i64]
    }
}

#[test]
fn small_boards_conform_under_every_rule() {
    for choices in [
        "9",
        "size=7 handicap=3 ko=situational scoring=area",
        "size=4 ko=positional",
        "size=2",
    ] {
        check::<Baduk>(choices, games(1));
    }
}

#[test]
#[ignore = "random games on these boards are long"]
fn large_boards_conform() {
    for choices in ["13", "19", "9 handicap=4"] {
        check::<Baduk>(choices, games(1));
    }
}

#[test]
fn the_opponent_beats_random_play() {
    beats_random_play::<Baduk>("size=7", 40);
}

#[test]
#[ignore = "playouts on these boards are long"]
fn the_opponent_beats_random_play_on_full_boards() {
    for mode in ["9", "13", "19"] {
        beats_random_play::<Baduk>(mode, 40);
    }
}

#[test]
fn a_click_marks_a_stone_once_play_has_stopped() {
    assert_eq!(
        clicks(&played::<Baduk>("size=6", WALLS), "A4"),
        Ok(Some("mark-A4".to_owned()))
    );
}

#[test]
fn the_opponent_marks_dead_stones_and_does_not_give_up_living_ones() {
    let after = |moves: &str| reply(&played::<Baduk>("size=6", &format!("{WALLS} {moves}")), 0);
    assert_eq!([after(""), after("mark-A4")], ["mark-A4", "done"]);
    assert_eq!(after("mark-A4 done"), "done");
    assert_eq!(after("mark-A4 mark-D1 done"), "mark-D1");
}

#[test]
fn a_stored_game_opens() {
    let game = played::<Baduk>(
        "size=7 handicap=2 ko=situational",
        "D4 C4 pass pass mark-D4 done",
    );
    opens(include_str!("stored-1.json"), &game);
}
