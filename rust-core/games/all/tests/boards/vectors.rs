//! Positions with other programs' answers, where `../shared/game-vectors` is beside the checkout. `MADANG_GAMES` takes
//! the counts to their full depth.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use madang_render::{Frame, Painter};

use crate::harness::{Board, words};

type Row = HashMap<String, String>;

fn rows(file: &str) -> Vec<Row> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../../shared/game-vectors")
        .join(file);
    let Ok(reader) = csv::Reader::from_path(&path) else {
        eprintln!("skipped: there is no {}", path.display());
        return Vec::new();
    };
    let rows: Vec<Row> = reader
        .into_deserialize()
        .collect::<Result<_, _>>()
        .expect("it is CSV");
    assert!(!rows.is_empty());
    rows
}

fn check_perft(board: &Board, row: &Row, usual_depth: u32) {
    for depth in 1..=if std::env::var_os("MADANG_GAMES").is_some() {
        4
    } else {
        usual_depth
    } {
        assert_eq!(
            board.0.perft(depth).to_string(),
            row[&format!("d{depth}")],
            "depth {depth} of {row:?}"
        );
    }
    assert_eq!(board.legal().len().to_string(), row["d1"], "{row:?}");
}

#[test]
fn chess() {
    for (command, file) in [
        ("chess", "chess_perft.csv"),
        ("chess 960", "chess960_perft.csv"),
    ] {
        for row in rows(file) {
            let board = Board::at(command, &row["fen"]);
            check_perft(&board, &row, 3);
            let signs = [
                ("Checkmate", "checkmate"),
                ("Stalemate", "stalemate"),
                ("enough", "insufficient"),
                ("Check!", "check"),
            ];
            let reading = board.reading();
            let status = signs
                .iter()
                .find(|(sign, _)| reading.contains(sign))
                .map_or("normal", |(_, status)| status);
            assert_eq!(status, row["status"], "{row:?}");
        }
    }
    for row in rows("chess960_starts.csv") {
        let record = Board::new(&format!("chess 960 start={}", row["number"])).record(["A", "B"]);
        assert!(
            record.contains(&format!("/{} w ", row["back_rank"])),
            "{row:?}"
        );
    }
}

#[test]
fn janggi() {
    for row in rows("janggi_perft.csv") {
        let board = Board::at("janggi", &row["fen"]);
        assert_eq!(board.legal(), words(&row["moves"]), "{row:?}");
        assert_eq!(
            board.reading().contains("Check"),
            row["in_check"] == "1",
            "{row:?}"
        );
        check_perft(&board, &row, 2);
    }
}

#[test]
fn othello() {
    for row in rows("othello_perft.csv") {
        let board = Board::at("othello", &format!("{} {}", row["board"], row["to_move"]));
        assert_eq!(board.legal(), words(&row["moves"]), "{row:?}");
        check_perft(&board, &row, 3);
    }
}

#[test]
fn renju() {
    for row in rows("renju_forbidden.csv") {
        let position = format!("{}/{}", row["black"], row["white"]);
        let mut board = Board::at("omok renju", &position);
        let mut allowed = Board::at("omok free", &position).legal();
        let mut refusals = Vec::new();
        for (heading, reason) in [
            ("double_three", "threes"),
            ("double_four", "fours"),
            ("overline", "six"),
        ] {
            refusals.extend(row[heading].split_whitespace().map(|point| (point, reason)));
        }
        allowed.retain(|point| refusals.iter().all(|(forbidden, _)| point != forbidden));
        assert_eq!(board.legal(), allowed, "{row:?}");
        board.refuses(&refusals);
        for point in row["black_five"].split_whitespace() {
            assert!(
                Board::at("omok renju", &position)
                    .after(point)
                    .ending()
                    .starts_with("[1, 2]"),
                "{row:?}"
            );
        }
    }
}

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
    let (picture, mut frame) = (board.picture(), Frame::new(4, 3));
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
fn baduk() {
    let painter = Painter::default();
    for row in rows("go_legality.csv") {
        let played = |choices| {
            Board::new(&format!("baduk size={} {choices}", row["size"])).after(&row["moves"])
        };
        let (points, stones) = (points(&row["size"]), row["board"].replace('/', ""));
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
        let ending = board.after(passes).after("done done").ending();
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
    for row in rows("go_handicap.csv") {
        let legal = Board::new(&format!(
            "baduk size={} handicap={}",
            row["size"], row["stones"]
        ))
        .legal();
        assert_eq!(
            &points(&row["size"]).into_iter().collect() - &legal,
            words(&row["points"]),
            "{row:?}"
        );
    }
}
