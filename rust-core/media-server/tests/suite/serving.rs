//! The HTTP server, on loopback.

use std::fs;
use std::io::ErrorKind;

use madang_media_server::{CachedFile, FileServer, Interfaces};
use reqwest::{Client, Method};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

#[tokio::test]
async fn only_what_was_offered_is_served_whole_or_in_ranges() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["abc.zip", "key"] {
        fs::write(folder.path().join(name), "0123456789").unwrap();
    }
    let file_server = FileServer::open(0, Interfaces::Loopback).await.unwrap();
    file_server.offer(&CachedFile {
        name: "abc.zip".to_owned(),
        path: folder.path().join("abc.zip"),
        size: 10,
    });
    let client = Client::builder().no_proxy().build().unwrap();

    for (method, path, range, expected) in [
        (Method::GET, "abc.zip", "", "200 - 0123456789"),
        (
            Method::GET,
            "behind/a/proxy/abc.zip?v=1",
            "",
            "200 - 0123456789",
        ),
        (Method::GET, "abc.zip", "bytes=2-4", "206 bytes 2-4/10 234"),
        (Method::GET, "abc.zip", "bytes=7-", "206 bytes 7-9/10 789"),
        (Method::GET, "abc.zip", "bytes=-2", "206 bytes 8-9/10 89"),
        (Method::GET, "abc.zip", "bytes=8-99", "206 bytes 8-9/10 89"),
        (Method::GET, "abc.zip", "bytes=10-", "416 bytes */10 "),
        (Method::GET, "abc.zip", "pages=1", "200 - 0123456789"),
        (Method::HEAD, "abc.zip", "", "200 - "),
        (Method::PUT, "abc.zip", "", "405 - "),
        (Method::GET, "", "", "404 - "),
        (Method::GET, "key", "", "404 - "),
        (Method::GET, "abc.zip%2F..%2Fkey", "", "404 - "),
    ] {
        let request = client.request(
            method,
            format!("http://127.0.0.1:{}/{path}", file_server.port()),
        );
        let reply = if range.is_empty() {
            request
        } else {
            request.header("range", range)
        }
        .send()
        .await
        .unwrap();
        assert_eq!(reply.headers()["connection"], "close");
        let part = reply
            .headers()
            .get("content-range")
            .map_or("-", |part| part.to_str().unwrap())
            .to_owned();
        assert_eq!(
            format!(
                "{} {part} {}",
                reply.status().as_u16(),
                reply.text().await.unwrap()
            ),
            expected,
            "{path} {range}"
        );
    }
}

#[tokio::test]
async fn a_port_that_is_taken_is_an_error() {
    let first = FileServer::open(0, Interfaces::Loopback).await.unwrap();
    assert_eq!(
        FileServer::open(first.port(), Interfaces::Loopback)
            .await
            .err()
            .unwrap()
            .kind(),
        ErrorKind::AddrInUse
    );
}

#[tokio::test]
async fn connections_that_ask_for_nothing_hold_up_no_download() {
    let file_server = FileServer::open(0, Interfaces::Loopback).await.unwrap();
    let mut idle = Vec::new();
    for _ in 0..300 {
        idle.push(
            TcpStream::connect(("127.0.0.1", file_server.port()))
                .await
                .unwrap(),
        );
    }
    let client = Client::builder().no_proxy().build().unwrap();
    let request = client.get(format!("http://127.0.0.1:{}/", file_server.port()));
    assert_eq!(request.send().await.unwrap().status(), 404);

    // The oldest gave way, and the answer did not wait for the others to time out.
    assert_eq!(idle[0].read(&mut [0]).await.unwrap(), 0);
    let still_open = idle[200].try_read(&mut [0]).unwrap_err();
    assert_eq!(still_open.kind(), ErrorKind::WouldBlock);
}
