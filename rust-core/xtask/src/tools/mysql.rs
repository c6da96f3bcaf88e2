//! The real MySQL that the store's tests start.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::conda::Package;

/// Names the server's program to the tests. Set it yourself to try another version.
pub(crate) const VARIABLE: &str = "MADANG_MYSQLD";

const MYSQL: Package = Package {
    folder: "mysql",
    request: &["mysql-server=8.4", "mysql-client=8.4"],
    by_hand: "MySQL 8.4 or later, with MADANG_MYSQLD set to its mysqld",
};

/// Installs it if that can be done. Its tests skip without it, which CI does not allow.
pub(crate) fn provide() -> Result<Option<PathBuf>> {
    if let Some(program) = env::var_os(VARIABLE) {
        return Ok(Some(program.into()));
    }
    match MYSQL.file("bin/mysqld") {
        Err(error) if env::var_os("CI").is_none() => {
            eprintln!("notice: the tests on MySQL will be skipped, as {error:#}");
            Ok(None)
        }
        outcome => outcome.map(Some).context("cannot install MySQL"),
    }
}
