//! Tab completion.

use unicode_normalization::UnicodeNormalization;

use super::table::{Entry, Handler};
use super::{Arguments, Commands};
use crate::room::Verb;
use crate::{Language, Name, Permissions, Sender, menu};

impl Commands {
    /// What the last word of `line` could become. Words are offered in the language of the label,
    /// and in the other one once the sender has begun to type in it.
    pub(crate) fn complete(
        &self,
        sender: Sender,
        permissions: &Permissions,
        line: &str,
        players: &[String],
    ) -> Vec<String> {
        let Some((before, begun)) = line.rsplit_once(' ') else {
            return Vec::new();
        };
        let before = self.without_prefix(before);
        let typed = if begun.is_empty() {
            before.split(' ').next().unwrap_or_default()
        } else {
            begun
        };
        let language = if typed.is_ascii() {
            Language::English
        } else {
            Language::Korean
        };
        let spelt = |name: &Name| name.spelt(language);
        let usable = || {
            self.entries
                .iter()
                .filter(|entry| entry.command.admits(sender, permissions).is_ok())
        };

        let verbs = usable()
            .filter(|entry| entry.command.label.is(before.trim()))
            .filter_map(|entry| entry.command.verb);
        let mut words: Vec<&str> = verbs.map(|verb| spelt(&verb)).collect();
        if let Ok((entry, "")) = self.find(before)
            && entry.command.admits(sender, permissions).is_ok()
        {
            if matches!(entry.handler, Handler::Games) {
                words.extend(menu::WORDS.iter().map(spelt));
            }
            match entry.command.arguments {
                Arguments::None | Arguments::Anything => {}
                Arguments::Words(names) | Arguments::WordsThenPlayers(names) => {
                    words.extend(names.iter().map(spelt))
                }
                Arguments::Player(names) => {
                    words.extend(names.iter().map(spelt));
                    words.extend(players.iter().map(String::as_str));
                }
                Arguments::Game | Arguments::GameThenPlayers | Arguments::GameThenWords(_) => {
                    words.extend(self.games.iter().map(|game| spelt(&game.info().label)))
                }
            }
        }
        if let Ok((entry, word)) = self.find(before)
            && match entry.command.arguments {
                Arguments::WordsThenPlayers(names) => names.iter().any(|name| name.is(word)),
                Arguments::GameThenPlayers => !word.is_empty(),
                _ => false,
            }
            && entry.command.admits(sender, permissions).is_ok()
        {
            words.extend(["@a"].into_iter().chain(players.iter().map(String::as_str)));
        }
        if let Ok((entry, word)) = self.find(before)
            && let Arguments::GameThenWords(names) = entry.command.arguments
            && (word.is_empty() || self.games.iter().any(|game| game.info().label.is(word)))
            && entry.command.admits(sender, permissions).is_ok()
        {
            words.extend(names.iter().map(spelt));
        }
        let choices = match self.find(before) {
            Ok((
                entry @ Entry {
                    handler: Handler::Room(info, Verb::Open),
                    ..
                },
                _,
            )) if entry.command.admits(sender, permissions).is_ok() => self
                .games
                .iter()
                .filter(|game| game.info().id == info.id)
                .flat_map(|game| game.choices(language))
                .collect(),
            _ => Vec::new(),
        };
        words.extend(choices.iter().map(String::as_str));
        // Decomposed, so that a syllable still being composed (차 on the way to 참) finds its word.
        let fold = |word: &str| word.nfkd().flat_map(char::to_lowercase).collect::<String>();
        let begun = fold(begun);
        words
            .into_iter()
            .filter(|word| fold(word).starts_with(&begun))
            .map(str::to_owned)
            .collect()
    }
}
