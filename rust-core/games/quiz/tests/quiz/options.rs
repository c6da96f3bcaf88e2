//! Themes, intros, artists and teams.

use crate::harness::{Harness, english, file_of};
use crate::media::FIRST_SOUND;

fn with_themes() -> Harness {
    let mut quiz = Harness::new(&["Ann", "Bo"], 2);
    let files = ["K-Pop/Owls - Far.mp3", "90s hits/Owls - Near.mp3"];
    quiz.media.unlisted = files.map(str::to_owned).into();
    quiz
}

fn survey(quiz: &Harness) {
    quiz.game.media_library().unwrap().survey(&quiz.media);
}

#[test]
fn a_subfolder_is_a_theme_however_its_name_is_typed() {
    for (choices, name, file) in [
        ("kpop", "(K-Pop)", "K-Pop/Owls - Far.mp3"),
        (
            "5 90s Hits",
            "(90s hits, 5 songs)",
            "90s hits/Owls - Near.mp3",
        ),
        (
            "kpop 주제=90s-hits",
            "(90s hits)",
            "90s hits/Owls - Near.mp3",
        ),
    ] {
        let mut quiz = with_themes();
        survey(&quiz);
        quiz.start(&format!("musicquiz {choices}"));
        quiz.assert_told("Bo", name);
        quiz.deliver();
        quiz.load_packs();
        assert_eq!(file_of(&quiz.next_sound()), file);
        quiz.assert_told("Bo", "Song 1 of 1");
    }
}

#[test]
fn a_theme_that_was_just_added_plays_and_one_that_is_not_there_is_named() {
    let mut quiz = with_themes();
    quiz.start("musicquiz rude-word");
    quiz.assert_told("Ann", "No song has the theme “rude-word”");
    quiz.assert_never_sent("Bo", "rude-word");
    quiz.deliver();
    quiz.assert_told("Ann", "There are: 90s hits, K-Pop.");

    quiz.media.unlisted.push("동요/Far.mp3".to_owned());
    quiz.start("musicquiz 동요");
    quiz.deliver();
    quiz.load_packs();
    assert_eq!(file_of(&quiz.next_sound()), "동요/Far.mp3");
    assert_eq!(quiz.complete("Ann", "musicquiz k-"), ["K-Pop"]);
}

#[test]
fn a_column_is_a_theme() {
    let mut quiz = Harness::new(&["Ann"], 6);
    quiz.media.header = "file,title,answers,theme,length";
    assert_eq!(quiz.play("musicquiz brahms"), "자장가");
}

#[test]
fn each_value_of_the_menu_chooses_itself() {
    let quiz = with_themes();
    survey(&quiz);
    let options = quiz.game.menu_options("");
    let names: Vec<_> = options.iter().map(|it| english(&it.name)).collect();
    assert_eq!(
        names,
        ["Songs", "Theme", "What plays", "What scores", "Teams"]
    );
    for (place, option) in options.iter().enumerate() {
        for (index, value) in option.values.iter().enumerate() {
            let choices = format!("20 kpop intro artist teams=3 {}", value.word);
            assert!(quiz.game.lobby_rules(&choices).unwrap().notes.is_empty());
            assert_eq!(quiz.game.menu_options(&choices)[place].chosen, index);
        }
    }
}

#[test]
fn an_intro_is_the_first_second_that_has_sound_and_shows_no_video() {
    let mut quiz = Harness::new(&["Ann"], 1);
    quiz.install_mod("Ann");
    quiz.play("음악퀴즈 전주");
    assert_eq!(
        quiz.media.cuts.borrow()[..],
        [("0".to_owned(), FIRST_SOUND, 1)]
    );
    quiz.seconds(19);
    assert_eq!(quiz.sent("Ann", &["play_music"]).len(), 4);
    assert_eq!(quiz.programme("Ann").showing, None);
}

#[test]
fn the_artist_scores_too_and_is_then_as_secret_as_the_title() {
    let mut quiz = Harness::new(&["Ann", "Bo"], 2);
    quiz.media.songs.remove(0);
    quiz.play("musicquiz artist");
    quiz.guess("Ann", "mozart");
    quiz.assert_told("Bo", "Ann named the artist. +2");
    quiz.guess("Ann", "Mozart");
    quiz.assert_told("Ann", "You have this one already");
    quiz.solve(&["Ann", "Bo"]);
    assert!(quiz.client("Bo").bar_text().contains("Now the artist!"));
    quiz.guess("Bo", "is it mozart?");
    quiz.assert_told("Bo", "type the artist alone");
    quiz.seconds(15);
    for secret in ["Mozart", "mozart"] {
        quiz.assert_never_sent("Bo", secret);
    }
    quiz.guess("Bo", "Mozart");
    quiz.assert_told("Bo", "The answer");
    assert!(quiz.client("Ann").bar_text().contains("with 9 points"));
}

#[test]
fn a_line_of_several_artists_is_not_judged() {
    let mut quiz = Harness::new(&["Ann", "Bo"], 6);
    quiz.play("musicquiz 1 artist");
    quiz.guess("Ann", "Mozart Beethoven Brahms Pierpont");
    quiz.assert_told("Ann", "One title at a time");
}

/// Who is on Team Red, and who on Team Blue.
fn teams(quiz: &mut Harness) -> [Vec<String>; 2] {
    ["Team Red: ", "Team Blue: "].map(|team| {
        let mut chat = quiz.client("Ann").chat.iter();
        let (_, names) = chat.find_map(|line| line.split_once(team)).unwrap();
        names.split(", ").map(str::to_owned).collect()
    })
}

#[test]
fn a_team_scores_once_for_a_song_and_shares_its_place() {
    let mut quiz = Harness::new(&["Ann", "Bo", "Cy"], 2);
    quiz.play("musicquiz teams");
    let [red, blue] = teams(&mut quiz);
    assert_eq!([red.len(), blue.len()], [2, 1]);
    quiz.join("Di");
    quiz.command("Di", "musicquiz join");
    quiz.assert_told("Di", "You play for Team Blue.");

    quiz.solve(&[&red[0], &red[1], &blue[0]]);
    quiz.assert_told("Di", "So far: Team Red 7 · Team Blue 5");
    quiz.next_song();
    quiz.solve(&[&red[1], "Di"]);
    quiz.seconds(7);
    let line = format!("1. Team Red: 14 points ({} 7, {} 7)", red[0], red[1]);
    quiz.assert_told("Di", &line);
    assert_eq!(quiz.client("Di").title_text(), "Team Red");
    let standings = quiz.results[0].standings.iter();
    let places: Vec<_> = standings.map(|it| (&*it.name, it.place, it.won)).collect();
    let expected = [
        (&*red[0], 1, true),
        (&*red[1], 1, true),
        (&*blue[0], 2, false),
        ("Di", 2, false),
    ];
    assert_eq!(places, expected);
}

#[test]
fn teams_need_a_player_each_to_start_and_play_on_when_one_leaves() {
    let mut quiz = Harness::new(&["Ann", "Bo"], 2);
    quiz.start("musicquiz teams=3");
    assert!(!quiz.client("Ann").was_told("Team Red"));
    quiz.play("musicquiz teams=2");
    quiz.command("Bo", "musicquiz leave");
    quiz.solve(&["Ann"]);
    quiz.assert_told("Ann", "So far: Team");
}
