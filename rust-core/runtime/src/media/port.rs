//! Where clients fetch files. The port is opened when the first file is wanted.

use madang_engine::{Address, Setting, SettingKind, Text, text};
use madang_media_server::{CachedFile, FileServer, Interfaces};
use parking_lot::Mutex;
use tokio::net::lookup_host;

pub(crate) const PORT: Setting = Setting {
    key: "media.port",
    kind: SettingKind::Number {
        default: 25580,
        min: 0,
        max: 65_535,
    },
    ko: "퀴즈 리소스 팩과 영상을 내려받는 HTTP 포트. 서버 포트처럼 방화벽과 공유기에서 열어 주세요(TCP). 0이면 빈 포트를 씁니다.",
    en: "The HTTP port for the quiz's resource pack and videos. Open it (TCP) as you did the server's own. 0 is any free port.",
};

#[derive(Clone)]
pub(crate) struct PortConfig {
    pub(crate) port: u16,
    /// With no slash at its end.
    pub(crate) public_url: Option<String>,
    /// Holds until the host says where the game listens.
    pub(crate) loopback_only: bool,
}

impl PortConfig {
    /// Whether `media.public-url` may be a web host that has the exported files and no others.
    pub(super) fn may_lead_elsewhere(&self) -> bool {
        self.public_url.is_some() && !self.is_published()
    }

    /// Whether the owner sends players straight to the port, with `media.public-url`.
    fn is_published(&self) -> bool {
        let url = self.public_url.as_deref().unwrap_or_default();
        let authority = url.split('/').nth(2).unwrap_or_default();
        authority.ends_with(&format!(":{}", self.port))
    }
}

pub(super) struct DownloadPort {
    config: Mutex<PortConfig>,
    game: Mutex<GameAddress>,
    open: tokio::sync::Mutex<Option<OpenPort>>,
}

/// The HTTP server, and what it was opened for.
struct OpenPort {
    server: FileServer,
    wanted_port: u16,
    interfaces: Interfaces,
}

/// Where the game listens.
#[derive(Clone)]
enum GameAddress {
    Unknown,
    /// Every player is on this machine.
    Closed,
    /// As in `server-ip`.
    ListensOn(String),
}

impl DownloadPort {
    pub(super) fn new(config: PortConfig) -> Self {
        Self {
            config: Mutex::new(config),
            game: Mutex::new(GameAddress::Unknown),
            open: Default::default(),
        }
    }

    pub(super) fn config(&self) -> PortConfig {
        self.config.lock().clone()
    }

    /// A port that is open changes when the next file is served.
    pub(super) fn reconfigure(&self, config: PortConfig) {
        *self.config.lock() = config;
    }

    /// The port that is open for the present config, if one is.
    pub(super) async fn in_use(&self) -> Option<u16> {
        let open = self.open.lock().await;
        let open = open.as_ref()?;
        (open.wanted_port == self.config().port).then(|| open.server.port())
    }

    /// Serves a file from now on.
    pub(super) async fn serve(&self, file: &CachedFile) -> Result<Address, Text> {
        let config = self.config();
        let mut slot = self.open.lock().await;
        slot.take_if(|open| open.wanted_port != config.port);
        self.move_if_needed(&mut slot).await;
        let open = match &mut *slot {
            Some(open) => open,
            None => slot.insert(OpenPort::new(config.port, self.interfaces().await).await?),
        };
        open.server.offer(file);
        let path = format!("/{}", file.name);
        Ok(match config.public_url {
            Some(url) => Address::Url(url + &path),
            None => Address::Served {
                port: open.server.port(),
                path,
            },
        })
    }

    /// Takes the host's word on where the game listens. [`Self::follow_game`] acts on it.
    pub(super) fn set_game_address(&self, address: Option<String>) {
        *self.game.lock() = address.map_or(GameAddress::Closed, GameAddress::ListensOn);
    }

    /// Moves the port, if it is open, to where it should be now.
    pub(super) async fn follow_game(&self) {
        self.move_if_needed(&mut *self.open.lock().await).await;
    }

    async fn move_if_needed(&self, slot: &mut Option<OpenPort>) {
        let Some(open) = slot else { return };
        let interfaces = self.interfaces().await;
        if interfaces == open.interfaces {
            return;
        }
        open.interfaces = interfaces;
        match open.server.move_to(interfaces).await {
            Ok(()) => open.announce(),
            Err(cause) => {
                let port = open.server.port();
                tracing::warn!("Cannot open port {port} where the game now listens: {cause}.");
                *slot = None;
            }
        }
    }

    /// Those of the game.
    async fn interfaces(&self) -> Interfaces {
        let config = self.config();
        let game = self.game.lock().clone();
        let address = match game {
            GameAddress::ListensOn(address) if !address.is_empty() => address,
            GameAddress::Closed => return Interfaces::Loopback,
            GameAddress::Unknown if config.loopback_only => return Interfaces::Loopback,
            _ => return Interfaces::All,
        };
        // What has no IP address is a Unix socket, which is as local as loopback.
        let found = lookup_host((address.trim_matches(['[', ']']), config.port)).await;
        let first = found.ok().and_then(|mut found| found.next());
        match first.map(|first| first.ip()) {
            Some(ip) if ip.is_unspecified() => Interfaces::All,
            Some(ip) if !ip.is_loopback() => Interfaces::One(ip),
            // The game is behind a proxy, which does not carry downloads.
            _ if config.is_published() => Interfaces::All,
            Some(ip) if address.parse() == Ok(ip) => Interfaces::One(ip),
            _ => Interfaces::Loopback,
        }
    }
}

impl OpenPort {
    /// Another port is better than none: it works for everyone who is not behind a firewall.
    async fn new(wanted_port: u16, interfaces: Interfaces) -> Result<Self, Text> {
        let server = match FileServer::open(wanted_port, interfaces).await {
            Ok(server) => server,
            Err(cause) => {
                tracing::warn!(
                    "Cannot open port {wanted_port}: {cause}. Set media.port to a free one; until \
                     then any is used."
                );
                FileServer::open(0, interfaces)
                    .await
                    .map_err(|cause| text!("media-no-port", cause = cause.to_string()))?
            }
        };
        let open = Self {
            server,
            wanted_port,
            interfaces,
        };
        open.announce();
        Ok(open)
    }

    fn announce(&self) {
        let reach = match self.interfaces {
            Interfaces::Loopback => ", for this machine only".to_owned(),
            Interfaces::One(address) => format!(" of {address}, where the game listens"),
            Interfaces::All => String::new(),
        };
        let port = self.server.port();
        tracing::info!("Serving songs and videos over HTTP on port {port}{reach}.");
    }
}
