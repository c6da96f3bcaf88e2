//! `quiz.csv`, once it is text.

use std::time::Duration;

use madang_quiz::read_list;
use proptest::proptest;

/// Each row as it is understood, or its line and the name of its mistake.
fn read(text: &str) -> Vec<String> {
    let rows = read_list(text, |_| None)
        .unwrap()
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
        r#"a.mp3 / Hello, World / 아이유 / ["헬로", "hi"] / 90s / 15s"#,
        "#2.mp4 / 봄 /  / [] / 0ns / 30s",
    ];
    for text in [
        "file,title,artist,answers,start,length\na.mp3,\"Hello, World\",아이유,헬로|hi,90,15\n#2.mp4,봄,,,,\n",
        "파일;제목;가수;정답;시작;길이\na.mp3;Hello, World;아이유;헬로 | hi|;1:30;0:15\n#2.mp4;봄",
        "sep=;\nFile;Title;Artist;Answers;Start;Length;\na.mp3;Hello, World;아이유;헬로|hi;90,0;15,0;\n#2.mp4;봄;;;;;",
        "송년회, 2부\t\t\n\n\t\t\nfile\ttitle\tartist\tanswers\tstart\tlength\na.mp3\tHello, World\t아이유\t\"헬로\nhi\"\t1:30:00\t0:15:00\n\t\t\n#2.mp4\t봄",
        ",#,길이(초),시작 시간,곡명,메모,파일명,가수,다른 정답\n,1,15초,1분 30초,\"Hello,  World\",쉬움,a.mp3,아이유,헬로|hi\n,2,,,\u{1107}\u{1169}\u{11B7},,#2.mp4\n,3,,,,,,,",
        "# ours\na.mp3,\"Hello, World\",아이유,헬로|hi,오전 1:30:00,15\n# b.mp3,left out\n #2.mp4 , 봄 ",
    ] {
        assert_eq!(read(text), expected, "{text}");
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
        "e.mp3 / E /  / [] / 0ns / 30s",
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
        let rows = read_list(&text, |_| Some(Duration::from_secs(file_length))).unwrap();
        let times = rows
            .iter()
            .flat_map(|row| &row.entry)
            .map(|it| (it.start.as_secs(), it.length.as_secs()));
        assert_eq!(times.collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn columns_that_cannot_be_told_apart_are_not_guessed() {
    let mistake = |text| format!("{:?}", read_list(text, |_| None).err().unwrap());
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
        read_list(&text, |_| None).ok();
    }
}
