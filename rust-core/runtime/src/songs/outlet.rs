//! Where clients fetch files. The port is opened when the first file is wanted.

use madang_engine::{Address, Setting, SettingKind, Text, text};
use madang_jukebox::{Hatch, Made};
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

/// The HTTP server, and the `media.port` that it was opened for.
#[derive(Default)]
pub(super) struct Outlet(Mutex<Option<(Hatch, u16)>>);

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
        let wanted = self.decisions().file.settings.number(&PORT) as u16;
        let open = self.songs.outlet.0.lock().await;
        (
            wanted,
            open.as_ref()
                .filter(|(_, asked)| *asked == wanted)
                .map(|(hatch, _)| hatch.port()),
        )
    }

    /// Serves these files from now on.
    pub(super) async fn offer(&self, files: &[&Made]) -> Result<Base, Text> {
        let config = &self.decisions().file;
        let wanted = config.settings.number(&PORT) as u16;
        let mut open = self.songs.outlet.0.lock().await;
        let (hatch, _) = match open.take().filter(|(_, asked)| *asked == wanted) {
            Some(same) => open.insert(same),
            None => open.insert((self.open_hatch(wanted).await?, wanted)),
        };
        files.iter().for_each(|file| hatch.offer(file));
        Ok(config
            .public_url
            .clone()
            .map_or(Base::Port(hatch.port()), Base::Url))
    }

    /// Another port is better than none: it works for everyone who is not behind a firewall.
    async fn open_hatch(&self, port: u16) -> Result<Hatch, Text> {
        let loopback_only = self.host.loopback_only;
        let hatch = match Hatch::open(port, loopback_only).await {
            Ok(hatch) => hatch,
            Err(cause) => {
                tracing::warn!(
                    "Cannot open port {port}: {cause}. Set media.port to a free one; until then any is used."
                );
                Hatch::open(0, loopback_only)
                    .await
                    .map_err(|cause| text!("media-no-port", cause = cause.to_string()))?
            }
        };
        let reach = if loopback_only {
            ", for this machine only"
        } else {
            ""
        };
        tracing::info!(
            "Serving songs and videos over HTTP on port {}{reach}.",
            hatch.port()
        );
        Ok(hatch)
    }
}
