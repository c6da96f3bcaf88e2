//! A real MariaDB on loopback, started once for a test binary, and a cable to it that a test can pull.

use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{env, thread};

use parking_lot::Mutex;

/// With characters that break a URL, as hosting panels hand them out.
pub(crate) const PASSWORD: &str = "hunter2/#?@x";

/// The shell waits for its input to close, which happens however the tests end, and then cleans up.
const WATCHDOG: &str = r#"folder=$1; shift; "$@" & read -r _; kill -9 $!; wait; rm -rf "$folder""#;

static SERVER: LazyLock<Option<MariaDb>> = LazyLock::new(MariaDb::start);

struct MariaDb {
    port: u16,
    socket: PathBuf,
    _watchdog: Child,
}

/// An empty database of a test's own.
pub(crate) struct Database {
    name: String,
    cable: Arc<Cable>,
}

struct Cable {
    port: u16,
    /// `None` while it is unplugged.
    streams: Mutex<Option<Vec<TcpStream>>>,
}

impl MariaDb {
    fn start() -> Option<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain([PathBuf::from("/usr/sbin")]);
        let Some(mariadbd) = folders
            .map(|folder| folder.join("mariadbd"))
            .find(|program| program.exists())
        else {
            assert!(
                env::var_os("CI").is_none(),
                "CI needs MariaDB: apt-get install mariadb-server"
            );
            // Past the test harness, which would swallow `eprintln!`.
            io::stderr()
                .write_all(b"\nSKIPPED: the MariaDB tests, as mariadb-server is not installed.\n")
                .unwrap();
            return None;
        };
        let folder = tempfile::tempdir().unwrap().keep();
        let user =
            String::from_utf8(Command::new("id").arg("-un").output().unwrap().stdout).unwrap();
        let options = [
            "--no-defaults".to_owned(),
            format!("--datadir={}", folder.join("data").display()),
            format!("--tmpdir={}", folder.display()),
            format!("--user={}", user.trim()),
            "--innodb-log-file-size=8M".to_owned(),
        ];
        let install = ["--auth-root-authentication-method=normal", "--skip-test-db"];
        let installed = Command::new("mariadb-install-db")
            .args(&options)
            .args(install)
            .output()
            .unwrap();
        assert!(
            installed.status.success(),
            "{}",
            String::from_utf8_lossy(&installed.stderr)
        );

        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let socket = folder.join("socket");
        let watchdog = Command::new("sh")
            .args(["-c", WATCHDOG, "watchdog"])
            .args([&folder, &mariadbd])
            .args(&options)
            .args([
                "--bind-address=127.0.0.1",
                "--skip-name-resolve",
                &format!("--port={port}"),
            ])
            .arg(format!("--socket={}", socket.display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let server = Self {
            port,
            socket,
            _watchdog: watchdog.unwrap(),
        };
        let deadline = Instant::now() + Duration::from_secs(120);
        let grant = format!("GRANT ALL ON *.* TO madang@'127.0.0.1' IDENTIFIED BY '{PASSWORD}'");
        while let Err(error) = server.sql(&grant) {
            assert!(Instant::now() < deadline, "MariaDB did not start: {error}");
            thread::sleep(Duration::from_millis(100));
        }
        Some(server)
    }

    fn sql(&self, sql: &str) -> Result<String, String> {
        let socket = format!("--socket={}", self.socket.display());
        let output = Command::new("mariadb")
            .args(["--no-defaults", &socket, "-uroot", "-Ne", sql])
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() {
            Ok(text(output.stdout))
        } else {
            Err(text(output.stderr))
        }
    }
}

impl Database {
    /// `None` where MariaDB is not installed.
    pub(crate) fn create() -> Option<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let server = SERVER.as_ref()?;
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        server.sql(&format!("CREATE DATABASE {name}")).unwrap();
        Some(Self {
            name,
            cable: Cable::lay(server.port),
        })
    }

    pub(crate) fn url(&self) -> String {
        format!(
            "mysql://madang:{PASSWORD}@127.0.0.1:{}/{}",
            self.cable.port, self.name
        )
    }

    /// Runs `sql` behind Madang's back, and returns what it prints.
    pub(crate) fn sql(&self, sql: &str) -> String {
        SERVER
            .as_ref()
            .unwrap()
            .sql(&format!("USE {}; {sql}", self.name))
            .unwrap()
    }

    /// Drops every connection, and every new one, until [`Database::plug_in`].
    pub(crate) fn unplug(&self) {
        for stream in self.cable.streams.lock().take().unwrap_or_default() {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub(crate) fn plug_in(&self) {
        self.cable.streams.lock().get_or_insert_default();
    }
}

impl Cable {
    fn lay(to: u16) -> Arc<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Arc::new(Self {
            port: listener.local_addr().unwrap().port(),
            streams: Mutex::new(Some(Vec::new())),
        });
        let ours = cable.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Some(streams) = &mut *ours.streams.lock() {
                    let far = TcpStream::connect(("127.0.0.1", to)).unwrap();
                    carry(&near, &far);
                    carry(&far, &near);
                    streams.push(near);
                }
            }
        });
        cable
    }
}

fn carry(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        io::copy(&mut from, &mut to).ok();
        to.shutdown(Shutdown::Both).ok();
    });
}
