//! Third-party notices: every crate that is linked in, and the licence files that it and its C code
//! and fonts carry.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::Side;
use crate::files;
use crate::process::Run;
use crate::system::System;
use crate::tools::Tools;

pub(super) const FILE: &str = "THIRD-PARTY-NOTICES.txt";

/// Each distinct licence text, by its words, with the works that carry it.
#[derive(Default)]
struct Texts(BTreeMap<String, (String, BTreeSet<String>)>);

impl Texts {
    fn add(&mut self, work: String, text: &str) {
        let words = text.split_whitespace().collect();
        self.0
            .entry(words)
            .or_insert_with(|| (text.replace('\r', ""), BTreeSet::new()))
            .1
            .insert(work);
    }
}

/// Writes them beside that side's libraries. No systems means this one. `others` are works that
/// Cargo does not know.
pub(super) fn write(
    tools: &Tools,
    side: Side,
    systems: &[System],
    others: &[(&str, PathBuf)],
) -> Result<()> {
    let mut notices = format!("{}\nCrates:\n\n", include_str!("notices.txt"));
    let mut texts = Texts::default();
    for package in linked(tools, side, systems)? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let folder = Path::new(field("manifest_path"))
            .parent()
            .context("a crate has no folder")?;
        let licences: Vec<_> = files::under(folder)?
            .into_iter()
            .filter(|file| is_licence(file))
            .collect();
        for file in &licences {
            let path = file
                .strip_prefix(folder)?
                .display()
                .to_string()
                .replace('\\', "/");
            texts.add(
                format!("{}/{path}", field("name")),
                &files::read_text(file)?,
            );
        }
        if !package["source"].is_null() {
            let [name, version, licence, source] =
                ["name", "version", "license", "repository"].map(field);
            writeln!(notices, "  {name} {version}: {licence}; {source}")?;
            if !licences.iter().any(|file| file.parent() == Some(folder)) {
                writeln!(notices, "    Copyright (c) {}", authors(&package))?;
            }
        }
    }
    for (work, file) in others {
        texts.add((*work).to_owned(), &files::read_text(file)?);
    }
    for (text, works) in texts.0.into_values() {
        write!(
            notices,
            "\n{:=<80}\n{}\n{:-<80}\n{}\n",
            "",
            Vec::from_iter(works).join("\n"),
            "",
            text.trim_end()
        )?;
    }
    files::write(&side.folder().join(FILE), notices)
}

/// Cargo's description of each crate whose code is in the library or the `madang` tool.
fn linked(tools: &Tools, side: Side, systems: &[System]) -> Result<Vec<Value>> {
    // Only `cargo tree` tells which optional dependencies a build leaves out, and only
    // `cargo metadata` where crates are.
    let mut tree = tools.cargo();
    tree.args([
        "tree",
        "--locked",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
        "--package=madang-ffi",
    ]);
    tree.arg(if side == Side::Client {
        "--features=client"
    } else {
        "--package=madang-cli"
    });
    let tree = tree
        .args(
            systems
                .iter()
                .map(|system| format!("--target={}", system.triple())),
        )
        .read()?;
    let linked: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .map(|(name, rest)| (name, rest.split(' ').next()))
        .collect();

    let metadata = tools
        .cargo()
        .args([
            "metadata",
            "--locked",
            "--all-features",
            "--format-version=1",
        ])
        .read()?;
    let mut packages: Vec<Value> =
        serde_json::from_value(serde_json::from_str::<Value>(&metadata)?["packages"].take())?;
    packages.retain(|package| {
        linked.contains(&(
            package["name"].as_str().unwrap_or_default(),
            package["version"].as_str(),
        ))
    });
    Ok(packages)
}

fn is_licence(file: &Path) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_uppercase();
    let beginnings = [
        "COPYING",
        "COPYRIGHT",
        "LICENCE",
        "LICENSE",
        "NOTICE",
        "OFL",
        "UNLICENSE",
    ];
    let is_packaging = file.iter().any(|part| part == "debian");
    beginnings
        .iter()
        .any(|beginning| name.starts_with(beginning))
        && !name.ends_with(".RS")
        && !is_packaging
}

fn authors(package: &Value) -> String {
    let named = package["authors"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    let names: Vec<_> = named
        .filter_map(|author| author.split(" <").next())
        .collect();
    if names.is_empty() {
        "its authors".into()
    } else {
        names.join(", ")
    }
}
