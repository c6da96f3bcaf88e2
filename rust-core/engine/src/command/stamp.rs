//! Buttons stay in chat long after their moment. A stamp lets a command tell that it comes from an
//! old one.

use super::Command;
use crate::{Language, Text, Tick, text};

const PREFIX: &str = "at.";

/// The moment that a button is about, such as the start of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub Tick);

impl Stamp {
    /// The line for a button that runs `command` for this moment only.
    pub fn on(self, command: &Command) -> String {
        format!("{} {PREFIX}{}", command.words(Language::English), self.0.0)
    }

    /// The same for a command that takes a word, which comes before the stamp.
    pub fn on_with(self, command: &Command, word: &str) -> String {
        format!(
            "{} {word} {PREFIX}{}",
            command.words(Language::English),
            self.0.0
        )
    }

    /// Lets a command through if it was typed, or comes from a button of the `current` moment.
    ///
    /// # Errors
    /// The refusal for a button of any other moment.
    pub fn check(arguments: &str, current: Option<Self>) -> Result<(), Text> {
        let stamp = arguments
            .strip_prefix(PREFIX)
            .and_then(|tick| tick.parse().ok())
            .map(|tick| Self(Tick(tick)));
        if stamp.is_none() || stamp == current {
            Ok(())
        } else {
            Err(text!("button-stale"))
        }
    }
}
