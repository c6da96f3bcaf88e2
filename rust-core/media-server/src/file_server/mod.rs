//! The HTTP server. It knows a list of names, and no folder.

mod interfaces;
mod peers;
mod reply;
mod write_timeout;

use std::collections::HashMap;
use std::io;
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

pub use self::interfaces::Interfaces;
use self::peers::Peers;
use self::write_timeout::WriteTimeout;
use crate::CachedFile;

/// An open port is found by strangers, whose idle connections must not use up the game's files or
/// the players' turns.
const MOST_CONNECTIONS: usize = 256;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(60 * 60);

type Files = Arc<Mutex<HashMap<String, PathBuf>>>;

/// Hands files out over HTTP, whole or in ranges, until it is dropped.
pub struct FileServer {
    port: u16,
    files: Files,
    listeners: JoinSet<()>,
}

impl FileServer {
    /// Listens on `port`, or with 0 on any that is free.
    ///
    /// # Errors
    /// The port is taken or forbidden.
    pub async fn open(port: u16, interfaces: Interfaces) -> io::Result<Self> {
        let mut file_server = Self {
            port,
            files: Files::default(),
            listeners: JoinSet::new(),
        };
        file_server.move_to(interfaces).await?;
        Ok(file_server)
    }

    /// Serves the same files on the same port of other interfaces. Downloads under way are cut off.
    ///
    /// # Errors
    /// The port is taken or forbidden there, and it now listens nowhere.
    pub async fn move_to(&mut self, interfaces: Interfaces) -> io::Result<()> {
        self.listeners.shutdown().await;
        for listener in interfaces.bind(self.port).await? {
            self.port = listener.local_addr()?.port();
            self.listeners.spawn(listen(listener, self.files.clone()));
        }
        Ok(())
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// From now on `/<name>` is this file.
    pub fn offer(&self, file: &CachedFile) {
        self.files
            .lock()
            .insert(file.name.clone(), file.path.clone());
    }
}

async fn listen(listener: TcpListener, files: Files) {
    let mut connections = JoinSet::new();
    let mut peers = Peers::default();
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
            .header_read_timeout(REQUEST_TIMEOUT)
            .max_buf_size(1 << 16)
            .keep_alive(false);
        let connection = http.serve_connection(
            TokioIo::new(WriteTimeout::new(stream, WRITE_TIMEOUT)),
            service,
        );
        connections.spawn(async move {
            timeout(LONGEST_DOWNLOAD, connection).await.ok();
            drop(place);
        });
    }
}
