//! Whether the database is working. An outage is logged when it begins and when it ends, and not in between.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::store::Access;
use crate::{Error, Location};

/// For this long after a failure, calls fail at once instead of queueing behind one time-out after another.
const REST: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Outage(Mutex<Option<Failure>>);

struct Failure {
    error: Error,
    at: Instant,
    /// A full disk still reads, so only a write proves that writing works again.
    access: Access,
}

impl Outage {
    pub(crate) fn is_on(&self) -> bool {
        self.0.lock().is_some()
    }

    /// The last error, if it is too soon to try again.
    pub(crate) fn rest(&self) -> Result<(), Error> {
        match &*self.0.lock() {
            Some(failure) if failure.at.elapsed() < REST => Err(failure.error.clone()),
            _ => Ok(()),
        }
    }

    pub(crate) fn failed(&self, location: &Location, error: &Error, access: Access) {
        let news = {
            let mut failure = self.0.lock();
            let earlier = failure.take();
            let access = earlier
                .as_ref()
                .map_or(access, |earlier| earlier.access.max(access));
            *failure = Some(Failure {
                error: error.clone(),
                at: Instant::now(),
                access,
            });
            earlier.is_none_or(|earlier| {
                std::mem::discriminant(&earlier.error) != std::mem::discriminant(error)
            })
        };
        if news {
            tracing::warn!(
                "{} Games go on, and Madang keeps trying.",
                location.explain(error)
            );
        }
    }

    pub(crate) fn worked(&self, location: &Location, access: Access) {
        let ended = self.0.lock().take_if(|failure| failure.access <= access);
        if ended.is_some() {
            tracing::info!("The database {location} works again.");
        }
    }
}
