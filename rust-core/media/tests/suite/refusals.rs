use std::io::Cursor;

use madang_media::{Refusal, Sound, probe};

use crate::media_files::{MediaFiles, PICTURE, TONE};

/// Decodes all that there is.
fn play(file: &[u8]) -> Result<(), Refusal> {
    let file = Cursor::new(file.to_vec());
    probe(file.clone())?;
    #[cfg(feature = "client")]
    if let Some(mut pictures) = madang_media::Pictures::open(file.clone())? {
        while pictures.advance(std::time::Duration::ZERO, |_| {})? {}
    }
    if let Some(mut sound) = Sound::open(file)? {
        while sound.read()?.is_some() && sound.position() < 500_000 {}
    }
    Ok(())
}

#[test]
fn another_format_is_refused_by_its_name() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, arguments, format) in [
        ("a.mkv", PICTURE.to_owned(), "WebM/MKV"),
        ("a.avi", PICTURE.to_owned(), "AVI"),
        ("a.m2ts", format!("{PICTURE} {TONE}"), "MPEG-TS"),
        ("a.opus", format!("{TONE} -ac 6"), "Opus 5.1"),
        ("a.caf", TONE.to_owned(), "CAF"),
        ("a.mov", format!("{PICTURE} {TONE} -c:a pcm_s16le"), "PCM"),
        ("a.mp4", format!("{PICTURE} -c:v mpeg4"), "MPEG-4 Part 2"),
        (
            "a.mp4",
            format!("{PICTURE} -pix_fmt yuv420p10le"),
            "H.264 10-bit",
        ),
        (
            "a.mp4",
            format!("{PICTURE} -pix_fmt yuv444p"),
            "H.264 4:4:4",
        ),
        (
            "a.mp4",
            format!("{PICTURE} -s 64x64 -flags +ildct"),
            "H.264 interlaced",
        ),
        ("a.mp4", format!("{TONE} -ac 6"), "AAC 5.1"),
    ] {
        let file = media.make(name, &format!("{arguments} -t 0.1"));
        assert_eq!(play(&file), Err(Refusal::Unsupported(format.to_owned())));
    }
    let wide = media.make("a.mp4", &format!("{PICTURE} -t 0.1 -s 2576x16"));
    assert_eq!(
        play(&wide),
        Err(Refusal::TooLarge {
            width: 2576,
            height: 16
        })
    );
    for other in [&b"<!DOCTYPE html>"[..], b"title,artist", b""] {
        assert_eq!(play(other), Err(Refusal::NotMedia));
    }
}

#[test]
fn half_an_mp4_is_called_cut_off() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for layout in ["", "-movflags faststart"] {
        let file = media.make("a.m4a", &format!("{TONE} {layout}"));
        assert_eq!(
            play(&file[..file.len() / 2]),
            Err(Refusal::CutOff),
            "{layout}"
        );
    }
}
