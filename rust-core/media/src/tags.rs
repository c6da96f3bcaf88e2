//! What a file calls itself.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use id3::TagLike;
use symphonia::core::meta::{StandardTag, Tag};

use crate::mp4::Movie;
use crate::probe::is_mp4;
use crate::riff::Chunks;
use crate::sound::demuxer;
use crate::{Bytes, matroska};

/// In bytes. A longer text in an ID3v1 tag is cut, even in the middle of a letter.
const ID3V1_FIELD: usize = 30;

/// A file's title and artist. Each is one trimmed line, and never empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// The song's name.
    pub title: Option<String>,
    /// Who performs it. Several are joined by `, `.
    pub artist: Option<String>,
}

/// Reads ID3 tags, Vorbis comments, and the tags of MP4, Matroska and WAV, from a file's headers
/// alone. A file that is damaged or of another kind has none.
pub fn tags(mut bytes: impl Bytes) -> Tags {
    if is_mp4(&mut bytes) == Ok(true) {
        return mp4(&mut bytes).unwrap_or_default();
    }
    let mut tags = id3v2(&mut bytes).unwrap_or_default();
    if tags.title.is_some() && tags.artist.is_some() {
        return tags;
    }
    let oldest = id3v1(&mut bytes);
    let segment_title = matroska::title(&mut bytes);
    if let Some(info) = wav(&mut bytes) {
        tags = tags.or(info);
    } else if tags == Tags::default() {
        // Only then: Symphonia would read the ID3v2 tag again, and take CP949 for Latin-1.
        tags = container(bytes).unwrap_or_default();
    }
    tags.or(Tags::new(segment_title, None))
        .or(oldest.unwrap_or_default())
}

impl Tags {
    fn new(title: Option<String>, artist: Option<String>) -> Self {
        Self {
            title: title.as_deref().and_then(tidy),
            artist: artist.as_deref().and_then(tidy),
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            artist: self.artist.or(other.artist),
        }
    }
}

/// A NUL separates the values of one tag. Text that was not decoded is worse than none, since a
/// file's name can stand in for none.
fn tidy(text: &str) -> Option<String> {
    let is_gap =
        |letter: char| letter.is_whitespace() || letter.is_control() || letter == '\u{FEFF}';
    let mut values = Vec::new();
    for value in text.split('\0') {
        let words: Vec<_> = value.split(is_gap).filter(|it| !it.is_empty()).collect();
        if !words.is_empty() {
            values.push(words.join(" "));
        }
    }
    let is_usable = !values.is_empty() && !text.contains(char::REPLACEMENT_CHARACTER);
    is_usable.then(|| values.join(", "))
}

fn mp4(bytes: &mut impl Bytes) -> Option<Tags> {
    let movie = Movie::read(bytes).ok()?;
    let text = |name| Some(String::from_utf8_lossy(movie.tag(name)?).into_owned());
    Some(Tags::new(text(b"\xA9nam"), text(b"\xA9ART")))
}

fn id3v2(bytes: &mut impl Bytes) -> Option<Tags> {
    bytes.rewind().ok()?;
    let tag = id3::partial_tag_ok(id3::Tag::read_from2(bytes)).ok()?;
    Some(decode_legacy(
        [tag.title(), tag.artist()].map(|text| text.unwrap_or_default().to_owned()),
    ))
}

fn id3v1(bytes: &mut impl Bytes) -> Option<Tags> {
    let tag = id3::v1::Tag::read_from(bytes).ok()?;
    let mut fields = [tag.title, tag.artist];
    for field in &mut fields {
        let last_run = field.chars().rev().take_while(|it| !it.is_ascii()).count();
        if field.chars().count() == ID3V1_FIELD && last_run % 2 == 1 {
            field.pop();
        }
    }
    Some(decode_legacy(fields))
}

fn wav(bytes: &mut impl Bytes) -> Option<Tags> {
    let chunks = Chunks::read(bytes).ok()??;
    Some(decode_legacy([b"INAM", b"IART"].map(|name| {
        let value = chunks.tag(bytes, name).unwrap_or_default();
        value.into_iter().map(char::from).collect()
    })))
}

/// ID3 says Latin-1, but programs wrote whatever their system used, which in Korea was CP949. The
/// title and the artist are judged together, since either alone is little to guess from.
fn decode_legacy(fields: [String; 2]) -> Tags {
    let as_bytes =
        |text: &str| -> Option<Vec<u8>> { text.chars().map(|it| u8::try_from(it).ok()).collect() };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for bytes in fields.iter().filter_map(|text| as_bytes(text)) {
        detector.feed(&bytes, false);
        detector.feed(b"\n", false);
    }
    let mut encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    if detector.guess(None, Utf8Detection::Allow) == encoding_rs::SHIFT_JIS {
        // Kana are valid CP949 too, of syllables that no Korean word has.
        encoding = encoding_rs::SHIFT_JIS;
    } else if encoding.is_single_byte() {
        // A few words are too little to tell the European encodings apart.
        encoding = encoding_rs::WINDOWS_1252;
    }
    let [title, artist] = fields.map(|text| match as_bytes(&text) {
        Some(bytes) => encoding.decode(&bytes).0.into_owned(),
        None => text,
    });
    Tags::new(Some(title), Some(artist))
}

/// The tags that belong to the container itself.
fn container(bytes: impl Bytes) -> Option<Tags> {
    let mut reader = demuxer(bytes).ok()?;
    let mut metadata = reader.metadata();
    let mut tags = Tags::default();
    loop {
        let all = &metadata.current()?.media.tags;
        let title = all.iter().find_map(title);
        let artists: Vec<_> = all.iter().filter_map(artist).collect();
        tags = tags.or(Tags::new(title, Some(artists.join("\0"))));
        if metadata.pop().is_none() {
            return Some(tags);
        }
    }
}

fn title(tag: &Tag) -> Option<String> {
    match &tag.std {
        Some(StandardTag::TrackTitle(text) | StandardTag::MovieTitle(text)) => {
            Some(text.to_string())
        }
        _ => None,
    }
}

fn artist(tag: &Tag) -> Option<&str> {
    match &tag.std {
        // Matroska takes a tag that names no target for the album's, and FFmpeg names none.
        Some(StandardTag::AlbumArtist(text)) if tag.raw.key.ends_with("@ARTIST") => Some(text),
        Some(StandardTag::Artist(text)) => Some(text),
        _ => None,
    }
}
