use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use madang_engine::{Address, Clip, Programme, Showing, ToClient};

use crate::cinema::{Cinema, SCREEN};
use crate::studio::{PICTURE, Studio};
use crate::web::{part, serve, whole};

#[test]
fn the_next_clip_is_fetched_ahead_once_and_unseen() {
    let Some(studio) = Studio::open() else { return };
    let (file, (asked, requests)) = (studio.make("a.mp4", PICTURE), mpsc::channel());
    let url = serve(move |from| {
        asked.send(from).unwrap();
        whole("200 OK", &file)
    });
    let clip = Clip {
        address: Address::Url(url),
        start_ms: 2000,
        end_ms: None,
    };
    let mut cinema = Cinema::open();
    // Only a game says what comes next, so these are the payloads that a quiz would cause.
    let tell = |cinema: &mut Cinema, programme| {
        cinema.viewer.payload(
            cinema.now_ms,
            &ToClient::Programme {
                sent_ms: 0,
                programme,
            }
            .encode(),
        );
    };

    tell(
        &mut cinema,
        Programme {
            showing: None,
            next: Some(clip.clone()),
        },
    );
    cinema.until(|_| requests.try_recv().ok());
    assert_eq!(cinema.viewer.frame(cinema.now_ms, SCREEN), None);

    tell(
        &mut cinema,
        Programme {
            showing: Some(Showing {
                clip,
                since_ms: None,
                muted: false,
            }),
            next: None,
        },
    );
    cinema.picture_at(2000);
    assert!(requests.try_recv().is_err());
}

#[test]
fn a_late_joiner_sees_the_same_moment_without_waiting_for_what_they_missed() {
    let Some(studio) = Studio::open() else { return };
    studio.make("a.mp4", &format!("{PICTURE} -t 1 -qp 5"));
    let file = studio.make(
        "long.mp4",
        "-stream_loop 59 -i a.mp4 -c copy -movflags faststart",
    );
    let mut cinema = Cinema::without_the_mod();
    let missed = file.len() / 8..file.len() / 2;
    // The part that was missed comes too slowly to wait for.
    let url = serve(move |from| {
        if missed.contains(&from) {
            thread::sleep(Duration::from_millis(50));
        }
        part(&file, from, if missed.contains(&from) { 1 } else { 60_000 })
    });
    cinema.command(&format!("play @a {url}"));
    cinema.pass(51_000);
    cinema.say_hello();
    cinema.pass(1000);
    cinema.picture_at(51_000);
}
