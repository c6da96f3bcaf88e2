//! What the quiz does with its folder outside a room.

use madang_engine::{Address, Answer, Finding, PackStatus};
use madang_testkit::id;

use crate::harness::{Harness, english};

#[test]
fn a_datapack_names_a_row_by_its_number() {
    let mut media = Harness::new(&[], 3).media;
    media.damaged.push("2");
    let library = madang_quiz::game().media_library().unwrap();

    let clip = library.numbered_clip(2, &media).unwrap();
    assert!(matches!(clip.address, Address::Served { path, .. } if path == "/1.ogg"));
    let refusal = |number| english(&library.numbered_clip(number, &media).unwrap_err());
    assert_eq!(refusal(3), "quiz.csv, line 4: It is damaged.");
    assert_eq!(refusal(4), "There is no song number 4.");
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

#[test]
fn files_are_numbered_after_the_rows() {
    let mut media = Harness::new(&[], 2).media;
    media.unlisted.push("Owls - Far Away.mp3".to_owned());
    let library = madang_quiz::game().media_library().unwrap();
    let clip = library.numbered_clip(3, &media).unwrap();
    assert!(matches!(clip.address, Address::Served { path, .. } if path.contains("Far Away")));
}

#[test]
fn an_owner_hears_one_song_and_nobody_else_can_ask_for_it() {
    let mut quiz = Harness::new(&["Ann", "Bo"], 3);
    let [reply] = quiz.songs_command("play elise").try_into().unwrap();
    assert!(
        reply.contains("3. Für Elise — Beethoven, from 0:45 for 16 s."),
        "{reply}"
    );

    let library = quiz.game.media_library().unwrap();
    let mut told = Vec::new();
    let mut tell = |line| told.push(line);
    library
        .run_command("songs", "듣기 2", &quiz.media, &mut tell)
        .unwrap();
    quiz.answer(Answer::Tell {
        to: id("Ann").into(),
        text: told.remove(0),
    });
    quiz.command("Bo", "musicquiz listen.0");
    quiz.assert_told("Bo", "moment has passed");
    quiz.press("Ann", "musicquiz");
    quiz.answer_pack("Ann", PackStatus::Loaded);
    assert_eq!(quiz.heard("Ann"), Some("작은 별"));
    quiz.command("Bo", "musicquiz watch");
    quiz.seconds(17);
    assert_eq!(quiz.heard("Ann"), None);
    assert!(quiz.sent("Bo", &["offer_pack", "play_music"]).is_empty() && quiz.results.is_empty());
}
