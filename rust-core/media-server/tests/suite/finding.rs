//! From a name to a file.

use std::fs;

use madang_media_server::Trouble;

use crate::studio::Studio;

fn studio_with(names: &[&str]) -> Studio {
    let studio = Studio::new();
    let song = studio.cut("madang:twinkle", 0, 1).unwrap().sound.path;
    for path in names.iter().map(|name| studio.path(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(&song, path).unwrap();
    }
    studio
}

#[test]
fn a_name_may_be_typed_as_windows_shows_it() {
    let studio = studio_with(&[
        "Pop/Song.OGG",
        "\u{1107}\u{1169}\u{11B7}.ogg",
        "twin.ogg",
        "twin.oga",
    ]);
    for name in ["Pop/Song.OGG", "pop\\song.ogg", "./Pop/Song", "봄.ogg"] {
        assert!(studio.shelf.find(name).is_ok(), "{name}");
    }
    for name in ["twin", "Song.OGG", "Pop", "", "madang:nothing"] {
        assert!(
            matches!(studio.shelf.find(name), Err(Trouble::Missing)),
            "{name}"
        );
    }
}

#[test]
fn no_name_or_link_leads_out_of_the_folder() {
    let studio = studio_with(&["../private.ogg"]);
    let private = studio.data.path().join("private.ogg");
    let mut names = vec![
        "../private.ogg",
        "..\\private.ogg",
        private.to_str().unwrap(),
    ];
    #[cfg(unix)]
    names
        .extend(std::os::unix::fs::symlink(&private, studio.path("link.ogg")).map(|()| "link.ogg"));
    for name in names {
        assert!(
            matches!(studio.shelf.find(name), Err(Trouble::Outside)),
            "{name}"
        );
    }
}

#[test]
fn a_playlist_is_not_followed() {
    let studio = studio_with(&["../private.ogg"]);
    fs::write(
        studio.path("list.mp4"),
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n../private.ogg\n#EXT-X-ENDLIST\n",
    )
    .unwrap();
    assert!(matches!(
        studio.cut("list.mp4", 0, 1),
        Err(Trouble::Unconverted(_) | Trouble::NeedsFfmpeg(_))
    ));
}
