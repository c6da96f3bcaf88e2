//! What the doctor says about media.

use std::sync::Arc;

use madang_engine::Finding::{self, Bad, Good, Note};
use madang_engine::{MediaLibrary, PackStatus, text};

use super::{EXPORT, FolderFiles, MediaService};
use crate::tasks::off_thread;

impl MediaService {
    pub(crate) async fn examine_library(&self, library: Arc<dyn MediaLibrary>) -> Vec<Finding> {
        let files = FolderFiles::new(self.folder.join(library.folder()), library.folder());
        off_thread(move || library.examine(&files)).await
    }

    pub(crate) async fn examine_downloads(self: &Arc<Self>) -> Vec<Finding> {
        let config = self.port.config();
        let wanted = u32::from(config.port);
        let open = self.port.in_use().await.map(u32::from);
        let mut findings = vec![match open {
            None if wanted == 0 => Note(text!("doctor-port-any")),
            None => Note(text!("doctor-port-closed", port = wanted)),
            Some(port) if wanted == 0 || port == wanted => Good(text!("doctor-port", port = port)),
            Some(port) => Bad(text!("doctor-port-taken", wanted = wanted, port = port)),
        }];
        if let Some(url) = config.public_url.as_deref() {
            findings.push(Note(text!("doctor-public-url", url = url)));
            let media = self.clone();
            if !off_thread(move || media.exported()).await.is_empty() {
                findings.push(Note(text!("doctor-exported", folder = EXPORT)));
            }
        }
        if let Some(players) = self.offers.players_with(PackStatus::Failed) {
            let port = open.unwrap_or(wanted);
            findings.push(Bad(match (config.public_url, self.offers.private_host()) {
                (Some(url), _) => text!("doctor-pack-failed-url", players = players, url = url),
                (None, Some(host)) => text!(
                    "doctor-pack-failed-private",
                    players = players,
                    host = host,
                    port = port
                ),
                (None, None) => text!("doctor-pack-failed", players = players, port = port),
            }));
        }
        if let Some(players) = self.offers.players_with(PackStatus::Declined) {
            findings.push(Note(text!("doctor-pack-declined", players = players)));
        }
        findings
    }
}
