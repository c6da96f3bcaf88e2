//! Positions with other programs' answers. See [`madang_testkit::shared`] for how such a test is
//! marked.

use std::collections::HashMap;

use super::Board;
use crate::Looks;

/// A row of a file of vectors, by its columns' headings.
pub type Vector = HashMap<String, String>;

/// The rows of a CSV file in `../shared/game-vectors`.
///
/// # Panics
/// It is missing, malformed or empty.
pub fn vectors(file: &str) -> Vec<Vector> {
    let text = madang_testkit::shared::read(&format!("game-vectors/{file}"));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
    let rows: Vec<_> = rows.collect::<Result<_, _>>().expect("it is CSV");
    assert!(!rows.is_empty(), "{file} has no rows");
    rows
}

/// Checks the counts `d1` onward, to `usual_depth` or with `MADANG_GAMES` set to 4.
///
/// # Panics
/// One differs.
pub fn check_perft<G: Looks>(board: &Board<G>, row: &Vector, usual_depth: u32) {
    let is_long_run = std::env::var_os("MADANG_GAMES").is_some();
    for depth in 1..=if is_long_run { 4 } else { usual_depth } {
        let count = board.perft(depth).to_string();
        assert_eq!(count, row[&format!("d{depth}")], "depth {depth} of {row:?}");
    }
    assert_eq!(board.legal().len().to_string(), row["d1"], "{row:?}");
}
