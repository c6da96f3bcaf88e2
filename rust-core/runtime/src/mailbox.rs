//! What waits for the next tick.

use std::sync::atomic::{AtomicBool, Ordering};

use madang_engine::{Answer, Sender, Text};
use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Mailbox {
    /// Raised with every change, so that a quiet tick reads one flag and takes no lock.
    flag: AtomicBool,
    mail: Mutex<Mail>,
}

#[derive(Default)]
pub(crate) struct Mail {
    pub(crate) answers: Vec<Answer>,
    /// The config has changed.
    pub(crate) reloaded: bool,
}

impl Mailbox {
    pub(crate) fn post(&self, answer: Answer) {
        self.change(|mail| mail.answers.push(answer));
    }

    pub(crate) fn tell(&self, to: impl Into<Sender>, text: Text) {
        self.post(Answer::Tell {
            to: to.into(),
            text,
        });
    }

    pub(crate) fn reloaded(&self) {
        self.change(|mail| mail.reloaded = true);
    }

    #[inline]
    pub(crate) fn collect(&self) -> Mail {
        if !self.flag.load(Ordering::Relaxed) {
            return Mail::default();
        }
        let mut mail = self.mail.lock();
        self.flag.store(false, Ordering::Relaxed);
        std::mem::take(&mut mail)
    }

    fn change(&self, change: impl FnOnce(&mut Mail)) {
        let mut mail = self.mail.lock();
        change(&mut mail);
        self.flag.store(true, Ordering::Relaxed);
    }
}
