//! Every command of the engine, the games and the runtime, and which of them a line means.

use std::sync::Arc;

use madang_gesture::Gesture;

use super::help::HELP;
use super::{Arguments, Command};
use crate::ballot::{NO, YES};
use crate::party::PartyCommand;
use crate::practice::PracticeCommand;
use crate::room::{OPEN_FOR_OTHERS, Verb};
use crate::{Game, GameInfo, Language, Name, Permissions, Sender, Text, menu, text};

/// Who carries a command out.
#[derive(Clone, Copy)]
pub(crate) enum Handler {
    Help,
    Games,
    Rules(&'static GameInfo),
    Vote(Gesture),
    Room(&'static GameInfo, Verb),
    /// With no game, several share the command.
    Play(Option<&'static GameInfo>),
    Party(PartyCommand),
    OpenForOthers,
    Screen,
    Practice(PracticeCommand),
    Video,
    ServiceCommand,
}

pub(crate) struct Entry {
    pub(crate) command: Command,
    pub(crate) handler: Handler,
}

pub(crate) struct Commands {
    pub(super) entries: Vec<Entry>,
    pub(super) games: Vec<Arc<dyn Game>>,
}

impl Commands {
    pub(crate) fn new(games: &[Arc<dyn Game>], service_commands: &[Command]) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        let mut add =
            |command, handler| match entries.iter_mut().find(|entry| entry.command == command) {
                Some(shared) => shared.handler = Handler::Play(None),
                None => entries.push(Entry { command, handler }),
            };
        add(menu::COMMAND, Handler::Games);
        for command in PartyCommand::ALL {
            add(command.command(), Handler::Party(command));
        }
        for game in games {
            let info = game.info();
            for verb in Verb::all_of(game.as_ref()) {
                let takes_choices =
                    verb == Verb::Open && !game.choices(Language::English).is_empty();
                let command = verb.command(info);
                add(
                    if takes_choices {
                        command.taking(Arguments::Anything)
                    } else {
                        command
                    },
                    Handler::Room(info, verb),
                );
            }
            if game.guide().is_some() {
                add(menu::rules_command(info), Handler::Rules(info));
            }
            for &command in info.commands {
                add(command, Handler::Play(Some(info)));
            }
        }
        add(YES, Handler::Vote(Gesture::Nod));
        add(NO, Handler::Vote(Gesture::Shake));
        add(
            Command::new("madang", Name::MADANG).on_console(),
            Handler::Help,
        );
        add(HELP, Handler::Help);
        for command in PracticeCommand::ALL {
            add(command.command(), Handler::Practice(command));
        }
        add(OPEN_FOR_OTHERS, Handler::OpenForOthers);
        add(crate::screens::COMMAND, Handler::Screen);
        add(crate::video::COMMAND, Handler::Video);
        for library in games.iter().filter_map(|game| game.media_library()) {
            for &command in library.commands() {
                add(command, Handler::ServiceCommand);
            }
        }
        for &command in service_commands {
            add(command, Handler::ServiceCommand);
        }
        Self {
            entries,
            games: games.to_vec(),
        }
    }

    /// The command that `line` names, and the rest of the line.
    ///
    /// # Errors
    /// The refusal for a line that names none.
    pub(crate) fn find<'a>(&self, line: &'a str) -> Result<(&Entry, &'a str), Text> {
        let (label, rest) = first_word(self.without_prefix(line));
        if let Some(entry) = self
            .entries
            .iter()
            .find(|entry| entry.command.shortcut == Some(label))
        {
            return Ok((entry, rest));
        }
        let (verb, arguments) = first_word(rest);
        let family = || {
            self.entries
                .iter()
                .filter(|entry| entry.command.label.is(label))
        };
        if let Some(entry) = family().find(|entry| entry.command.has_verb(verb)) {
            return Ok((entry, arguments));
        }
        let verbs: Vec<_> = family().filter_map(|entry| entry.command.verb).collect();
        match family().find(|entry| entry.command.verb.is_none()) {
            Some(entry) if entry.command.takes(verb) || verbs.is_empty() => Ok((entry, rest)),
            Some(_) => {
                let verbs = Text::join(verbs.iter().map(|&name| name.into()), ", ");
                Err(text!("command-unknown-verb", verb = verb, verbs = verbs))
            }
            None => Err(text!("command-unknown", label = label)),
        }
    }

    /// `line` without a `madang` that stands before another label. Every command can be typed so,
    /// for servers on which its own label belongs to something else.
    pub(super) fn without_prefix<'a>(&self, line: &'a str) -> &'a str {
        let (label, rest) = first_word(line);
        let (word, _) = first_word(rest);
        let mut commands = self.entries.iter().map(|entry| entry.command);
        let is_own_verb = commands.clone().any(|command| {
            command.label == Name::MADANG && command.verb.is_some_and(|verb| verb.is(word))
        });
        let is_label = commands.any(|it| it.label != Name::MADANG && it.label.is(word));
        if Name::MADANG.is(label) && is_label && !is_own_verb {
            rest
        } else {
            line
        }
    }

    /// Every label, once, with the first command that it leads to.
    pub(crate) fn labels(&self) -> Vec<(&'static str, &Entry)> {
        let mut labels: Vec<(&str, &Entry)> = Vec::new();
        for entry in &self.entries {
            let Command {
                label, shortcut, ..
            } = entry.command;
            for name in [label.en, label.ko].into_iter().chain(shortcut) {
                if labels.iter().all(|&(known, _)| known != name) {
                    labels.push((name, entry));
                }
            }
        }
        labels
    }
}

impl Command {
    /// Its first one or two words.
    pub(crate) fn words(&self, language: Language) -> String {
        let label = self.label.spelt(language);
        self.verb.map_or_else(
            || label.to_owned(),
            |verb| format!("{label} {}", verb.spelt(language)),
        )
    }

    /// Whether `word`, which is none of the label's verbs, may follow the bare label.
    fn takes(&self, word: &str) -> bool {
        word.is_empty() || self.arguments != Arguments::None
    }

    /// # Errors
    /// The refusal for a sender who may not use it.
    pub(crate) fn admits(&self, sender: Sender, permissions: &Permissions) -> Result<(), Text> {
        if sender == Sender::Console && !self.console {
            Err(text!("command-players-only"))
        } else if permissions.allow(self.permission) {
            Ok(())
        } else {
            Err(text!(
                "command-forbidden",
                permission = self.permission.node()
            ))
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}
