//! Content of one sort, found by its name in files and by its number in play.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

/// A place in a [`NamedList`]. It means nothing to any other content, so only names are stored.
pub(crate) struct Id<T>(usize, PhantomData<fn() -> T>);

pub(crate) struct NamedList<T> {
    names: Vec<String>,
    pub(super) items: Vec<T>,
}

impl<T> NamedList<T> {
    /// Names come before items, so that an item can refer to one that has not been read yet.
    pub(super) fn naming<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            names: names.into_iter().map(str::to_owned).collect(),
            items: Vec::new(),
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<Id<T>> {
        self.names
            .iter()
            .position(|known| known == name)
            .map(|index| Id(index, PhantomData))
    }

    pub(crate) fn name(&self, id: Id<T>) -> &str {
        &self.names[id.0]
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.items
            .iter()
            .enumerate()
            .map(|(index, item)| (Id(index, PhantomData), item))
    }

    /// The ids of the items that pass `test`.
    pub(crate) fn those(&self, test: impl Fn(&T) -> bool) -> Vec<Id<T>> {
        self.iter()
            .filter(|(_, item)| test(item))
            .map(|(id, _)| id)
            .collect()
    }
}

impl<T> Index<Id<T>> for NamedList<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.items[id.0]
    }
}

impl<T> Id<T> {
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

// Derived, these would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
