//! What the quiz does with its folder outside a room.

use madang_engine::{Address, Catalogue, Finding, Language, Text, built_in_messages};

use crate::harness::Harness;

fn english(text: &Text) -> String {
    let catalogue = Catalogue::new(&built_in_messages(&[madang_quiz::game()]), &[]).unwrap();
    catalogue.plain(text, Language::English)
}

#[test]
fn a_datapack_names_a_row_by_its_number() {
    let mut media = Harness::new(&[], 3).media;
    media.damaged.push("2");
    let library = madang_quiz::game().media_library().unwrap();

    let clip = library.numbered_clip(2, &media).unwrap();
    assert!(matches!(clip.address, Address::Served { path, .. } if path == "/1.ogg"));
    let refusal = |number| english(&library.numbered_clip(number, &media).unwrap_err());
    assert_eq!(refusal(3), "quiz.csv, line 4: It is damaged.");
    assert_eq!(refusal(4), "quiz.csv has no song number 4.");
}

#[test]
fn the_doctor_remembers_a_song_that_could_not_be_cut() {
    let mut media = Harness::new(&[], 3).media;
    media.damaged.push("1");
    let library = madang_quiz::game().media_library().unwrap();
    assert!(matches!(library.examine(&media)[..], [Finding::Good(_)]));

    let mut told = Vec::new();
    let mut tell = |line| told.push(english(&line));
    library.run_command("songs", "", &media, &mut tell).unwrap();
    assert!(told[2].contains("Songs ready: 2,"), "{told:?}");

    let findings = library.examine(&media);
    let [Finding::Note(summary), Finding::Bad(row)] = &findings[..] else {
        panic!("{findings:?}");
    };
    assert!(english(summary).contains("2 of the 3 songs"));
    assert_eq!(english(row), "Quiz: quiz.csv, line 3: It is damaged.");
}
