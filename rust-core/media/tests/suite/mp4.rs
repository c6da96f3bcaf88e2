//! The ways in which editors, cameras and recorders lay out an MP4.

use std::io::Cursor;
use std::time::Duration;

use madang_media::{Refusal, Sound, probe};

use crate::media_files::{MediaFiles, PICTURE, TONE};
use crate::sound::{EXACT, assert_sounds_like, samples};

fn position(file: &[u8], kind: &[u8; 4]) -> usize {
    file.windows(4).position(|it| it == kind).unwrap()
}

/// Gives the first track of a file whose index is at its end these edits: milliseconds, from a tick.
fn edited(mut file: Vec<u8>, edits: &[[u32; 2]]) -> Vec<u8> {
    let mut rows = vec![edits.len() as u32];
    for &[length, from] in edits {
        rows.extend([length, from, 1 << 16]);
    }
    let count = position(&file, b"elst") + 8;
    file.splice(
        count..count + 16,
        rows.into_iter().flat_map(u32::to_be_bytes),
    );
    for kind in [b"moov", b"trak", b"edts", b"elst"] {
        let at = position(&file, kind) - 4;
        let size = file[at..].first_chunk_mut().unwrap();
        *size = (u32::from_be_bytes(*size) + 12 * (edits.len() as u32 - 1)).to_be_bytes();
    }
    file
}

fn length(file: &[u8]) -> Duration {
    probe(Cursor::new(file.to_vec())).unwrap().length.unwrap()
}

fn heard(file: &[u8]) -> Vec<f32> {
    let mut sound = Sound::open(Cursor::new(file.to_vec())).unwrap().unwrap();
    samples(&mut sound, usize::MAX / 2)
}

#[test]
fn what_an_edit_list_cuts_out_is_not_played() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let tick = |ms: u32| 1024 + 48 * ms;
    let edits = [[600, tick(200)], [700, tick(2100)], [400, tick(1000)]];
    let file = edited(media.make("a.m4a", TONE), &edits);
    let kept = "-i a.m4a -filter_complex \
                [0]atrim=0.2:0.8[a];[0]atrim=2.1:2.8,asetpts=N/SR/TB[b];[0]atrim=1:1.4[c];\
                [a][b][c]concat=3:0:1,asetpts=N/SR/TB";
    assert_sounds_like(&media, file, kept, EXACT);
}

#[test]
fn a_spliced_video_is_left_to_ffmpeg_unless_nothing_was_cut_out() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let video = media.make(
        "a.mp4",
        &format!("{PICTURE} -bf 0 -video_track_timescale 3000"),
    );
    let spliced = edited(video.clone(), &[[1000, 0], [1000, 6000]]);
    let refusal = Refusal::Unsupported("MP4 (edit list)".to_owned());
    assert_eq!(probe(Cursor::new(spliced)), Err(refusal));
    let split = edited(video, &[[1000, 0], [1500, 3000]]);
    assert_eq!(length(&split), Duration::from_millis(2500));
}

#[test]
fn minutes_of_pcm_in_a_mov_play_to_the_end() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let file = media.make("a.mov", "-f lavfi -i sine=r=96000:d=90 -c:a pcm_s16le");
    assert_eq!(length(&file), Duration::from_secs(90));
    let mut sound = Sound::open(Cursor::new(file)).unwrap().unwrap();
    sound.seek(Duration::from_millis(89_900)).unwrap();
    let last = samples(&mut sound, 99_000);
    assert_eq!((sound.rate(), last.len()), (96_000, 2 * 9600));
    assert!(last.iter().any(|&level| level > 0.1));
}

#[test]
fn fragments_play_wherever_their_offsets_count_from_and_however_late_their_clock_starts() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    media.make("a.mp4", &format!("{PICTURE} {TONE} -t 1 -g 10 -bf 0"));
    let fragmented = |options: &str| {
        let layout = format!("-i a.mp4 -c copy -movflags frag_keyframe+empty_moov{options}");
        media.make("b.mp4", &layout)
    };
    let usual = fragmented("");
    for options in ["+omit_tfhd_offset", "+default_base_moof"] {
        assert!(heard(&fragmented(options)) == heard(&usual), "{options}");
    }
    let late = fragmented("+frag_discont -output_ts_offset 5000");
    assert!(length(&late).abs_diff(length(&usual)) < Duration::from_millis(50));
    assert!(heard(&late)[..9600].iter().any(|&level| level > 0.4));
}

#[test]
fn an_interrupted_recording_plays_as_far_as_it_got() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let layout = "-g 15 -movflags frag_keyframe+empty_moov";
    let file = media.make("a.mp4", &format!("{PICTURE} {TONE} -t 1.5 {layout}"));
    let whole = heard(&file);
    let last_fragment = file.windows(4).rposition(|it| it == b"moof").unwrap();
    for end in [last_fragment, last_fragment + 50, file.len() - 2000] {
        let part = heard(&file[..end]);
        assert!(part.len() > 90_000 && part.len() < whole.len(), "{end}");
        assert!(whole.starts_with(&part), "{end}");
    }
}
