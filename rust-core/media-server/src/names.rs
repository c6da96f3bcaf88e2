//! The names in the owner's folder: which file a typed name means, and which files there are.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization;

use crate::MediaError;

/// What tells a song from the cover, the lyrics and the notes beside it.
const EXTENSIONS: &str = "3gp aac ac3 aif aiff amr ape asf avi caf flac flv m2ts m4a m4b m4v mka \
                          mkv mov mp2 mp3 mp4 mpeg mpg mts oga ogg ogv opus ts wav weba webm wma \
                          wmv wv";
/// How many folders deep songs are looked for.
const DEEPEST: usize = 6;

/// It reads each folder once, so one is made for each piece of work.
pub(crate) struct Names {
    root: PathBuf,
    folders: Mutex<HashMap<PathBuf, Entries>>,
}

/// A folder's entries by their folded names, and its media files by those without the extension.
#[derive(Default)]
struct Entries {
    by_name: HashMap<String, Vec<PathBuf>>,
    by_stem: HashMap<String, Vec<PathBuf>>,
}

impl Names {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self {
            root: root.canonicalize().unwrap_or(root),
            folders: Mutex::default(),
        }
    }

    /// Where the file of this name really is.
    pub(crate) fn path_of(&self, name: &str) -> Result<PathBuf, MediaError> {
        self.confine(&self.entry_of(name)?)
    }

    /// This name as [`Self::list`] spells it.
    pub(crate) fn spelling_of(&self, name: &str) -> Result<String, MediaError> {
        let entry = self.entry_of(name)?;
        self.confine(&entry)?;
        Ok(self.name_of(&entry))
    }

    /// The names of up to `most` media files, with `/` between their folders, in order.
    pub(crate) fn list(&self, most: usize) -> Vec<String> {
        let mut names = Vec::new();
        self.collect(&self.root, DEEPEST, most, &mut names);
        names
    }

    fn collect(&self, folder: &Path, depth: usize, most: usize, names: &mut Vec<String>) {
        let mut paths = entries_of(folder);
        paths.sort_by_cached_key(|path| fold(path.as_os_str()));
        for path in paths {
            // macOS leaves a `._name` beside each file that it copies.
            let name = path.file_name().unwrap_or_default();
            if name.as_encoded_bytes().starts_with(b".") || names.len() == most {
                continue;
            }
            if path.is_dir() {
                // A link could lead in a circle.
                if depth > 0 && !path.is_symlink() {
                    self.collect(&path, depth - 1, most, names);
                }
            } else if is_media(&path) {
                names.push(self.name_of(&path));
            }
        }
    }

    fn name_of(&self, entry: &Path) -> String {
        let parts = entry.strip_prefix(&self.root).unwrap_or(entry).iter();
        let parts: Vec<_> = parts.map(OsStr::to_string_lossy).collect();
        parts.join("/").nfc().collect()
    }

    fn confine(&self, entry: &Path) -> Result<PathBuf, MediaError> {
        match entry.canonicalize() {
            Ok(path) if !path.starts_with(&self.root) => Err(MediaError::Outside),
            Ok(path) if path.is_file() => Ok(path),
            _ => Err(MediaError::Missing),
        }
    }

    fn entry_of(&self, name: &str) -> Result<PathBuf, MediaError> {
        let mut path = self.root.clone();
        for part in Path::new(&name.replace('\\', "/")).components() {
            match part {
                Component::Normal(part) => {
                    path = self.entry_in(&path, part).ok_or(MediaError::Missing)?;
                }
                Component::CurDir => {}
                _ => return Err(MediaError::Outside),
            }
        }
        Ok(path)
    }

    /// The one entry of `folder` that `name` can mean. A list is often written on Windows, which
    /// ignores case and hides extensions, for files from a Mac, which spells Hangul in another
    /// Unicode form.
    fn entry_in(&self, folder: &Path, name: &OsStr) -> Option<PathBuf> {
        let mut folders = self.folders.lock();
        let entries = folders
            .entry(folder.to_owned())
            .or_insert_with(|| Entries::of(folder));
        let folded = fold(name);
        let alike = entries.by_name.get(&folded);
        match alike.or(entries.by_stem.get(&folded)).map(Vec::as_slice) {
            Some([only]) => Some(only.clone()),
            _ => Some(folder.join(name)).filter(|exact| exact.exists()),
        }
    }
}

impl Entries {
    fn of(folder: &Path) -> Self {
        let mut entries = Self::default();
        for path in entries_of(folder) {
            if is_media(&path) {
                let stem = fold(path.file_stem().unwrap_or_default());
                entries.by_stem.entry(stem).or_default().push(path.clone());
            }
            let name = fold(path.file_name().unwrap_or_default());
            entries.by_name.entry(name).or_default().push(path);
        }
        entries
    }
}

fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn is_media(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let mut known = EXTENSIONS.split_whitespace();
    known.any(|known| extension.eq_ignore_ascii_case(known))
}

fn fold(name: &OsStr) -> String {
    let name: String = name.to_string_lossy().trim().nfc().collect();
    name.to_lowercase()
}
