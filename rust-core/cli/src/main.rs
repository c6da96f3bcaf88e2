//! The madang command-line tool.

fn main() {}
