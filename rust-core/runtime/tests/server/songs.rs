//! The `quiz` folder, from the list to the downloads.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use madang_engine::{Address, Effect, Event, PackStatus, ToClient};

use crate::scene::{CONSOLE, Scene, eventually, id};

const LIST: &str = "Madang/quiz/quiz.csv";
const ONE_SECOND: &str = "file,title,start,length\nmadang:canon,Canon,2,1\n";

fn running(config: &str, list: &str) -> Scene {
    let mut scene = Scene::running(config);
    scene.write(LIST, list);
    scene.join("Ann");
    scene
}

fn effect<T>(scene: &mut Scene, what: &str, pick: impl Fn(&Effect) -> Option<T>) -> T {
    eventually(what, || {
        scene.tick(Vec::new());
        scene.effects.iter().find_map(&pick)
    })
}

/// Ann starts a quiz and answers the pack's offer, whose URL this gives.
fn offered_pack(scene: &mut Scene, status: PackStatus) -> String {
    scene.run("Ann", "musicquiz");
    scene.run("Ann", "musicquiz start");
    let (pack, url) = effect(scene, "a pack", |effect| match effect {
        Effect::OfferPack { id, url, .. } => Some((*id, url.clone())),
        _ => None,
    });
    // Another plugin's pack is none of the doctor's business.
    scene.send(Event::Pack {
        player: id("Ann"),
        id: Default::default(),
        status: PackStatus::Declined,
    });
    scene.send(Event::Pack {
        player: id("Ann"),
        id: pack,
        status,
    });
    url
}

/// A WAV file that is silent for `silence` seconds, and then hums until `seconds`.
fn wave(silence: usize, seconds: usize) -> Vec<u8> {
    const RATE: usize = 8000;
    let size = (seconds * RATE) as u32;
    let mut file = [&b"RIFF"[..], &(size + 36).to_le_bytes(), b"WAVEfmt "].concat();
    for field in [16, 0x0001_0001, RATE as u32, RATE as u32, 0x0008_0001] {
        file.extend(field.to_le_bytes());
    }
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.resize(file.len() + silence * RATE, 128);
    file.extend((0..(seconds - silence) * RATE).map(|frame| [168, 88][frame / 10 % 2]));
    file
}

/// The names in one of Madang's folders that end so.
fn files_in(scene: &Scene, folder: &str, ending: &str) -> Vec<String> {
    let entries = fs::read_dir(scene.path("Madang").join(folder)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(ending)).collect()
}

fn download(port: u16, path: &str) -> Vec<u8> {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let mut reply = Vec::new();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_end(&mut reply).unwrap();
    reply.split_off(
        reply
            .windows(4)
            .position(|bytes| bytes == b"\r\n\r\n")
            .unwrap()
            + 4,
    )
}

#[test]
fn a_first_start_writes_a_playable_list_and_opens_no_port() {
    let mut scene = Scene::running("");
    let report = scene.reply(CONSOLE, "madang doctor", "Nothing needs fixing");
    assert!(
        report.contains("20 of the 20 songs") && report.contains("port 25580 (TCP) opens when"),
        "{report}"
    );
    assert!(scene.logged("HTTP").is_empty() && !scene.path("Madang/cache").exists());

    scene.write(LIST, ONE_SECOND);
    scene.stop();
    scene.start().unwrap();
    assert_eq!(fs::read_to_string(scene.path(LIST)).unwrap(), ONE_SECOND);
}

/// Linux has a whole network of loopback addresses, and two of them stand for two interfaces.
#[test]
#[cfg(target_os = "linux")]
fn the_port_is_open_where_the_game_listens() {
    for (address, is_published, expected) in [
        (None, true, [true, false]),
        (Some(""), false, [true, true]),
        (Some("0.0.0.0"), false, [true, true]),
        (Some("127.0.0.2"), false, [false, true]),
        (Some("localhost"), false, [true, false]),
        // Behind a proxy, with players sent straight to the port.
        (Some("127.0.0.1"), true, [true, true]),
    ] {
        let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
        let port = free.unwrap().port();
        let path = if is_published {
            format!(":{port}")
        } else {
            "/files".to_owned()
        };
        let config = format!("media.port = {port}\nmedia.public-url = 'http://play.example{path}'");
        let mut scene = running(&config, ONE_SECOND);
        scene.send(Event::Listening {
            address: address.map(str::to_owned),
        });
        offered_pack(&mut scene, PackStatus::Loaded);
        let open = ["127.0.0.1", "127.0.0.2"].map(|ip| TcpStream::connect((ip, port)).is_ok());
        assert_eq!(open, expected, "{address:?}");
    }
}

#[test]
fn the_doctor_names_bad_rows_a_taken_port_and_failed_downloads() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut scene = running(
        &format!("media.port = {port}"),
        &format!("{ONE_SECOND}gone.mp3,Gone\n"),
    );
    assert!(!offered_pack(&mut scene, PackStatus::Failed).contains(&format!(":{port}/")));
    assert_eq!(
        scene
            .logged("line 3: The quiz folder has no file “gone.mp3”")
            .len(),
        1
    );

    let report = scene.reply(CONSOLE, "madang doctor", "3 things need fixing");
    for finding in [
        "1 of the 2 songs",
        "quiz.csv, line 3",
        &format!("port {port} could not be opened"),
        "failed for Ann. Set media.public-url",
    ] {
        assert!(report.contains(finding), "{report}");
    }
}

#[test]
fn a_list_with_nothing_to_play_stops_the_quiz_and_says_why() {
    let mut scene = running("media.port = 0", "file,title\ngone.mp3,Gone\n");
    scene.run("Ann", "musicquiz");
    scene.reply(
        "Ann",
        "musicquiz start",
        "No song can be played. quiz.csv, line 2: The quiz folder has no file",
    );
}

#[test]
fn players_are_not_shown_where_the_list_is_kept() {
    for (list, reason) in [
        ("file,title\n", "start. quiz.csv: It lists no songs"),
        ("\0", "start. quiz.csv: it is not text"),
    ] {
        let mut scene = running("media.port = 0", list);
        scene.run("Ann", "musicquiz");
        scene.reply("Ann", "musicquiz start", reason);
    }
}

#[test]
fn what_is_exported_is_what_players_are_sent_to_after_a_restart() {
    let mut scene = running("media.port = 0", ONE_SECOND);
    scene.reply(CONSOLE, "madang songs export", "The files are in export");
    assert_eq!(scene.logged("HTTP"), []);

    scene.stop();
    scene.write(
        "Madang/config.toml",
        "media.port = 0\nmedia.public-url = 'https://files.example/quiz/'",
    );
    scene.start().unwrap();
    scene.join("Ann");
    let url = offered_pack(&mut scene, PackStatus::Loaded);
    let name = url.strip_prefix("https://files.example/quiz/").unwrap();
    assert!(
        fs::read(scene.path("Madang/export").join(name))
            .unwrap()
            .starts_with(b"PK")
    );
}

#[test]
fn a_new_export_replaces_the_last_and_leaves_the_owners_own_files() {
    let mut scene = running("media.port = 0", ONE_SECOND);
    scene.reply(CONSOLE, "madang songs export", "The files are in export");
    let before = files_in(&scene, "export", ".zip");
    scene.write("Madang/export/mine.zip", "");
    scene.write(LIST, "file,title,length\nmadang:minuet,Minuet,1\n");
    scene.reply(CONSOLE, "madang songs export", "The files are in export");
    let after = files_in(&scene, "export", ".zip");
    assert!(after.len() == 2 && after.contains(&"mine.zip".into()) && !after.contains(&before[0]));
}

#[test]
fn packs_have_new_names_and_do_not_pile_up() {
    let mut scene = running("media.port = 0", ONE_SECOND);
    let mut urls = BTreeSet::new();
    for _ in 0..6 {
        scene.effects.clear();
        urls.insert(offered_pack(&mut scene, PackStatus::Failed));
        scene.reply(CONSOLE, "musicquiz stop", "");
    }
    assert_eq!(
        (urls.len(), files_in(&scene, "cache", ".zip").len()),
        (3, 1)
    );
}

#[test]
fn files_that_are_dropped_in_replace_the_tunes_and_begin_where_there_is_sound() {
    let mut scene = Scene::running("media.port = 0");
    scene.write("Madang/quiz/Owls - Far Away.wav", wave(10, 45));
    scene.write("Madang/quiz/동요/02 달.wav", wave(0, 2));
    scene.write("Madang/quiz/동요/._02 달.wav", "");
    scene.write("Madang/quiz/cover.jpg", "");
    let report = scene.reply(CONSOLE, "madang doctor", "Nothing needs fixing");
    assert!(
        report.contains("2 of the 2 files that no row names"),
        "{report}"
    );
    assert!(report.contains("the themes are 동요") && !report.contains("of the 20"));
    scene.reply(
        CONSOLE,
        "madang songs play 1",
        "1. Far Away — Owls, from 0:10 for 30 s.",
    );

    scene.reply(CONSOLE, "madang songs write", "Rows added to quiz.csv: 2.");
    let list = fs::read_to_string(scene.path(LIST)).unwrap();
    let rows: Vec<_> = list.lines().skip(1).collect();
    assert_eq!(
        rows,
        [
            "Owls - Far Away.wav,Far Away,Owls,,,,",
            "동요/02 달.wav,달,,,,,"
        ]
    );
    scene.reply(CONSOLE, "madang songs write", "has a row already");
}

#[test]
fn rows_are_written_after_the_owners_own_and_in_their_columns() {
    let own = "our party\r\nnote;title;singer;file\r\neasy;Old;;old\r\n;Off;;#off.wav";
    let mut scene = running("", own);
    for name in ["Old.wav", "off.wav", "Owls - Far; Away.wav"] {
        scene.write(&format!("Madang/quiz/{name}"), wave(0, 1));
    }
    scene.reply(CONSOLE, "madang songs write", "Rows added to quiz.csv: 1.");
    let added = "\r\n;\"Far; Away\";Owls;\"Owls - Far; Away.wav\"\r\n";
    assert_eq!(
        fs::read_to_string(scene.path(LIST)).unwrap(),
        own.to_owned() + added
    );

    let broken = "file,title\nOld.wav,\"Old\n";
    scene.write(LIST, broken);
    scene.reply(CONSOLE, "madang songs write", "quiz.csv is left as it is");
    assert_eq!(fs::read_to_string(scene.path(LIST)).unwrap(), broken);
}

#[test]
fn an_admin_plays_a_file_of_the_quiz_folder_and_no_other() {
    let mut scene = running("media.port = 0", ONE_SECOND);
    scene.reply(CONSOLE, "madang songs export", "The files are in export");
    let mut files = fs::read_dir(scene.path("Madang/export"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let song = fs::read(
        files
            .find(|path| path.extension().unwrap() == "ogg")
            .unwrap(),
    )
    .unwrap();
    for path in ["Madang/quiz/my song.ogg", "Madang/private.ogg"] {
        scene.write(path, &song);
    }
    scene.send(Event::Payload {
        player: id("Ann"),
        channel: "mq_video_mod:hello".to_owned(),
        data: vec![1],
    });

    scene.reply(
        CONSOLE,
        "madang video play @a ../private.ogg",
        "is outside the quiz folder",
    );
    scene.reply(
        CONSOLE,
        "madang video play @a quiz.csv",
        "is not a video or sound file",
    );
    scene.reply(
        CONSOLE,
        "madang video play @a my song.ogg",
        "Playing for 1 player",
    );
    let clip = effect(&mut scene, "a clip", |effect| {
        let Effect::Payload { data, .. } = effect else {
            return None;
        };
        let Ok(ToClient::Programme { programme, .. }) = ToClient::decode(data) else {
            return None;
        };
        Some(programme.showing?.clip)
    });
    let Address::Served { port, path } = clip.address else {
        panic!("{clip:?}")
    };
    assert!(download(port, &path).starts_with(b"OggS") && !path.contains("song"));
    assert_eq!(clip.end_ms, Some(1000));
}

#[test]
fn a_public_url_that_no_client_could_use_is_refused() {
    for url in [
        "example.com",
        "ftp://example.com",
        "https://",
        "https://me:secret@example.com",
        "https://example.com/?dl=1",
    ] {
        let mut scene = Scene::new();
        scene.write("Madang/config.toml", format!("media.public-url = '{url}'"));
        let refusal = scene.start().unwrap_err().to_string();
        assert!(
            refusal.contains("`media.public-url` must be the address of a folder")
                && !refusal.contains("secret")
        );
    }
}
