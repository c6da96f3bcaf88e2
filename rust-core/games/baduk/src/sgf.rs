//! The record of a game, in Smart Game Format 4.

use madang_table::Outcome;

use super::count::Scoring;
use super::{Baduk, Phase, points};
use madang_boards::{Point, Stone};

const MOVES_A_LINE: usize = 12;

pub(super) fn write(game: &Baduk, names: &[String], outcome: Option<&Outcome>) -> String {
    let size = game.goban.size();
    let place = |point: Point| {
        format!(
            "[{}{}]",
            point.letter(),
            Point::new(size - 1 - point.row, 0).letter()
        )
    };
    let rules = if game.scoring == Scoring::Area {
        "Chinese"
    } else {
        "Korean"
    };
    let mut sgf = format!(
        "(;FF[4]GM[1]CA[UTF-8]SZ[{size}]RU[{rules}]KM[{}]",
        points(game.komi)
    );
    for (property, name) in ["PB", "PW"].into_iter().zip(names) {
        sgf += &format!(
            "{property}[{}]",
            name.replace('\\', "\\\\").replace(']', "\\]")
        );
    }
    if let Some(outcome) = outcome {
        sgf += &format!("RE[{}]", result(game, outcome));
    }
    if !game.handicap.is_empty() {
        sgf += &format!("HA[{}]AB", game.handicap.len());
        sgf.extend(game.handicap.iter().copied().map(place));
    }

    let movers = ["B", "W"]
        .into_iter()
        .cycle()
        .skip(usize::from(!game.handicap.is_empty()));
    for (index, (mover, point)) in movers.zip(&game.moves).enumerate() {
        let start = if index % MOVES_A_LINE == 0 { "\n" } else { "" };
        sgf += &format!(
            "{start};{mover}{}",
            point.map_or_else(|| "[]".to_owned(), place)
        );
    }
    if let Phase::Counted { dead } = &game.phase {
        let territory = game.count(dead).territory;
        for side in Stone::BOTH {
            let held: String = territory
                .occupied()
                .filter(|&(_, owner)| owner == side)
                .map(|(at, _)| place(at))
                .collect();
            if !held.is_empty() {
                sgf += &format!("\n{}{held}", side.pick("TB", "TW"));
            }
        }
    }
    sgf + ")\n"
}

/// A game that the table has ended, by resignation or by the clock, has a winner and no margin.
fn result(game: &Baduk, outcome: &Outcome) -> String {
    let winner = match outcome.places[..] {
        [1, 2] => "B",
        [2, 1] => "W",
        _ => return "0".to_owned(),
    };
    match &game.phase {
        Phase::Counted { dead } => format!(
            "{winner}+{}",
            points(game.count(dead).lead(Stone::Black).abs())
        ),
        _ => format!("{winner}+"),
    }
}
