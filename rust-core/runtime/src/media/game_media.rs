//! The service as one piece of a game's work sees it, on a thread that may block.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use madang_engine::{
    Address, CachedFile, Clip, Cut, Language, Media, MediaFiles, Pack, PackFile, Segment, Text,
    text,
};
use madang_media_server::{self as server, Cutter, MediaError, MediaFile, Stretch};
use madang_text_files::append;

use super::{CACHE, EXPORT, FolderFiles, MediaService};
use crate::folder::replace;

pub(super) struct GameMedia {
    service: Arc<MediaService>,
    files: FolderFiles,
    cutter: Arc<Cutter>,
}

impl GameMedia {
    pub(super) fn new(
        service: Arc<MediaService>,
        folder: &'static str,
        cutter: Arc<Cutter>,
    ) -> Self {
        Self {
            files: FolderFiles::new(service.folder.join(folder), folder),
            service,
            cutter,
        }
    }

    /// All of a file. One that would lose its pictures is refused.
    pub(super) fn whole_clip(&self, file: &str) -> Result<Clip, Text> {
        self.make_clip(file, Stretch::WHOLE, || self.files.find(file))
    }

    fn make_clip(
        &self,
        file: &str,
        stretch: Stretch,
        find: impl FnOnce() -> Result<MediaFile, MediaError>,
    ) -> Result<Clip, Text> {
        let (made, length) = self
            .files
            .attempt(file, || self.cutter.clip(&find()?, stretch))?;
        Ok(Clip {
            address: self.serve(&for_game(made))?,
            start_ms: 0,
            end_ms: length.map(|length| length.as_millis() as u64),
        })
    }

    fn on_disk(&self, file: &CachedFile) -> server::CachedFile {
        server::CachedFile {
            name: file.name.clone(),
            path: self.service.folder.join(CACHE).join(&file.name),
            size: file.size,
        }
    }

    fn sounds_of(&self, cuts: &[&Cut]) -> Vec<server::CachedFile> {
        cuts.iter().map(|cut| self.on_disk(&cut.sound)).collect()
    }

    fn offer(&self, file: &server::CachedFile) -> Result<Address, Text> {
        // The owner may delete the cache at any time.
        self.files.attempt(CACHE, || Ok(file.path.metadata()?))?;
        let threads = self.service.tasks.handle();
        threads.block_on(self.service.port.serve(file))
    }

    fn write_export(&self, description: &str, groups: &[Vec<&Cut>]) -> Result<(), MediaError> {
        let export = self.service.export();
        let mut names = HashSet::new();
        for cuts in groups {
            let pack = self.cutter.pack(description, &self.sounds_of(cuts))?.file;
            export.add(&pack)?;
            fs::remove_file(&pack.path)?;
            names.insert(pack.name);
            for file in cuts
                .iter()
                .flat_map(|it| it.video.iter().chain([&it.sound]))
            {
                export.add(&self.on_disk(file))?;
                names.insert(file.name.clone());
            }
        }
        Ok(export.keep_only(&names)?)
    }
}

/// A game is not told where files are.
fn for_game(file: server::CachedFile) -> CachedFile {
    CachedFile {
        name: file.name,
        size: file.size,
    }
}

fn stretch_of(segment: Segment<'_>) -> Stretch {
    Stretch {
        start: segment.start,
        length: segment.length,
    }
}

impl MediaFiles for GameMedia {
    fn read_text(&self, file: &str) -> Result<Option<String>, Text> {
        self.files.read_text(file)
    }

    fn list(&self, most: usize) -> Vec<String> {
        self.files.list(most)
    }

    fn spelling_of(&self, file: &str) -> Result<String, Text> {
        self.files.spelling_of(file)
    }

    fn tags(&self, file: &str) -> (Option<String>, Option<String>) {
        self.files.tags(file)
    }

    fn length(&self, file: &str) -> Result<Option<Duration>, Text> {
        self.files.length(file)
    }

    fn check(&self, segment: Segment<'_>) -> Result<Option<Text>, Text> {
        self.files.check(segment)
    }
}

impl Media for GameMedia {
    fn lively_start(&self, file: &str, length: Duration) -> Result<Duration, Text> {
        let starts = &self.service.starts;
        self.files
            .attempt(file, || starts.lively(&self.files.find(file)?, length))
    }

    fn first_sound(&self, file: &str, from: Duration) -> Result<Duration, Text> {
        self.files
            .attempt(file, || Ok(self.files.find(file)?.first_sound(from)))
    }

    fn cut(&self, segment: Segment<'_>) -> Result<Cut, Text> {
        let cut = self.files.attempt(segment.file, || {
            let found = self.files.find_segment(segment)?;
            self.cutter.cut(&found, stretch_of(segment))
        })?;
        Ok(Cut {
            sound_event: cut.event(),
            sound: for_game(cut.sound),
            video: cut.video.map(for_game),
            length: cut.length,
        })
    }

    fn pack(&self, description: &str, cuts: &[&Cut]) -> Result<PackFile, Text> {
        let packs = &self.service.packs;
        let fresh = self
            .files
            .attempt(CACHE, || packs.make(description, &self.sounds_of(cuts)))?;
        Ok(PackFile {
            file: for_game(fresh.pack.file.clone()),
            sha1: fresh.pack.sha1.clone(),
            sound_events: fresh.events.clone(),
            lease: fresh,
        })
    }

    fn serve(&self, file: &CachedFile) -> Result<Address, Text> {
        self.offer(&self.on_disk(file))
    }

    fn serve_renamed(&self, file: &CachedFile) -> Result<Address, Text> {
        self.offer(&self.on_disk(file).renamed())
    }

    fn clip(&self, segment: Segment<'_>) -> Result<Clip, Text> {
        self.make_clip(segment.file, stretch_of(segment), || {
            let mut found = self.files.find_segment(segment)?;
            // Its sound will do.
            found.lost_video = None;
            Ok(found)
        })
    }

    fn export(&self, description: &str, groups: &[Vec<&Cut>]) -> Result<&'static str, Text> {
        match self.write_export(description, groups) {
            Ok(()) => Ok(EXPORT),
            Err(cause) => Err(text!(
                "file-failed",
                path = EXPORT,
                cause = cause.to_string()
            )),
        }
    }

    fn exported(&self) -> BTreeMap<String, String> {
        self.service.exported()
    }

    fn exported_pack(&self, name: &str) -> Result<Pack, Text> {
        let export = self.service.export();
        let pack = self.files.attempt(EXPORT, || Ok(export.pack(name)?))?;
        Ok(Pack {
            // The address may lead back to the port.
            address: self.offer(&pack.file)?,
            sha1: pack.sha1,
        })
    }

    fn append_text(&self, file: &str, lines: &str) -> Result<(), Text> {
        self.files.change(file, |path| {
            let bytes = append(&fs::read(path)?, lines).map_err(io::Error::other)?;
            replace(&path.canonicalize()?, &bytes)
        })
    }

    fn write_text(&self, file: &str, text: &str) -> Result<(), Text> {
        self.files
            .change(file, |path| replace(path, text.as_bytes()))
    }

    fn warn(&self, warning: &Text) {
        let catalogue = self.service.catalogue.read().clone();
        tracing::warn!("{}", catalogue.plain(warning, Language::English));
    }
}
