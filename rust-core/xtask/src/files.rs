//! File operations whose errors name the file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Makes an empty folder, in place of any that is there.
pub(crate) fn fresh_folder(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)
            .with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// Returns the copy.
pub(crate) fn copy_into(folder: &Path, file: &Path) -> Result<PathBuf> {
    let target = folder.join(file.file_name().context("a folder cannot be copied")?);
    copy(file, &target)?;
    Ok(target)
}

/// Makes the folder of `target`, if need be.
pub(crate) fn copy(file: &Path, target: &Path) -> Result<()> {
    let folder = target.parent().context("a copy needs a name")?;
    fs::create_dir_all(folder)
        .and_then(|()| fs::copy(file, target))
        .with_context(|| format!("cannot copy {} into {}", file.display(), folder.display()))?;
    Ok(())
}

pub(crate) fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

pub(crate) fn read_text(file: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(file)?).into_owned())
}

pub(crate) fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(file, contents).with_context(|| format!("cannot write {}", file.display()))
}

/// The files and symbolic links under a folder, at any depth, in order.
pub(crate) fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            files.extend(under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
