//! `/madang help`.

use super::table::{Entry, Handler};
use super::{Arguments, ChatBox, Command, Commands, page_number};
use crate::context::Context;
use crate::menu::is_shown;
use crate::party::PartyCommand;
use crate::room::Verb;
use crate::{Color, Language, Permissions, Sender, Text, text};

pub(super) const HELP: Command = Command::madang("help", "도움말")
    .taking(Arguments::Game)
    .on_console();

impl Commands {
    /// Tells the sender a page of the commands that they may use. `arguments` is a game, to list
    /// that one's alone, or the page's number, or both.
    pub(crate) fn help(
        &self,
        context: &mut Context,
        sender: Sender,
        permissions: &Permissions,
        arguments: &str,
    ) -> Result<(), Text> {
        let mut words = arguments.split_whitespace().peekable();
        let mut labels = self.games.iter().map(|game| game.info().label);
        let game = labels.find(|label| words.next_if(|word| label.is(word)).is_some());
        let page = page_number(words.next())?;

        let withheld: Vec<_> = self
            .games
            .iter()
            .filter(|game| !is_shown(context, sender, game.as_ref()))
            .map(|game| game.info().label)
            .collect();
        let mut entries: Vec<_> = self
            .entries
            .iter()
            .filter(|entry| entry.command.admits(sender, permissions).is_ok())
            .filter(|entry| !withheld.contains(&entry.command.label))
            .filter(|entry| match game {
                Some(label) => entry.command.label == label && !entry.is_shared_verb(),
                None => self.is_listed(entry),
            })
            .collect();
        // However many games there are, Madang's own commands are on the first pages.
        entries.sort_by_key(|entry| matches!(entry.handler, Handler::Room(..) | Handler::Play(_)));
        let mut lines: Vec<_> = entries.into_iter().map(Entry::line).collect();
        let verbs = Text::literal(" ").and(text!("help-rooms"));
        lines.insert(lines.len().min(1), verbs);

        let heading = text!("help-heading").notice();
        let lines = if sender == Sender::Console {
            // A terminal scrolls.
            [vec![heading], lines].concat()
        } else {
            ChatBox::of(context, sender).page(&heading, lines, page, (&HELP, game))
        };
        for line in lines {
            context.tell(sender, &line);
        }
        Ok(())
    }

    /// The verbs that all rooms share are explained once, however many games there are, and those
    /// that a family of games shares are left for each game's own list.
    fn is_listed(&self, entry: &Entry) -> bool {
        match entry.handler {
            Handler::Help | Handler::Rules(_) => false,
            Handler::Party(command) => command == PartyCommand::Gather,
            Handler::Play(_) => {
                let is_same = |other: &&Entry| other.command.id == entry.command.id;
                self.entries.iter().filter(is_same).count() == 1
            }
            _ => !entry.is_shared_verb(),
        }
    }
}

impl Entry {
    fn is_shared_verb(&self) -> bool {
        matches!(self.handler, Handler::Room(_, verb) if verb != Verb::Open)
    }

    fn line(&self) -> Text {
        let usage = self.command.usage();
        let command = usage.clone().color(Color::Yellow).suggests(usage);
        let description = Text::literal("–").and(self.description());
        Text::literal(" ")
            .and(command)
            .and(description.color(Color::Gray))
    }

    pub(crate) fn description(&self) -> Text {
        match self.handler {
            Handler::Room(info, _) => text!(format!("help-{}", info.id)),
            Handler::Help => text!("help-madang"),
            _ => text!(format!("help-{}", self.command.id)),
        }
    }
}

impl Command {
    /// The command as its reader would type it, with the slash.
    pub fn usage(&self) -> Text {
        let korean = self
            .shortcut
            .map_or_else(|| self.words(Language::Korean), str::to_owned);
        Text::bilingual(
            format!("/{korean}"),
            format!("/{}", self.words(Language::English)),
        )
    }
}
