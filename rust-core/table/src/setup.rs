//! The choices made when a table is opened.

use std::collections::BTreeMap;

use madang_engine::{Name, Text, text};

use crate::{Dice, Mode, TableInfo};

/// The value that takes back an earlier choice of its option.
pub(crate) const DEFAULT: Name = Name::new("default", "기본");

/// The choices for one game, checked against its [`TableInfo`].
#[derive(Clone, Debug)]
pub struct Setup {
    info: &'static TableInfo,
    mode: &'static Mode,
    options: BTreeMap<&'static str, String>,
    /// How many play.
    pub seats: usize,
    /// The source of all chance.
    pub dice: Dice,
    /// A position to start from, in the game's own notation.
    pub position: Option<String>,
}

impl Setup {
    /// The default mode and options, for the fewest seats.
    pub fn new(info: &'static TableInfo, dice: Dice) -> Self {
        let mode = &info.modes[0];
        Self {
            info,
            mode,
            options: BTreeMap::new(),
            seats: *mode.seats.start(),
            dice,
            position: None,
        }
    }

    /// Takes one typed choice: a mode's name, or `key=value`.
    ///
    /// # Errors
    /// What could have been typed instead.
    pub fn choose(&mut self, typed: &str) -> Result<(), Text> {
        let Some((key, value)) = typed.split_once('=') else {
            self.mode = one_of(self.info.modes, |mode| mode.name, typed)?;
            self.seats = self
                .seats
                .clamp(*self.mode.seats.start(), *self.mode.seats.end());
            return Ok(());
        };
        let option = one_of(self.info.options, |option| option.key, key)?;
        if DEFAULT.is(value) {
            self.options.remove(option.key.en);
        } else {
            self.options.insert(option.key.en, option.read(value)?);
        }
        Ok(())
    }

    /// Sets the number of seats.
    ///
    /// # Errors
    /// How many the mode takes.
    pub fn seat(&mut self, seats: usize) -> Result<(), Text> {
        let range = &self.mode.seats;
        if !range.contains(&seats) {
            return Err(text!(
                "table-seats",
                min = *range.start(),
                max = *range.end()
            ));
        }
        self.seats = seats;
        Ok(())
    }

    /// The mode.
    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    /// The word chosen for an option, in English.
    pub fn word(&self, key: &str) -> Option<&str> {
        self.options.get(key).map(String::as_str)
    }

    /// The number chosen for an option.
    pub fn number(&self, key: &str) -> Option<u32> {
        self.word(key)?.parse().ok()
    }
}

pub(crate) fn one_of<'a, T>(
    choices: &'a [T],
    name: impl Fn(&T) -> Name,
    typed: &str,
) -> Result<&'a T, Text> {
    choices
        .iter()
        .find(|choice| name(choice).is(typed))
        .ok_or_else(|| {
            let names = choices.iter().map(&name).map(Text::from);
            text!(
                "table-not-a-choice",
                word = typed,
                choices = Text::join(names, ", ")
            )
        })
}
