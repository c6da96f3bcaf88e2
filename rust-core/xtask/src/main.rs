//! Builds, tests and runs Madang.

fn main() {}
