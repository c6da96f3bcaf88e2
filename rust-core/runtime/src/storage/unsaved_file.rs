//! The migration of `unsaved.json`, in which the first release kept writes through an outage.

use std::path::PathBuf;
use std::{fs, io};

use madang_engine::{Record, members_of_saved_room};
use madang_store::{Change, Item, Unreadable, WriteQueue, set_aside};
use serde::Deserialize;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::folder::Folder;

/// An entry of the file's one array.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Write {
    Record {
        kind: String,
        name: String,
        version: u32,
        data: String,
    },
    Forget {
        kind: String,
        name: String,
    },
    Result(Map<String, Value>),
}

/// A file whose entries are in the write queue, but perhaps on no other disk yet.
pub(super) struct UnsavedFile {
    path: PathBuf,
    is_whole: bool,
}

impl UnsavedFile {
    /// Queues every entry that can be read, if there is a file.
    pub(super) fn take_over(folder: &Folder, queue: &WriteQueue) -> Option<Self> {
        let path = folder.join("unsaved.json");
        let mut entries = Vec::new();
        let mut is_whole = match fs::read(&path) {
            Ok(json) => serde_json::Deserializer::from_slice(&json)
                .deserialize_seq(Entries(&mut entries))
                .is_ok(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
            Err(_) => false,
        };
        for entry in entries {
            match change_of(entry) {
                Some(change) => queue.push(change),
                None => is_whole = false,
            }
        }
        Some(Self { path, is_whole })
    }

    /// A file with anything unreadable in it is kept under another name, and reported.
    pub(super) fn remove(&self, unreadable: &Unreadable) {
        let outcome = if self.is_whole {
            fs::remove_file(&self.path)
        } else {
            set_aside(&self.path).map(|kept| unreadable.note(Item::Write, &kept))
        };
        if let Err(cause) = outcome {
            let path = self.path.display();
            tracing::warn!(
                "Cannot remove {path}: {cause}. Madang has taken it over, so delete it."
            );
        }
    }
}

fn change_of(entry: Value) -> Option<Change> {
    // A room was a record of the kind `room:SERVER`.
    let is_room = |kind: &str| kind.starts_with("room:");
    Some(match serde_json::from_value(entry).ok()? {
        Write::Record {
            kind,
            name,
            version,
            data,
        } => {
            let record = Record { version, data };
            if is_room(&kind) {
                Change::SaveRoom {
                    name,
                    members: members_of_saved_room(&record)?,
                    record,
                }
            } else {
                Change::SaveRecord { kind, name, record }
            }
        }
        Write::Forget { kind, name } if is_room(&kind) => Change::RemoveRoom { name },
        Write::Forget { kind, name } => Change::RemoveRecord { kind, name },
        Write::Result(mut result) => {
            // As the second migration of the database decides it.
            let players = result.get("placings")?.as_array()?.len();
            let ranked = players > 1 || result.get("game")? == "director";
            result.insert("ranked".to_owned(), ranked.into());
            Change::KeepResult(serde_json::from_value(result.into()).ok()?)
        }
    })
}

/// Collects an array's elements, and keeps those before the place where a damaged file breaks off.
struct Entries<'a>(&'a mut Vec<Value>);

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an array of writes")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(element) = elements.next_element()? {
            self.0.push(element);
        }
        Ok(())
    }
}
