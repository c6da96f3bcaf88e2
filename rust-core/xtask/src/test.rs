//! `cargo xtask test`: every lint and test, in parts that can be run alone.

use std::env;
use std::time::Instant;

use anyhow::{Result, bail, ensure};

use crate::build::{self, Flavour};
use crate::process::Run;
use crate::root;
use crate::tools::{ACTIONLINT, CARGO_DENY, Program, Tools, mecha, mysql};

/// Runs one part, passing the arguments on to its tool.
type Part = fn(&mut Tools, &[&str]) -> Result<()>;

const PARTS: &[(&str, Part)] = &[
    ("fmt", fmt),
    ("js", js),
    ("licences", licences),
    ("workflow", workflow),
    ("clippy", clippy),
    ("rust", rust),
    ("java", java),
    ("e2e", e2e),
];

/// Runs every part, even after one has failed, and sums them up.
pub(crate) fn everything(tools: &mut Tools) -> Result<()> {
    let mut summary = String::new();
    let mut failed = Vec::new();
    for &(name, part) in PARTS {
        eprintln!("\n== cargo xtask test {name}");
        let started = Instant::now();
        let outcome = part(tools, &[]);
        let verdict = if outcome.is_ok() { "ok" } else { "FAILED" };
        summary += &format!(
            "\n{name:<10}{verdict:<8}{:>4} s",
            started.elapsed().as_secs()
        );
        if let Err(error) = outcome {
            eprintln!("error: {error:#}");
            failed.push(name);
        }
    }
    eprintln!("{summary}");
    ensure!(
        failed.is_empty(),
        "these parts failed: {}",
        failed.join(", ")
    );
    Ok(())
}

pub(crate) fn part(tools: &mut Tools, name: &str, arguments: &[&str]) -> Result<()> {
    let Some((_, part)) = PARTS.iter().find(|(known, _)| *known == name) else {
        let names: Vec<_> = PARTS.iter().map(|&(name, _)| name).collect();
        bail!(
            "`{name}` is not a part of the tests. The parts are: {}",
            names.join(", ")
        );
    };
    part(tools, arguments)
}

fn fmt(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    tools
        .cargo()
        .args(["fmt", "--all", "--check"])
        .args(arguments)
        .run()
}

fn js(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    tools
        .node("npm")?
        .args(["run", "--silent", "lint"])
        .args(arguments)
        .run()
}

fn licences(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    lint(
        tools,
        &CARGO_DENY,
        &[
            &["--locked", "check", "licenses", "bans", "sources"],
            arguments,
        ]
        .concat(),
    )
}

fn workflow(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    // Named, because by itself actionlint finds it only in a Git checkout.
    lint(
        tools,
        &ACTIONLINT,
        &[arguments, &[".github/workflows/build.yml"]].concat(),
    )
}

/// Runs an outside linter, which only CI may not go without.
fn lint(tools: &mut Tools, linter: &Program, arguments: &[&str]) -> Result<()> {
    match tools.program(linter) {
        Err(error) if env::var_os("CI").is_none() => {
            eprintln!("notice: skipped, as {error:#}");
            Ok(())
        }
        command => command?.args(arguments).run(),
    }
}

fn clippy(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    let mut cargo = tools.cargo();
    cargo
        .args(["clippy", "--workspace", "--all-targets"])
        .args(Flavour::Test.flags());
    cargo.args(arguments).args(["--", "-D", "warnings"]).run()
}

fn rust(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    // The loopback Discord is a Node program.
    tools.need_node()?;
    let mysqld = mysql::provide()?;
    let cargo_test = |arguments: &[&str]| {
        let mut cargo = tools.cargo();
        if let Some(program) = &mysqld {
            cargo.env(mysql::VARIABLE, program);
        }
        cargo.args(["test", "--workspace", "--no-fail-fast"]);
        cargo.args(Flavour::Test.flags()).args(arguments).run()
    };
    let outcome = cargo_test(arguments);
    if arguments.is_empty() && root().join("../shared").is_dir() {
        cargo_test(&["--tests", "--", "--ignored", "shared_"])?;
    }
    outcome
}

fn java(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    let tasks = if arguments.is_empty() {
        &["check", "--continue"]
    } else {
        arguments
    };
    build::gradle_with_library(tools, Flavour::Test)?
        .args(tasks)
        .run()
}

fn e2e(tools: &mut Tools, arguments: &[&str]) -> Result<()> {
    mecha::provide()?;
    build::server(tools, Flavour::Test)?;
    let files = if arguments.is_empty() {
        &["**/*.test.js"]
    } else {
        arguments
    };
    // The suites mostly wait for game timers, so two fit on any machine.
    tools
        .node("node")?
        .args(["--test", "--test-reporter=spec", "--test-concurrency=2"])
        .args(files)
        .run()
}
