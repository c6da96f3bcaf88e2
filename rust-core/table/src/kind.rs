//! The facts about a table game, and the choices made when one is opened.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use madang_engine::{Messages, Name, Text, text};

use crate::Dice;

/// What is known of a game before anyone sits down.
#[derive(Debug)]
pub struct Kind {
    /// Its command. The English spelling is its id, and the messages `<id>-name` and `help-<id>` name and describe it.
    pub label: Name,
    /// Its modes, the default first.
    pub modes: &'static [Mode],
    /// What else can be chosen.
    pub options: &'static [TableOption],
    /// Whether nothing is hidden or left to chance, so that a move can be taken back and a draw agreed.
    pub open: bool,
    /// The version of its stored form.
    pub version: u32,
    /// Its messages.
    pub messages: Messages,
}

impl Kind {
    pub(crate) fn name(&self) -> Text {
        text!(format!("{}-name", self.label.en))
    }

    pub(crate) const fn most_seats(&self) -> usize {
        let (mut most, mut modes) = (0, self.modes);
        while let [mode, rest @ ..] = modes {
            (most, modes) = (
                if *mode.seats.end() > most {
                    *mode.seats.end()
                } else {
                    most
                },
                rest,
            );
        }
        most
    }
}

/// One way to play a game.
#[derive(Debug)]
pub struct Mode {
    /// What it is called.
    pub name: Name,
    /// How many can play it.
    pub seats: RangeInclusive<usize>,
}

/// A choice besides the mode, typed as `key=value`. The rules know its default.
#[derive(Debug)]
pub struct TableOption {
    /// What it is called.
    pub key: Name,
    /// What it takes.
    pub values: Values,
}

impl TableOption {
    /// A typed value as the rules know it: a number, or a word in English.
    pub(crate) fn read(&self, value: &str) -> Result<String, Text> {
        match &self.values {
            Values::Words(words) => Ok(one_of(words, |word| *word, value)?.en.to_owned()),
            Values::Number(range) => {
                let number = value
                    .parse::<u32>()
                    .ok()
                    .filter(|number| range.contains(number));
                let option = Text::from(self.key);
                let refusal = || {
                    text!(
                        "table-not-in-range",
                        option = option,
                        min = *range.start(),
                        max = *range.end()
                    )
                };
                Ok(number.ok_or_else(refusal)?.to_string())
            }
        }
    }
}

/// What a [`TableOption`] takes.
#[derive(Debug)]
pub enum Values {
    /// One of these words.
    Words(&'static [Name]),
    /// A whole number.
    Number(RangeInclusive<u32>),
}

/// The choices for one game, checked against its [`Kind`].
#[derive(Clone, Debug)]
pub struct Setup {
    kind: &'static Kind,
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
    pub fn new(kind: &'static Kind, dice: Dice) -> Self {
        let mode = &kind.modes[0];
        Self {
            kind,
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
            self.mode = one_of(self.kind.modes, |mode| mode.name, typed)?;
            self.seats = self
                .seats
                .clamp(*self.mode.seats.start(), *self.mode.seats.end());
            return Ok(());
        };
        let option = one_of(self.kind.options, |option| option.key, key)?;
        self.options.insert(option.key.en, option.read(value)?);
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
