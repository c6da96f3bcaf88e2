//! How the songs reach each player: the resource pack, and the mod.

use madang_engine::{Address, Event, PackStatus, Permissions};
use madang_testkit::id;

use crate::harness::Harness;

#[test]
fn the_first_song_waits_a_bounded_time_and_whoever_cannot_hear_is_told() {
    let mut quiz = Harness::new(&["Ann", "Bo", "Cy", "Di"], 2);
    quiz.start("musicquiz");
    let [none_cut, one_cut, ready] = quiz.cut_songs().try_into().unwrap();
    quiz.answer(none_cut);
    quiz.answer(one_cut);
    assert_eq!(
        quiz.client("Bo").bar_text(),
        "Getting the songs ready: 1 of 2"
    );
    quiz.answer(ready);
    for (name, status) in [
        ("Ann", PackStatus::Loaded),
        ("Bo", PackStatus::Declined),
        ("Cy", PackStatus::Failed),
    ] {
        quiz.answer_pack(name, status);
    }
    quiz.assert_told("Bo", "You declined the resource pack");
    quiz.assert_told("Cy", "could not be downloaded");
    quiz.assert_told("Ann", "Cy has no resource pack");
    quiz.seconds(44);
    assert!(quiz.client("Ann").bar_text().contains("resource pack: Di"));

    quiz.next_song();
    quiz.assert_told("Di", "has not loaded yet");
    quiz.answer_pack("Di", PackStatus::Loaded);
    assert_eq!(["Bo", "Cy", "Di"].map(|name| quiz.heard(name)), [None; 3]);
    let second = quiz.next_song();
    assert_eq!(
        ["Bo", "Cy", "Di"].map(|name| quiz.heard(name)),
        [None, None, Some(second)]
    );
}

#[test]
fn the_pack_is_where_each_player_connected() {
    let mut quiz = Harness::new(&["Ann"], 1);
    let hosts = [
        ("Bo", "play.example.\0FML3\0", "play.example"),
        ("Cy", "2001:db8::1", "[2001:db8::1]"),
        ("Di", "/@", "localhost"),
    ];
    quiz.command("Ann", "musicquiz");
    for (name, host, _) in hosts {
        quiz.join(name);
        let player = id(name);
        let locale = "en_us".to_owned();
        let host = Some(host.to_owned());
        quiz.send(Event::Join {
            player,
            name: name.to_owned(),
            locale,
            permissions: Permissions::PLAYER,
            host,
        });
        quiz.command(name, "musicquiz join");
    }
    quiz.command("Ann", "musicquiz start");
    quiz.deliver();
    for (name, _, host) in hosts {
        assert_eq!(
            quiz.sent(name, &["offer_pack"])[0]["url"],
            format!("http://{host}:25580/pack.zip")
        );
    }
}

#[test]
fn the_mod_plays_a_video_with_its_own_sound_and_stands_in_for_a_missing_pack() {
    let mut quiz = Harness::new(&["Cy", "Ann", "Bo", "Di"], 2);
    for name in ["Ann", "Bo", "Di"] {
        quiz.install_mod(name);
    }
    quiz.start("musicquiz");
    quiz.deliver();
    quiz.answer_pack("Bo", PackStatus::Declined);
    quiz.assert_told("Bo", "The mod will play the songs instead.");
    quiz.answer_pack("Di", PackStatus::Failed);
    quiz.assert_told("Di", "The mod will try");
    quiz.load_packs();

    for _ in 0..2 {
        let fetched = quiz.programme("Bo").next;
        let title = quiz.next_song();
        assert_eq!(
            quiz.programme("Bo").showing.map(|showing| showing.clip),
            fetched
        );
        let seen = ["Ann", "Bo"].map(|name| {
            let showing = quiz.programme(name).showing?;
            let Address::Served { path, .. } = showing.clip.address else {
                return None;
            };
            Some((path, showing.muted))
        });
        let file = |path: &str, muted| Some((path.to_owned(), muted));
        let expected = if title == "아리랑" {
            [file("/0.mp4", false), file("/0.mp4", false)]
        } else {
            [None, file("/1.ogg", false)]
        };
        assert_eq!(seen, expected);
        assert_eq!(
            quiz.heard("Ann"),
            Some(title).filter(|&title| title != "아리랑")
        );
    }
    assert!(quiz.client("Cy").payloads.is_empty());
}

#[test]
fn whoever_comes_back_keeps_their_points_and_is_offered_the_pack_again() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.solve(&["Bo"]);
    quiz.quit("Bo");
    quiz.join("Bo");
    quiz.answer_pack("Bo", PackStatus::Loaded);
    assert_eq!(
        [["offer_pack"], ["play_music"]].map(|kind| quiz.sent("Bo", &kind).len()),
        [2, 1]
    );
    quiz.solve(&["Ann"]);
    quiz.assert_told("Ann", "So far: Bo 7 · Ann 5");
    assert_eq!(Some(quiz.next_song()), quiz.heard("Bo"));
}

#[test]
fn the_music_stops_with_the_room_and_the_pack_goes_unless_another_quiz_follows() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.console_command("musicquiz stop");
    assert_eq!(quiz.heard("Bo"), None);
    quiz.seconds(20);
    quiz.command("Ann", "musicquiz");
    quiz.seconds(20);
    quiz.command("Ann", "musicquiz start");
    quiz.deliver();
    quiz.next_song();
    let packs = |quiz: &mut Harness, name| quiz.sent(name, &["offer_pack", "remove_pack"]).len();
    assert_eq!((packs(&mut quiz, "Ann"), packs(&mut quiz, "Bo")), (1, 2));
    quiz.shut_down();
    assert_eq!((packs(&mut quiz, "Ann"), quiz.heard("Ann")), (2, None));
}

#[test]
fn a_quiz_with_no_songs_says_why_and_closes() {
    let mut quiz = Harness::new(&["Ann"], 0);
    quiz.start("musicquiz");
    quiz.media.header = "what,is,this";
    quiz.deliver();
    quiz.assert_told("Ann", "The quiz cannot start. quiz.csv: It has no header");
    assert!(quiz.client("Ann").bar.is_none() && quiz.results.is_empty());
}

#[test]
fn reconnecting_without_the_pack_does_not_flood_the_others() {
    let mut quiz = Harness::playing(&["Ann", "Bo"], 2);
    quiz.clear_chat();
    for _ in 0..10 {
        quiz.quit("Bo");
        quiz.join("Bo");
        quiz.answer_pack("Bo", PackStatus::Declined);
    }
    let chat = &quiz.client("Ann").chat;
    let warnings = chat
        .iter()
        .filter(|line| line.contains("Bo has no resource pack"));
    assert_eq!(warnings.count(), 2);
}
