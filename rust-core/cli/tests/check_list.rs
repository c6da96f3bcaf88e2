//! `madang check` on a quiz list, on a machine without FFmpeg.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

use std::fs;
use std::process::Command;

/// The exit code, and what was printed to each stream.
fn check(files: &[(&str, &[u8])]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let mut madang = Command::new(env!("CARGO_BIN_EXE_madang"));
    let output = madang
        .args(["check", files[0].0])
        .current_dir(&folder)
        .env("PATH", "")
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn each_encoding_of_excels_reads_the_same() {
    let list =
        "파일,제목,가수,정답,시작,길이\r\nmadang:arirang,아리랑,똠방각하,Arirang|본조,0:05,10\r\n";
    let utf16: Vec<_> = format!("\u{FEFF}{}", list.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let understood = "1. file = \"madang:arirang\", title = \"아리랑\", artist = \"똠방각하\", \
                      answers = [\"Arirang\", \"본조\"], start = 5, length = 10\n";
    for bytes in [
        list.as_bytes(),
        format!("\u{FEFF}{list}").as_bytes(),
        &encoding_rs::EUC_KR.encode(list).0,
        &utf16,
    ] {
        assert_eq!(
            check(&[("quiz.csv", bytes)]),
            (Some(0), understood.to_owned(), String::new())
        );
    }
}

#[test]
fn each_bad_row_and_missing_file_is_named() {
    let list = "file,title,start\ngone.mp3,A\nmadang:canon,B\nclip.webm,C\n../up.mp3,D\nmadang:canon,E,5:00\nquiz.csv,F\nx.mp3,G,1:75\n";
    let (code, songs, mistakes) = check(&[
        ("quiz.csv", list.as_bytes()),
        ("clip.webm", b"\x1A\x45\xDF\xA3"),
    ]);
    assert_eq!((code, songs.lines().count()), (Some(1), 1));
    assert!(songs.starts_with("2. file = \"madang:canon\""));
    insta::assert_snapshot!(mistakes, @r"
    madang: quiz.csv, line 2: The quiz folder has no file “gone.mp3”.
    madang: quiz.csv, line 4: “clip.webm” is WebM/MKV, which takes FFmpeg. Install that on the server, or use MP4 (H.264), MP3, Ogg, FLAC or WAV.
    madang: quiz.csv, line 5: “../up.mp3” is outside the quiz folder.
    madang: quiz.csv, line 6: “madang:canon” ends before that start.
    madang: quiz.csv, line 7: “quiz.csv” is not a video or sound file.
    madang: quiz.csv, line 8: “1:75” is not a time. Write it like 90 or 1:30.
    ");
}

#[test]
fn a_workbook_is_not_taken_for_a_config() {
    assert!(check(&[("quiz.xlsx", b"PK")]).2.contains("Save it as CSV"));
}

/// A WAV file of one second, whose header promises `seconds`.
fn wave(seconds: u32) -> Vec<u8> {
    let size = seconds * 8000;
    let mut file = [&b"RIFF"[..], &(size + 36).to_le_bytes(), b"WAVEfmt "].concat();
    for field in [16u32, 0x0001_0001, 8000, 8000, 0x0008_0001] {
        file.extend(field.to_le_bytes());
    }
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.resize(file.len() + 8000, 128);
    file
}

#[test]
fn files_without_a_row_come_after_the_rows_as_on_the_server() {
    let (code, songs, warnings) = check(&[
        ("quiz.csv", b"file,title,start,end\nlisted,First,0,1\n"),
        ("Listed.wav", &wave(1)),
        ("Listed.lrc", b""),
        ("Owls - Far Away.wav", &wave(1)),
        ("Text.mp3", b"not a song"),
    ]);
    assert_eq!(code, Some(0));
    insta::assert_snapshot!(songs + &warnings, @r#"
    1. file = "listed", title = "First", artist = "", answers = [], start = 0, length = 1
    2. file = "Owls - Far Away.wav", title = "Far Away", artist = "Owls", answers = [], start = auto, length = 30
    madang: warning: “Text.mp3” is not a video or sound file.
    "#);
}

#[test]
fn a_start_that_only_the_header_reaches_is_a_mistake() {
    let list = b"file,title,start\nshort.wav,Short,20\n";
    let (code, _, mistakes) = check(&[("quiz.csv", list), ("short.wav", &wave(60))]);
    assert!(
        code == Some(1) && mistakes.contains("line 2: “short.wav”"),
        "{mistakes}"
    );
}
