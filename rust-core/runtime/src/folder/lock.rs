//! Keeps a second Madang out of a data folder. It would take the first one's deafens for those of a
//! crashed run, and lift them.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

/// Held for as long as it lives. The system releases it if the process dies.
pub(crate) struct FolderLock(File);

impl FolderLock {
    /// `None` if someone else holds it.
    pub(super) fn take(folder: &Path) -> io::Result<Option<Self>> {
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join("madang.lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        // Closing alone is not enough while a child process that is just starting shares the file.
        self.0.unlock().ok();
    }
}
