//! How a command is declared.

use crate::{Name, Permission};

/// What may follow a command, for completion and help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arguments {
    /// Nothing.
    None,
    /// One of these words.
    Words(&'static [Name]),
    /// One of these words, and then `@a` or a player's name.
    WordsThenPlayers(&'static [Name]),
    /// A player's name, or one of these words.
    Player(&'static [Name]),
    /// A game's name.
    Game,
    /// A game's name, one of these words, or the one and then the other.
    GameThenWords(&'static [Name]),
    /// A game's name, and then `@a` or players' names.
    GameThenPlayers,
    /// Something that cannot be completed.
    Anything,
}

/// A command. Its line of help is the message `help-<id>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Its name in code, unique among all commands.
    pub id: &'static str,
    /// Its first word.
    pub label: Name,
    /// Its second word, if it has one.
    pub verb: Option<Name>,
    /// Another spelling of that word, which works but is never shown.
    pub other_verb: Option<&'static str>,
    /// A label that stands for both words, such as `연동` for `madang link`.
    pub shortcut: Option<&'static str>,
    /// What may follow.
    pub arguments: Arguments,
    /// What its sender needs.
    pub permission: Permission,
    /// Whether the console may use it.
    pub console: bool,
}

impl Command {
    /// `/<label>`, for any player.
    pub const fn new(id: &'static str, label: Name) -> Self {
        Self {
            id,
            label,
            verb: None,
            other_verb: None,
            shortcut: None,
            arguments: Arguments::None,
            permission: Permission::Play,
            console: false,
        }
    }

    /// `/madang <en>`, for any player.
    pub const fn madang(en: &'static str, ko: &'static str) -> Self {
        Self::new(en, Name::MADANG).verb(en, ko)
    }

    /// With a second word.
    pub const fn verb(self, en: &'static str, ko: &'static str) -> Self {
        Self {
            verb: Some(Name::new(en, ko)),
            ..self
        }
    }

    /// With another spelling of its second word.
    pub const fn also(self, verb: &'static str) -> Self {
        Self {
            other_verb: Some(verb),
            ..self
        }
    }

    pub(crate) fn has_verb(&self, word: &str) -> bool {
        self.verb.is_some_and(|verb| verb.is(word)) || self.other_verb == Some(word)
    }

    /// With a label of its own as well.
    pub const fn shortcut(self, label: &'static str) -> Self {
        Self {
            shortcut: Some(label),
            ..self
        }
    }

    /// With arguments.
    pub const fn taking(self, arguments: Arguments) -> Self {
        Self { arguments, ..self }
    }

    /// For admins only.
    pub const fn for_admins(self) -> Self {
        Self {
            permission: Permission::Admin,
            ..self
        }
    }

    /// For the console too.
    pub const fn on_console(self) -> Self {
        Self {
            console: true,
            ..self
        }
    }
}
