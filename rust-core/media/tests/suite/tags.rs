use std::io::Cursor;

use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, WINDOWS_1252};
use madang_media::{Tags, tags};

use crate::media_files::{MediaFiles, PICTURE, TONE};

fn named(title: &str, artist: &str) -> Tags {
    Tags {
        title: Some(title.to_owned()),
        artist: Some(artist.to_owned()),
    }
}

/// An ID3v2 tag that says Latin-1 and holds `encoding`.
fn id3v2(encoding: &'static Encoding, title: &str, artist: &str) -> Vec<u8> {
    let mut frames = Vec::new();
    for (id, text) in [(b"TIT2", title), (b"TPE1", artist)] {
        let text = encoding.encode(text).0;
        frames.extend(id);
        frames.extend([0, 0, 0, text.len() as u8 + 1, 0, 0, 0]);
        frames.extend(&*text);
    }
    [&b"ID3\x04\0\0\0\0\0"[..], &[frames.len() as u8], &frames].concat()
}

#[test]
fn every_container_gives_its_title_and_artist() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, options) in [
        ("a.mp3", ""),
        ("b.mp3", "-id3v2_version 3"),
        ("a.ogg", ""),
        ("a.opus", ""),
        ("a.flac", ""),
        ("a.wav", ""),
        ("a.m4a", ""),
        ("a.mov", ""),
        ("a.webm", ""),
        ("a.mkv", PICTURE),
    ] {
        let named_so = "-metadata title=봄날의곰 -metadata artist=Zoë";
        let file = media.make(name, &format!("{TONE} {options} -t 0.1 {named_so}"));
        assert_eq!(tags(Cursor::new(file)), named("봄날의곰", "Zoë"), "{name}");
    }
    let untagged = media.make("c.mp3", &format!("{TONE} -t 0.1"));
    for file in [untagged, b"title,artist".to_vec(), vec![]] {
        assert_eq!(tags(Cursor::new(file)), Tags::default());
    }
}

#[test]
fn an_old_tag_is_read_in_the_encoding_that_it_was_written_in() {
    for (encoding, title, artist) in [
        (EUC_KR, "비 오는 날의 산책", "김하늘"),
        (EUC_KR, "똠방각하", "The 샾"),
        (EUC_KR, "봄", "Kim"),
        (EUC_KR, "Run", "별"),
        (UTF_8, "여름밤", "두 사람"),
        (SHIFT_JIS, "さくらのうた", "やまだ"),
        (WINDOWS_1252, "Águas do Céu", "João"),
        (WINDOWS_1252, "Don’t Wait", "Björn Møller"),
    ] {
        let file = Cursor::new(id3v2(encoding, title, artist));
        assert_eq!(tags(file), named(title, artist));
    }
    let untidy = id3v2(UTF_8, " Two\r\nLines \0", "Ann\0Bo");
    assert_eq!(tags(Cursor::new(untidy)), named("Two Lines", "Ann, Bo"));
}

#[test]
fn a_korean_id3v1_title_that_was_cut_in_the_middle_of_a_letter_loses_only_that_letter() {
    let mut file = vec![0; 500];
    file.extend(b"TAG");
    file.extend(&EUC_KR.encode("그 여름바다에서우리가불렀던노래들").0[..30]);
    file.extend(&*EUC_KR.encode("김하늘    ").0);
    file.resize(500 + 128, 0);
    let expected = named("그 여름바다에서우리가불렀던노", "김하늘");
    assert_eq!(tags(Cursor::new(file)), expected);
}
