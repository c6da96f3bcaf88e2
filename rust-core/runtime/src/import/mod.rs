//! The links that other plugins have collected, read from their files. Those files are never
//! written.

mod formats;

use std::path::{Path, PathBuf};

pub use formats::{Pairs, read_journal, read_json};
use madang_engine::PlayerId;
use madang_store::Snowflake;
use madang_text_files::{FileError, read_text};

const MEBIBYTES: u64 = 32;

/// One plugin's link files.
pub(crate) struct Source {
    pub(crate) plugin: &'static str,
    /// Oldest first, so that a later one wins.
    files: Vec<PathBuf>,
}

/// What was in a [`Source`].
#[derive(Default)]
pub(crate) struct ReadLinks {
    pub(crate) links: Vec<(PlayerId, Snowflake)>,
    /// Each file with entries that are no link, and the numbers of those entries.
    pub(crate) skipped: Vec<(String, Vec<usize>)>,
    /// What is wrong with each file that gave nothing.
    pub(crate) unreadable: Vec<String>,
}

/// The sources in the server's `plugins` folder.
pub(crate) fn find(plugins: &Path) -> Vec<Source> {
    let journal = plugins.join("DiscordSRV/accounts.aof");
    // DiscordSRV rewrites its journal under this name, and has been known to fail before renaming
    // it.
    let journal = if journal.exists() {
        journal
    } else {
        journal.with_added_extension("tmp")
    };
    let known = [
        (
            "DiscordSRV",
            vec![plugins.join("DiscordSRV/linkedaccounts.json"), journal],
        ),
        (
            "EssentialsX",
            vec![plugins.join("EssentialsDiscordLink/accounts.json")],
        ),
    ];
    let sources = known.into_iter().map(|(plugin, mut files)| {
        files.retain(|file| file.metadata().is_ok_and(|file| file.len() > 0));
        Source { plugin, files }
    });
    sources.filter(|source| !source.files.is_empty()).collect()
}

impl Source {
    pub(crate) fn read(&self) -> ReadLinks {
        let mut read = ReadLinks::default();
        let mut pairs = Pairs::default();
        for file in &self.files {
            match read_file(file, &mut pairs) {
                Ok(lines) if lines.is_empty() => {}
                Ok(lines) => read.skipped.push((file.display().to_string(), lines)),
                Err(error) => read.unreadable.push(error.to_string()),
            }
        }
        ReadLinks {
            links: pairs.to_vec(),
            ..read
        }
    }
}

fn read_file(file: &Path, pairs: &mut Pairs) -> Result<Vec<usize>, FileError> {
    let text = read_text(file, MEBIBYTES)?;
    if file
        .extension()
        .is_some_and(|extension| extension == "json")
    {
        read_json(&text, pairs).map_err(|error| {
            let cause = if error.is_eof() {
                "it is cut short"
            } else {
                "it is not a JSON object of links"
            };
            FileError::new(file, Some(error.line()), cause)
        })
    } else {
        Ok(read_journal(&text, pairs))
    }
}
