//! Files that the engine asks for, such as recordings.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path};

use madang_engine::{Text, text};

use super::Folder;

impl Folder {
    /// Writes a new file inside the folder, and says where it is or why it is not.
    pub(crate) fn write_new(&self, path: &str, contents: &str) -> Text {
        match create(self, path, contents) {
            Ok(()) => text!("file-written", path = path).notice(),
            Err(cause) => text!("file-failed", path = path, cause = cause.to_string()).refusal(),
        }
    }
}

fn create(folder: &Folder, path: &str, contents: &str) -> io::Result<()> {
    if !Path::new(path)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
    {
        return Err(io::ErrorKind::InvalidFilename.into());
    }
    let path = folder.join(path);
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    File::create_new(path)?.write_all(contents.as_bytes())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::ErrorKind;

    use super::{Folder, create};

    #[test]
    fn a_file_is_new_and_stays_inside_the_folder() {
        let plugins = tempfile::tempdir().unwrap();
        let (folder, _lock) = Folder::lock(&plugins.path().join("Madang")).unwrap();
        create(&folder, "recordings/a.csv", "first").unwrap();
        assert_eq!(
            create(&folder, "recordings/a.csv", "second")
                .unwrap_err()
                .kind(),
            ErrorKind::AlreadyExists
        );
        assert_eq!(
            create(&folder, "../a.csv", "").unwrap_err().kind(),
            ErrorKind::InvalidFilename
        );
        assert_eq!(
            fs::read_to_string(folder.join("recordings/a.csv")).unwrap(),
            "first"
        );
    }
}
