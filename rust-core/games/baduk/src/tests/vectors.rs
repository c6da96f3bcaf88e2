//! Positions with other programs' answers.

use std::collections::BTreeSet;

use madang_render::{Frame, Painter};
use madang_table::testing::{vectors, words};

use super::Board;

/// The points of a baduk board, top row first.
fn points(size: &str) -> Vec<String> {
    let size: usize = size.parse().expect("a size is a number");
    let row = |row| {
        "ABCDEFGHJKLMNOPQRST"
            .chars()
            .take(size)
            .map(move |column| format!("{column}{row}"))
    };
    (1..=size).rev().flat_map(row).collect()
}

/// The stones as a player sees them. Their colours are read from the pixels below each one's mark.
fn stones_on_screen(board: &Board, points: &[String], painter: &Painter) -> String {
    const SLATE: [u8; 3] = [29, 21, 43];
    const SHELL: [u8; 3] = [8, 3, 14];
    let picture = board.picture();
    let mut frame = Frame::new(4, 3);
    frame.show(painter, picture.clone());
    let stone = |point: &String| {
        let cell = picture
            .spots()
            .iter()
            .find(|spot| spot.name == *point)
            .expect("every point is a spot")
            .rect;
        let (x, y) = cell.centre();
        let sign = |base| {
            [(SLATE, 'X'), (SHELL, 'O')]
                .into_iter()
                .find(|(bases, _)| bases.contains(&base))
        };
        sign(frame.pixels()[((y + cell.height / 3 - 1) * 512 + x + 1) as usize] / 4)
            .map_or('.', |(_, letter)| letter)
    };
    points.iter().map(stone).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn shared_vectors_agree() {
    let painter = Painter::default();
    for row in vectors("go_legality.csv") {
        let played =
            |choices| Board::new(&format!("size={} {choices}", row["size"])).after(&row["moves"]);
        let points = points(&row["size"]);
        let stones = row["board"].replace('/', "");
        let vacant = points
            .iter()
            .zip(stones.chars())
            .filter(|&(_, stone)| stone == '.');
        let open: BTreeSet<_> = vacant
            .map(|(point, _)| point.clone())
            .chain(["pass".to_owned()])
            .collect();
        for (ko, heading) in [
            ("ko=simple", "illegal_simple_ko"),
            ("ko=positional", "illegal_positional_superko"),
            ("ko=situational", "illegal_situational_superko"),
        ] {
            assert_eq!(
                played(ko).legal(),
                &open - &words(&row[heading]),
                "{ko} in {row:?}"
            );
        }

        let board = played("scoring=area komi=0");
        for (side, heading) in [
            ("Black", "captured_by_black"),
            ("White", "captured_by_white"),
        ] {
            assert!(
                board
                    .reading()
                    .contains(&format!("{side}: {} taken", row[heading])),
                "{row:?}"
            );
        }
        assert_eq!(stones_on_screen(&board, &points, &painter), stones);
        let passes = if row["moves"].ends_with("pass") {
            "pass"
        } else {
            "pass pass"
        };
        let ending = board.after(passes).after("resume pass pass").ending();
        let margin = match &row["area_black_minus_white"][..] {
            "0" => "equal".to_owned(),
            lead => format!(
                "{} is ahead by {}.",
                if lead.starts_with('-') {
                    "White"
                } else {
                    "Black"
                },
                lead.replace('-', "")
            ),
        };
        assert!(ending.contains(&margin), "{ending} in {row:?}");
    }
    for row in vectors("go_handicap.csv") {
        let legal = Board::new(&format!("size={} handicap={}", row["size"], row["stones"])).legal();
        assert_eq!(
            &points(&row["size"]).into_iter().collect() - &legal,
            words(&row["points"]),
            "{row:?}"
        );
    }
}
