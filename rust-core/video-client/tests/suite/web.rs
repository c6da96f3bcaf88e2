//! A web server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

/// Like the server's own names. On loopback, any other would need the player's consent.
pub(crate) const PATH: &str = "/0123456789abcdef0123456789abcdef.mp4";

/// Answers each request with `respond(where its range begins)`, and returns a URL.
pub(crate) fn serve(respond: impl Fn(usize) -> Vec<u8> + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}{PATH}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let from = head
                .iter()
                .find_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-'));
            stream
                .write_all(&respond(from.map_or(0, |from| from.parse().unwrap())))
                .ok();
        }
    });
    url
}

/// The plainest kind of response: no length and no ranges.
pub(crate) fn whole(status: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.0 {status}\r\n\r\n").as_bytes(), body].concat()
}

/// A host that has ranges, and drops every connection after `most` bytes.
pub(crate) fn part(file: &[u8], from: usize, most: usize) -> Vec<u8> {
    let length = file.len();
    let rest = &file[from..];
    let head = format!(
        "206 Part\r\nContent-Range: bytes {from}-{}/{length}\r\nContent-Length: {}",
        length - 1,
        rest.len()
    );
    whole(&head, &rest[..most.min(rest.len())])
}
