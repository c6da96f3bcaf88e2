use std::net::TcpListener;

use madang_video_client::Event;

use crate::client::{Client, SCREEN};
use crate::web::{PATH, serve, whole};

/// The one line that a player reads when the host answers with `response`.
fn line_for(client: &mut Client, response: Vec<u8>) -> String {
    client.command(&format!("play @a {}", serve(move |_| response.clone())));
    client.pass(200);
    client.until(|client| client.chat.first().cloned());
    client.pass(3000);
    assert_eq!(
        (
            client.chat.len(),
            client.viewer.frame(client.now_ms, SCREEN)
        ),
        (1, None),
        "{:?}",
        client.chat
    );
    client.chat.remove(0)
}

#[test]
fn whatever_goes_wrong_is_one_line_that_names_it() {
    let mut client = Client::open();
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
        let line = line_for(&mut client, response);
        assert!(
            line.starts_with("◆ The video cannot play: ") && line.contains(reason),
            "{line}"
        );
    }
    client.viewer.event(Event::Locale {
        locale: "ko_kr".to_owned(),
    });
    assert!(
        line_for(&mut client, whole("200 OK", b"\0\0\0\x02ftypisom"))
            .ends_with("파일이 손상되었습니다.")
    );
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "a Mac has one loopback address")]
fn a_redirect_to_a_private_address_is_not_followed() {
    // Loopback too, but not the server's own address.
    let neighbour = TcpListener::bind("127.0.0.2:0").unwrap();
    neighbour.set_nonblocking(true).unwrap();
    let redirect = format!(
        "302 Moved\r\nLocation: http://{}/",
        neighbour.local_addr().unwrap()
    );
    let line = line_for(&mut Client::open(), whole(&redirect, b""));
    assert!(
        line.contains("127.0.0.2 is a private address") && neighbour.accept().is_err(),
        "{line}"
    );
}

#[test]
fn a_server_of_another_version_is_named_once() {
    let mut client = Client::open();
    for _ in 0..3 {
        client.viewer.payload(0, &[2, 0]);
    }
    client.pass(50);
    assert_eq!(
        client.chat,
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
