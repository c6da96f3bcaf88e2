//! A make-believe media service, whose folder holds a list and a file for each of its songs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use madang_engine::{
    Address, CachedFile, Clip, Cut, Media, MediaFiles, Pack, PackFile, Segment, Text,
};

pub(crate) struct ListedSong {
    /// The name of its file. Only file 0 has a video.
    pub(crate) file: usize,
    pub(crate) title: &'static str,
    pub(crate) other_name: &'static str,
    pub(crate) artist: &'static str,
    pub(crate) seconds: u64,
}

#[derive(Default)]
pub(crate) struct FakeMedia {
    pub(crate) header: &'static str,
    pub(crate) songs: Vec<ListedSong>,
    /// The files whose headers are sound, but which cannot be cut.
    pub(crate) damaged: Vec<&'static str>,
    /// Files that no row names.
    pub(crate) unlisted: Vec<String>,
    /// Every segment that was cut: its file, and its start and length in seconds.
    pub(crate) cuts: RefCell<Vec<(String, u64, u64)>>,
    /// The bytes of sound in each pack that was made.
    pub(crate) packs: RefCell<Vec<u64>>,
    /// The same for the last export.
    pub(crate) exported_packs: RefCell<Vec<u64>>,
    pub(crate) exported: RefCell<BTreeMap<String, String>>,
}

/// In seconds, in every file.
pub(crate) const FIRST_SOUND: u64 = 2;
pub(crate) const LIVELY: u64 = 45;
const BYTES_IN_A_SECOND: u64 = 13_000;

fn size_of(cuts: &[&Cut]) -> u64 {
    cuts.iter().map(|cut| cut.sound.size).sum()
}

fn served(name: &str) -> Address {
    Address::Served {
        port: 25580,
        path: format!("/{name}"),
    }
}

impl MediaFiles for FakeMedia {
    fn read_text(&self, file: &str) -> Result<Option<String>, Text> {
        assert_eq!(file, "quiz.csv");
        let mut list = format!("{}\n", self.header);
        for song in &self.songs {
            list += &format!(
                "{},{},{},{},{}\n",
                song.file, song.title, song.other_name, song.artist, song.seconds
            );
        }
        Ok(Some(list))
    }

    fn list(&self, _: usize) -> Vec<String> {
        self.unlisted.clone()
    }

    fn spelling_of(&self, file: &str) -> Result<String, Text> {
        let is_listed = file.parse::<usize>().is_ok();
        let exists = is_listed || self.unlisted.iter().any(|it| it == file);
        exists.then(|| file.to_owned()).ok_or_else(Text::default)
    }

    fn tags(&self, _: &str) -> (Option<String>, Option<String>) {
        (None, None)
    }

    fn length(&self, _: &str) -> Result<Option<Duration>, Text> {
        Ok(None)
    }

    fn check(&self, _: Segment<'_>) -> Result<Option<Text>, Text> {
        Ok(None)
    }
}

impl Media for FakeMedia {
    fn lively_start(&self, _: &str, _: Duration) -> Result<Duration, Text> {
        Ok(Duration::from_secs(LIVELY))
    }

    fn first_sound(&self, _: &str, from: Duration) -> Result<Duration, Text> {
        Ok(from.max(Duration::from_secs(FIRST_SOUND)))
    }

    /// A sound event ends with the name of its file.
    fn cut(
        &self,
        Segment {
            file,
            start,
            length,
        }: Segment<'_>,
    ) -> Result<Cut, Text> {
        if self.damaged.contains(&file) {
            return Err(Text::literal("It is damaged."));
        }
        let [start, seconds] = [start, length.unwrap()].map(|time| time.as_secs());
        self.cuts
            .borrow_mut()
            .push((file.to_owned(), start, seconds));
        let cached = |extension| CachedFile {
            name: format!("{file}.{extension}"),
            size: seconds * BYTES_IN_A_SECOND,
        };
        Ok(Cut {
            sound: cached("ogg"),
            sound_event: format!("madang:{start}+{seconds}:{file}"),
            video: (file == "0").then(|| cached("mp4")),
            length: length.unwrap(),
        })
    }

    fn pack(&self, _: &str, cuts: &[&Cut]) -> Result<PackFile, Text> {
        let mut packs = self.packs.borrow_mut();
        packs.push(size_of(cuts));
        let number = packs.len();
        let event = |(index, cut): (usize, &&Cut)| format!("{number}.{index}.{}", cut.sound_event);
        Ok(PackFile {
            file: CachedFile {
                name: "pack.zip".to_owned(),
                size: size_of(cuts),
            },
            sha1: format!("{number:04}").repeat(10),
            sound_events: cuts.iter().enumerate().map(event).collect(),
            lease: Arc::new(()),
        })
    }

    fn serve(&self, file: &CachedFile) -> Result<Address, Text> {
        Ok(served(&file.name))
    }

    fn serve_renamed(&self, file: &CachedFile) -> Result<Address, Text> {
        self.serve(file)
    }

    fn clip(&self, segment: Segment<'_>) -> Result<Clip, Text> {
        let cut = self.cut(segment)?;
        Ok(Clip {
            address: self.serve(&cut.video.unwrap_or(cut.sound))?,
            start_ms: 0,
            end_ms: Some(cut.length.as_millis() as u64),
        })
    }

    fn export(&self, _: &str, groups: &[Vec<&Cut>]) -> Result<&'static str, Text> {
        let mut exported = BTreeMap::new();
        for (number, cuts) in groups.iter().enumerate() {
            for cut in cuts {
                exported.insert(cut.sound_event.clone(), format!("e{number:03}"));
            }
        }
        self.exported.replace(exported);
        let sizes = groups.iter().map(|cuts| size_of(cuts));
        self.exported_packs.replace(sizes.collect());
        Ok("export")
    }

    fn exported(&self) -> BTreeMap<String, String> {
        self.exported.borrow().clone()
    }

    fn exported_pack(&self, name: &str) -> Result<Pack, Text> {
        Ok(Pack {
            address: served(name),
            sha1: name.repeat(10),
        })
    }

    fn append_text(&self, _: &str, _: &str) -> Result<(), Text> {
        Err(Text::literal("The folder cannot be written."))
    }

    fn write_text(&self, file: &str, text: &str) -> Result<(), Text> {
        self.append_text(file, text)
    }

    fn warn(&self, _: &Text) {}
}
