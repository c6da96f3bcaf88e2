use madang_engine::{
    Address, Answer, Clip, Event, Permissions, Request, SettingValue, Showing, Source, Text,
    ToClient, ToServer, VIDEO_CHANNEL,
};
use madang_testkit::{Scene, id};

use crate::server;

const URL: &str = "https://videos.example/a.mp4";

fn send(scene: &mut Scene, name: &str, channel: &str, data: Vec<u8>) {
    scene.send(Event::Payload {
        player: id(name),
        channel: channel.to_owned(),
        data,
    });
}

fn join_modded(scene: &mut Scene, name: &str) {
    scene.join(name);
    send(scene, name, "mq_video_mod:hello", vec![1]);
}

/// Ann and Bo have the mod, and Cy and the operator have not.
fn cinema() -> Scene {
    let mut scene = server(&["Cy"]);
    scene.join_as("Op", "en_us", Permissions::ADMIN);
    for name in ["Ann", "Bo"] {
        join_modded(&mut scene, name);
    }
    scene
}

/// What a player was last told to show, and where it was at that moment.
fn seen(scene: &mut Scene, name: &str) -> Option<(Showing, u64)> {
    match ToClient::decode(scene.client(name).payloads.last()?).unwrap() {
        ToClient::Programme { sent_ms, programme } => programme
            .showing
            .map(|it| (it.clone(), it.position_ms(sent_ms))),
        other => panic!("{name} was sent {other:?}"),
    }
}

/// Every file that the engine has asked for.
fn sought(scene: &Scene) -> Vec<&Request> {
    scene
        .requests
        .iter()
        .filter(|request| matches!(request, Request::Locate(_)))
        .collect()
}

fn find(scene: &mut Scene, source: Source, length_ms: u64) {
    assert_eq!(sought(scene).pop(), Some(&Request::Locate(source.clone())));
    let address = Address::Served {
        port: 8080,
        path: "/x".to_owned(),
    };
    scene.answer(Answer::Located {
        source,
        clip: Ok(Clip {
            address,
            start_ms: 0,
            end_ms: Some(length_ms),
        }),
    });
}

#[test]
fn only_modded_players_are_sent_a_video_and_a_late_joiner_gets_the_same_moment() {
    let mut scene = cinema();
    scene.command("Op", &format!("madang video play @a {URL} 1:30"));
    scene.assert_told(
        "Op",
        "Playing for 2 players. It takes the Madang mod, so it does not reach Cy, Op.",
    );
    let (showing, position) = seen(&mut scene, "Ann").unwrap();
    assert_eq!(
        (&showing.clip.address, position),
        (&Address::Url(URL.to_owned()), 90_000)
    );
    assert!(scene.client("Cy").payloads.is_empty());

    scene.seconds(11);
    join_modded(&mut scene, "Di");
    assert_eq!(seen(&mut scene, "Di"), Some((showing, 100_100)));
    send(&mut scene, "Ann", "mq_video_mod:hello", vec![1]);
    assert_eq!(
        scene.client("Ann").payloads.len(),
        2,
        "one for her first hello, one for the video"
    );
}

#[test]
fn a_video_pauses_moves_resumes_and_stops() {
    let mut scene = cinema();
    scene.command("Op", &format!("madang video play ann,Bo {URL}"));
    scene.seconds(3);
    let mut after = |line: &str| {
        scene.command("Op", line);
        scene.seconds(2);
        seen(&mut scene, "Ann").map(|(showing, position)| (position, showing.since_ms.is_some()))
    };
    assert_eq!(after("madang video pause"), Some((2050, false)));
    assert_eq!(after("madang video resume"), Some((2050, true)));
    assert_eq!(after("마당 영상 이동 0:42.5"), Some((42_500, true)));
    assert_eq!(after("madang video stop Bo"), Some((42_500, true)));
    assert_eq!(after("madang video stop"), None);
    assert_eq!(seen(&mut scene, "Bo"), None);
}

#[test]
fn a_file_plays_once_it_is_found_and_until_its_end() {
    let mut scene = cinema();
    scene.command("Op", "madang video play Ann my song 2.mp4 5");
    assert_eq!(seen(&mut scene, "Ann"), None);
    find(&mut scene, Source::File("my song 2.mp4".to_owned()), 8000);
    assert_eq!(
        (seen(&mut scene, "Ann").unwrap().1, seen(&mut scene, "Bo")),
        (5000, None)
    );
    scene.seconds(4);
    assert_eq!(seen(&mut scene, "Ann"), None);
}

#[test]
fn a_file_that_nobody_waits_for_any_more_is_given_up() {
    let mut scene = cinema();
    let abandon = Request::Abandon(Source::File("slow.mkv".to_owned()));
    scene.command("Op", "madang video play Ann,Bo slow.mkv");
    scene.assert_told("Op", "Getting the file ready");
    for (name, is_given_up) in [("Ann", false), ("Bo", true)] {
        scene.command("Op", &format!("madang video stop {name}"));
        scene.tick();
        assert_eq!(scene.requests.contains(&abandon), is_given_up);
    }
}

#[test]
fn a_mistyped_name_ends_nothing() {
    let mut scene = cinema();
    scene.command("Op", &format!("madang video play @a {URL}"));
    scene.command("Op", "madang video play Ann gone.mp4");
    scene.answer(Answer::Located {
        source: Source::File("gone.mp4".to_owned()),
        clip: Err(Text::literal("no such file")),
    });
    scene.assert_told("Op", "no such file");
    assert!(seen(&mut scene, "Ann").is_some());
}

#[test]
fn a_mistaken_command_says_what_is_wrong_and_shows_nothing() {
    let mut scene = cinema();
    for (sender, line, reason) in [
        ("Ann", "play @a a.mp4", "madang.admin"),
        ("Op", "", "<file or URL>"),
        ("Op", "play @a", "<file or URL>"),
        ("Op", "play Zed a.mp4", "Nobody called “Zed”"),
        ("Op", "play @a file:///a.mp4", "must begin with http"),
        ("Op", "seek 1:75", "“1:75” is not a time"),
        ("Op", "pause", "No video is playing"),
    ] {
        scene.clear_chat();
        scene.command(sender, &format!("madang video {line}"));
        scene.assert_told(sender, reason);
    }
    assert_eq!((seen(&mut scene, "Ann"), sought(&scene).len()), (None, 0));
    assert_eq!(
        scene.complete("Op", "madang video play "),
        ["@a", "Ann", "Bo", "Cy", "Op"]
    );
}

#[test]
fn turning_video_off_ends_what_is_playing() {
    let mut scene = cinema();
    scene.command("Op", &format!("madang video play @a {URL}"));
    scene.set("video.enabled", SettingValue::Flag(false));
    scene.command("Op", &format!("madang video play @a {URL}"));
    scene.assert_told("Op", "video.enabled");
    assert_eq!(seen(&mut scene, "Ann"), None);
}

#[test]
fn a_pack_plays_and_stops_a_clip_but_not_one_left_from_the_last_run() {
    let mut scene = Scene::new(Vec::new());
    scene.create(&["madang.video"]);
    scene.set_score("madang.video", "#play", 7);
    join_modded(&mut scene, "Ann");
    scene.seconds(1);
    let scores = |scene: &Scene| {
        ["#play", "#playing"].map(|holder| scene.score("madang.video", holder).unwrap())
    };
    assert_eq!((scores(&scene), sought(&scene).len()), ([0, 0], 0));

    for stopped in [true, false] {
        scene.set_score("madang.video", "#play", 3);
        scene.tick();
        assert_eq!(scores(&scene), [0, 1]);
        find(&mut scene, Source::Numbered(3), 5000);
        assert!(seen(&mut scene, "Ann").is_some());
        scene.set_score("madang.video", "#stop", stopped.into());
        scene.seconds(if stopped { 1 } else { 6 });
        assert_eq!((scores(&scene), seen(&mut scene, "Ann")), ([0, 0], None));
        assert_eq!(scene.score("madang.video", "#stop"), Some(0));
    }
}

#[test]
fn a_modded_client_is_told_the_time_once_in_a_tick() {
    let mut scene = cinema();
    let data = ToServer::AskTime { asked_ms: 77 }.encode();
    scene.queue(Event::Payload {
        player: id("Ann"),
        channel: VIDEO_CHANNEL.to_owned(),
        data: data.clone(),
    });
    send(&mut scene, "Ann", VIDEO_CHANNEL, data.clone());
    let answers: Vec<_> = scene.client("Ann").payloads[1..]
        .iter()
        .map(|data| ToClient::decode(data))
        .collect();
    assert_eq!(
        answers,
        [Ok(ToClient::Time {
            asked_ms: 77,
            received_ms: 300,
            sent_ms: 350
        })]
    );
    send(&mut scene, "Cy", VIDEO_CHANNEL, data);
    assert!(scene.client("Cy").payloads.is_empty());
}
