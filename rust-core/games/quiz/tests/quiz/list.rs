//! `quiz.csv`, once it is text.

use std::time::Duration;

use madang_quiz::{ListedFiles, read_list};
use proptest::proptest;

/// A folder in which every MP3 lasts so many seconds, and which has two other files.
struct Folder(u64);

impl ListedFiles for Folder {
    fn exists(&self, file: &str) -> bool {
        (file.ends_with(".mp3") && !file.starts_with('#')) || ["#2.mp4", "bare"].contains(&file)
    }

    fn length(&self, _: &str) -> Option<Duration> {
        Some(Duration::from_secs(self.0))
    }
}

const FOLDER: Folder = Folder(240);

/// The line and the name of each warning.
fn warnings(text: &str) -> Vec<String> {
    let warnings = read_list(text, &FOLDER).unwrap().warnings.into_iter();
    warnings
        .map(|(line, it)| format!("{line}: {it:?}"))
        .collect()
}

/// Each row as it is understood, or its line and the name of its mistake.
fn read(text: &str) -> Vec<String> {
    let rows = read_list(text, &FOLDER)
        .unwrap()
        .rows
        .into_iter()
        .map(|row| match row.entry {
            Ok(it) => {
                format!(
                    "{} / {} / {} / {:?} / {:?} / {:?}",
                    it.file, it.title, it.artist, it.answers, it.start, it.length
                )
            }
            Err(mistake) => format!("{}: {mistake:?}", row.line),
        });
    rows.collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected = [
        r#"a.mp3 / Hello, World / 아이유 / ["헬로", "hi"] / Some(90s) / 15s"#,
        "#2.mp4 / 봄 /  / [] / None / 30s",
    ];
    for text in [
        "file,title,artist,answers,start,length\na.mp3,\"Hello, World\",아이유,헬로|hi,90,15\n#2.mp4,봄,,,,\n",
        "파일;제목;가수;정답;시작;길이\na.mp3;Hello, World;아이유;헬로 | hi|;1:30;0:15\n#2.mp4;봄",
        "sep=;\nFile;Title;Artist;Answers;Start;Length;\na.mp3;Hello, World;아이유;헬로|hi;90,0;15,0;\n#2.mp4;봄;;;;;",
        "송년회, 2부\t\t\n\n\t\t\nfile\ttitle\tartist\tanswers\tstart\tlength\na.mp3\tHello, World\t아이유\t\"헬로\nhi\"\t1:30:00\t0:15:00\n\t\t\n#2.mp4\t봄",
        ",#,길이(초),시작 시간,곡명,메모,파일명,가수,다른 정답\n,1,15초,1분 30초,\"Hello,  World\",쉬움,a.mp3,아이유,헬로|hi\n,2,,,\u{1107}\u{1169}\u{11B7},,#2.mp4\n,3,,,,,,,",
        "# ours\na.mp3,\"Hello, World\",아이유,헬로|hi,오전 1:30:00,15\n# b.mp3,left out\n #2.mp4 , 봄 ",
        "file, title, artist, answers, from, to\na.mp3, \"Hello, World\" , \"아이유\", 헬로|hi, 1:30, 1:45\n#2.mp4, \"봄\", ",
        "Path,Track Name,Artist Name(s),Answer 1,Answer 2,start_ms,Length (min)\na.mp3,\"Hello, World\",아이유,헬로,hi,90000,0.25\n#2.mp4,봄",
        "file,title,artist,answers,length,end\na.mp3,\"Hello, World\",아이유,헬로|hi,15,105\n\ntitle,file\n봄,#2.mp4",
    ] {
        assert_eq!(read(text), expected, "{text}");
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
}

#[test]
fn a_row_that_names_a_file_is_no_comment_unless_the_mark_is_on_the_file() {
    let text = "rank,title,file\n#1,One,a.mp3\n# a note, of two cells\n#2,Two,bare\n3,Off,#b.mp3\n4,Off,# c.mp3";
    let list = read_list(text, &FOLDER).unwrap();
    let files: Vec<_> = list.rows.iter().map(|row| &row.file).collect();
    assert_eq!(files, ["a.mp3", "bare"]);
    assert!(list.left_out.ends_with(&["b.mp3".into(), "c.mp3".into()]));
    assert_eq!(
        read("title,file\n#해시,a.mp3"),
        ["a.mp3 / #해시 /  / [] / None / 30s"]
    );
    assert_eq!(
        read("bare,No header"),
        ["bare / No header /  / [] / None / 30s"]
    );
}

#[test]
fn the_duration_of_a_whole_track_is_no_length_of_a_clip() {
    for (header, cells, seconds, is_warned_of) in [
        ("Duration (ms)", "187000", 30, false),
        ("duration_ms", "45000", 30, false),
        ("Track Duration (ms)", "187000", 30, false),
        ("Duration", "3:07", 30, true),
        ("Album,Length", "First,187", 30, true),
        ("Duration,Length", "3:07,12", 12, false),
        ("duration", "12", 12, false),
        ("start,duration", "10,1:00", 60, false),
        ("length", "187", 187, false),
        ("Album,clip length", "First,187", 187, false),
    ] {
        let list = read_list(&format!("file,title,{header}\na.mp3,A,{cells}"), &FOLDER).unwrap();
        let length = list.rows[0].entry.as_ref().unwrap().length.as_secs();
        assert_eq!(
            (length, !list.warnings.is_empty()),
            (seconds, is_warned_of),
            "{header}"
        );
    }
}

#[test]
fn a_cell_that_cannot_be_what_was_meant_is_a_mistake() {
    for (row, mistake) in [
        ("a.mp3,A,,20,,10", "bad-end"),
        ("a.mp3,A,,10,5,20", "end-and-length"),
        ("a.mp3,“Yes, No”", "curly-quotes"),
        ("a.mp3,\"Yes,Band", "open-quote"),
        ("a.mp3,\"Yes\nb.mp3,\"No", "open-quote"),
        ("a.mp3,#NAME?", "formula"),
        ("a.mp3,A,,0.020833333", "bad-time"),
        (",,Band", "no-file"),
    ] {
        let text = format!("file,title,artist,start,length,end\n{row}");
        assert_eq!(read(&text), [format!("2: quiz-list-{mistake}")]);
    }
}

#[test]
fn a_cell_that_may_not_be_what_was_meant_is_warned_of() {
    for (text, warning) in [
        ("file,title,strat\na.mp3,A,9", "1: quiz-list-misspelt"),
        ("a.mp3,A\nfile,title\nb.mp3,B", "1: quiz-list-above-header"),
        (
            "file,title,artist\na.mp3,Yes, No",
            "2: quiz-list-split-title",
        ),
        (
            "file,title,start\na.mp3,A,1.30",
            "2: quiz-list-decimal-time",
        ),
        ("title,file\n# A,a.mp3", "2: quiz-list-not-a-comment"),
    ] {
        assert_eq!(warnings(text), [warning]);
    }
}

#[test]
fn each_bad_row_is_named_by_its_line_and_costs_no_other() {
    let text = "file,title,start,length\n\n\na.mp3,,\n,Title\nb.mp3,B,soon\n\nc.mp3,C,0,0\nd.mp3,Yes, No,1,2\ne.mp3,E\nf.mp3,\"F\ng.mp3,G\n";
    let expected = [
        "4: quiz-list-no-title",
        "5: quiz-list-no-file",
        "6: quiz-list-bad-time",
        "8: quiz-list-bad-length",
        "9: quiz-list-too-many-cells",
        "e.mp3 / E /  / [] / None / 30s",
        "11: quiz-list-open-quote",
    ];
    assert_eq!(read(text), expected);
}

#[test]
fn times_of_three_parts_are_all_read_in_one_way() {
    for (first, second, file_length, expected) in [
        ("0,0:03:00", "0,0:30:00", 240, [(0, 3), (0, 30)]),
        ("0:03:00,9", "1:30:00,9", 240, [(3, 9), (90, 9)]),
        ("0:03:00,9", "1:30:00,9", 7200, [(180, 9), (5400, 9)]),
        ("0:01:30,0:03:00", "0,0:06:00", 900, [(90, 180), (0, 360)]),
    ] {
        let text = format!("file,title,start,length\na.mp3,A,{first}\nb.mp3,B,{second}");
        let rows = read_list(&text, &Folder(file_length)).unwrap().rows;
        let times = rows
            .iter()
            .flat_map(|row| &row.entry)
            .map(|it| (it.start.unwrap().as_secs(), it.length.as_secs()));
        assert_eq!(times.collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn columns_that_cannot_be_told_apart_are_not_guessed() {
    let mistake = |text| format!("{:?}", read_list(text, &FOLDER).err().unwrap());
    assert_eq!(
        mistake("name,singer\nArirang,nobody"),
        "quiz-list-no-header"
    );
    assert_eq!(
        mistake("file,title,제목\na.mp3,A,B"),
        "quiz-list-column-twice"
    );
}

proptest! {
    #[test]
    fn no_text_makes_it_panic(text in "\u{FEFF}?(file,title,start\n)?([,;\t\r\n\"#|:.]|[0-9]{1,12}|a\\.mp3|분|am|가|\u{FEFF}){0,40}") {
        read_list(&text, &FOLDER).ok();
    }
}

#[test]
fn an_owners_own_comments_and_columns_are_no_songs_and_no_times() {
    let plain = read("file,title\na.mp3,A\n");
    assert_eq!(
        read("file,title\n#gone.mp3,Gone\n#See notes.txt\na.mp3,A\n"),
        plain
    );
    assert_eq!(read("file,title,from,to\na.mp3,A,a film,Mina\n"), plain);
}
