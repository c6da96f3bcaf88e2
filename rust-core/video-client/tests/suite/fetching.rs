use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use madang_engine::{Address, Clip, Programme, Showing, ToClient};

use crate::client::{Client, SCREEN};
use crate::media_files::{MediaFiles, PICTURE};
use crate::web::{part, serve, whole};

#[test]
fn the_next_clip_is_fetched_ahead_once_and_unseen() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    let file = media.make("a.mp4", PICTURE);
    let (asked, requests) = mpsc::channel();
    let url = serve(move |from| {
        asked.send(from).unwrap();
        whole("200 OK", &file)
    });
    let clip = Clip {
        address: Address::Url(url),
        start_ms: 2000,
        end_ms: None,
    };
    let mut client = Client::open();
    // Only a game says what comes next, so these are the payloads that a quiz would cause.
    let tell = |client: &mut Client, programme| {
        client.viewer.payload(
            client.now_ms,
            &ToClient::Programme {
                sent_ms: 0,
                programme,
            }
            .encode(),
        );
    };

    tell(
        &mut client,
        Programme {
            showing: None,
            next: Some(clip.clone()),
        },
    );
    client.until(|_| requests.try_recv().ok());
    assert_eq!(client.viewer.frame(client.now_ms, SCREEN), None);

    tell(
        &mut client,
        Programme {
            showing: Some(Showing {
                clip,
                since_ms: None,
                muted: false,
            }),
            next: None,
        },
    );
    client.picture_at(2000);
    assert!(requests.try_recv().is_err());
}

#[test]
fn a_late_joiner_sees_the_same_moment_without_waiting_for_what_they_missed() {
    let Some(media) = MediaFiles::open() else {
        return;
    };
    media.make("a.mp4", &format!("{PICTURE} -t 1 -qp 5"));
    let file = media.make(
        "long.mp4",
        "-stream_loop 59 -i a.mp4 -c copy -movflags faststart",
    );
    let mut client = Client::without_the_mod();
    let missed = file.len() / 8..file.len() / 2;
    // The part that was missed comes too slowly to wait for.
    let url = serve(move |from| {
        if missed.contains(&from) {
            thread::sleep(Duration::from_millis(50));
        }
        part(&file, from, if missed.contains(&from) { 1 } else { 60_000 })
    });
    client.command(&format!("play @a {url}"));
    client.pass(51_000);
    client.say_hello();
    client.pass(1000);
    client.picture_at(51_000);
}
