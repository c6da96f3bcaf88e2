//! The write queue and its journal.

use std::fs;
use std::path::PathBuf;

use madang_store::{Change, Error, Item, Location, Store, WriteQueue};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor};
use tempfile::TempDir;

use crate::harness::{Backend, apply, finished, minute, note, player, record, room, spelt};
use crate::results::tally;

on_all!(
    what_waited_through_a_crash_is_made_once,
    reads_see_what_is_waiting,
    a_change_that_is_refused_is_kept_and_holds_up_no_other,
);

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn journal(&self) -> PathBuf {
        self.0.path().join("journal.db")
    }

    async fn open(&self, store: &Store) -> WriteQueue {
        WriteQueue::open(&self.journal(), store).await.unwrap()
    }

    /// A store whose database cannot be reached.
    fn unreachable_store(&self) -> Store {
        let nowhere = self.0.path().join("missing/madang.db");
        Store::new(Location::File(nowhere), "lobby")
    }

    /// Leaves these changes in the journal.
    async fn leave(&self, changes: impl IntoIterator<Item = Change>) {
        let queue = self.open(&self.unreachable_store()).await;
        for change in changes {
            queue.push(change);
        }
        queue.close().await;
    }

    /// The folder as a crash at this moment would leave it.
    fn crash(&self) -> Self {
        let copy = Self::new();
        for file in fs::read_dir(self.0.path()).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), copy.0.path().join(file.file_name())).unwrap();
        }
        copy
    }

    async fn tamper(&self, sql: &'static str) {
        let options = SqliteConnectOptions::new().filename(self.journal());
        let mut connection = options.connect().await.unwrap();
        connection.execute(sql).await.unwrap();
        connection.close().await.unwrap();
    }
}

async fn run_until(queue: &WriteQueue, store: &Store, done: impl Future<Output = ()>) {
    tokio::select! {
        () = queue.run(store) => unreachable!("it runs for good"),
        () = done => {}
    }
}

async fn what_waited_through_a_crash_is_made_once(backend: &Backend) {
    let folder = Folder::new();
    let down = folder.unreachable_store();
    let queue = folder.open(&down).await;
    for _ in 0..700 {
        queue.push(finished("ysc", minute(0), &[(1, "Yuna")]));
    }
    for position in ["e4", "e4 e5", "e4 e5 Nf3"] {
        queue.push(room("chess", &[1], position));
        run_until(&queue, &down, queue.saved()).await;
    }
    assert_eq!(queue.waiting(), 701);

    // The second time stands for a crash before the journal had let go of anything.
    let store = backend.store("lobby");
    for crashed in [folder.crash(), folder.crash()] {
        let queue = crashed.open(&store).await;
        run_until(&queue, &store, queue.drained()).await;
        queue.close().await;
        assert_eq!(crashed.open(&store).await.waiting(), 0);

        let stats = store.stats(player(1)).await.unwrap();
        assert_eq!(stats, [tally("ysc", 700, 700, 1)]);
        let rooms = store.rooms_of(player(1)).await.unwrap();
        assert_eq!(spelt(rooms), ["chess: e4 e5 Nf3"]);
    }
}

async fn reads_see_what_is_waiting(backend: &Backend) {
    let store = backend.store("lobby");
    for change in [
        note("kept", "old"),
        note("replaced", "old"),
        note("removed", "old"),
        room("ended", &[1], "old"),
        room("left", &[1, 2], "old"),
        room("played", &[1], "old"),
    ] {
        apply(&store, &change).await;
    }
    let folder = Folder::new();
    let queue = folder.open(&store).await;
    queue.push(note("replaced", "new"));
    queue.push(Change::RemoveRecord {
        kind: "note".into(),
        name: "removed".into(),
    });
    let name = "ended".to_owned();
    queue.push(Change::RemoveRoom { name });
    queue.push(room("left", &[2], "new"));
    queue.push(room("played", &[1], "new"));

    let load = async |name| queue.load(&store, "note", name).await.unwrap();
    assert_eq!(load("kept").await, Some(record("old")));
    assert_eq!(load("replaced").await, Some(record("new")));
    assert_eq!(load("removed").await, None);
    for store in [&store, &folder.unreachable_store()] {
        let rooms = queue.rooms_of(store, player(1)).await.unwrap();
        assert_eq!(spelt(rooms), ["played: new"]);
    }
}

async fn a_change_that_is_refused_is_kept_and_holds_up_no_other(backend: &Backend) {
    let store = backend.store("lobby");
    let folder = Folder::new();
    let queue = folder.open(&store).await;
    queue.push(note("before", "small"));
    queue.push(note("huge", &"x".repeat(2 << 20)));
    queue.push(note("after", "small"));
    run_until(&queue, &store, queue.drained()).await;
    queue.close().await;

    for name in ["before", "after"] {
        assert_eq!(store.load("note", name).await, Ok(Some(record("small"))));
    }
    let keys = vec!["record note huge".to_owned()];
    assert_eq!(store.unreadable().list(), [(Item::Write, keys)]);
    assert_eq!(folder.open(&store).await.waiting(), 1);
}

#[tokio::test]
async fn one_bad_row_of_the_journal_is_kept_and_the_rest_are_made() {
    let folder = Folder::new();
    folder
        .leave(["a", "b", "c"].map(|name| note(name, "x")))
        .await;
    let damage = "UPDATE changes SET change = '{\"save_rec' WHERE key = 'record note b'";
    folder.tamper(damage).await;

    let backend = Backend::sqlite();
    for _ in 0..2 {
        let store = backend.store("lobby");
        let queue = folder.open(&store).await;
        run_until(&queue, &store, queue.drained()).await;
        queue.close().await;
        assert_eq!(store.load("note", "c").await, Ok(Some(record("x"))));
        let keys = vec!["record note b".to_owned()];
        assert_eq!(store.unreadable().list(), [(Item::Write, keys)]);
    }
}

#[tokio::test]
async fn a_newer_journal_is_refused_and_a_damaged_one_is_set_aside() {
    let folder = Folder::new();
    let store = folder.unreachable_store();
    folder.leave([note("a", "x")]).await;
    folder.tamper("PRAGMA user_version = 2").await;
    let refusal = WriteQueue::open(&folder.journal(), &store).await.err();
    assert_eq!(refusal, Some(Error::Newer { found: 2, known: 1 }));

    for garbage in ["first ", "second "] {
        fs::write(folder.journal(), garbage.repeat(100)).unwrap();
        folder.open(&store).await.close().await;
    }
    let [(Item::Write, kept)] = &store.unreadable().list()[..] else {
        panic!("the files were not reported");
    };
    let beginning = |path| fs::read_to_string(path).unwrap()[..5].to_owned();
    assert_eq!(
        kept.iter().map(beginning).collect::<Vec<_>>(),
        ["first", "secon"]
    );
}

/// The journal's JSON is a stored format. These lines are never edited.
#[test]
fn the_changes_of_version_1_are_read() {
    for json in include_str!("../fixtures/journal-1.jsonl").lines() {
        let change: Change = serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::to_string(&change).unwrap(), json);
    }
}
