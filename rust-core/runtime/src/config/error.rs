//! A mistake in one of the owner's files.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use madang_engine::{Game, Language, Messages, Text, text};
use madang_text_files::FileError;

use super::built_in_catalogue;

pub(super) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};

/// One line that names the file, the line and the cause. Its `Display` is in the language that the
/// config asks for, as far as that could be read.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    ko: String,
    en: String,
    language: Language,
}

impl ConfigError {
    /// It is worded by the built-in messages, as it may be the owner's that are wrong.
    pub(super) fn new(mistake: &Text, language: Language, games: &[Arc<dyn Game>]) -> Self {
        let catalogue = built_in_catalogue(games);
        Self {
            ko: catalogue.plain(mistake, Language::Korean),
            en: catalogue.plain(mistake, Language::English),
            language,
        }
    }

    /// The line in one language.
    pub fn line(&self, language: Language) -> &str {
        language.pick(&self.ko, &self.en)
    }

    /// The line for each reader in their own.
    pub(crate) fn text(&self) -> Text {
        Text::bilingual(&self.ko, &self.en)
    }

    /// The line for the log, and after it what to do.
    pub(crate) fn with_advice(&self, ko: &str, en: &str) -> String {
        let line = self.line(self.language);
        let stop = if line.ends_with(['.', '?']) { "" } else { "." };
        format!("{line}{stop} {}", self.language.pick(ko, en))
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.line(self.language))
    }
}

/// `cause`, after where it is.
pub(super) fn at(file: &Path, line: Option<usize>, cause: Text) -> Text {
    let file = file.display().to_string();
    match line {
        Some(line) => text!("config-at-line", file = file, line = line, cause = cause),
        None => text!("config-at-file", file = file, cause = cause),
    }
}

/// A file is missing, too large or no text.
pub(super) fn unreadable(file: &Path, error: &FileError) -> Text {
    at(
        file,
        None,
        text!("config-unreadable", cause = error.cause()),
    )
}
