//! Bytes to text, and text to rows.

use encoding_rs::EUC_KR;
use madang_text_files::{NotText, decode, readings};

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
