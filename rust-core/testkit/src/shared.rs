//! Reference data that lies beside the checkout, in `../shared`, and is no part of the project.
//!
//! A test that reads it has `shared_` in its name and is marked `#[ignore = "needs ../shared"]`, so
//! it shows as skipped. `cargo xtask test rust` then runs those tests if the folder is there.

use std::fs;
use std::path::Path;

/// The text of a file, such as `game-vectors/chess_perft.csv`.
///
/// # Panics
/// It is missing, so that an incomplete folder fails.
pub fn read(file: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    fs::read_to_string(folder.join(file))
        .unwrap_or_else(|error| panic!("cannot read ../shared/{file}: {error}"))
}
