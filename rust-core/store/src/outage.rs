//! Whether the database is working. An outage is logged when it begins and when it ends, and not in
//! between.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::store::Access;
use crate::{Error, Location};

/// For this long after a failure, calls of its kind fail at once instead of queueing behind one
/// time-out after another.
const REST: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Outage(Mutex<Failures>);

/// Kept apart, since a full or locked database still reads, and a read that fails must not hold up
/// a write.
#[derive(Default)]
struct Failures {
    read: Option<Failure>,
    write: Option<Failure>,
}

struct Failure {
    error: Error,
    at: Instant,
}

impl Failures {
    fn of(&mut self, access: Access) -> &mut Option<Failure> {
        match access {
            Access::Read => &mut self.read,
            Access::Write | Access::Urgent => &mut self.write,
        }
    }

    fn any(&self) -> bool {
        self.read.is_some() || self.write.is_some()
    }
}

impl Outage {
    pub(crate) fn is_on(&self) -> bool {
        self.0.lock().any()
    }

    /// The last error, if it is too soon to try again.
    pub(crate) fn rest(&self, access: Access) -> Result<(), Error> {
        match self.0.lock().of(access) {
            Some(failure) if failure.at.elapsed() < REST => Err(failure.error.clone()),
            _ => Ok(()),
        }
    }

    pub(crate) fn failed(&self, location: &Location, error: &Error, access: Access) {
        if matches!(error, Error::Refused(_)) {
            return;
        }
        let mut failures = self.0.lock();
        let is_known = [&failures.read, &failures.write]
            .into_iter()
            .flatten()
            .any(|known| discriminant(&known.error) == discriminant(error));
        *failures.of(access) = Some(Failure {
            error: error.clone(),
            at: Instant::now(),
        });
        drop(failures);
        if !is_known {
            let cause = location.explain(error);
            tracing::warn!("{cause} Games go on, and Madang keeps trying.");
        }
    }

    pub(crate) fn worked(&self, location: &Location, access: Access) {
        let mut failures = self.0.lock();
        let has_ended = failures.of(access).take().is_some() && !failures.any();
        drop(failures);
        if has_ended {
            tracing::info!("The database {location} works again.");
        }
    }
}
