//! Work that is too slow for the tick.

use std::any::Any;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Answer, PlayerId, Tick};

/// Says whether a job may go on thinking. Whoever runs the job has the clock.
pub type HasTime<'a> = &'a mut dyn FnMut() -> bool;

type Product = Box<dyn Any + Send>;

/// A pure function, to be run on any thread.
pub struct Job {
    owner: Owner,
    work: Box<dyn FnOnce(HasTime<'_>) -> Product + Send>,
}

/// What came of a [`Job`].
#[derive(Debug)]
pub struct Done {
    pub(crate) owner: Owner,
    /// None if it panicked.
    pub(crate) product: Option<Product>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Room(u32),
    /// `shown` tells this screen from others that the player has had.
    Screen {
        player: PlayerId,
        shown: Tick,
    },
}

impl Job {
    pub(crate) fn new<T: Any + Send>(
        owner: Owner,
        work: impl FnOnce(HasTime<'_>) -> T + Send + 'static,
    ) -> Self {
        Self {
            owner,
            work: Box::new(|has_time| Box::new(work(has_time))),
        }
    }

    /// Whether it takes a moment and a player is waiting to see it, so that it must not queue
    /// behind long thought.
    pub fn is_brief(&self) -> bool {
        matches!(self.owner, Owner::Screen { .. })
    }

    /// Does the work. A panic in it becomes part of the answer, and ends the room that asked.
    pub fn run(self, has_time: HasTime<'_>) -> Answer {
        let product = catch_unwind(AssertUnwindSafe(|| (self.work)(has_time))).ok();
        Answer::Done(Done {
            owner: self.owner,
            product,
        })
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Job").field(&self.owner).finish()
    }
}

/// Jobs are told apart by whom they are for.
impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        self.owner == other.owner
    }
}
