//! A real MariaDB or MySQL on loopback, started once for a test binary, and a proxy to it that a
//! test can pull.

use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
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

static MARIADB: LazyLock<Option<Server>> = LazyLock::new(|| Server::start(Brand::MariaDb));
static MYSQL: LazyLock<Option<Server>> = LazyLock::new(|| Server::start(Brand::MySql));

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Brand {
    MariaDb,
    MySql,
}

pub(crate) struct Server {
    client: PathBuf,
    port: u16,
    /// Holds its socket, and its `data`.
    pub(crate) folder: PathBuf,
    _watchdog: Child,
}

/// An empty database of a test's own.
pub(crate) struct Database {
    pub(crate) server: &'static Server,
    name: String,
    proxy: Arc<Proxy>,
}

struct Proxy {
    port: u16,
    /// `None` while it is unplugged.
    streams: Mutex<Option<Vec<TcpStream>>>,
}

/// Says that a test could not run, which CI does not allow.
pub(crate) fn skip(reason: &str) {
    assert!(env::var_os("CI").is_none(), "CI may not skip {reason}");
    // Past the test harness, which would swallow `eprintln!`.
    writeln!(io::stderr(), "\nSKIPPED: {reason}").ok();
}

impl Brand {
    /// The server's program and its client, where they are installed.
    fn programs(self) -> Option<(PathBuf, PathBuf)> {
        match self {
            Self::MariaDb => {
                let path = env::var_os("PATH").unwrap_or_default();
                let server = env::split_paths(&path)
                    .chain([PathBuf::from("/usr/sbin")])
                    .map(|folder| folder.join("mariadbd"))
                    .find(|program| program.exists())?;
                Some((server, PathBuf::from("mariadb")))
            }
            Self::MySql => {
                let server = PathBuf::from(env::var_os("MADANG_MYSQLD")?);
                let client = server.with_file_name("mysql");
                Some((server, client))
            }
        }
    }

    fn remedy(self) -> &'static str {
        match self {
            Self::MariaDb => "apt-get install mariadb-server",
            Self::MySql => "run them with `cargo xtask test rust`, or set MADANG_MYSQLD",
        }
    }
}

impl Server {
    /// `None` where it is not installed.
    pub(crate) fn start(brand: Brand) -> Option<Self> {
        let Some((program, client)) = brand.programs() else {
            skip(&format!("the tests on {brand:?}: {}", brand.remedy()));
            return None;
        };
        let folder = tempfile::tempdir().unwrap().keep();
        let user = Command::new("id").arg("-un").output().unwrap().stdout;
        let mut options = vec![
            "--no-defaults".to_owned(),
            format!("--datadir={}", folder.join("data").display()),
            format!("--tmpdir={}", folder.display()),
            format!("--user={}", String::from_utf8(user).unwrap().trim()),
        ];
        let (installer, install, own) = match brand {
            Brand::MariaDb => (
                Path::new("mariadb-install-db"),
                "--auth-root-authentication-method=normal --skip-test-db",
                "--innodb-log-file-size=8M",
            ),
            Brand::MySql => (
                program.as_path(),
                "--initialize-insecure",
                "--innodb-redo-log-capacity=8M --mysqlx=OFF --performance-schema=OFF",
            ),
        };
        options.extend(own.split(' ').map(str::to_owned));
        let mut installer = Command::new(installer);
        installer.args(&options).args(install.split(' '));
        let installed = installer.output().unwrap();
        let complaint = String::from_utf8_lossy(&installed.stderr);
        assert!(installed.status.success(), "{complaint}");

        let free = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = free.local_addr().unwrap().port();
        drop(free);
        let watchdog = Command::new("sh")
            .args(["-c", WATCHDOG, "watchdog"])
            .args([&folder, &program])
            .args(&options)
            .args(["--bind-address=127.0.0.1", "--skip-name-resolve"])
            .arg(format!("--port={port}"))
            .arg(format!("--socket={}", folder.join("socket").display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let server = Self {
            client,
            port,
            folder,
            _watchdog: watchdog.unwrap(),
        };
        let deadline = Instant::now() + Duration::from_secs(120);
        while let Err(error) = server.add_user("madang") {
            assert!(
                Instant::now() < deadline,
                "{brand:?} did not start: {error}"
            );
            thread::sleep(Duration::from_millis(100));
        }
        Some(server)
    }

    /// With [`PASSWORD`], and no more rights than the manual asks for.
    pub(crate) fn add_user(&self, name: &str) -> Result<String, String> {
        self.sql(&format!(
            "CREATE USER {name}@'127.0.0.1' IDENTIFIED BY '{PASSWORD}';
            GRANT CREATE, ALTER, SELECT, INSERT, UPDATE, DELETE ON *.* TO {name}@'127.0.0.1'"
        ))
    }

    fn sql(&self, sql: &str) -> Result<String, String> {
        let socket = format!("--socket={}", self.folder.join("socket").display());
        let output = Command::new(&self.client)
            .args(["--no-defaults", &socket, "-uroot", "-Ne", sql])
            .arg("--default-character-set=utf8mb4")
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
    /// `None` where that brand is not installed.
    pub(crate) fn create(brand: Brand) -> Option<Self> {
        let server = match brand {
            Brand::MariaDb => &MARIADB,
            Brand::MySql => &MYSQL,
        };
        Some(Self::on(server.as_ref()?))
    }

    pub(crate) fn on(server: &'static Server) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        server.sql(&format!("CREATE DATABASE {name}")).unwrap();
        Self {
            server,
            name,
            proxy: Proxy::start(server.port),
        }
    }

    pub(crate) fn url(&self) -> String {
        format!(
            "mysql://madang:{PASSWORD}@127.0.0.1:{}/{}",
            self.proxy.port, self.name
        )
    }

    /// Runs `sql` behind Madang's back, and returns what it prints.
    pub(crate) fn sql(&self, sql: &str) -> String {
        self.server
            .sql(&format!("USE {}; {sql}", self.name))
            .unwrap()
    }

    /// Drops every connection, and every new one, until [`Database::plug_in`].
    pub(crate) fn unplug(&self) {
        for stream in self.proxy.streams.lock().take().unwrap_or_default() {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub(crate) fn plug_in(&self) {
        self.proxy.streams.lock().get_or_insert_default();
    }
}

impl Proxy {
    fn start(to: u16) -> Arc<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Arc::new(Self {
            port: listener.local_addr().unwrap().port(),
            streams: Mutex::new(Some(Vec::new())),
        });
        let ours = proxy.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Some(streams) = &mut *ours.streams.lock() {
                    let far = TcpStream::connect(("127.0.0.1", to)).unwrap();
                    forward(&near, &far);
                    forward(&far, &near);
                    streams.push(near);
                }
            }
        });
        proxy
    }
}

fn forward(from: &TcpStream, to: &TcpStream) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        io::copy(&mut from, &mut to).ok();
        to.shutdown(Shutdown::Both).ok();
    });
}
