//! The engine's saves, loads and results, done in order and tried until the database takes them. Writes that have to
//! wait for it are also put in a file, so that they outlast a restart.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

use madang_engine::{Answer, Record, RecordKey};
use madang_store::{Error, Finished, Store};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::Mailbox;
use crate::folder::replace;

const RETRY: Duration = Duration::from_secs(1);

/// The kind of record that a shelved room is.
pub(super) const SHELF: &str = "room";

/// Days of play on a busy server.
const LONGEST: usize = 100_000;

pub(crate) struct Backlog {
    queue: Mutex<Queue>,
    file: PathBuf,
    /// The [`Queue::changes`] that the file shows, if there is a file. Locked while it is written.
    spooled: Mutex<Option<u64>>,
    /// The last attempt at the file failed, and the log has said so.
    failing: AtomicBool,
    added: Notify,
    finished: Notify,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    changes: u64,
}

#[derive(Clone)]
enum Job {
    Write(Arc<Write>),
    Load(RecordKey),
    /// Loads the shelved rooms.
    Recall,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Write {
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
    Result(Finished),
}

impl Write {
    /// Keeps `record` under that kind and name, or with none removes what is there.
    pub(crate) fn record(kind: &str, name: String, record: Option<Record>) -> Self {
        let kind = kind.to_owned();
        match record {
            Some(Record { version, data }) => Self::Record {
                kind,
                name,
                version,
                data,
            },
            None => Self::Forget { kind, name },
        }
    }

    fn place(&self) -> Option<(&str, &str)> {
        match self {
            Self::Record { kind, name, .. } | Self::Forget { kind, name } => Some((kind, name)),
            Self::Result(_) => None,
        }
    }
}

impl Backlog {
    /// Takes up whatever the last run left in `file`.
    pub(super) fn open(file: PathBuf) -> Self {
        let left = match fs::read(&file)
            .and_then(|json| Ok(serde_json::from_slice::<Vec<Arc<Write>>>(&json)?))
        {
            Ok(writes) => Some(writes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => {
                let aside = file.with_added_extension("broken");
                tracing::warn!(
                    "Cannot read {}: {error}. It is kept as {}.",
                    file.display(),
                    aside.display()
                );
                fs::rename(&file, aside).ok();
                None
            }
        };
        let spooled = Mutex::new(left.is_some().then_some(0));
        let queue = Queue {
            jobs: left.into_iter().flatten().map(Job::Write).collect(),
            changes: 0,
        };
        Self {
            queue: Mutex::new(queue),
            file,
            spooled,
            failing: AtomicBool::new(false),
            added: Notify::new(),
            finished: Notify::new(),
        }
    }

    pub(crate) fn write(&self, write: Write) {
        self.add(Job::Write(Arc::new(write)));
    }

    pub(super) fn load(&self, key: RecordKey) {
        self.add(Job::Load(key));
    }

    pub(crate) fn recall(&self) {
        self.add(Job::Recall);
    }

    /// The number of writes that are not in the database yet.
    pub(crate) fn unsaved(&self) -> usize {
        self.queue
            .lock()
            .jobs
            .iter()
            .filter(|job| matches!(job, Job::Write(_)))
            .count()
    }

    /// Runs for good.
    pub(super) async fn work(&self, store: &Store, mailbox: &Mailbox) {
        loop {
            let next = self.queue.lock().jobs.front().cloned();
            let Some(job) = next else {
                self.spool_off_thread();
                self.added.notified().await;
                continue;
            };
            match perform(job, store, mailbox).await {
                Ok(()) => self.finish(),
                Err(error @ Error::TooLong(_)) => {
                    tracing::error!("{}", store.location().explain(&error));
                    self.finish();
                }
                Err(_) => {
                    self.spool_off_thread();
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
    }

    /// Waits until every write is in the database.
    pub(super) async fn settled(&self) {
        while self.unsaved() > 0 {
            self.finished.notified().await;
        }
    }

    /// Makes the file hold the writes that are waiting, or removes it when none is.
    pub(crate) fn spool(&self) {
        let mut spooled = self.spooled.lock();
        let (writes, changes): (Vec<_>, _) = {
            let queue = self.queue.lock();
            let writes = queue.jobs.iter().filter_map(|job| {
                if let Job::Write(write) = job {
                    Some(write)
                } else {
                    None
                }
            });
            (writes.cloned().collect(), queue.changes)
        };
        let wanted = (!writes.is_empty()).then_some(changes);
        if *spooled == wanted {
            return;
        }
        let outcome = match wanted {
            Some(_) => serde_json::to_vec(&writes)
                .map_err(io::Error::from)
                .and_then(|json| replace(&self.file, &json)),
            None if matches!(self.file.try_exists(), Ok(false)) => Ok(()),
            None => fs::remove_file(&self.file),
        };
        let warned = self.failing.swap(outcome.is_err(), Ordering::Relaxed);
        match outcome {
            Ok(()) => *spooled = wanted,
            Err(_) if warned => {}
            Err(error) => {
                tracing::warn!(
                    "Cannot update {}: {error}. Check the disk's free space.",
                    self.file.display()
                )
            }
        }
    }

    fn spool_off_thread(&self) {
        if self.spooled.lock().is_some() || self.unsaved() > 0 {
            tokio::task::block_in_place(|| self.spool());
        }
    }

    fn add(&self, job: Job) {
        let mut queue = self.queue.lock();
        if queue.jobs.len() >= LONGEST {
            drop(queue);
            return tracing::warn!(
                "The database has been down for so long that a save was dropped. Bring it back."
            );
        }
        queue.changes += u64::from(matches!(job, Job::Write(_)));
        queue.push(job);
        self.added.notify_one();
    }

    fn finish(&self) {
        let mut queue = self.queue.lock();
        queue.jobs.pop_front();
        queue.changes += 1;
        self.finished.notify_one();
    }
}

impl Queue {
    /// A game is saved at every move. While the database is down, only its latest state need wait.
    fn push(&mut self, job: Job) {
        if let Job::Write(new) = &job
            && new.place().is_some()
        {
            // The first job may be under way, and a load must see what was written before it.
            let waiting = self.jobs.iter_mut().skip(1).rev();
            let mut writes = waiting.map_while(|job| {
                if let Job::Write(write) = job {
                    Some(write)
                } else {
                    None
                }
            });
            if let Some(old) = writes.find(|old| old.place() == new.place()) {
                *old = new.clone();
                return;
            }
        }
        self.jobs.push_back(job);
    }
}

async fn perform(job: Job, store: &Store, mailbox: &Mailbox) -> Result<(), Error> {
    match job {
        Job::Load(key) => {
            let record = store.load(key.kind, &key.name).await?;
            mailbox.post(Answer::Loaded { key, record });
            Ok(())
        }
        Job::Recall => {
            mailbox.post(Answer::Shelf(store.load_all(&store.own_kind(SHELF)).await?));
            Ok(())
        }
        Job::Write(write) => match &*write {
            Write::Forget { kind, name } => store.forget(kind, name).await,
            Write::Record {
                kind,
                name,
                version,
                data,
            } => {
                store
                    .save(
                        kind,
                        name,
                        &Record {
                            version: *version,
                            data: data.clone(),
                        },
                    )
                    .await
            }
            Write::Result(finished) => store.keep(finished).await,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::{Backlog, Job, Record, RecordKey, Write, fs};

    #[test]
    fn a_waiting_save_gives_way_to_a_newer_one_unless_a_load_lies_between() {
        let folder = tempfile::tempdir().unwrap();
        let backlog = Backlog::open(folder.path().join("unsaved.json"));
        let save = |version| {
            backlog.write(Write::record(
                "a",
                "b".into(),
                Some(Record {
                    version,
                    data: "c".into(),
                }),
            ))
        };
        (1..=3).for_each(save);
        backlog.load(RecordKey {
            kind: "a",
            name: "b".into(),
        });
        (4..=5).for_each(save);
        let version = |job: &Job| match job {
            Job::Write(write) if let Write::Record { version, .. } = **write => version,
            _ => 0,
        };
        assert_eq!(
            backlog
                .queue
                .lock()
                .jobs
                .iter()
                .map(version)
                .collect::<Vec<_>>(),
            [1, 3, 0, 5]
        );
    }

    #[test]
    fn a_file_that_could_not_be_written_is_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("missing/unsaved.json");
        let backlog = Backlog::open(file.clone());
        backlog.write(Write::Record {
            kind: "a".into(),
            name: "b".into(),
            version: 1,
            data: "c".into(),
        });
        backlog.spool();
        fs::create_dir(file.parent().unwrap()).unwrap();
        backlog.spool();
        assert_eq!(Backlog::open(file).unsaved(), 1);
    }
}
