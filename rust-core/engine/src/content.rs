//! A game's data files, which an owner may add to.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Game, Text};

type Understood = Arc<dyn Any + Send + Sync>;

/// Where a game's files are, and how it reads them.
pub struct Content {
    /// Their folder, inside the data folder.
    pub folder: &'static str,
    /// How their names end, without the dot.
    pub extension: &'static str,
    /// A file to learn from, put there when the folder is made.
    pub example: &'static str,
    /// Makes sense of all the files, off the tick, or names the file, the line and the cause of a
    /// mistake. It must succeed when there are none.
    pub read: fn(&[ContentFile]) -> Result<Understood, Text>,
}

/// One of the owner's files.
#[derive(Clone, Debug)]
pub struct ContentFile {
    /// Its name, for errors.
    pub name: String,
    /// What is in it.
    pub text: String,
}

/// What each game has made of its files.
#[derive(Clone, Default)]
pub struct Contents(BTreeMap<&'static str, Understood>);

impl Contents {
    /// With none of the owner's files.
    pub fn built_in(games: &[Arc<dyn Game>]) -> Self {
        let mut contents = Self::default();
        for game in games {
            contents
                .read(game.as_ref(), &[])
                .expect("built-in content is sound");
        }
        contents
    }

    /// Has `game` read `files`, in place of any that it read before.
    ///
    /// # Errors
    /// What is wrong with them. Nothing has changed then.
    pub fn read(&mut self, game: &dyn Game, files: &[ContentFile]) -> Result<(), Text> {
        if let Some(content) = game.content() {
            self.0.insert(game.info().id, (content.read)(files)?);
        }
        Ok(())
    }

    pub(crate) fn of<T: Any + Send + Sync>(&self, game: &str) -> Option<Arc<T>> {
        self.0.get(game)?.clone().downcast().ok()
    }
}
