//! What the fuzzer runs. Each function takes any bytes at all, and must not panic.
//!
//! ```sh
//! cargo fuzz run -s none --fuzz-dir .fuzz --features targets players -- -dict=.fuzz/words.dict
//! ```

#![forbid(unsafe_code)]

mod mp4;

use madang_engine::{Event, Question, Timed};
use madang_runtime::parsers;
use madang_testkit::{Scene, id};
pub use mp4::mp4;

const PLAYERS: [&str; 3] = ["Ann", "Bo", "Cy"];

/// What a host hands over: a frame of records, a question, an event.
pub fn boundary(data: &[u8]) {
    if let Ok(frame) = madang_ffi::frame::parse(data) {
        assert!(size_of_val(frame.poses) + size_of_val(frame.scores) < data.len());
    }
    serde_json::from_slice::<Question>(data).ok();
    if let Ok(Timed { event, .. }) = serde_json::from_slice(data) {
        let mut scene = game();
        scene.send(event);
        assert_sound(&mut scene);
    }
}

/// What players send, during a game. The first byte of each line says who sends it and as what.
pub fn players(data: &[u8]) {
    let mut scene = game();
    for (&how, bytes) in data
        .split(|&byte| byte == b'\n')
        .filter_map(<[u8]>::split_first)
        .take(16)
    {
        let name = PLAYERS[usize::from(how) % PLAYERS.len()];
        let line = String::from_utf8_lossy(bytes);
        match how / 3 % 5 {
            0 => scene.command(name, &line),
            1 => scene.say(name, &line),
            2 => drop(scene.complete(name, &line)),
            3 => scene.send(Event::Payload {
                player: id(name),
                channel: "mq_video_mod:hello".to_owned(),
                data: bytes.into(),
            }),
            _ => {
                scene.say(name, &format!("[suggest] {line}"));
                for voter in &PLAYERS {
                    scene.command(voter, "yes");
                }
                scene.tick();
            }
        }
    }
    assert_sound(&mut scene);
}

/// What is read from disk: a config, and other plugins' link files.
pub fn files(data: &[u8]) {
    parsers::check_config_bytes(data, &madang_games::all()).ok();
    let text = String::from_utf8_lossy(data);
    let mut pairs = parsers::Pairs::default();
    parsers::read_journal(&text, &mut pairs);
    parsers::read_json(&text, &mut pairs).ok();
    let links = pairs.to_vec();
    for (index, (player, account)) in links.iter().enumerate() {
        assert!(
            links[..index]
                .iter()
                .all(|other| other.0 != *player && other.1 != *account),
            "links are one to one"
        );
    }
}

/// A word game that has just begun, in which a ballot passes with no countdown.
fn game() -> Scene {
    let mut scene = Scene::new(madang_games::all());
    scene.set(
        "ballot.countdown-seconds",
        madang_engine::SettingValue::Number(0),
    );
    scene.create(&["mq_video_mod"]);
    for name in &PLAYERS {
        scene.join(name);
    }
    scene.command("Ann", "ysc");
    for name in &PLAYERS[1..] {
        scene.command(name, "ysc join");
    }
    scene.command("Ann", "ysc start");
    scene.tick();
    scene
}

/// The engine catches a room's panic, so the fuzzer has to look for its trace.
fn assert_sound(scene: &mut Scene) {
    let crashed = |line: &String| line.starts_with("◆ A bug in Madang");
    assert!(
        PLAYERS
            .iter()
            .all(|name| !scene.client(name).chat.iter().any(crashed))
    );
}
