//! `/party` and its verbs.

use super::Parties;
use super::state::Party;
use crate::context::Context;
use crate::room::Rooms;
use crate::{Arguments, Color, Command, Language, Name, PlayerId, Sender, Text, text};

const LABEL: Name = Name::new("party", "파티");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PartyCommand {
    Gather,
    Join,
    Leave,
    Kick,
    Next,
    Score,
    Stop,
    End,
}

impl PartyCommand {
    pub(crate) const ALL: [Self; 8] = [
        Self::Gather,
        Self::Join,
        Self::Leave,
        Self::Kick,
        Self::Next,
        Self::Score,
        Self::Stop,
        Self::End,
    ];

    pub(crate) fn command(self) -> Command {
        let verb = |id, en, ko| Command::new(id, LABEL).verb(en, ko);
        let naming = |command: Command| command.taking(Arguments::Player(&[]));
        match self {
            Self::Gather => Command::new("party", LABEL),
            Self::Join => naming(verb("party-join", "join", "참여")),
            Self::Leave => verb("party-leave", "leave", "나가기"),
            Self::Kick => naming(verb("party-kick", "kick", "추방")).on_console(),
            Self::Next => verb("party-next", "next", "다음"),
            Self::Score => naming(verb("party-score", "score", "점수")).on_console(),
            Self::Stop => naming(verb("party-stop", "stop", "중단")).on_console(),
            Self::End => naming(verb("party-end", "end", "종료").also("끝내기")).on_console(),
        }
    }
}

impl Party {
    pub(super) fn button(&self, command: PartyCommand, color: Color) -> Text {
        let command = command.command();
        let line = format!("{} {}", command.words(Language::English), self.number);
        text!(format!("{}-button", command.id))
            .color(color)
            .button(line)
            .hover(command.usage())
    }
}

impl Parties {
    /// `which` is empty, a party's number, or the name of one of its members.
    pub(crate) fn run_command(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        command: PartyCommand,
        (sender, is_admin): (Sender, bool),
        which: &str,
    ) -> Result<(), Text> {
        match (command, sender) {
            (PartyCommand::Gather, Sender::Player(player)) => {
                return self.gather(context, rooms, player, is_admin);
            }
            (PartyCommand::Join, Sender::Player(player)) => {
                return self.join(context, rooms, player, which);
            }
            (PartyCommand::Kick, _) => return self.kick(context, rooms, sender, is_admin, which),
            _ => {}
        }
        let index = self.index_meant(sender, which)?;
        let party = &mut self.open[index];
        match (command, sender) {
            (PartyCommand::Score, _) => party.show_scores(context, sender),
            (PartyCommand::Leave, Sender::Player(player)) if party.has(player) => {
                self.leave(context, index, player);
            }
            (PartyCommand::Next, _) => {
                party.require_host(context, sender, is_admin)?;
                party.begin_choosing(context, rooms, is_admin)?;
            }
            (PartyCommand::Stop, _) => {
                party.require_host(context, sender, is_admin)?;
                party.stop_games(context, rooms, sender)?;
            }
            (PartyCommand::End, _) => {
                party.require_host(context, sender, is_admin)?;
                party.require_no_game(rooms)?;
                self.end(context, rooms, index, sender);
            }
            _ => return Err(text!("button-stale")),
        }
        Ok(())
    }

    /// The party that a command names, or else the sender's own.
    fn index_meant(&self, sender: Sender, which: &str) -> Result<usize, Text> {
        match sender {
            _ if !which.is_empty() => self.index_named(which),
            Sender::Player(player) => self.index_of(player).ok_or_else(|| {
                let gather = PartyCommand::Gather.command().usage();
                text!("party-not-in", gather = gather)
            }),
            Sender::Console => Err(text!("room-name-needed")),
        }
    }

    pub(super) fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.open.iter().position(|party| party.has(player))
    }

    pub(super) fn index_named(&self, which: &str) -> Result<usize, Text> {
        let number = which.parse::<u32>().ok();
        let is_named = |party: &Party| number == Some(party.number) || party.named(which).is_some();
        match self.open.iter().position(is_named) {
            Some(index) => Ok(index),
            None if number.is_some() => Err(text!("party-gone")),
            None => Err(text!("party-none-with", name = which)),
        }
    }
}
