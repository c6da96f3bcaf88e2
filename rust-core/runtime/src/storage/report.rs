//! What the doctor says about storage.

use madang_engine::Finding;
use madang_engine::text;
use madang_store::{Item, JournalState};

use super::{JOURNAL, Storage};

/// Of each sort of unreadable item. More would push the rest of the report off the screen.
const MOST_NAMED: usize = 3;

impl Storage {
    pub(crate) async fn examine(&self) -> Vec<Finding> {
        let location = self.store.location();
        let mut findings = vec![match self.store.probe().await {
            Ok(()) => Finding::Good(text!("doctor-storage", location = location.to_string())),
            Err(error) => Finding::Bad(text!(
                "doctor-storage-down",
                cause = location.explain(&error),
                unsaved = self.queue.waiting()
            )),
        }];
        if let JournalState::Failing(error) = self.queue.journal_state() {
            let file = self.folder.join(JOURNAL).display().to_string();
            let line = text!("doctor-journal", file = file, cause = error.to_string());
            findings.push(Finding::Bad(line));
        }

        // These bring the list up to date with what the owner has mended. A failure is reported
        // above.
        self.store.links().await.ok();
        self.store.debt_count().await.ok();
        self.store.recheck_rooms().await.ok();
        for (item, keys) in self.store.unreadable().list() {
            let message = match item {
                Item::Debt => "doctor-unreadable-debts",
                Item::Link => "doctor-unreadable-links",
                Item::Room => "doctor-unreadable-rooms",
                Item::Record => "doctor-unreadable-records",
                Item::Row => "doctor-unreadable-rows",
                Item::Write => "doctor-unreadable-writes",
            };
            let mut named = keys[..keys.len().min(MOST_NAMED)].join(", ");
            if keys.len() > MOST_NAMED {
                named.push_str(", …");
            }
            let line = text!(message, count = keys.len(), keys = named);
            findings.push(Finding::Bad(line));
        }
        findings
    }
}
