use madang_video_client::{Event, Key};

use crate::client::{Client, SCREEN};
use crate::media_files::{MediaFiles, PICTURE, TONE};
use crate::web::{part, serve};

/// Plays a three-second clip from a host that keeps dropping the connection, up to the moment that
/// it starts.
fn start(media: &MediaFiles) -> Client {
    let file = media.make("a.mp4", &format!("{PICTURE} {TONE}"));
    let mut client = Client::open();
    client.command(&format!(
        "play @a {}",
        serve(move |from| part(&file, from, 30_000))
    ));
    client.pass(1000);
    client
}

#[test]
fn picture_and_sound_keep_the_servers_time_through_a_stall_and_a_slow_sound_card() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let mut client = start(&media);
    let tone = media.make("tone", "-i a.mp4 -f s16le");
    let level = |sample: &[u8; 2]| i32::from(i16::from_le_bytes(*sample));
    let mut position = 0;
    for step in [100, 50, 50, 50, 50, 50, 1200, 50, 50, 400, 50] {
        client.pass(step);
        position += step;
        let frame = client.picture_at(position);

        // The card takes 40 ms of sound in every 50 ms.
        let mut block = [0; 1920 * 4];
        let heard = client.until(|client| {
            assert_eq!(
                client.viewer.samples(client.now_ms, 1.0, &mut block)?,
                48_000
            );
            let block = block.as_chunks().0;
            let is_at = |tone: &[[u8; 2]]| {
                block
                    .iter()
                    .zip(tone)
                    .all(|(a, b)| (level(a) - level(b)).abs() < 400)
            };
            tone.as_chunks()
                .0
                .windows(block.len())
                .step_by(2)
                .position(is_at)
        });
        let heard_ms = heard as u64 / 48;
        assert!(
            heard_ms.abs_diff(position) <= 100,
            "sound at {heard_ms} ms, the server at {position}"
        );
        let mut on_screen = frame.time.as_millis() as u64..frame.time.as_millis() as u64 + 34;
        assert!(
            on_screen.any(|ms| ms.abs_diff(heard_ms) <= 50),
            "sound at {heard_ms} ms, {frame:?}"
        );
    }
    client.pass(1000);
    assert_eq!(
        client.viewer.frame(client.now_ms, SCREEN),
        None,
        "the picture goes when the file ends"
    );
}

#[test]
fn a_video_pauses_seeks_both_ways_and_stops() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let mut client = start(&media);
    for (line, position) in [
        ("pause", 50),
        ("seek 2.5", 2500),
        ("seek 0.8", 800),
        ("resume", 1300),
    ] {
        client.command(line);
        client.pass(500);
        client.picture_at(position);
        client.until(|it| {
            (it.viewer.samples(it.now_ms, 1.0, &mut [0; 4]).is_some() == (line == "resume"))
                .then_some(())
        });
    }
    client.command("stop");
    client.pass(200);
    assert_eq!(client.viewer.frame(client.now_ms, SCREEN), None);
}

#[test]
fn keys_enlarge_hide_and_quieten_it() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let mut client = start(&media);
    client.pass(200);
    assert_eq!(client.picture_at(200).panel.edges, [4, 4, 148, 85]);
    client.viewer.event(Event::Key { key: Key::Size });
    assert_eq!(
        client
            .viewer
            .frame(client.now_ms, (480, 400))
            .unwrap()
            .panel
            .edges,
        [0, 65, 480, 335]
    );
    client.viewer.event(Event::Key { key: Key::Hide });
    assert_eq!(client.viewer.frame(client.now_ms, SCREEN), None);

    let mut block = [0; 400];
    client.until(|it| {
        let rate = it.viewer.samples(it.now_ms, 1.0, &mut block)?;
        (block != [0; 400]).then_some(rate)
    });
    for _ in 0..10 {
        client.viewer.event(Event::Key { key: Key::Quieter });
    }
    client.viewer.samples(client.now_ms, 1.0, &mut block);
    client.pass(50);
    assert_eq!(
        (block, client.chat.last().unwrap().as_str()),
        ([0; 400], "Video volume: 0%")
    );
}
