//! `madang check`: reads a config, a message file, a quiz list or a game's content with the
//! server's own reader.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use madang_engine::{ContentFile, Contents, Game, Language};
use madang_runtime::{ConfigError, FolderFiles};

use crate::director;

/// For one of a game's data files.
pub(crate) const MOST_MEBIBYTES: u64 = 4;

#[derive(Args)]
pub(crate) struct Options {
    /// A config.toml, a ko.ftl or en.ftl, a quiz.csv with its media files beside it, a list in
    /// words/, or a content file of the Director
    file: PathBuf,
    /// The language of mistakes [default: a config's general.language, or else en]
    #[arg(long, value_parser = ["en", "ko"])]
    lang: Option<String>,
}

/// What a file says, and what is wrong with it.
#[derive(Default)]
struct Checked {
    values: String,
    mistakes: Vec<String>,
}

impl<E: Display> From<Result<String, E>> for Checked {
    fn from(outcome: Result<String, E>) -> Self {
        match outcome {
            Ok(values) => Self {
                values,
                ..Self::default()
            },
            Err(mistake) => Self {
                mistakes: vec![mistake.to_string()],
                ..Self::default()
            },
        }
    }
}

pub(crate) fn run(Options { file, lang }: &Options) -> ExitCode {
    let Checked { values, mistakes } = read(file, lang.as_deref().map(Language::of));
    // A closed pipe, as with `| head`, says nothing about the file.
    io::stdout().write_all(values.as_bytes()).ok();
    for mistake in &mistakes {
        eprintln!("madang: {mistake}");
    }
    if mistakes.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn read(file: &Path, language: Option<Language>) -> Checked {
    let word = |mistake: ConfigError| match language {
        Some(language) => mistake.line(language).to_owned(),
        None => mistake.to_string(),
    };
    let language = language.unwrap_or(Language::English);
    // Notepad saves `config.toml` as `config.toml.txt`.
    let is_a =
        |kind| has_extension(file, &[kind]) || has_extension(&file.with_extension(""), &[kind]);
    if has_extension(file, &["xlsx", "xls", "ods", "numbers"]) {
        let advice = language.pick(
            "통합 문서 파일이에요. quiz.csv라는 이름의 CSV로 저장해 주세요.",
            "it is a workbook. Save it as CSV, under the name quiz.csv.",
        );
        Err(format!("{}: {advice}", file.display())).into()
    } else if is_a("ftl") {
        madang_runtime::check_messages(file, &madang_games::all())
            .map_err(word)
            .into()
    } else if director::is_content(file) {
        director::check(file).into()
    } else if let Some(game) = game_with_content(file) {
        read_content(file, game.as_ref(), language).into()
    } else if has_extension(file, &["csv", "tsv", "txt"]) && !is_a("toml") {
        read_list(file, language)
    } else {
        madang_runtime::check_config(file, &madang_games::all())
            .map_err(word)
            .into()
    }
}

/// The game in whose folder of data files this one lies.
fn game_with_content(file: &Path) -> Option<Arc<dyn Game>> {
    let file = std::path::absolute(file).ok()?;
    let folder = file.parent()?;
    madang_games::all().into_iter().find(|game| {
        game.content()
            .is_some_and(|it| folder.ends_with(it.folder) && has_extension(&file, &[it.extension]))
    })
}

fn read_content(file: &Path, game: &dyn Game, language: Language) -> Result<String, String> {
    let name = file.display().to_string();
    let text = madang_text_files::read_text(file, MOST_MEBIBYTES).map_err(|it| it.to_string())?;
    let summary = format!(
        "{name}: {}\n",
        language.pick("문제가 없어요", "no mistakes")
    );
    Contents::default()
        .read(game, &[ContentFile { name, text }])
        .map(|()| summary)
        .map_err(|mistake| {
            madang_runtime::built_in_catalogue(&madang_games::all()).plain(&mistake, language)
        })
}

fn read_list(file: &Path, language: Language) -> Checked {
    let folder = file.parent().unwrap_or(file).join(".");
    let files = FolderFiles::new(folder, madang_quiz::FOLDER);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let report = madang_quiz::check_list(&files, &name, &file.display().to_string());

    let catalogue = madang_runtime::built_in_catalogue(&madang_games::all());
    let plain = |text| catalogue.plain(text, language);
    for warning in &report.warnings {
        eprintln!("madang: warning: {}", plain(warning));
    }
    Checked {
        values: report
            .songs
            .iter()
            .map(|song| format!("{song}\n"))
            .collect(),
        mistakes: report.mistakes.iter().map(plain).collect(),
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|its| {
        extensions
            .iter()
            .any(|extension| its.eq_ignore_ascii_case(extension))
    })
}
