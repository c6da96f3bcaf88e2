//! Packs whose sounds have names that were never used before, so that nothing can be learnt from
//! one for the next.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::time::SystemTime;

use parking_lot::Mutex;

use crate::cache::{Cache, fresh_stem};
use crate::pack::{self, NAMESPACE};
use crate::{CachedFile, MediaError, Pack};

/// Makes such packs in the cache, and deletes those that are no longer held.
pub struct FreshPacks {
    folder: PathBuf,
    cache: Cache,
    /// Any pack from before this was left by an earlier run.
    created: SystemTime,
    made: Mutex<Vec<(PathBuf, Weak<FreshPack>)>>,
}

/// A pack that stays on the disk for as long as it is held.
#[derive(Debug)]
pub struct FreshPack {
    /// The pack.
    pub pack: Pack,
    /// The sound event of each sound, in the order in which they were given.
    pub events: Vec<String>,
}

impl FreshPacks {
    /// It touches no file until it is asked for a pack.
    pub fn new(cache: PathBuf) -> Self {
        Self {
            cache: Cache::new(cache.clone()),
            folder: cache,
            created: SystemTime::now(),
            made: Mutex::default(),
        }
    }

    /// A pack of these sounds. One that is given twice is in it twice, under two names.
    ///
    /// # Errors
    /// It cannot be written.
    pub fn make(
        &self,
        description: &str,
        sounds: &[CachedFile],
    ) -> Result<Arc<FreshPack>, MediaError> {
        let mut made = self.made.lock();
        if made.is_empty() {
            self.delete_leftovers();
        }
        let names: Vec<_> = sounds.iter().map(|_| fresh_stem()).collect();
        let named = names.iter().zip(sounds);
        let named = named.map(|(name, sound)| (name.as_str(), &*sound.path));
        let fresh = Arc::new(FreshPack {
            pack: pack::build_named(&self.cache, description, &named.collect())?,
            events: names.iter().map(|it| format!("{NAMESPACE}:{it}")).collect(),
        });
        for (path, _) in made.extract_if(.., |(_, held)| held.strong_count() == 0) {
            fs::remove_file(path).ok();
        }
        made.push((fresh.pack.file.path.clone(), Arc::downgrade(&fresh)));
        self.cache.sweep();
        Ok(fresh)
    }

    fn delete_leftovers(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let modified = entry.metadata().and_then(|file| file.modified());
            if entry.path().extension().is_some_and(|it| it == "zip")
                && modified.is_ok_and(|time| time < self.created)
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

impl CachedFile {
    /// The same file, to be served under a name that was never used before.
    pub fn renamed(self) -> Self {
        let extension = self.name.rsplit('.').next().unwrap_or_default();
        Self {
            name: format!("{}.{extension}", fresh_stem()),
            ..self
        }
    }
}
