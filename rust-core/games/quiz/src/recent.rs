//! The songs that were played lately, so that an evening goes through the whole list before any
//! comes again.

use madang_engine::{Record, RecordKey, Room};

/// A JSON array of titles, oldest first.
const VERSION: u32 = 1;
const MOST: usize = 500;

/// `None` until storage has answered. No quiz waits long for that.
pub(super) struct Recent(Option<Vec<String>>);

fn key() -> RecordKey {
    RecordKey {
        kind: "quiz",
        name: "recent".to_owned(),
    }
}

impl Recent {
    pub(super) fn ask(room: &mut Room<'_>) -> Self {
        room.load(key());
        Self(None)
    }

    /// A record from a later release is left as it is.
    pub(super) fn recall(&mut self, record: Option<&Record>) {
        self.0 = match record {
            Some(Record {
                version: VERSION,
                data,
            }) => Some(serde_json::from_str(data).unwrap_or_default()),
            Some(_) => None,
            None => Some(Vec::new()),
        };
    }

    /// Oldest first.
    pub(super) fn titles(&self) -> Vec<String> {
        self.0.clone().unwrap_or_default()
    }

    pub(super) fn note(&mut self, room: &mut Room<'_>, title: &str) {
        let Some(titles) = &mut self.0 else { return };
        titles.retain(|played| played != title);
        titles.push(title.to_owned());
        titles.drain(..titles.len().saturating_sub(MOST));
        room.save(
            key(),
            Record {
                version: VERSION,
                data: serde_json::json!(titles).to_string(),
            },
        );
    }
}
