//! The record of a game, in Portable Game Notation.

use std::cmp::Ordering;

use cozy_chess::Board;
use madang_table::Outcome;

use super::Chess;

const LONGEST_LINE: usize = 79;

pub(super) fn write(game: &Chess, names: &[String], outcome: Option<&Outcome>) -> String {
    let result = outcome.map_or("*", |outcome| {
        match outcome.places[0].cmp(&outcome.places[1]) {
            Ordering::Less => "1-0",
            Ordering::Equal => "1/2-1/2",
            Ordering::Greater => "0-1",
        }
    });
    let name = |seat: usize| names.get(seat).map_or("?", String::as_str);
    let mut tags = vec![
        ("Event", "Madang"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "-"),
    ];
    tags.extend([("White", name(0)), ("Black", name(1)), ("Result", result)]);
    if game.is_960 {
        tags.push(("Variant", "Chess960"));
    }
    if game.start != Board::startpos().to_string() {
        tags.extend([("SetUp", "1"), ("FEN", game.start.as_str())]);
    }
    let mut lines: Vec<_> = tags
        .into_iter()
        .map(|(tag, value)| format!("[{tag} \"{}\"]", escaped(value)))
        .collect();
    lines.push(String::new());

    let now = 2 * usize::from(game.board.fullmove_number()) + game.board.side_to_move() as usize;
    let first = now.saturating_sub(game.record.len());
    let numbered = (first..)
        .zip(&game.record)
        .map(|(half, played)| match half % 2 {
            0 => format!("{}. {played}", half / 2),
            _ if half == first => format!("{}... {played}", half / 2),
            _ => played.clone(),
        });
    for word in numbered.chain([result.to_owned()]) {
        match lines
            .last_mut()
            .filter(|line| !line.is_empty() && line.len() + word.len() < LONGEST_LINE)
        {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word),
        }
    }
    lines.join("\n") + "\n"
}

fn escaped(value: &str) -> String {
    value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(char::is_control, " ")
}
