//! An owner's content files.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use madang_director::Edition;
use madang_engine::{ContentFile, Language};

use crate::check::MOST_MEBIBYTES;

const FOLDER: &str = "director";
const SORTS: [&str; 9] = [
    "card",
    "asset",
    "person",
    "member",
    "bill",
    "disposition",
    "scar",
    "story",
    "ending",
];

/// Whether a file is the Director's, by where it is or by what is in it.
pub(crate) fn is_content(file: &Path) -> bool {
    let opens_sort = |line: &str| {
        let name = line
            .trim_start()
            .strip_prefix('[')
            .and_then(|rest| rest.split(['.', ']']).next());
        name.is_some_and(|name| SORTS.contains(&name.trim_matches(['[', ' ', '\t'])))
    };
    is_in_folder(file) || read(file).is_ok_and(|file| file.text.lines().any(opens_sort))
}

/// What the game would hold with this file. One in a server's folder is read with the others there,
/// as it will be.
pub(crate) fn check(file: &Path) -> Result<String> {
    let mut files = vec![file.to_owned()];
    if let Some(folder) = file.parent()
        && is_in_folder(file)
    {
        let entries = std::fs::read_dir(Path::new(".").join(folder))?.flatten();
        files.extend(
            entries
                .map(|entry| folder.join(entry.file_name()))
                .filter(|path| is_toml(path) && path != file),
        );
        files.sort();
    }
    let built_in = edition(&[], Language::English)?.counts();
    let with = edition(&files, Language::English)?.counts();
    let line = |((sort, total), (_, ours)): ((&str, usize), (&str, usize))| {
        format!("{sort}: {total} ({} added)\n", total.saturating_sub(ours))
    };
    Ok(with.into_iter().zip(built_in).map(line).collect())
}

pub(super) fn edition(files: &[PathBuf], language: Language) -> Result<Edition> {
    let files = files
        .iter()
        .map(|file| read(file))
        .collect::<Result<Vec<_>>>()?;
    Edition::read(&files, language).map_err(|mistake| anyhow!(mistake))
}

fn read(file: &Path) -> Result<ContentFile> {
    Ok(ContentFile {
        name: file.display().to_string(),
        text: madang_text_files::read_text(file, MOST_MEBIBYTES)?,
    })
}

fn is_toml(file: &Path) -> bool {
    file.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn is_in_folder(file: &Path) -> bool {
    let is_ours = |file: PathBuf| file.parent().is_some_and(|folder| folder.ends_with(FOLDER));
    is_toml(file) && !file.ends_with("config.toml") && std::path::absolute(file).is_ok_and(is_ours)
}
