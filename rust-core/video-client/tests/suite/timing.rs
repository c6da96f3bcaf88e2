use madang_video_client::{Event, Key};

use crate::cinema::{Cinema, SCREEN};
use crate::studio::{PICTURE, Studio, TONE};
use crate::web::{part, serve};

/// Plays a three-second clip from a host that keeps dropping the connection, up to the moment that it starts.
fn start(studio: &Studio) -> Cinema {
    let file = studio.make("a.mp4", &format!("{PICTURE} {TONE}"));
    let mut cinema = Cinema::open();
    cinema.command(&format!(
        "play @a {}",
        serve(move |from| part(&file, from, 30_000))
    ));
    cinema.pass(1000);
    cinema
}

#[test]
fn picture_and_sound_keep_the_servers_time_through_a_stall_and_a_slow_sound_card() {
    let Some(studio) = Studio::open() else { return };
    let mut cinema = start(&studio);
    let tone = studio.make("tone", "-i a.mp4 -f s16le");
    let level = |sample: &[u8; 2]| i32::from(i16::from_le_bytes(*sample));
    let mut position = 0;
    for step in [100, 50, 50, 50, 50, 50, 1200, 50, 50, 400, 50] {
        cinema.pass(step);
        position += step;
        let frame = cinema.picture_at(position);

        // The card takes 40 ms of sound in every 50 ms.
        let mut block = [0; 1920 * 4];
        let heard = cinema.until(|cinema| {
            assert_eq!(
                cinema.viewer.samples(cinema.now_ms, 1.0, &mut block)?,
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
        let on_screen = frame.time.as_millis() as u64..frame.time.as_millis() as u64 + 34;
        assert!(
            { on_screen }.any(|ms| ms.abs_diff(heard_ms) <= 50),
            "sound at {heard_ms} ms, {frame:?}"
        );
    }
    cinema.pass(1000);
    assert_eq!(
        cinema.viewer.frame(cinema.now_ms, SCREEN),
        None,
        "the picture goes when the file ends"
    );
}

#[test]
fn a_video_pauses_seeks_both_ways_and_stops() {
    let Some(studio) = Studio::open() else { return };
    let mut cinema = start(&studio);
    for (line, position) in [
        ("pause", 50),
        ("seek 2.5", 2500),
        ("seek 0.8", 800),
        ("resume", 1300),
    ] {
        cinema.command(line);
        cinema.pass(500);
        cinema.picture_at(position);
        cinema.until(|it| {
            (it.viewer.samples(it.now_ms, 1.0, &mut [0; 4]).is_some() == (line == "resume"))
                .then_some(())
        });
    }
    cinema.command("stop");
    cinema.pass(200);
    assert_eq!(cinema.viewer.frame(cinema.now_ms, SCREEN), None);
}

#[test]
fn keys_enlarge_hide_and_quieten_it() {
    let Some(studio) = Studio::open() else { return };
    let mut cinema = start(&studio);
    cinema.pass(200);
    assert_eq!(cinema.picture_at(200).panel.edges, [4, 4, 148, 85]);
    cinema.viewer.event(Event::Key { key: Key::Size });
    assert_eq!(
        cinema
            .viewer
            .frame(cinema.now_ms, (480, 400))
            .unwrap()
            .panel
            .edges,
        [0, 65, 480, 335]
    );
    cinema.viewer.event(Event::Key { key: Key::Hide });
    assert_eq!(cinema.viewer.frame(cinema.now_ms, SCREEN), None);

    let mut block = [0; 400];
    cinema.until(|it| {
        it.viewer
            .samples(it.now_ms, 1.0, &mut block)
            .filter(|_| block != [0; 400])
    });
    (0..10).for_each(|_| cinema.viewer.event(Event::Key { key: Key::Quieter }));
    cinema.viewer.samples(cinema.now_ms, 1.0, &mut block);
    cinema.pass(50);
    assert_eq!(
        (block, cinema.chat.last().unwrap().as_str()),
        ([0; 400], "Video volume: 0%")
    );
}
