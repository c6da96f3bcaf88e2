//! Chat during a song.

use madang_engine::{Event, Secret, Ticks};
use madang_scene::id;

use crate::studio::Studio;

#[test]
fn nothing_names_the_song_before_the_reveal() {
    let mut studio = Studio::new(&["Ann", "Bo", "Cy"], 1);
    studio.album.songs[0].artist = "The Arirang Singers".to_owned();
    studio.play("musicquiz");
    studio.say("Ann", "dkflfkd");
    studio.assert_told("Bo", "Ann got it first, in 0.0 s! +7");
    studio.say("Ann", "it's 아리랑, come on");
    studio.assert_told("Ann", "You have this one already");
    studio.say("Bo", "Arirnag");
    studio.assert_told("Bo", "So close!");
    studio.command("Ann", "musicquiz leave");
    studio.say("Ann", "Arirang");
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
    studio.album.songs.remove(0);
    studio.play("musicquiz");
    for [english, korean] in [
        ["Name this song! · 7 points", "이 노래의 제목은? · 7점"],
        ["○○○○○○ ○○○○ · 6 points", "○○ ○ · 6점"],
        ["L○○○○○ S○○○ · 5 points", "ㅈㅇ ㅂ · 5점"],
    ] {
        assert!(
            studio.screen("Ann").bar_text().contains(english),
            "{}",
            studio.screen("Ann").bar_text()
        );
        assert!(
            studio.screen("Mina").bar_text().contains(korean),
            "{}",
            studio.screen("Mina").bar_text()
        );
        studio.seconds(5);
    }
    studio.assert_told("Mina", "힌트: 작ㅇ ㅂ — Mozart");
    studio.solve(&["Mina", "Ann"]);
    studio.assert_told("Ann", "Mina got it first, in 15.0 s! +4");
    studio.assert_told("Ann", "Ann got it in 15.1 s. +2");
    assert_eq!(studio.screen("Mina").title_text(), "작은 별");
    assert_eq!(studio.screen("Ann").title_text(), "Little Star");
}

#[test]
fn a_round_waits_for_nobody_who_is_offline() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    studio.solve(&["Ann"]);
    assert!(!studio.screen("Ann").was_told("The answer"));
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
    assert!(studio.screen("Ann").bar_text().contains("with 0 points"));
}

#[test]
fn a_clip_of_one_second_comes_again_with_each_hint() {
    let mut studio = Studio::new(&["Ann"], 1);
    studio.album.songs[0].length = Ticks::seconds(1);
    studio.play("musicquiz");
    studio.seconds(19);
    assert_eq!(studio.sent("Ann", &["play_music"]).len(), 4);
}
