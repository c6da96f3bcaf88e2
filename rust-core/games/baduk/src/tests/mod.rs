mod proposal;
mod rules;
mod screen;
mod vectors;

use super::notation::Action;
use madang_boards::Point;
use madang_table::conformance::{Conforms, Secrets, check};
use madang_table::{Dice, Seat};

use super::Baduk;
use super::count::{Count, Scoring};
use super::goban::{Goban, Ko};
use madang_boards::{Grid, Stone};
use madang_table::testing::{beats_random_play, clicks, games, opens, played, reply};

/// Black has the two left columns and White the two right, with one white stone stranded on Black's
/// side.
const WALLS: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 A2 A4 A5 E2 B3 E5 pass pass";

type Board = madang_table::testing::Board<Baduk>;

impl Conforms for Baduk {
    const SECRETS: Secrets = Secrets::None;

    fn conserved(&self) -> Vec<i64> {
        let kept = self.goban.grid.occupied().count() as i64
            + i64::from(self.goban.prisoners.iter().sum::<i32>());
        vec![kept - self.moves.iter().flatten().count() as i64]
    }

    fn disguised(&self, _: Option<Seat>, _: &mut Dice) -> Self {
        self.clone()
    }

    fn probes(&self, _: Seat, dice: &mut Dice) -> Vec<Action> {
        let mut probes = vec![Action::Pass, Action::Done, Action::Resume];
        let lines = self.goban.size() as usize + 1;
        for _ in 0..4 {
            let point = Point::new(dice.below(lines) as i8, dice.below(lines) as i8);
            probes.extend([Action::Play(point), Action::Mark(point)]);
        }
        probes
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
    beats_random_play::<Baduk>("size=7", games(4).min(100), 40);
}

#[test]
#[ignore = "playouts on these boards are long"]
fn the_opponent_beats_random_play_on_full_boards() {
    for mode in ["9", "13", "19"] {
        beats_random_play::<Baduk>(mode, games(2).min(100), 40);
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
    assert_eq!([after(""), after("mark-A4")], ["done", "mark-A4"]);
    assert_eq!(after("done"), "done");
    assert_eq!(after("mark-D1 done"), "mark-D1");
}

#[test]
fn a_stored_game_opens() {
    let game = played::<Baduk>("size=7 handicap=2 ko=situational", "D4 C4 pass pass done");
    opens(1, include_str!("stored-1.json"), &game);
}

/// Black's and White's territory on a square board. `x` and `o` are stones that are marked dead.
fn territory(rows: &[&str]) -> [usize; 2] {
    let written = rows.join("/");
    let mut goban = Goban::new(rows.len() as i8, &[], Ko::Simple);
    goban.grid = Grid::parse(&written).unwrap();
    let marked = Grid::<Stone>::parse(&written.replace(['X', 'O'], ".")).unwrap();
    let dead = marked.occupied().map(|(point, _)| point).collect();
    let count = Count::new(&goban, &dead, Scoring::Territory, 0);
    let owners: Vec<_> = count.territory.occupied().map(|(_, owner)| owner).collect();
    Stone::BOTH.map(|side| owners.iter().filter(|&&owner| owner == side).count())
}

/// What the two groups along the top edge add to the 18 and 24 points that lie below them.
fn along_the_edge(top: &str) -> [usize; 2] {
    let mut rows = vec![top, "XXXXXOOOO", "OOOOOXXXX"];
    rows.extend(["....OX..."; 6]);
    let [black, white] = territory(&rows);
    [black - 18, white - 24]
}

#[test]
fn an_eye_of_any_size_is_no_territory_in_a_seki() {
    for top in [".XXX.OOO.", "..XX.OO..", ".o.X.O.x.", ".ooX.Oxx."] {
        assert_eq!(along_the_edge(top), [0, 0], "{top}");
    }
}

#[test]
fn groups_that_can_make_two_eyes_keep_them_beside_a_neutral_point() {
    assert_eq!(along_the_edge(".X.X.O.O."), [2, 2]);
    assert_eq!(along_the_edge("...X.O..."), [3, 3]);
}

#[test]
fn a_group_with_no_eye_holds_two_groups_with_one_in_a_seki() {
    let mut rows = vec![".X.OOO.X.", "XXXOOOXXX", "OOOXXXOOO"];
    rows.extend(["..OX.XO.."; 6]);
    assert_eq!(territory(&rows), [6, 24]);
}

#[test]
fn a_false_eye_is_no_second_eye_and_no_territory() {
    let mut rows = vec![".X.X.OOO.", "XXXOOOOOO", "OOOXXXXXX"];
    rows.extend(["..OX....."; 6]);
    assert_eq!(territory(&rows), [30, 12]);
    assert_eq!(
        territory(&["X.X.X", "OXXX.", "OOXXX", ".OOOO", ".O..."]),
        [2, 5]
    );
}
