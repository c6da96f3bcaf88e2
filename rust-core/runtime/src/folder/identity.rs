//! Which server this is, among those that share a database.
//!
//! The id must outlive a crash, so it is in a file. But owners make their second server by copying the first one's
//! folder, and then the two must differ. So the file also notes what a copy does not keep: its own path, inode and time
//! of birth.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::SystemTime;

/// The id in `path`, or a new one if that file is missing or is a copy.
pub(super) fn of_server(path: &Path) -> io::Result<String> {
    // Opened for writing first: a file from a container's image only then becomes this container's own.
    let mut file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    let original = fingerprint(&fs::canonicalize(path)?, &file.metadata()?);
    let mut bytes = Vec::new();
    (&file).take(1 << 16).read_to_end(&mut bytes)?;
    if let Some((id, noted)) = String::from_utf8_lossy(&bytes).split_once('\n')
        && noted == original
        && id.len() == 32
    {
        return Ok(id.to_owned());
    }
    let id = format!("{:032x}", rand::random::<u128>());
    file.set_len(0)?;
    file.rewind()?;
    write!(file, "{id}\n{original}")?;
    file.sync_all()?;
    Ok(id)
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
        let id = of_server(&first).unwrap();
        fs::copy(&first, &second).unwrap();
        fs::copy(&first, &third).unwrap();
        assert_eq!(of_server(&first).unwrap(), id);
        assert_ne!(of_server(&second).unwrap(), id);

        // As on another machine, where the copy has the very same path.
        fs::rename(&third, &first).unwrap();
        assert_ne!(of_server(&first).unwrap(), id);
    }
}
