//! The HTTP server. It knows a list of names, and no folder.

mod connections;
mod interfaces;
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
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinSet, yield_now};
use tokio::time::{sleep, timeout};

use self::connections::{Activity, Admission, Connections};
pub use self::interfaces::Interfaces;
use self::write_timeout::WriteTimeout;
use crate::CachedFile;

const RETRY: Duration = Duration::from_millis(100);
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
    let mut connections = Connections::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(RETRY).await;
            continue;
        };
        let admission = loop {
            match connections.admit(peer.ip()) {
                Admission::Later => sleep(RETRY).await,
                admission => break admission,
            }
        };
        if admission == Admission::Granted {
            let activity = Activity::new();
            let serve = serve(stream, files.clone(), activity.clone());
            connections.spawn(peer.ip(), activity, serve);
            // It counts as idle until it has had the chance to read its request.
            yield_now().await;
        }
    }
}

async fn serve(stream: TcpStream, files: Files, activity: Activity) {
    let stream = WriteTimeout::new(stream, WRITE_TIMEOUT, activity.clone());
    let service = service_fn(move |request: hyper::Request<_>| {
        activity.note_progress();
        // By its last part, so that a proxy may put the files under any path.
        let name = request.uri().path().rsplit('/').next().unwrap_or_default();
        reply::to(
            request.method().clone(),
            request.headers().clone(),
            files.lock().get(name).cloned(),
        )
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIMEOUT)
        .max_buf_size(1 << 16)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    timeout(LONGEST_DOWNLOAD, connection).await.ok();
}
