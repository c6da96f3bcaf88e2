//! The folder of files that were made. Any of it may be deleted, and is then made again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use sha1::{Digest, Sha1};
use tempfile::TempPath;

use crate::MediaError;

/// Part of every name, so that a change in how files are made has them made again.
const FORMAT: &str = "1";
const KEY_FILE: &str = "key";
/// Clips that were cut before this file was made may be too short, or hold what an edit took out.
/// They are made again under the same names, which an export on a web host goes by.
const CHECKED_FILE: &str = "cuts-2";
const KEPT_UNUSED: Duration = Duration::from_secs(60 * 24 * 60 * 60);
/// In bytes. Beyond it the files that have gone unused the longest are deleted, but none that may
/// be playing.
const BUDGET: u64 = 4 << 30;
const MAY_BE_PLAYING: Duration = Duration::from_secs(6 * 60 * 60);

/// A file that may be given to anyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CachedFile {
    /// Thirty-two hex digits that tell nothing and cannot be guessed, and an extension.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
    /// In bytes.
    pub size: u64,
}

pub(crate) struct Cache {
    folder: PathBuf,
    stopping: AtomicBool,
}

impl Cache {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            stopping: AtomicBool::new(false),
        }
    }

    pub(crate) fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
    }

    /// Long work asks this as it goes.
    pub(crate) fn check_running(&self) -> io::Result<()> {
        if self.stopping.load(Ordering::Relaxed) {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    }

    /// The name, less its extension, of whatever is made from `recipe`. Without the key, knowing a
    /// song tells nothing of its name.
    pub(crate) fn stem(&self, recipe: &str) -> io::Result<String> {
        self.drop_old_cuts()?;
        let path = self.folder.join(KEY_FILE);
        if !path.try_exists()? {
            let draft = self.draft()?;
            fs::write(&draft, hex(&rand::random::<[u8; 32]>()))?;
            // If another thread got there first, its key stands.
            draft.persist_noclobber(&path).ok();
        }
        let hash = Sha1::new()
            .chain_update(fs::read(path)?)
            .chain_update(FORMAT)
            .chain_update(recipe)
            .finalize();
        Ok(hex(&hash[..16]))
    }

    fn drop_old_cuts(&self) -> io::Result<()> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let checked = self.folder.join(CHECKED_FILE);
        if checked.try_exists()? {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if path
                .extension()
                .is_some_and(|it| it == "ogg" || it == "mp4")
            {
                fs::remove_file(path)?;
            }
        }
        fs::write(checked, "")
    }

    /// The file of that name, if it has been made.
    pub(crate) fn get(&self, name: String) -> Option<CachedFile> {
        let path = self.folder.join(&name);
        let file = File::options().append(true).open(&path).ok()?;
        file.set_modified(SystemTime::now()).ok();
        Some(CachedFile {
            name,
            path,
            size: file.metadata().ok()?.len(),
        })
    }

    /// The file of that name, which `write` makes if it is not there. A crash leaves all of it or
    /// none.
    pub(crate) fn make(
        &self,
        name: String,
        write: impl FnOnce(&Path) -> Result<(), MediaError>,
    ) -> Result<CachedFile, MediaError> {
        if let Some(made) = self.get(name.clone()) {
            return Ok(made);
        }
        self.check_running()?;
        let draft = self.draft()?;
        let path = self.folder.join(&name);
        write(&draft)?;
        File::options().append(true).open(&draft)?.sync_all()?;
        draft.persist(&path).map_err(io::Error::from)?;
        Ok(CachedFile {
            name,
            size: path.metadata()?.len(),
            path,
        })
    }

    /// A file that is deleted when it is dropped.
    pub(crate) fn draft(&self) -> io::Result<TempPath> {
        fs::create_dir_all(&self.folder)?;
        Ok(tempfile::Builder::new()
            .prefix("draft-")
            .tempfile_in(&self.folder)?
            .into_temp_path())
    }

    /// Deletes what has long gone unused. A pack is for one evening, so those go after a day.
    pub(crate) fn sweep(&self) {
        self.sweep_to(BUDGET);
    }

    fn sweep_to(&self, budget: u64) {
        let describe = |entry: fs::DirEntry| {
            let file = entry.metadata().ok()?;
            let name = entry.file_name().into_string().ok()?;
            Some((
                file.modified().ok()?.elapsed().unwrap_or_default(),
                file.len(),
                name,
            ))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(describe)
            .filter(|(.., name)| name != KEY_FILE && name != CHECKED_FILE)
            .collect();
        files.sort_unstable();
        let mut total = 0;
        for (age, size, name) in files {
            let kept = if name.ends_with(".zip") || name.starts_with("draft-") {
                KEPT_UNUSED / 60
            } else {
                KEPT_UNUSED
            };
            if age > kept || (total + size > budget && age > MAY_BE_PLAYING) {
                fs::remove_file(self.folder.join(name)).ok();
            } else {
                total += size;
            }
        }
    }
}

/// Like a [`Cache::stem`], but of nothing.
pub(crate) fn fresh_stem() -> String {
    hex(&rand::random::<[u8; 16]>())
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::{Cache, Duration, File, SystemTime, fs};

    #[test]
    fn an_earlier_versions_cuts_go_once_and_their_names_stay() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned());
        let name = cache.stem("a song").unwrap() + ".ogg";
        fs::remove_file(folder.path().join(super::CHECKED_FILE)).unwrap();

        for is_kept in [false, true] {
            fs::write(folder.path().join(&name), "sound").unwrap();
            assert_eq!(cache.stem("a song").unwrap() + ".ogg", name);
            assert_eq!(cache.get(name.clone()).is_some(), is_kept);
        }
    }

    #[test]
    fn the_least_used_files_go_when_the_budget_is_spent() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("key", 99),
            ("playing.mp4", 1),
            ("recent.mp4", 24),
            ("old.mp4", 48),
        ]
        .map(|(name, hours)| {
            let path = folder.path().join(name);
            fs::write(&path, [0; 10]).unwrap();
            let used = SystemTime::now() - Duration::from_secs(hours * 3600);
            File::options()
                .append(true)
                .open(&path)
                .unwrap()
                .set_modified(used)
                .unwrap();
            path
        });
        for (budget, left) in [
            (30, [true; 4]),
            (20, [true, true, true, false]),
            (0, [true, true, false, false]),
        ] {
            Cache::new(folder.path().to_owned()).sweep_to(budget);
            assert_eq!(files.each_ref().map(|path| path.exists()), left);
        }
    }
}
