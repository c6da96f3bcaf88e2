//! The requests of a download.

use std::net::SocketAddr;
use std::time::Duration;

use madang_media::Refusal;
use reqwest::header::{CONTENT_RANGE, LOCATION, RANGE};
use reqwest::redirect::Policy;
use reqwest::{Client, Response, StatusCode, Url};

use super::trust::{Trust, look_up};
use super::{Download, LARGEST_FILE};
use crate::fault::Fault;

const MOST_REDIRECTS: usize = 5;
/// Enough for hours of seeking, and an end to a host that gives a byte at a time.
const MOST_REQUESTS: usize = 10_000;
const PATIENCE: Duration = Duration::from_secs(30);
const CUT_OFF: Fault = Fault::File(Refusal::CutOff);

pub(super) async fn fetch(download: &Download, url: Url, trust: &Trust) -> Result<(), Fault> {
    let mut from = 0;
    for _ in 0..MOST_REQUESTS {
        let mut response = get(url.clone(), from, trust).await?;
        let part = content_range(&response);
        let (start, length) = part.map_or((0, response.content_length()), |(start, length)| {
            (start, Some(length))
        });
        if length
            .into_iter()
            .chain([start])
            .any(|bytes| bytes > LARGEST_FILE)
        {
            return Err(Fault::TooLong);
        }
        download.partial.lock().length = length;
        download.grown.notify_all();

        let mut at = start;
        let is_whole = loop {
            let chunk = match response.chunk().await {
                Ok(Some(chunk)) => chunk,
                ending => break ending.is_ok(),
            };
            let mut partial = download.partial.lock();
            partial.write(at, &chunk)?;
            download.grown.notify_all();
            at += chunk.len() as u64;
            if part.is_some() && partial.next_gap(at) != Some(at) {
                break false;
            }
        };

        let mut partial = download.partial.lock();
        if is_whole {
            partial.length.get_or_insert(at);
        }
        match partial.next_gap(at) {
            None => return Ok(()),
            Some(gap) if part.is_some() && at > from => from = gap,
            Some(_) => break,
        }
    }
    Err(CUT_OFF)
}

/// Follows redirects by hand, so that each is checked.
async fn get(mut url: Url, from: u64, trust: &Trust) -> Result<Response, Fault> {
    let mut redirects = 0;
    loop {
        let addresses: Vec<_> = trust
            .check(&url, look_up)?
            .into_iter()
            .map(|ip| SocketAddr::new(ip, 0))
            .collect();
        let host = url.host_str().unwrap_or_default().to_owned();
        let unreachable = |_| Fault::Unreachable(host.clone());
        // A proxy would look the name up again.
        let client = Client::builder()
            .no_proxy()
            .redirect(Policy::none())
            .resolve_to_addrs(&host, &addresses);
        let client = client
            .user_agent("Madang")
            .connect_timeout(PATIENCE)
            .read_timeout(PATIENCE)
            .build();
        let request = client
            .map_err(unreachable)?
            .get(url.clone())
            .header(RANGE, format!("bytes={from}-"));
        let response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        match response
            .headers()
            .get(LOCATION)
            .and_then(|location| location.to_str().ok())
        {
            Some(location) if status.is_redirection() && redirects < MOST_REDIRECTS => {
                url = url.join(location).map_err(|_| Fault::NotHttp)?;
                redirects += 1;
            }
            _ if status.is_success() => return Ok(response),
            _ => return Err(Fault::Status(status.as_u16())),
        }
    }
}

/// Where a partial response begins, and the length of the whole file.
fn content_range(response: &Response) -> Option<(u64, u64)> {
    if response.status() != StatusCode::PARTIAL_CONTENT {
        return None;
    }
    let header = response.headers().get(CONTENT_RANGE)?;
    let (range, length) = header
        .to_str()
        .ok()?
        .strip_prefix("bytes ")?
        .split_once('/')?;
    Some((range.split_once('-')?.0.parse().ok()?, length.parse().ok()?))
}
