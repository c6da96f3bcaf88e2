//! Chat during a song.

use madang_engine::{Event, Secret};
use madang_testkit::id;

use crate::studio::{SONGS, Studio};

#[test]
fn nothing_names_the_song_before_the_reveal() {
    let mut studio = Studio::new(&["Ann", "Bo", "Cy"], 1);
    studio.media.songs[0].artist = "The Arirang Singers";
    studio.play("musicquiz");
    studio.guess("Ann", "dkflfkd");
    studio.assert_told("Bo", "Ann got it first, in 0.0 s! +7");
    studio.guess("Ann", "it's 아리랑, come on");
    studio.assert_told("Ann", "You have this one already");
    studio.guess("Bo", "Arirnag");
    studio.assert_told("Bo", "So close!");
    studio.say("Bo", "is it Yesterday?");
    studio.seconds(19);
    studio.assert_told("Cy", "<Bo> is it Yesterday?");
    for secret in ["아리랑", "Arirang", "Arirnag", "dkflfkd"] {
        studio.assert_never_sent("Cy", secret);
        assert!(!studio.console.was_told(secret));
    }

    studio.seconds(1);
    studio.assert_told("Cy", "The answer: 아리랑 (Arirang)");
    studio.say("Bo", "아리랑, of course");
    studio.assert_told("Cy", "<Bo> 아리랑, of course");
}

#[test]
fn each_hint_tells_more_and_lowers_the_points() {
    let mut studio = Studio::new(&["Ann", "Mina"], 2);
    studio.media.songs.remove(0);
    studio.play("musicquiz");
    for [english, korean] in [
        ["Name this song! · 7 points", "이 노래의 제목은? · 7점"],
        ["○○○○○○ ○○○○ · 6 points", "○○ ○ · 6점"],
        ["L○○○○○ S○○○ · 5 points", "ㅈㅇ ㅂ · 5점"],
    ] {
        assert!(
            studio.client("Ann").bar_text().contains(english),
            "{}",
            studio.client("Ann").bar_text()
        );
        assert!(
            studio.client("Mina").bar_text().contains(korean),
            "{}",
            studio.client("Mina").bar_text()
        );
        studio.seconds(5);
    }
    studio.assert_told("Mina", "힌트: 작ㅇ ㅂ — Mozart");
    studio.solve(&["Mina", "Ann"]);
    studio.assert_told("Ann", "Mina got it first, in 15.0 s! +4");
    studio.assert_told("Ann", "Ann got it in 15.1 s. +2");
    assert_eq!(studio.client("Mina").title_text(), "작은 별");
    assert_eq!(studio.client("Ann").title_text(), "Little Star");
}

#[test]
fn a_round_waits_for_nobody_who_is_offline() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    studio.solve(&["Ann"]);
    assert!(!studio.client("Ann").was_told("The answer"));
    studio.quit("Bo");
    studio.assert_told("Ann", "The answer");
}

#[test]
fn an_answer_that_arrives_just_too_late_is_shown_and_scores_nothing() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 1);
    studio.seconds(20);
    studio.send(Event::Chat {
        player: id("Ann"),
        text: Secret::new("아리랑".to_owned()),
        hidden: true,
    });
    studio.assert_told("Bo", "<Ann> 아리랑");
    assert!(studio.client("Ann").bar_text().contains("with 0 points"));
}

#[test]
fn a_clip_of_one_second_comes_again_with_each_hint() {
    let mut studio = Studio::new(&["Ann"], 1);
    studio.media.songs[0].seconds = 1;
    studio.play("musicquiz");
    studio.seconds(19);
    assert_eq!(studio.sent("Ann", &["play_music"]).len(), 4);
}

#[test]
fn an_outsiders_right_title_skips_the_players_and_nobody_else() {
    let mut studio = Studio::playing(&["Ann", "Bo", "Cy"], 1);
    studio.join("Zed");
    studio.command("Cy", "musicquiz leave");
    studio.clear_chat();
    studio.guess("Zed", "that's Arirang!");
    studio.guess("Cy", "아리랑");
    studio.guess("Zed", "Yesterday");

    let all = ["<Zed> that's Arirang!", "<Cy> 아리랑", "<Zed> Yesterday"];
    assert_eq!(studio.client("Zed").chat, all);
    assert_eq!(studio.client("Cy").chat, all);
    assert_eq!(studio.console.chat, all);
    assert_eq!(studio.client("Ann").chat, ["<Zed> Yesterday"]);
}

/// A quiz of one song out of six, with its title and the five others.
fn one_of_six() -> (Studio, &'static str, Vec<&'static str>) {
    let mut studio = Studio::new(&["Ann", "Bo"], SONGS.len());
    let right = studio.play("musicquiz 1");
    let wrong = SONGS.map(|[title, ..]| title).into_iter();
    studio.clear_chat();
    (studio, right, wrong.filter(|&it| it != right).collect())
}

#[test]
fn an_outsider_who_sends_every_title_tells_the_players_nothing() {
    let (mut studio, right, wrong) = one_of_six();
    studio.join("Zed");
    for title in wrong.into_iter().chain([right]) {
        studio.say("Zed", title);
    }
    studio.say("Zed", "good luck");
    assert_eq!(studio.client("Ann").chat, ["<Zed> good luck"]);
}

#[test]
fn a_line_of_several_titles_is_treated_alike_whether_or_not_it_has_the_right_one() {
    for separator in [" ", ", ", "/", ""] {
        let seen = |has_right: bool| {
            let (mut studio, right, wrong) = one_of_six();
            let last = if has_right { right } else { wrong[1] };
            studio.guess("Ann", &[wrong[0], last].join(separator));
            studio.assert_told("Ann", "One title at a time");
            assert_eq!(studio.console.transcript(), "");
            ["Ann", "Bo"].map(|name| std::mem::take(&mut studio.client(name).wire))
        };
        assert_eq!(seen(true), seen(false));
    }
}

#[test]
fn a_burst_of_titles_wins_nothing_and_tells_nothing_wherever_the_right_one_stands() {
    for gap in [0, 3] {
        for place in 0..SONGS.len() {
            let (mut studio, right, mut burst) = one_of_six();
            burst.insert(place, right);
            for title in burst {
                studio.say("Ann", title);
                studio.ticks(gap);
            }
            studio.await_judgement();
            studio.assert_told("Ann", "Too many titles in a row");
            assert_eq!(studio.client("Ann").chat.len(), 1);
            assert_eq!(studio.client("Bo").transcript(), "");

            studio.seconds(3);
            studio.guess("Ann", right);
            studio.assert_told("Bo", "Ann got it first");
        }
    }
}

#[test]
fn working_through_the_list_at_a_steady_pace_is_cut_short() {
    let (mut studio, right, wrong) = one_of_six();
    for title in wrong.iter().cycle().take(19).chain([&right]) {
        studio.guess("Ann", title);
        studio.ticks(4);
    }
    assert!(!studio.client("Bo").was_told("got it"));
}

#[test]
fn a_fast_typist_talks_freely_and_may_be_wrong_a_few_times() {
    let (mut studio, right, wrong) = one_of_six();
    for line in [
        "ㅋㅋㅋ",
        "oh",
        "I know this",
        "wait",
        "wait",
        "argh",
        "Yesterday",
    ] {
        studio.say("Ann", line);
        assert!(studio.console.was_told(line));
    }
    for title in &wrong[..3] {
        studio.say("Ann", title);
    }
    studio.guess("Ann", right);
    studio.assert_told("Bo", &format!("<Ann> {}", wrong[2]));
    studio.assert_told("Bo", "Ann got it first, in 0.5 s! +7");
}

#[test]
fn an_answer_is_worth_what_it_was_when_it_was_said() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 1);
    studio.ticks(98);
    studio.guess("Ann", "아리랑");
    studio.assert_told("Bo", "Ann got it first, in 4.9 s! +7");

    studio.ticks(294);
    studio.guess("Bo", "아리랑");
    studio.assert_told("Ann", "Bo got it in 19.9 s. +2");
}
