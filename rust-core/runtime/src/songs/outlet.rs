//! Where clients fetch files. The port is opened when the first file is wanted.

use std::sync::{Arc, OnceLock};

use madang_engine::{Address, Setting, SettingKind, Text, text};
use madang_media_server::{Hatch, Interfaces, Made};
use tokio::net::lookup_host;
use tokio::runtime::Handle;
use tokio::sync::Mutex;

use crate::services::Services;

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

#[derive(Default)]
pub(super) struct Outlet {
    open: Mutex<Option<Open>>,
    /// Where the game listens, once the host has said.
    game: parking_lot::Mutex<Option<Game>>,
    /// Those that serve the port, once it has been wanted.
    threads: OnceLock<Handle>,
}

/// The HTTP server, and what it was opened for.
struct Open {
    hatch: Hatch,
    wanted_port: u16,
    interfaces: Interfaces,
}

#[derive(Clone)]
enum Game {
    /// Every player is on this machine.
    Closed,
    /// As in `server-ip`.
    ListensOn(String),
}

/// What the address of each file is made from.
pub(super) enum Base {
    Port(u16),
    Url(String),
}

impl Base {
    pub(super) fn address(&self, file: &Made) -> Address {
        match self {
            &Self::Port(port) => Address::Served {
                port,
                path: format!("/{}", file.name),
            },
            Self::Url(url) => Address::Url(format!("{url}/{}", file.name)),
        }
    }
}

impl Services {
    /// The owner's port, and the one in use if any is.
    pub(crate) async fn media_ports(&self) -> (u16, Option<u16>) {
        let wanted = self.config().file.settings.number(&PORT) as u16;
        let open = self.songs.outlet.open.lock().await;
        let open = open.as_ref().filter(|open| open.wanted_port == wanted);
        (wanted, open.map(|open| open.hatch.port()))
    }

    /// Serves these files from now on.
    pub(super) async fn offer(&self, files: &[&Made]) -> Result<Base, Text> {
        let config = &self.config().file;
        let wanted = config.settings.number(&PORT) as u16;
        self.songs.outlet.threads.get_or_init(Handle::current);
        let mut slot = self.songs.outlet.open.lock().await;
        slot.take_if(|open| open.wanted_port != wanted);
        self.follow_game(&mut slot).await;
        let open = match &mut *slot {
            Some(open) => open,
            None => slot.insert(self.open_port(wanted).await?),
        };
        for file in files {
            open.hatch.offer(file);
        }
        Ok(config
            .public_url
            .clone()
            .map_or(Base::Port(open.hatch.port()), Base::Url))
    }

    /// Takes the host's word on where the game listens.
    pub(super) fn notice_listening(self: &Arc<Self>, address: Option<String>) {
        *self.songs.outlet.game.lock() = Some(address.map_or(Game::Closed, Game::ListensOn));
        let Some(threads) = self.songs.outlet.threads.get() else {
            return;
        };
        let services = self.clone();
        threads.spawn(async move {
            let mut slot = services.songs.outlet.open.lock().await;
            services.follow_game(&mut slot).await;
        });
    }

    /// Moves the port, if it is open, to where it should be now.
    async fn follow_game(&self, slot: &mut Option<Open>) {
        let Some(open) = slot else { return };
        let interfaces = self.interfaces(open.wanted_port).await;
        if interfaces == open.interfaces {
            return;
        }
        open.interfaces = interfaces;
        match open.hatch.move_to(interfaces).await {
            Ok(()) => open.announce(),
            Err(cause) => {
                let port = open.hatch.port();
                tracing::warn!("Cannot open port {port} where the game now listens: {cause}.");
                *slot = None;
            }
        }
    }

    /// Those of the game.
    async fn interfaces(&self, port: u16) -> Interfaces {
        let game = self.songs.outlet.game.lock().clone();
        let address = match game {
            Some(Game::ListensOn(address)) if !address.is_empty() => address,
            Some(Game::Closed) => return Interfaces::Loopback,
            None if self.host.loopback_only => return Interfaces::Loopback,
            _ => return Interfaces::All,
        };
        // What has no IP address is a Unix socket, which is as local as loopback.
        let found = lookup_host((address.trim_matches(['[', ']']), port)).await;
        let ip = found
            .ok()
            .and_then(|mut found| found.next())
            .map(|it| it.ip());
        match ip {
            Some(ip) if ip.is_unspecified() => Interfaces::All,
            Some(ip) if !ip.is_loopback() => Interfaces::One(ip),
            // The game is behind a proxy, which does not carry downloads.
            _ if self.is_port_published(port) => Interfaces::All,
            Some(ip) if address.parse() == Ok(ip) => Interfaces::One(ip),
            _ => Interfaces::Loopback,
        }
    }

    /// Whether the owner sends players straight to this port, with `media.public-url`.
    fn is_port_published(&self, port: u16) -> bool {
        let url = self.config().file.public_url.clone().unwrap_or_default();
        let authority = url.split('/').nth(2).unwrap_or_default();
        authority.ends_with(&format!(":{port}"))
    }

    /// Another port is better than none: it works for everyone who is not behind a firewall.
    async fn open_port(&self, wanted_port: u16) -> Result<Open, Text> {
        let interfaces = self.interfaces(wanted_port).await;
        let hatch = match Hatch::open(wanted_port, interfaces).await {
            Ok(hatch) => hatch,
            Err(cause) => {
                tracing::warn!(
                    "Cannot open port {wanted_port}: {cause}. Set media.port to a free one; until then any is used."
                );
                Hatch::open(0, interfaces)
                    .await
                    .map_err(|cause| text!("media-no-port", cause = cause.to_string()))?
            }
        };
        let open = Open {
            hatch,
            wanted_port,
            interfaces,
        };
        open.announce();
        Ok(open)
    }
}

impl Open {
    fn announce(&self) {
        let reach = match self.interfaces {
            Interfaces::Loopback => ", for this machine only".to_owned(),
            Interfaces::One(address) => format!(" of {address}, where the game listens"),
            Interfaces::All => String::new(),
        };
        let port = self.hatch.port();
        tracing::info!("Serving songs and videos over HTTP on port {port}{reach}.");
    }
}
