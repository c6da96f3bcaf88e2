//! The answer to one request.

use std::io::{self, SeekFrom};
use std::path::{Path, PathBuf};

use futures::TryStreamExt;
use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, StreamBody};
use http_range_header::parse_range_header;
use hyper::body::{Bytes, Frame};
use hyper::header::{ACCEPT_RANGES, ALLOW, CONTENT_LENGTH, CONTENT_RANGE, CONTENT_TYPE, RANGE};
use hyper::{HeaderMap, Method, Response, StatusCode, http};
use tokio::fs::File;
use tokio::io::{AsyncReadExt, AsyncSeekExt};
use tokio_util::io::ReaderStream;

type Reply = http::Result<Response<BoxBody<Bytes, io::Error>>>;

pub(super) async fn to(method: Method, headers: HeaderMap, file: Option<PathBuf>) -> Reply {
    if method != Method::GET && method != Method::HEAD {
        return Response::builder()
            .status(StatusCode::METHOD_NOT_ALLOWED)
            .header(ALLOW, "GET, HEAD")
            .body(BoxBody::default());
    }
    let not_found = || {
        Response::builder()
            .status(StatusCode::NOT_FOUND)
            .body(BoxBody::default())
    };
    let Some(path) = file else { return not_found() };
    send(
        &path,
        headers.get(RANGE).and_then(|range| range.to_str().ok()),
    )
    .await
    .unwrap_or_else(|_| not_found())
}

async fn send(path: &Path, range: Option<&str>) -> io::Result<Reply> {
    let mut file = File::open(path).await?;
    let size = file.metadata().await?.len();
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("zip") => "application/zip",
        Some("ogg") => "audio/ogg",
        _ => "video/mp4",
    };
    let reply = Response::builder()
        .header(ACCEPT_RANGES, "bytes")
        .header(CONTENT_TYPE, kind);
    // A range that makes no sense is ignored, and so are several at once.
    let ranges = range
        .and_then(|range| parse_range_header(range).ok())
        .filter(|asked| asked.ranges.len() == 1);
    let (reply, length) = match ranges
        .map(|ranges| ranges.validate(size))
        .as_ref()
        .map(Result::as_deref)
    {
        None => (reply, size),
        Some(Ok([range])) if !range.is_empty() => {
            let first = *range.start();
            let last = *range.end();
            file.seek(SeekFrom::Start(first)).await?;
            let reply = reply.status(StatusCode::PARTIAL_CONTENT);
            (
                reply.header(CONTENT_RANGE, format!("bytes {first}-{last}/{size}")),
                last - first + 1,
            )
        }
        Some(_) => (
            reply
                .status(StatusCode::RANGE_NOT_SATISFIABLE)
                .header(CONTENT_RANGE, format!("bytes */{size}")),
            0,
        ),
    };
    let body = StreamBody::new(
        ReaderStream::with_capacity(file.take(length), 1 << 16).map_ok(Frame::data),
    );
    Ok(reply.header(CONTENT_LENGTH, length).body(body.boxed()))
}
