//! Which server this is, among those that share a database.
//!
//! The id must outlive a crash, so it is in a file. But owners make their second server by copying
//! the first one's folder, and then the two must differ. So the file also notes what a copy does
//! not keep: its own path, inode and time of birth.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::SystemTime;

/// The file's last line, unless the server is the first of its family.
const FAMILY: &str = "family ";

#[derive(Debug, PartialEq)]
pub(super) struct Identity {
    pub(super) id: String,
    /// The id of the folder that this one descends from, through any number of copies and moves.
    pub(super) family: String,
}

/// The identity in `path`, or a new one if that file is missing or is a copy.
pub(super) fn of_server(path: &Path) -> io::Result<Identity> {
    // Opened for writing first: a file from a container's image only then becomes this container's
    // own.
    let mut file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    let original = fingerprint(&fs::canonicalize(path)?, &file.metadata()?);
    let mut bytes = Vec::new();
    (&file).take(1 << 16).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let is_id = |id: &&str| id.len() == 32;
    let old_id = text.lines().next().filter(is_id);
    let old_family = text.lines().find_map(|line| line.strip_prefix(FAMILY));
    let family = old_family.filter(is_id).or(old_id);

    let is_original = text
        .split_once('\n')
        .is_some_and(|(_, noted)| noted.starts_with(&original));
    let id = match old_id {
        Some(id) if is_original => id.to_owned(),
        _ => {
            let id = format!("{:032x}", rand::random::<u128>());
            let family = family.map(|family| format!("{FAMILY}{family}\n"));
            file.set_len(0)?;
            file.rewind()?;
            write!(file, "{id}\n{original}{}", family.unwrap_or_default())?;
            file.sync_all()?;
            id
        }
    };
    let family = family.unwrap_or(&id).to_owned();
    Ok(Identity { id, family })
}

fn fingerprint(path: &Path, metadata: &Metadata) -> String {
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(metadata);
    #[cfg(not(unix))]
    let inode = 0;
    let born = metadata
        .created()
        .ok()
        .and_then(|born| born.duration_since(SystemTime::UNIX_EPOCH).ok());
    format!(
        "{inode} {} {}\n",
        born.unwrap_or_default().as_nanos(),
        path.display()
    )
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::of_server;

    #[test]
    fn a_restart_keeps_the_id_and_a_copy_gets_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, third] =
            ["first", "second", "third"].map(|name| folder.path().join(name));
        let original = of_server(&first).unwrap();
        assert_eq!(fs::read_to_string(&first).unwrap().lines().count(), 2);
        assert_eq!(of_server(&first).unwrap(), original);

        fs::copy(&first, &second).unwrap();
        let copy = of_server(&second).unwrap();
        assert_ne!(copy.id, original.id);
        assert_eq!(copy.family, original.id);
        assert_eq!(of_server(&second).unwrap(), copy);

        // As on another machine, where a copy of the copy has the very same path.
        fs::copy(&second, &third).unwrap();
        fs::rename(&third, &second).unwrap();
        let restored = of_server(&second).unwrap();
        assert_ne!(restored.id, copy.id);
        assert_eq!(restored.family, original.id);
    }
}
