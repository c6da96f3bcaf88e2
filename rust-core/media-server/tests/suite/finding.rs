//! From a name to a file.

use std::fs;
use std::time::Duration;

use madang_media_server::MediaError;

use crate::harness::{Harness, LADDER, pitches};

fn studio_with(names: &[&str]) -> Harness {
    let harness = Harness::new();
    let song = harness.cut("madang:twinkle", 0, 1).unwrap().sound.path;
    for path in names.iter().map(|name| harness.path(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(&song, path).unwrap();
    }
    harness
}

#[test]
fn a_name_may_be_typed_as_windows_shows_it() {
    let harness = studio_with(&[
        "Pop/Song.OGG",
        "\u{1107}\u{1169}\u{11B7}.ogg",
        "twin.ogg",
        "twin.oga",
    ]);
    for name in ["Pop/Song.OGG", "pop\\song.ogg", "./Pop/Song", "봄.ogg"] {
        assert!(harness.folder.find(name).is_ok(), "{name}");
    }
    for name in ["twin", "Song.OGG", "Pop", "", "madang:nothing"] {
        assert!(
            matches!(harness.folder.find(name), Err(MediaError::Missing)),
            "{name}"
        );
    }
}

#[test]
fn no_name_or_link_leads_out_of_the_folder() {
    let harness = studio_with(&["../private.ogg"]);
    let private = harness.data.path().join("private.ogg");
    let mut names = vec![
        "../private.ogg",
        "..\\private.ogg",
        private.to_str().unwrap(),
    ];
    #[cfg(unix)]
    names.extend(
        std::os::unix::fs::symlink(&private, harness.path("link.ogg")).map(|()| "link.ogg"),
    );
    for name in names {
        assert!(
            matches!(harness.folder.find(name), Err(MediaError::Outside)),
            "{name}"
        );
    }
}

#[test]
fn a_playlist_is_not_followed() {
    let harness = studio_with(&["../private.ogg"]);
    fs::write(
        harness.path("list.mp4"),
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n../private.ogg\n#EXT-X-ENDLIST\n",
    )
    .unwrap();
    assert!(matches!(
        harness.cut("list.mp4", 0, 1),
        Err(MediaError::Unconverted(_) | MediaError::NeedsFfmpeg(_))
    ));
}

#[test]
fn the_list_has_every_song_and_nothing_that_lies_beside_one() {
    let harness = studio_with(&["b.OGG", "b.jpg", "Pop/a.ogg", "._b.ogg", ".trash/c.ogg"]);
    assert_eq!(harness.folder.list(10), ["b.OGG", "Pop/a.ogg"]);
    assert_eq!(harness.folder.list(1), ["b.OGG"]);
    assert_eq!(harness.folder.spelling_of("B").unwrap(), "b.OGG");
    assert_eq!(harness.folder.spelling_of("pop\\A").unwrap(), "Pop/a.ogg");
}

#[test]
fn an_intro_begins_where_the_silence_ends() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    harness.record("late.flac", "-f lavfi -i sine=d=2 -af adelay=3000");
    let file = harness.folder.find("late").unwrap();
    let starts = [0, 4].map(|from| file.first_sound(Duration::from_secs(from)).as_millis());
    assert_eq!(starts, [2980, 4000]);
}

#[test]
fn what_looks_like_no_media_is_offered_to_ffmpeg() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    harness.record("a.wv", LADDER);
    let cut = harness.cut("a.wv", 3, 2).unwrap();
    assert_eq!(pitches(&cut.sound.path), [600, 700]);

    fs::write(harness.path("notes.mp3"), "not a song").unwrap();
    let refusal = harness.folder.find("notes.mp3").err();
    assert!(matches!(refusal, Some(MediaError::Refused(_))));
}
