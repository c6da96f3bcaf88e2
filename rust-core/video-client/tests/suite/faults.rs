use std::net::TcpListener;

use madang_video_client::Event;

use crate::cinema::{Cinema, SCREEN};
use crate::web::{PATH, serve, whole};

/// The one line that a player reads when the host answers with `response`.
fn line_for(cinema: &mut Cinema, response: Vec<u8>) -> String {
    cinema.command(&format!("play @a {}", serve(move |_| response.clone())));
    cinema.pass(200);
    cinema.until(|cinema| cinema.chat.first().cloned());
    cinema.pass(3000);
    assert_eq!(
        (
            cinema.chat.len(),
            cinema.viewer.frame(cinema.now_ms, SCREEN)
        ),
        (1, None),
        "{:?}",
        cinema.chat
    );
    cinema.chat.remove(0)
}

#[test]
fn whatever_goes_wrong_is_one_line_that_names_it() {
    let mut cinema = Cinema::open();
    for (response, reason) in [
        (whole("404 Gone", b""), "HTTP 404"),
        (whole("200 OK", b"<html>"), "a web page"),
        (
            whole("200 OK", b"\x1A\x45\xDF\xA3"),
            "its format, WebM/MKV, is not supported",
        ),
        (whole("200 OK", b"\0\0\x10\0ftypisom"), "cut off"),
        (
            whole("200 OK\r\nContent-Length: 9000", b"\0\0\0\x08ftyp"),
            "cut off",
        ),
        (whole("200 OK", b"\0\0\0\x02ftypisom"), "damaged"),
        (
            whole("200 OK\r\nContent-Length: 2000000000", b""),
            "larger than 1 GiB",
        ),
        (
            whole(&format!("302 Moved\r\nLocation: {PATH}"), b""),
            "HTTP 302",
        ),
        (
            whole("302 Moved\r\nLocation: file:///clip.mp4", b""),
            "not an http or https URL",
        ),
    ] {
        let line = line_for(&mut cinema, response);
        assert!(
            line.starts_with("◆ The video cannot play: ") && line.contains(reason),
            "{line}"
        );
    }
    cinema.viewer.event(Event::Locale {
        locale: "ko_kr".to_owned(),
    });
    assert!(
        line_for(&mut cinema, whole("200 OK", b"\0\0\0\x02ftypisom"))
            .ends_with("파일이 손상되었습니다.")
    );
}

#[test]
fn a_redirect_to_a_private_address_is_not_followed() {
    // Loopback too, but not the server's own address. A Mac has no second one.
    let Ok(neighbour) = TcpListener::bind("127.0.0.2:0") else {
        return;
    };
    neighbour.set_nonblocking(true).unwrap();
    let redirect = format!(
        "302 Moved\r\nLocation: http://{}/",
        neighbour.local_addr().unwrap()
    );
    let line = line_for(&mut Cinema::open(), whole(&redirect, b""));
    assert!(
        line.contains("127.0.0.2 is a private address") && neighbour.accept().is_err(),
        "{line}"
    );
}

#[test]
fn a_server_of_another_version_is_named_once() {
    let mut cinema = Cinema::open();
    (0..3).for_each(|_| cinema.viewer.payload(0, &[2, 0]));
    cinema.pass(50);
    assert_eq!(
        cinema.chat,
        ["◆ This server's video needs another version of the Madang mod."]
    );
}

#[test]
fn both_languages_have_the_same_messages() {
    let ids = |source: &'static str| {
        source
            .lines()
            .map(|line| line.split(' ').next())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        ids(include_str!("../../lang/ko.ftl")),
        ids(include_str!("../../lang/en.ftl"))
    );
}
