//! The HTTP server. It knows a list of names, and no folder.

mod peers;
mod reply;
mod stall;

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use self::peers::Peers;
use self::stall::Impatient;
use crate::Made;

/// An open port is found by strangers, whose idle connections must not use up the game's files or the players' turns.
const MOST_CONNECTIONS: usize = 256;
const REQUEST_PATIENCE: Duration = Duration::from_secs(10);
const WRITE_PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(60 * 60);

type Files = Arc<Mutex<HashMap<String, PathBuf>>>;

/// Hands files out over HTTP, whole or in ranges, until it is dropped.
pub struct Hatch {
    port: u16,
    files: Files,
    _listeners: JoinSet<()>,
}

impl Hatch {
    /// Listens on `port`, or with 0 on any that is free.
    ///
    /// # Errors
    /// The port is taken or forbidden.
    pub async fn open(port: u16, loopback_only: bool) -> io::Result<Self> {
        let [first, second]: [IpAddr; 2] = if loopback_only {
            [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
        } else {
            [Ipv6Addr::UNSPECIFIED.into(), Ipv4Addr::UNSPECIFIED.into()]
        };
        // A system may lack IPv6, or have its IPv6 socket take IPv4 too. So one of the two is enough.
        let listener = match TcpListener::bind((first, port)).await {
            Err(cause) if cause.kind() != io::ErrorKind::AddrInUse => {
                TcpListener::bind((second, port)).await?
            }
            outcome => outcome?,
        };
        let address = listener.local_addr()?;
        let (files, port) = (Files::default(), address.port());
        let other = match TcpListener::bind((second, port)).await {
            // On Windows an IPv6 socket takes no IPv4, so another program has the port for IPv4.
            Err(cause)
                if cfg!(windows)
                    && address.is_ipv6()
                    && cause.kind() == io::ErrorKind::AddrInUse =>
            {
                return Err(cause);
            }
            outcome => outcome,
        };
        let listeners = [listener]
            .into_iter()
            .chain(other)
            .map(|listener| listen(listener, files.clone()))
            .collect();
        Ok(Self {
            port,
            files,
            _listeners: listeners,
        })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// From now on `/<name>` is this file.
    pub fn offer(&self, file: &Made) {
        self.files
            .lock()
            .insert(file.name.clone(), file.path.clone());
    }
}

async fn listen(listener: TcpListener, files: Files) {
    let (mut connections, mut peers) = (JoinSet::new(), Peers::default());
    loop {
        while connections.try_join_next().is_some() {}
        if connections.len() == MOST_CONNECTIONS {
            connections.join_next().await;
        }
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(place) = peers.admit(peer.ip()) else {
            continue;
        };
        let files = files.clone();
        let service = service_fn(move |request: hyper::Request<_>| {
            // By its last part, so that a proxy may put the files under any path.
            let name = request.uri().path().rsplit('/').next().unwrap_or_default();
            reply::to(
                request.method().clone(),
                request.headers().clone(),
                files.lock().get(name).cloned(),
            )
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(REQUEST_PATIENCE)
            .max_buf_size(1 << 16)
            .keep_alive(false);
        let connection = http.serve_connection(
            TokioIo::new(Impatient::new(stream, WRITE_PATIENCE)),
            service,
        );
        connections.spawn(async move {
            timeout(LONGEST_DOWNLOAD, connection).await.ok();
            drop(place);
        });
    }
}
