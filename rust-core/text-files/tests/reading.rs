//! Bytes to text, and text to rows.

use encoding_rs::EUC_KR;
use madang_text_files::{NotText, append, decode, readings, write_row};

#[test]
fn every_encoding_that_notepad_offers_reads_the_same() {
    for text in [
        "",
        "a",
        "꽃",
        "똠방각하",
        "a = 네",
        "봄날,BTS",
        "파일,제목\nx.mp3,좋은 날",
    ] {
        let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let saved: [Vec<u8>; 5] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            EUC_KR.encode(text).0.into(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:02X?}");
        }
    }
}

#[test]
fn one_syllable_is_enough_to_tell_cp949() {
    for syllable in '가'..='힣' {
        let text = format!("a.mp3,{syllable}\n");
        let (bytes, ..) = EUC_KR.encode(&text);
        // 345 of the 11,172 are by themselves UTF-8 as well, and nothing could tell which was
        // meant.
        if str::from_utf8(&bytes).is_err() {
            assert_eq!(decode(&bytes).as_ref(), Ok(&text));
        }
    }
}

#[test]
fn what_is_not_text_is_refused() {
    for bytes in [
        &b"PK\x03\x04\0\0"[..],
        b"a\0=\0b\0",
        b"\xEF\xBB\xBF\xB0\xA1",
    ] {
        assert_eq!(decode(bytes), Err(NotText), "{bytes:02X?}");
    }
}

#[test]
fn a_row_knows_its_line_past_empty_rows_and_cells_of_several_lines() {
    let text = "\n a ;\u{200B}b\n;\n\n\"c\nd\";e\nf;\"g\nh";
    let [_, semicolons, _] = readings(text);
    let rows: Vec<_> = semicolons
        .map(|row| (row.line, row.cells.join("|"), row.has_open_quote))
        .collect();
    let expected = [(2, "a|b", false), (5, "c\nd|e", false), (7, "f|g\nh", true)];
    assert_eq!(
        rows,
        expected.map(|(line, cells, open)| (line, cells.to_owned(), open))
    );
}

#[test]
fn a_quote_may_follow_a_space_and_one_that_is_not_closed_is_noticed() {
    for (text, cells, is_open) in [
        ("a, \"b, c\" ,\t\"d\"", "a|b, c|d", false),
        ("a,\"say \"\"b, \"\"c\"", "a|say \"b, \"c", false),
        ("12\" mix,b", "12\" mix|b", false),
        ("a,\"b\nc\",7\" single", "a|b\nc|7\" single", false),
        ("a,\"b,c\n", "a|b,c", true),
        ("a,\"b\nc,\"d", "a|b\nc,d", true),
    ] {
        let [mut commas, ..] = readings(text);
        let row = commas.next().unwrap();
        assert_eq!(
            (&*row.cells.join("|"), row.has_open_quote),
            (cells, is_open)
        );
    }
}

#[test]
fn a_row_that_is_written_reads_back() {
    let cells = ["a;b", "say \"hi\"", "", "꽃"];
    let line = write_row(&cells, b';');
    let [_, mut semicolons, _] = readings(&line);
    assert_eq!(semicolons.next().unwrap().cells, cells);
}

#[test]
fn lines_are_added_in_the_files_own_encoding_unless_it_cannot_spell_them() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = |text: &str| EUC_KR.encode(text).0.into_owned();
    let utf8 = |text: &str| text.as_bytes().to_vec();
    for (before, line, after) in [
        (cp949("제목\r\n"), "꽃\n", cp949("제목\r\n꽃\r\n")),
        (cp949("제목\r\n"), "Für\n", utf8("\u{FEFF}제목\r\nFür\r\n")),
        (utf16("\u{FEFF}제목"), "꽃\n", utf16("\u{FEFF}제목\n꽃\n")),
        (utf8("제목\n"), "꽃\n", utf8("제목\n꽃\n")),
        (utf8("title\n"), "꽃\n", utf8("\u{FEFF}title\n꽃\n")),
    ] {
        assert_eq!(append(&before, line), Ok(after));
    }
}
