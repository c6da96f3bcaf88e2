//! The owner's data files for a game, such as `director/*.toml`.

use std::path::Path;
use std::{fs, io};

use madang_engine::{Content, ContentFile, MediaLibrary, Text, text};
use madang_text_files::read_text;

use super::error::{at, unreadable};
use crate::folder::{Folder, replace};

/// Makes the game's folder, with an example in it, unless it is there.
pub(super) fn write_example(data: &Folder, content: &Content) -> io::Result<()> {
    let folder = data.join(content.folder);
    if !folder.try_exists()? {
        fs::create_dir(&folder)?;
        replace(
            &folder.join(format!("example.{}.txt", content.extension)),
            content.example.as_bytes(),
        )?;
    }
    Ok(())
}

/// Writes those of a library's first files that are missing.
pub(super) fn write_first_files(data: &Folder, library: &dyn MediaLibrary) -> io::Result<()> {
    let folder = data.join(library.folder());
    for (name, text) in library.first_files() {
        let path = folder.join(name);
        if !path.try_exists()? {
            fs::create_dir_all(&folder)?;
            replace(&path, text.as_bytes())?;
        }
    }
    Ok(())
}

/// The files in the game's folder, in order of name.
pub(super) fn files(data: &Folder, content: &Content) -> Result<Vec<ContentFile>, Text> {
    let folder = data.join(content.folder);
    let paths =
        fs::read_dir(&folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = match paths {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        paths => paths.map_err(|cause| {
            let cause = format!("cannot read it: {cause}");
            at(&folder, None, text!("config-unreadable", cause = cause))
        })?,
    };
    // macOS leaves a hidden `._name` beside each file that it copies.
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    paths.retain(|path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case(content.extension))
            && !is_hidden(path)
    });
    paths.sort();
    let read = |path: &Path| {
        let text = read_text(path, 4).map_err(|error| unreadable(path, &error))?;
        Ok(ContentFile {
            name: path.display().to_string(),
            text,
        })
    };
    paths.iter().map(|path| read(path)).collect()
}
