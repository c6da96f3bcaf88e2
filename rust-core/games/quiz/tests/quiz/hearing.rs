//! How the songs reach each player: the resource pack, and the mod.

use madang_engine::{Address, Event, PackStatus, Permissions};
use madang_testkit::id;

use crate::studio::Studio;

#[test]
fn the_first_song_waits_a_bounded_time_and_whoever_cannot_hear_is_told() {
    let mut studio = Studio::new(&["Ann", "Bo", "Cy", "Di"], 2);
    studio.start("musicquiz");
    let [none_cut, one_cut, ready] = studio.cut_songs().try_into().unwrap();
    studio.answer(none_cut);
    studio.answer(one_cut);
    assert_eq!(
        studio.client("Bo").bar_text(),
        "Getting the songs ready: 1 of 2"
    );
    studio.answer(ready);
    for (name, status) in [
        ("Ann", PackStatus::Loaded),
        ("Bo", PackStatus::Declined),
        ("Cy", PackStatus::Failed),
    ] {
        studio.answer_pack(name, status);
    }
    studio.assert_told("Bo", "You declined the resource pack");
    studio.assert_told("Cy", "could not be downloaded");
    studio.assert_told("Ann", "Cy has no resource pack");
    studio.seconds(44);
    assert!(
        studio
            .client("Ann")
            .bar_text()
            .contains("resource pack: Di")
    );

    studio.next_song();
    studio.assert_told("Di", "has not loaded yet");
    studio.answer_pack("Di", PackStatus::Loaded);
    assert_eq!(["Bo", "Cy", "Di"].map(|name| studio.heard(name)), [None; 3]);
    let second = studio.next_song();
    assert_eq!(
        ["Bo", "Cy", "Di"].map(|name| studio.heard(name)),
        [None, None, Some(second)]
    );
}

#[test]
fn the_pack_is_where_each_player_connected() {
    let mut studio = Studio::new(&["Ann"], 1);
    let hosts = [
        ("Bo", "play.example.\0FML3\0", "play.example"),
        ("Cy", "2001:db8::1", "[2001:db8::1]"),
        ("Di", "/@", "localhost"),
    ];
    studio.command("Ann", "musicquiz");
    for (name, host, _) in hosts {
        studio.join(name);
        let player = id(name);
        let locale = "en_us".to_owned();
        let host = Some(host.to_owned());
        studio.send(Event::Join {
            player,
            name: name.to_owned(),
            locale,
            permissions: Permissions::PLAYER,
            host,
        });
        studio.command(name, "musicquiz join");
    }
    studio.command("Ann", "musicquiz start");
    studio.deliver();
    for (name, _, host) in hosts {
        assert_eq!(
            studio.sent(name, &["offer_pack"])[0]["url"],
            format!("http://{host}:25580/pack.zip")
        );
    }
}

#[test]
fn the_mod_plays_a_video_with_its_own_sound_and_stands_in_for_a_missing_pack() {
    let mut studio = Studio::new(&["Cy", "Ann", "Bo", "Di"], 2);
    for name in ["Ann", "Bo", "Di"] {
        studio.install_mod(name);
    }
    studio.start("musicquiz");
    studio.deliver();
    studio.answer_pack("Bo", PackStatus::Declined);
    studio.assert_told("Bo", "The mod will play the songs instead.");
    studio.answer_pack("Di", PackStatus::Failed);
    studio.assert_told("Di", "The mod will try");
    studio.load_packs();

    for _ in 0..2 {
        let fetched = studio.programme("Bo").next;
        let title = studio.next_song();
        assert_eq!(
            studio.programme("Bo").showing.map(|showing| showing.clip),
            fetched
        );
        let seen = ["Ann", "Bo"].map(|name| {
            let showing = studio.programme(name).showing?;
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
            studio.heard("Ann"),
            Some(title).filter(|&title| title != "아리랑")
        );
    }
    assert!(studio.client("Cy").payloads.is_empty());
}

#[test]
fn whoever_comes_back_keeps_their_points_and_is_offered_the_pack_again() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    studio.solve(&["Bo"]);
    studio.quit("Bo");
    studio.join("Bo");
    studio.answer_pack("Bo", PackStatus::Loaded);
    assert_eq!(
        [["offer_pack"], ["play_music"]].map(|kind| studio.sent("Bo", &kind).len()),
        [2, 1]
    );
    studio.solve(&["Ann"]);
    studio.assert_told("Ann", "So far: Bo 7 · Ann 5");
    assert_eq!(Some(studio.next_song()), studio.heard("Bo"));
}

#[test]
fn the_music_stops_with_the_room_and_the_pack_goes_unless_another_quiz_follows() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    studio.console_command("musicquiz stop");
    assert_eq!(studio.heard("Bo"), None);
    studio.seconds(20);
    studio.command("Ann", "musicquiz");
    studio.seconds(20);
    studio.command("Ann", "musicquiz start");
    studio.deliver();
    studio.next_song();
    let packs = |studio: &mut Studio, name| studio.sent(name, &["offer_pack", "remove_pack"]).len();
    assert_eq!(
        (packs(&mut studio, "Ann"), packs(&mut studio, "Bo")),
        (1, 2)
    );
    studio.shut_down();
    assert_eq!((packs(&mut studio, "Ann"), studio.heard("Ann")), (2, None));
}

#[test]
fn a_quiz_with_no_songs_says_why_and_closes() {
    let mut studio = Studio::new(&["Ann"], 0);
    studio.start("musicquiz");
    studio.media.header = "what,is,this";
    studio.deliver();
    studio.assert_told("Ann", "The quiz cannot start. quiz.csv: It has no header");
    assert!(studio.client("Ann").bar.is_none() && studio.results.is_empty());
}

#[test]
fn reconnecting_without_the_pack_does_not_flood_the_others() {
    let mut studio = Studio::playing(&["Ann", "Bo"], 2);
    studio.clear_chat();
    for _ in 0..10 {
        studio.quit("Bo");
        studio.join("Bo");
        studio.answer_pack("Bo", PackStatus::Declined);
    }
    let chat = &studio.client("Ann").chat;
    let warnings = chat
        .iter()
        .filter(|line| line.contains("Bo has no resource pack"));
    assert_eq!(warnings.count(), 2);
}
