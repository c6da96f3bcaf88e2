//! A make-believe media service, whose folder holds a list and a file for each of its songs.

use std::time::Duration;

use madang_engine::{Address, CachedFile, Clip, Cut, Media, MediaFiles, PackFile, Segment, Text};

pub(crate) struct ListedSong {
    /// The name of its file. Only file 0 has a video.
    pub(crate) file: usize,
    pub(crate) title: &'static str,
    pub(crate) other_name: &'static str,
    pub(crate) artist: &'static str,
    pub(crate) seconds: u64,
}

pub(crate) struct FakeMedia {
    pub(crate) header: &'static str,
    pub(crate) songs: Vec<ListedSong>,
    /// The files whose headers are sound, but which cannot be cut.
    pub(crate) damaged: Vec<&'static str>,
}

fn cached(name: String) -> CachedFile {
    CachedFile { name, size: 1000 }
}

impl MediaFiles for FakeMedia {
    fn read_text(&self, file: &str) -> Result<String, Text> {
        assert_eq!(file, "quiz.csv");
        let mut list = format!("{}\n", self.header);
        for song in &self.songs {
            list += &format!(
                "{},{},{},{},{}\n",
                song.file, song.title, song.other_name, song.artist, song.seconds
            );
        }
        Ok(list)
    }

    fn length(&self, _: &str) -> Result<Option<Duration>, Text> {
        Ok(None)
    }

    fn check(&self, _: Segment<'_>) -> Result<Option<Text>, Text> {
        Ok(None)
    }
}

impl Media for FakeMedia {
    fn cut(&self, Segment { file, length, .. }: Segment<'_>) -> Result<Cut, Text> {
        if self.damaged.contains(&file) {
            return Err(Text::literal("It is damaged."));
        }
        Ok(Cut {
            sound: cached(format!("{file}.ogg")),
            sound_event: format!("madang:{file}"),
            video: (file == "0").then(|| cached(format!("{file}.mp4"))),
            length: length.unwrap(),
        })
    }

    fn pack(&self, _: &str, _: &[Cut]) -> Result<PackFile, Text> {
        Ok(PackFile {
            file: cached("pack.zip".to_owned()),
            sha1: "ab".repeat(20),
        })
    }

    fn serve(&self, file: &CachedFile) -> Result<Address, Text> {
        Ok(Address::Served {
            port: 25580,
            path: format!("/{}", file.name),
        })
    }

    fn clip(&self, segment: Segment<'_>) -> Result<Clip, Text> {
        let cut = self.cut(segment)?;
        Ok(Clip {
            address: self.serve(&cut.video.unwrap_or(cut.sound))?,
            start_ms: 0,
            end_ms: Some(cut.length.as_millis() as u64),
        })
    }

    fn export(&self, _: &[&CachedFile], _: &str) -> Result<(), Text> {
        Ok(())
    }

    fn warn(&self, _: &Text) {}
}
