//! The data folder, and the ways in which its files are written.

mod identity;
mod lock;
mod new_file;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) use lock::FolderLock;
use madang_store::{Location, MySqlUrl, Store};

use crate::start_error::StartError;

/// This server's id in `madang.db`. The file is its alone, so the debts there are ours wherever the
/// folder is moved.
pub(crate) const LOCAL_SERVER: &str = "local";

/// Madang's own folder.
#[derive(Clone)]
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// Makes the folder if it is missing, and keeps every other Madang out of it.
    pub(crate) fn lock(path: &Path) -> Result<(Self, FolderLock), StartError> {
        let folder = Self(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        match fs::create_dir_all(&folder.0).and_then(|()| FolderLock::take(&folder.0)) {
            Ok(Some(lock)) => Ok((folder, lock)),
            Ok(None) => Err(StartError(format!(
                "Another Madang is using {}. Stop that server first, or give this one a folder of \
                 its own.",
                folder.0.display()
            ))),
            Err(cause) => Err(folder.unwritable(&cause)),
        }
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(crate) fn database_file(&self) -> PathBuf {
        self.join("madang.db")
    }

    /// Where the other plugins' folders are.
    pub(crate) fn parent(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }

    /// This server's way into the database at `url`, or with none into its own file.
    pub(crate) fn store(&self, url: Option<MySqlUrl>) -> Result<Store, StartError> {
        let Some(url) = url else {
            let location = Location::File(self.database_file());
            return Ok(Store::new(location, LOCAL_SERVER));
        };
        let identity = identity::of_server(&self.join("server-id"))
            .map_err(|cause| self.unwritable(&cause))?;
        Ok(Store::new(Location::MySql(url), &identity.id).in_family(&identity.family))
    }

    pub(crate) fn unwritable(&self, cause: &io::Error) -> StartError {
        let folder = self.0.display();
        StartError(format!(
            "Cannot write to {folder}: {cause}. Make it a folder that the server's user may write to."
        ))
    }
}

/// Writes a file so that a crash leaves either the old one or the new.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Opened by us, since `tempfile` would make it readable by the server's user alone.
    let mut draft = tempfile::Builder::new()
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(path), |name| {
            fs::File::create_new(name)
        })?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path().persist(path)?)
}
