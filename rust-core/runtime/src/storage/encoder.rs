//! Turns saved rooms into text off the tick, and keeps them in order with the writes around them.

use std::collections::VecDeque;

use madang_engine::{LazyRecord, PlayerId};
use madang_store::{Change, WriteQueue};
use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub(super) struct Encoder {
    waiting: Mutex<VecDeque<Write>>,
    /// Held from taking a write until it is in the queue, so that none overtakes another.
    turn: Mutex<()>,
    has_work: Notify,
}

pub(super) enum Write {
    Room {
        name: String,
        members: Vec<PlayerId>,
        record: LazyRecord,
    },
    Ready(Change),
}

impl Encoder {
    pub(super) fn push(&self, write: Write) {
        self.waiting.lock().push_back(write);
        self.has_work.notify_one();
    }

    /// Runs for good.
    pub(super) async fn run(&self, queue: &WriteQueue) {
        loop {
            self.catch_up(queue);
            self.has_work.notified().await;
        }
    }

    /// Puts every write so far in `queue`. Whoever reads or flushes that calls this first.
    pub(super) fn catch_up(&self, queue: &WriteQueue) {
        let _turn = self.turn.lock();
        let writes = std::mem::take(&mut *self.waiting.lock());
        for write in writes {
            match write {
                Write::Ready(change) => queue.push(change),
                Write::Room {
                    name,
                    members,
                    record,
                } => match record.evaluate() {
                    Some(record) => queue.push(Change::SaveRoom {
                        name,
                        members,
                        record,
                    }),
                    None => tracing::error!(
                        "A game panicked while it was being saved. Its last save is kept."
                    ),
                },
            }
        }
    }
}
