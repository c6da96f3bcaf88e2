//! What has happened, and who may know it.

use crate::Seat;

/// Takes the events of one step of a game, in order.
///
/// The rules say who learns of each, so that no mistake in a game's looks can widen the audience.
/// An event should tell its audience nothing that their view does not: conformance checks that.
#[derive(Debug)]
pub struct Log<E> {
    entries: Vec<Entry<E>>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Entry<E> {
    pub(crate) event: E,
    /// With none it is public, and spectators learn of it too.
    pub(crate) audience: Option<Vec<Seat>>,
}

impl<E> Entry<E> {
    pub(crate) fn reaches(&self, viewer: Option<Seat>) -> bool {
        match &self.audience {
            Some(seats) => viewer.is_some_and(|seat| seats.contains(&seat)),
            None => true,
        }
    }
}

impl<E> Default for Log<E> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
        }
    }
}

impl<E> Log<E> {
    /// Something that everyone learns of.
    pub fn public(&mut self, event: E) {
        self.entries.push(Entry {
            event,
            audience: None,
        });
    }

    /// Something that only these seats learn of.
    pub fn private(&mut self, seats: impl IntoIterator<Item = Seat>, event: E) {
        self.entries.push(Entry {
            event,
            audience: Some(seats.into_iter().collect()),
        });
    }

    pub(crate) fn entries(&self) -> &[Entry<E>] {
        &self.entries
    }
}
