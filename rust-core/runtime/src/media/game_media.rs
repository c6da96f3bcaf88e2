//! The service as one piece of a game's work sees it, on a thread that may block.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use madang_engine::{
    Address, CachedFile, Clip, Cut, Language, Media, MediaFiles, PackFile, Segment, Text, text,
};
use madang_media_server::{self as server, Cutter, MediaError, MediaFile, Stretch};

use super::{CACHE, FolderFiles, MediaService};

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

    /// Copies the bytes alone: the cache's files are private to the server's user, and a web server
    /// must read these.
    fn copy_to(&self, folder: &Path, files: &[&CachedFile]) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for file in files {
            let mut original = File::open(self.on_disk(file).path)?;
            io::copy(&mut original, &mut File::create(folder.join(&file.name))?)?;
        }
        Ok(())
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
    fn read_text(&self, file: &str) -> Result<String, Text> {
        self.files.read_text(file)
    }

    fn length(&self, file: &str) -> Result<Option<Duration>, Text> {
        self.files.length(file)
    }

    fn check(&self, segment: Segment<'_>) -> Result<Option<Text>, Text> {
        self.files.check(segment)
    }
}

impl Media for GameMedia {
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

    fn pack(&self, description: &str, cuts: &[Cut]) -> Result<PackFile, Text> {
        let sounds: Vec<_> = cuts.iter().map(|cut| self.on_disk(&cut.sound)).collect();
        let pack = self
            .files
            .attempt(CACHE, || self.cutter.pack(description, &sounds))?;
        Ok(PackFile {
            file: for_game(pack.file),
            sha1: pack.sha1,
        })
    }

    fn serve(&self, file: &CachedFile) -> Result<Address, Text> {
        let file = self.on_disk(file);
        let threads = self.service.tasks.handle();
        threads.block_on(self.service.port.serve(&file))
    }

    fn clip(&self, segment: Segment<'_>) -> Result<Clip, Text> {
        self.make_clip(segment.file, stretch_of(segment), || {
            let mut found = self.files.find_segment(segment)?;
            // Its sound will do.
            found.lost_video = None;
            Ok(found)
        })
    }

    fn export(&self, files: &[&CachedFile], folder: &str) -> Result<(), Text> {
        self.copy_to(&self.service.folder.join(folder), files)
            .map_err(|cause| text!("file-failed", path = folder, cause = cause.to_string()))
    }

    fn warn(&self, warning: &Text) {
        let catalogue = self.service.catalogue.read().clone();
        tracing::warn!("{}", catalogue.plain(warning, Language::English));
    }
}
