//! The folder of files that the owner puts on the web, for want of a port to serve them on.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use crate::{CachedFile, Pack, pack};

/// The folder. It is also the record of what has been exported.
pub struct Export(PathBuf);

impl Export {
    /// The folder need not exist.
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// Copies the bytes alone: the cache's files are private to the server's user, and a web server
    /// must read these.
    ///
    /// # Errors
    /// The file cannot be read or written.
    pub fn add(&self, file: &CachedFile) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut original = File::open(&file.path)?;
        io::copy(&mut original, &mut File::create(self.0.join(&file.name))?)?;
        Ok(())
    }

    /// Deletes what earlier exports left. A file of the owner's own stays.
    ///
    /// # Errors
    /// One cannot be deleted.
    pub fn keep_only(&self, names: &HashSet<String>) -> io::Result<()> {
        for name in self.names() {
            if !names.contains(&name) {
                fs::remove_file(self.0.join(name))?;
            }
        }
        Ok(())
    }

    /// Each sound event that has been exported, and the name of the newest pack that holds it.
    pub fn packs_by_event(&self) -> BTreeMap<String, String> {
        let mut packs = self.names();
        packs.retain(|name| name.ends_with(".zip"));
        packs.sort_by_cached_key(|name| self.0.join(name).metadata().ok()?.modified().ok());
        let mut found = BTreeMap::new();
        for name in packs {
            for event in pack::events_in(&self.0.join(&name)).unwrap_or_default() {
                found.insert(event, name.clone());
            }
        }
        found
    }

    /// One of those packs.
    ///
    /// # Errors
    /// It cannot be read.
    pub fn pack(&self, name: &str) -> io::Result<Pack> {
        let path = self.0.join(name);
        Ok(Pack {
            sha1: pack::sha1(&path)?,
            file: CachedFile {
                name: name.to_owned(),
                size: path.metadata()?.len(),
                path,
            },
        })
    }

    /// Those that a [`CachedFile`] could have.
    fn names(&self) -> Vec<String> {
        let is_ours = |name: &String| {
            name.split_once('.').is_some_and(|(stem, extension)| {
                let is_hash = stem.len() == 32 && stem.bytes().all(|it| it.is_ascii_hexdigit());
                is_hash && ["zip", "ogg", "mp4"].contains(&extension)
            })
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(is_ours).collect()
    }
}
