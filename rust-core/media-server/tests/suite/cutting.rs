//! What is made of a song.

use std::fs::{self, File};
use std::time::Duration;

use madang_media_server::{Cutter, MediaError, Stretch};

use crate::harness::{ANSWER, Harness, LADDER, PICTURES, decode, gives_the_answer_away, pitches};

#[test]
fn each_format_gives_the_right_stretch_and_none_of_its_tags() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    for name in [
        "a.mp3", "a.ogg", "a.flac", "a.wav", "a.m4a", "a.opus", "a.webm",
    ] {
        harness.record(name, LADDER);
        let cut = harness.cut(name, 3, 2).unwrap();
        assert_eq!(
            (pitches(&cut.sound.path), &cut.video),
            (vec![600, 700], &None),
            "{name}"
        );
        assert!(
            cut.length.abs_diff(Duration::from_secs(2)) < Duration::from_millis(30),
            "{name}: {:?}",
            cut.length
        );
        assert!(
            gives_the_answer_away(&harness.path(name)) && !gives_the_answer_away(&cut.sound.path),
            "{name}"
        );
    }
}

#[test]
fn a_video_is_cut_to_the_very_frames_and_loses_its_subtitles() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    fs::write(
        harness.path("words.srt"),
        format!("1\n00:00:05,000 --> 00:00:06,000\n{ANSWER}\n"),
    )
    .unwrap();
    let kinds = [
        ("plain.mp4", "-g 20"),
        ("open.mp4", "-g 20 -x264-params open-gop=1"),
        ("parts.mp4", "-g 20 -movflags frag_keyframe+delay_moov"),
    ];
    for (name, options) in kinds {
        harness.record(
            name,
            &format!("{PICTURES} {LADDER} -i words.srt -c:s mov_text {options}"),
        );
        let cut = harness.cut(name, 5, 2).unwrap();
        let video = cut.video.unwrap();
        let frames = decode(&video.path, "-vsync passthrough -f rawvideo -");
        assert!(
            frames == decode(&harness.path(name), "-ss 5 -t 2 -f rawvideo -")
                && frames.len() == 20 * 96 * 96,
            "{name}"
        );
        assert_eq!(
            [pitches(&video.path), pitches(&cut.sound.path)],
            [[800, 900]; 2],
            "{name}"
        );
        assert!(!gives_the_answer_away(&video.path), "{name}");
        assert_eq!(
            madang_media::probe(File::open(&video.path).unwrap())
                .unwrap()
                .length,
            Some(Duration::from_secs(2))
        );
    }
}

#[test]
fn a_video_with_no_key_picture_near_the_start_is_converted() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    let sources = format!("{PICTURES} {LADDER}").replace("d=8", "d=22");
    harness.record(
        "a.mp4",
        &format!("{sources} -pix_fmt yuv420p -g 999 -sc_threshold 0"),
    );
    let video = harness.cut("a.mp4", 20, 1).unwrap().video.unwrap();
    assert_eq!(
        decode(&video.path, "-vsync passthrough -f rawvideo -").len(),
        10 * 96 * 96
    );
    let held = madang_media::Excerpt::of(
        File::open(&video.path).unwrap(),
        Duration::ZERO..Duration::MAX,
    )
    .unwrap();
    assert!(
        held.run_up() < Duration::from_secs(1),
        "{:?}",
        held.run_up()
    );
    assert_eq!(held.size(), video.size);
}

#[test]
fn another_format_is_converted_once() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    harness.record("a.mkv", &format!("{PICTURES} {LADDER}"));
    let video = harness.cut("a.mkv", 1, 2).unwrap().video.unwrap();
    assert_eq!(
        madang_media::probe(File::open(&video.path).unwrap())
            .unwrap()
            .picture,
        Some((96, 64))
    );
    assert_eq!(
        (pitches(&video.path), gives_the_answer_away(&video.path)),
        (vec![400, 500], false)
    );

    // A cutter that has been stopped can make nothing, so what it gives was kept.
    let restarted = Harness {
        cutter: Cutter::new(harness.data.path().join("cache")),
        ..harness
    };
    restarted.cutter.stop();
    assert_eq!(restarted.cut("a.mkv", 1, 2).unwrap().video, Some(video));
    assert!(restarted.cut("a.mkv", 2, 2).is_err());
}

#[test]
fn what_cameras_record_is_converted() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    for (name, options) in [
        ("a.m2ts", "-c:a ac3 -ar 48000"),
        ("a.mov", "-c:a pcm_s16le"),
    ] {
        harness.record(
            name,
            &format!("{PICTURES} {LADDER} -c:v h264 -g 10 {options}"),
        );
        let cut = harness.cut(name, 3, 2).unwrap();
        assert_eq!(pitches(&cut.sound.path), [600, 700], "{name}");
        assert!(cut.video.is_some(), "{name}");
    }
}

#[test]
fn a_file_that_proves_damaged_past_its_headers_is_left_to_ffmpeg() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    // A radio recording that turns to surround sound, which only FFmpeg decodes.
    harness.record("stereo.aac", &format!("{LADDER} -t 1 -ac 2"));
    harness.record("surround.aac", &format!("{LADDER} -ar 48000 -ac 6"));
    let parts = ["stereo.aac", "surround.aac"].map(|name| fs::read(harness.path(name)).unwrap());
    fs::write(harness.path("a.aac"), parts.concat()).unwrap();
    let cut = harness.cut("a.aac", 0, 7).unwrap();
    assert_eq!(pitches(&cut.sound.path).len(), 7);
}

#[test]
fn a_stretch_with_nothing_to_hear_is_refused() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    harness.record("short.mp3", LADDER);
    harness.record("mute.mp4", PICTURES);
    assert!(matches!(
        harness.cut("short.mp3", 9, 2),
        Err(MediaError::PastTheEnd)
    ));
    assert_eq!(
        harness
            .cut("short.mp3", 7, 30)
            .unwrap()
            .length
            .as_secs_f32()
            .round(),
        1.0
    );
    assert!(matches!(
        harness.cut("mute.mp4", 0, 2),
        Err(MediaError::Silent)
    ));
    let (_, length) = harness
        .cutter
        .clip(&harness.folder.find("mute.mp4").unwrap(), Stretch::WHOLE)
        .unwrap();
    assert_eq!(length, Some(Duration::from_secs(8)));
}

#[test]
fn names_hold_on_one_server_and_differ_on_the_next() {
    let pack = |harness: &Harness| {
        harness
            .cutter
            .pack("Songs", &[harness.cut("madang:canon", 0, 1).unwrap().sound])
            .unwrap()
    };
    let ours = Harness::new();
    let theirs = Harness::new();
    assert_eq!(pack(&ours), pack(&ours));
    assert_ne!(pack(&ours).file.name, pack(&theirs).file.name);
    assert_ne!(pack(&ours).sha1, pack(&theirs).sha1);
}

#[test]
fn a_file_that_only_ffmpeg_reads_is_not_played_from_its_silent_opening() {
    let Some(harness) = Harness::with_ffmpeg() else {
        return;
    };
    harness.record(
        "late.aiff",
        "-f lavfi -i aevalsrc=0.2*gt(t\\,12)*sin(2*PI*400*t):d=30:s=8000",
    );
    let source = harness.folder.find("late.aiff").unwrap();
    let starts = madang_media_server::Starts::new(harness.path("starts"));

    let start = starts
        .lively(&source, std::time::Duration::from_secs(5))
        .unwrap();
    assert!((11..=25).contains(&start.as_secs()), "{start:?}");
}
