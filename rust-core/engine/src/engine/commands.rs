//! A typed or clicked command goes to the part that carries it out.

use std::sync::Arc;

use madang_gesture::Gesture;
use unicode_normalization::UnicodeNormalization;

use super::Engine;
use super::events::{ballot_of, fits};
use super::settle::is_answering;
use crate::command::Handler;
use crate::menu::Situation;
use crate::room::Verb;
use crate::{Gestured, Permission, Permissions, PlayerId, Request, Sender, Stamp, Text, text};

impl Engine {
    pub(super) fn on_command(&mut self, sender: Sender, permissions: &Permissions, line: &str) {
        if let Sender::Player(player) = sender {
            let Some(player) = self.context.players.get_mut(&player) else {
                return;
            };
            player.permissions.clone_from(permissions);
            match player.throttle.excess(self.context.now) {
                0 => {}
                1 => return self.report(sender, Err(text!("command-too-fast"))),
                _ => return,
            }
        }
        let outcome = fits(line)
            .and_then(|()| self.run_command(sender, permissions, &line.nfc().collect::<String>()));
        self.report(sender, outcome);
    }

    pub(super) fn run_command(
        &mut self,
        sender: Sender,
        permissions: &Permissions,
        line: &str,
    ) -> Result<(), Text> {
        let commands = Arc::clone(&self.commands);
        let (entry, arguments) = commands.find(line)?;
        entry.command.admits(sender, permissions)?;
        let id = entry.command.id;
        let is_admin = permissions.allow(Permission::Admin);
        let context = &mut self.context;
        if let (Handler::Room(info, verb), Sender::Player(player)) = (entry.handler, sender)
            && let Some(outcome) = self.parties.take_room_command(
                context,
                &mut self.rooms,
                (info, verb),
                (player, is_admin),
                arguments,
            )
        {
            return outcome;
        }
        match (entry.handler, sender) {
            (Handler::Help, _) => commands.help(context, sender, permissions, arguments)?,
            (Handler::Games, _) => {
                let situation = Situation::of(context, &self.rooms, &self.parties, sender);
                if let Some(line) = self
                    .menus
                    .run_command(context, sender, situation, arguments)?
                {
                    self.run_command(sender, permissions, &line)?;
                }
            }
            (Handler::Rules(info), _) => {
                let situation = Situation::of(context, &self.rooms, &self.parties, sender);
                self.menus
                    .show_rules(context, sender, situation, info, arguments)?;
                if let Sender::Player(player) = sender {
                    self.offers.read(context, player, info);
                }
            }
            (Handler::Video, _) => self.video.run_command(context, sender, arguments)?,
            (Handler::ServiceCommand, _) => context.requests.push(Request::ServiceCommand {
                id,
                sender,
                arguments: arguments.to_owned(),
            }),
            (Handler::Room(info, Verb::Away), _) => {
                let player = self
                    .rooms
                    .player_meant_by_away(info, sender, is_admin, arguments)?;
                self.mark_away(sender, player)?
            }
            (Handler::Room(info, verb), _) => {
                self.rooms
                    .run_command(context, info, verb, sender, permissions, arguments)?
            }
            (Handler::Party(command), _) => self.parties.run_command(
                context,
                &mut self.rooms,
                command,
                (sender, is_admin),
                arguments,
            )?,
            (Handler::OpenForOthers, _) => {
                self.rooms.open_for_others(context, sender, arguments)?
            }
            (Handler::Play(info), Sender::Player(player)) => {
                self.rooms.command(context, info, player, id, arguments)?
            }
            (Handler::Screen, Sender::Player(player)) => {
                self.screens.move_to_player(context, player)?
            }
            (Handler::Vote(gesture), Sender::Player(player)) => {
                self.vote(player, gesture, arguments)?
            }
            (Handler::Practice(command), Sender::Player(player)) => {
                let answering = is_answering(
                    player,
                    &self.rooms.places(),
                    &self.scoreboard,
                    &self.parties,
                );
                self.practice
                    .run_command(context, player, answering, command, arguments)?
            }
            (_, Sender::Console) => return Err(text!("command-players-only")),
        }
        Ok(())
    }

    fn vote(&mut self, player: PlayerId, gesture: Gesture, arguments: &str) -> Result<(), Text> {
        let vote = ballot_of(
            player,
            &mut self.rooms,
            &mut self.scoreboard,
            &mut self.parties,
        );
        Stamp::check(arguments, vote.as_ref().map(|vote| vote.stamp()))?;
        let began = self.context.now;
        vote.ok_or_else(|| text!("ballot-none"))?.cast(
            &mut self.context,
            Gestured {
                player,
                gesture,
                began,
            },
        );
        Ok(())
    }
}
