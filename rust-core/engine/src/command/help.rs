//! `/madang help` and `/games`.

use super::table::{Entry, Handler};
use super::{Command, Commands};
use crate::room::Verb;
use crate::{Color, Language, Name, Permissions, Sender, Text, text};

pub(super) const GAMES: Command = Command::new("games", Name::new("games", "게임")).on_console();

impl Commands {
    /// A heading, and a line for each game with a button that opens it.
    pub(crate) fn catalogue(&self) -> Vec<Text> {
        let lines = self.games.iter().map(|game| {
            let info = game.info();
            let button = info
                .name()
                .color(Color::Green)
                .button(info.label.en)
                .hover(Verb::Open.command(info).usage());
            let players = text!(
                "games-players",
                least = *info.players.start(),
                most = *info.players.end()
            );
            Text::literal(" ")
                .and(button)
                .and(players)
                .and(text!(format!("help-{}", info.id)).color(Color::Gray))
        });
        [text!("games-heading").notice()]
            .into_iter()
            .chain(lines)
            .collect()
    }

    /// A heading, and a line for each command that the sender may use. The verbs that all rooms
    /// share are explained once, however many games there are, and those that a family of games
    /// shares are left for its rooms to explain.
    pub(crate) fn help(&self, sender: Sender, permissions: &Permissions) -> Vec<Text> {
        let usable = self
            .entries
            .iter()
            .filter(|entry| entry.command.admits(sender, permissions).is_ok());
        let listed = usable.filter(|entry| match entry.handler {
            Handler::Help => false,
            Handler::Party(command) => command == crate::party::PartyCommand::Gather,
            Handler::Room(_, verb) => verb == Verb::Open,
            Handler::Play(_) => {
                self.entries
                    .iter()
                    .filter(|other| other.command.id == entry.command.id)
                    .count()
                    == 1
            }
            _ => true,
        });
        let lines = listed.map(|entry| {
            let usage = entry.command.usage();
            let line = usage.clone().color(Color::Yellow).suggests(usage);
            Text::literal(" ").and(line).and(
                Text::literal("–")
                    .and(entry.description())
                    .color(Color::Gray),
            )
        });
        [text!("help-heading").notice()]
            .into_iter()
            .chain(lines)
            .chain([text!("help-rooms").notice()])
            .collect()
    }
}

impl Entry {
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
