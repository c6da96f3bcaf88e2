//! Chat during a song.

use madang_engine::{Event, Secret};
use madang_testkit::id;

use crate::harness::{Harness, SONGS};

#[test]
fn nothing_names_the_song_before_the_reveal() {
    let mut quiz = Harness::new(&["Ann", "Bo", "Cy"], 1);
    quiz.media.songs[0].artist = "The Arirang Singers";
    quiz.play("musicquiz");
    quiz.guess("Ann", "dkflfkd");
    quiz.assert_told("Bo", "Ann got it first, in 0.0 s! +7");
    quiz.guess("Ann", "it's 아리랑, come on");
    quiz.assert_told("Ann", "You have this one already");
    quiz.guess("Bo", "Arirnag");
    quiz.assert_told("Bo", "So close!");
    quiz.say("Bo", "is it Yesterday?");
    quiz.seconds(19);
    quiz.assert_told("Cy", "<Bo> is it Yesterday?");
    for secret in ["아리랑", "Arirang", "Arirnag", "dkflfkd"] {
        quiz.assert_never_sent("Cy", secret);
        assert!(!quiz.console.was_told(secret));
    }

    quiz.seconds(1);
    quiz.assert_told("Cy", "The answer: 아리랑 (Arirang)");
    quiz.say("Bo", "아리랑, of course");
    quiz.assert_told("Cy", "<Bo> 아리랑, of course");
}

#[test]
fn each_hint_tells_more_and_lowers_the_points() {
    let mut quiz = Harness::new(&["Ann", "Mina"], 2);
    quiz.media.songs.remove(0);
    quiz.play("musicquiz");
    for [english, korean] in [
        ["Name this song! · 7 points", "이 노래의 제목은? · 7점"],
        ["○○○○○○ ○○○○ · 6 points", "○○ ○ · 6점"],
        ["L○○○○○ S○○○ · 5 points", "ㅈㅇ ㅂ · 5점"],
    ] {
        assert!(
            quiz.client("Ann").bar_text().contains(english),
            "{}",
            quiz.client("Ann").bar_text()
        );
        assert!(
            quiz.client("Mina").bar_text().contains(korean),
            "{}",
            quiz.client("Mina").bar_text()
        );
        quiz.seconds(5);
    }
    quiz.assert_told("Mina", "힌트: 작ㅇ ㅂ — Mozart");
    quiz.solve(&["Mina", "Ann"]);
    quiz.assert_told("Ann", "Mina got it first, in 15.0 s! +4");
    quiz.assert_told("Ann", "Ann got it in 15.1 s. +2");
    assert_eq!(quiz.client("Mina").title_text(), "작은 별");
    assert_eq!(quiz.client("Ann").title_text(), "Little Star");
}

#[test]
fn a_round_waits_for_nobody_who_is_offline() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.solve(&["Ann"]);
    assert!(!quiz.client("Ann").was_told("The answer"));
    quiz.quit("Bo");
    quiz.assert_told("Ann", "The answer");
}

#[test]
fn an_answer_that_arrives_just_too_late_is_shown_and_scores_nothing() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 1);
    quiz.seconds(20);
    quiz.send(Event::Chat {
        player: id("Ann"),
        text: Secret::new("아리랑".to_owned()),
        hidden: true,
    });
    quiz.assert_told("Bo", "<Ann> 아리랑");
    assert!(quiz.client("Ann").bar_text().contains("with 0 points"));
}

#[test]
fn a_clip_of_one_second_comes_again_with_each_hint() {
    let mut quiz = Harness::new(&["Ann"], 1);
    quiz.media.songs[0].seconds = 1;
    quiz.play("musicquiz");
    quiz.seconds(19);
    assert_eq!(quiz.sent("Ann", &["play_music"]).len(), 4);
}

#[test]
fn an_outsiders_right_title_skips_the_players_and_nobody_else() {
    let mut quiz = Harness::playing(&["Ann", "Bo", "Cy"], 1);
    quiz.join("Zed");
    quiz.command("Cy", "musicquiz leave");
    quiz.clear_chat();
    quiz.guess("Zed", "that's Arirang!");
    quiz.guess("Cy", "아리랑");
    quiz.guess("Zed", "Yesterday");

    let all = ["<Zed> that's Arirang!", "<Cy> 아리랑", "<Zed> Yesterday"];
    assert_eq!(quiz.client("Zed").chat, all);
    assert_eq!(quiz.client("Cy").chat, all);
    assert_eq!(quiz.console.chat, all);
    assert_eq!(quiz.client("Ann").chat, ["<Zed> Yesterday"]);
}

/// A quiz of one song out of six, with its title and the five others.
fn one_of_six() -> (Harness, &'static str, Vec<&'static str>) {
    let mut quiz = Harness::new(&["Ann", "Bo"], SONGS.len());
    let right = quiz.play("musicquiz 1");
    let wrong = SONGS.map(|[title, ..]| title).into_iter();
    quiz.clear_chat();
    (quiz, right, wrong.filter(|&it| it != right).collect())
}

#[test]
fn an_outsider_who_sends_every_title_tells_the_players_nothing() {
    let (mut quiz, right, wrong) = one_of_six();
    quiz.join("Zed");
    for title in wrong.into_iter().chain([right]) {
        quiz.say("Zed", title);
    }
    quiz.say("Zed", "good luck");
    assert_eq!(quiz.client("Ann").chat, ["<Zed> good luck"]);
}

#[test]
fn a_line_of_several_titles_is_treated_alike_whether_or_not_it_has_the_right_one() {
    for separator in [" ", ", ", "/", ""] {
        let seen = |has_right: bool| {
            let (mut quiz, right, wrong) = one_of_six();
            let last = if has_right { right } else { wrong[1] };
            quiz.guess("Ann", &[wrong[0], last].join(separator));
            quiz.assert_told("Ann", "One title at a time");
            assert_eq!(quiz.console.transcript(), "");
            ["Ann", "Bo"].map(|name| std::mem::take(&mut quiz.client(name).wire))
        };
        assert_eq!(seen(true), seen(false));
    }
}

#[test]
fn a_burst_of_titles_wins_nothing_and_tells_nothing_wherever_the_right_one_stands() {
    for gap in [0, 3] {
        for place in 0..SONGS.len() {
            let (mut quiz, right, mut burst) = one_of_six();
            burst.insert(place, right);
            for title in burst {
                quiz.say("Ann", title);
                quiz.ticks(gap);
            }
            quiz.await_judgement();
            quiz.assert_told("Ann", "Too many titles in a row");
            assert_eq!(quiz.client("Ann").chat.len(), 1);
            assert_eq!(quiz.client("Bo").transcript(), "");

            quiz.seconds(3);
            quiz.guess("Ann", right);
            quiz.assert_told("Bo", "Ann got it first");
        }
    }
}

#[test]
fn working_through_the_list_at_a_steady_pace_is_cut_short() {
    let (mut quiz, right, wrong) = one_of_six();
    for title in wrong.iter().cycle().take(19).chain([&right]) {
        quiz.guess("Ann", title);
        quiz.ticks(4);
    }
    assert!(!quiz.client("Bo").was_told("got it"));
}

#[test]
fn a_fast_typist_talks_freely_and_may_be_wrong_a_few_times() {
    let (mut quiz, right, wrong) = one_of_six();
    for line in [
        "ㅋㅋㅋ",
        "oh",
        "I know this",
        "wait",
        "wait",
        "argh",
        "Yesterday",
    ] {
        quiz.say("Ann", line);
        assert!(quiz.console.was_told(line));
    }
    for title in &wrong[..3] {
        quiz.say("Ann", title);
    }
    quiz.guess("Ann", right);
    quiz.assert_told("Bo", &format!("<Ann> {}", wrong[2]));
    quiz.assert_told("Bo", "Ann got it first, in 0.5 s! +7");
}

#[test]
fn an_answer_is_worth_what_it_was_when_it_was_said() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 1);
    quiz.ticks(98);
    quiz.guess("Ann", "아리랑");
    quiz.assert_told("Bo", "Ann got it first, in 4.9 s! +7");

    quiz.ticks(294);
    quiz.guess("Bo", "아리랑");
    quiz.assert_told("Ann", "Bo got it in 19.9 s. +2");
}
