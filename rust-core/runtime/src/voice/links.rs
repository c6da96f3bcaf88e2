//! Keeps the links in memory as they are in the database, which other servers change too.

use std::sync::Arc;
use std::time::Duration;

use madang_store::Error;

use super::VoiceService;

const PERIOD: Duration = Duration::from_secs(1);

impl VoiceService {
    /// Runs for good, with or without ticks.
    pub(super) async fn follow_links(self: Arc<Self>) {
        loop {
            tokio::time::sleep(PERIOD).await;
            // Only a write shows that an outage is over, and nothing else may be writing.
            if self.store.is_down() {
                self.store.probe().await.ok();
            }
            self.read_links().await;
        }
    }

    /// A failure is the store's to log, and is made good by the next round.
    pub(crate) async fn read_links(&self) {
        self.try_read_links().await.ok();
    }

    async fn try_read_links(&self) -> Result<(), Error> {
        let _reading = self.reading_links.lock().await;
        if self.targets.links_revision() != Some(self.store.links_revision().await?) {
            self.targets
                .replace_links(self.store.links().await?, &self.roster);
        }
        Ok(())
    }
}
