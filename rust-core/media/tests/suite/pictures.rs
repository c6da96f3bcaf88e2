use std::io::Cursor;
use std::time::Duration;

use madang_media::{Picture, Pictures};

use crate::media_files::{MediaFiles, PICTURE};

type Decoder = Pictures<Cursor<Vec<u8>>>;

/// The number and the pixels of each picture handed out, when the clock reads
/// `clock(samples decoded so far)`.
fn decode(pictures: &mut Decoder, clock: impl Fn(u64) -> u64) -> Vec<(usize, Vec<u8>)> {
    let mut decoded = Vec::new();
    for step in 0.. {
        let has_more = pictures.advance(Duration::from_millis(clock(step)), |picture| {
            let mut rgba = Vec::new();
            picture.write_rgba(&mut rgba).unwrap();
            decoded.push(((picture.time.as_secs_f64() * 30.0).round() as usize, rgba));
        });
        if !has_more.unwrap() {
            break;
        }
    }
    decoded
}

fn numbers(decoded: &[(usize, Vec<u8>)]) -> Vec<usize> {
    decoded.iter().map(|(number, _)| *number).collect()
}

/// Our decoder for a file, and FFmpeg's pixels for it.
fn shoot(media: &MediaFiles, name: &str, arguments: &str) -> (Decoder, Vec<u8>) {
    let pictures = Pictures::open(Cursor::new(media.make(name, arguments)))
        .unwrap()
        .unwrap();
    (
        pictures,
        media.make(
            "rgba",
            &format!("-i {name} -vsync passthrough -f rawvideo -pix_fmt rgba"),
        ),
    )
}

#[track_caller]
fn assert_alike(ours: &[u8], reference: &[u8], number: usize, what: &str) {
    let theirs = &reference[number * ours.len()..][..ours.len()];
    let error: u64 = ours
        .iter()
        .zip(theirs)
        .map(|(ours, theirs)| u64::from(ours.abs_diff(*theirs)).pow(2))
        .sum();
    let psnr = 10.0 * (255.0 * 255.0 * (ours.len() * 3 / 4) as f64 / error as f64).log10();
    assert!(psnr >= 40.0, "{what}: picture {number} is at {psnr:.1} dB");
}

#[test]
fn pictures_come_in_ffmpegs_order_and_colours() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for (name, arguments) in [
        ("plain.mp4", format!("{PICTURE} -t 1.5")),
        ("bt709.mp4", format!("{PICTURE} -t 0.3 -colorspace bt709")),
        (
            "full-range.mp4",
            format!("{PICTURE} -t 0.3 -pix_fmt yuvj420p"),
        ),
        ("trimmed.mp4", "-ss 1 -i plain.mp4 -c copy".to_owned()),
        (
            "upright.mov",
            "-i bt709.mp4 -c copy -metadata:s:v rotate=90".to_owned(),
        ),
        (
            "upside-down.mp4",
            "-i bt709.mp4 -c copy -metadata:s:v rotate=180".to_owned(),
        ),
        (
            "other-way-up.mp4",
            "-i bt709.mp4 -c copy -metadata:s:v rotate=270".to_owned(),
        ),
        (
            "fragments.mp4",
            format!("{PICTURE} -t 0.7 -g 8 -movflags frag_keyframe+empty_moov"),
        ),
    ] {
        let (mut pictures, reference) = shoot(&media, name, &arguments);
        let decoded = decode(&mut pictures, |_| 0);
        assert_eq!(decoded.len() * 160 * 90 * 4, reference.len(), "{name}");
        for (index, (number, rgba)) in decoded.iter().enumerate() {
            assert_eq!(*number, index, "{name}");
            assert_alike(rgba, &reference, index, name);
        }
    }
}

#[test]
fn every_usual_way_to_encode_gives_ffmpegs_pictures_bit_for_bit() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    // The fade calls for weighted prediction, and the grain for every size of block.
    let source = format!("{PICTURE} -t 0.8 -vf noise=alls=9:allf=t,fade=in:0:12");
    media.make("source.y4m", &source);
    for options in [
        "-preset ultrafast",
        "-preset veryfast -g 5",
        "-preset medium",
        "-preset veryslow",
        "-profile:v baseline",
        "-coder cavlc",
        "-qp 1",
        "-s 118x66",
        "-x264-params direct=temporal:bframes=5:b-adapt=0",
        "-x264-params slices=3:cqm=jvt",
        "-x264-params open-gop=1:keyint=8",
        "-x264-params intra-refresh=1:keyint=8",
        "-x264-params repeat-headers=1:keyint=6 -tag:v avc3",
    ] {
        let file = media.make("a.mp4", &format!("-i source.y4m {options}"));
        let mut pictures = Pictures::open(Cursor::new(file)).unwrap().unwrap();
        let mut ours = Vec::new();
        let mut keep = |picture: Picture<'_>| ours.extend(picture.planes().concat());
        while pictures.advance(Duration::ZERO, &mut keep).unwrap() {}
        assert!(ours == media.make("a.yuv", "-i a.mp4"), "{options}");
    }
}

#[test]
fn a_copy_that_begins_in_an_open_group_of_pictures_plays_from_its_first_whole_one() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let open = "-x264-params open-gop=1:keyint=22:b-adapt=0:scenecut=0";
    media.make("whole.mp4", &format!("{PICTURE} -t 1.5 {open}"));
    let (mut pictures, reference) = shoot(&media, "a.mp4", "-ss 0.8 -i whole.mp4 -c copy");
    let decoded = decode(&mut pictures, |_| 0);
    assert_eq!(numbers(&decoded), Vec::from_iter(0..21));
    for (number, rgba) in &decoded {
        assert_alike(rgba, &reference, *number, "open");
    }
}

#[test]
fn a_recording_of_an_odd_size_with_uneven_gaps_keeps_each_pictures_own_time() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let arguments = format!("{PICTURE} -t 1 -vf select=lt(mod(n\\,7)\\,3),scale=118:66 -vsync vfr");
    let (mut pictures, reference) = shoot(&media, "a.mp4", &arguments);
    let decoded = decode(&mut pictures, |_| 0);
    assert_eq!(
        numbers(&decoded),
        (0..30).filter(|number| number % 7 < 3).collect::<Vec<_>>()
    );
    for (index, (_, rgba)) in decoded.iter().enumerate() {
        assert_alike(rgba, &reference, index, "uneven");
    }
}

#[test]
fn a_seek_lands_on_its_picture_and_a_slow_machine_drops_pictures_without_spoiling_the_rest() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    for keys in ["", "-g 20", "-g 20 -x264-params open-gop=1"] {
        let (mut pictures, reference) = shoot(&media, "a.mp4", &format!("{PICTURE} {keys}"));
        for (from_ms, first) in [(2850, 85), (2410, 72)] {
            let decoded = decode(&mut pictures, |_| from_ms);
            assert_eq!(
                numbers(&decoded),
                Vec::from_iter(first..90),
                "{keys} from {from_ms}"
            );
            for (number, rgba) in decoded.iter() {
                assert_alike(rgba, &reference, *number, keys);
            }
            pictures.rewind();
        }
        // The machine stalls for two and a half seconds after the tenth sample.
        let decoded = decode(&mut pictures, |step| if step < 10 { 0 } else { 2510 });
        let (before, after): (Vec<_>, Vec<_>) = numbers(&decoded)
            .into_iter()
            .partition(|&number| number < 10);
        assert!(
            before.len() >= 7 && after == Vec::from_iter(75..90),
            "{keys}: {before:?} {after:?}"
        );
        for (number, rgba) in decoded.iter() {
            assert_alike(rgba, &reference, *number, keys);
        }
    }
}
