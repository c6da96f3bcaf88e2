//! The start of a tick: each event, answer and gesture goes to the part that it concerns.

use super::{Engine, LONGEST_LINE};
use crate::ballot::OpenBallot;
use crate::config::WELCOME;
use crate::job::Owner;
use crate::party::Parties;
use crate::player::Player;
use crate::room::Rooms;
use crate::scoreboard::{HELLO_CHANNEL, Scoreboard, is_hello};
use crate::screens::Gaze;
use crate::video::{VIDEO_CHANNEL, VideoSync};
use crate::{
    Answer, Click, Color, Event, Gestured, Language, Permission, PlayerId, Sender, Text, Timed,
    chat, text,
};

impl Engine {
    pub(super) fn on_event(&mut self, Timed { at, event }: Timed) {
        // Open chat is the commonest event on a busy server, and none of our business. Most presses
        // are echoes.
        self.context.changed |= !matches!(
            event,
            Event::Chat { hidden: false, .. } | Event::Press { .. } | Event::Blocks { .. }
        );
        self.note_act(&event);
        match event {
            Event::Join {
                player,
                name,
                locale,
                permissions,
                host,
            } => {
                self.on_quit(player);
                self.on_join(
                    player,
                    Player::new(name, Language::of(&locale), permissions, host.as_deref()),
                );
            }
            Event::Quit { player } => self.on_quit(player),
            Event::Listening { .. } => {}
            Event::Bedrock { player } => self.on_bedrock(player),
            Event::Locale { player, locale } => {
                if let Some(reader) = self.context.players.get_mut(&player) {
                    reader.language = Language::of(&locale);
                    reader.hud.refresh(self.context.now);
                    self.screens.outdate(|viewer| viewer == player);
                }
            }
            Event::Chat {
                player,
                text,
                hidden,
            } => {
                if hidden && self.context.players.contains_key(&player) {
                    let line = text.expose();
                    let outcome = fits(line).and_then(|()| {
                        chat::on_hidden(&mut self.context, &mut self.rooms, player, line)
                    });
                    self.report(player.into(), outcome);
                }
            }
            Event::Command {
                sender,
                line,
                permissions,
            } => self.on_command(sender, &permissions, line.expose()),
            Event::Click {
                player,
                id,
                permissions,
            } => {
                if let Some(line) = Click::command_of(&id) {
                    self.on_command(player.into(), &permissions, &line);
                }
            }
            Event::Press {
                player,
                world,
                eyes,
                yaw,
                pitch,
            } => {
                let gaze = Gaze {
                    world,
                    eyes,
                    yaw,
                    pitch,
                };
                self.on_press(player, &gaze, at);
            }
            Event::Blocks {
                player,
                surroundings,
            } => self.screens.set_surroundings(player, surroundings),
            Event::Pack { player, id, status } => {
                if self
                    .context
                    .players
                    .get_mut(&player)
                    .is_some_and(|player| player.listener.report(id, status))
                {
                    self.rooms.pack(&mut self.context, player, status);
                }
            }
            Event::Payload {
                player,
                channel,
                data,
            } => {
                if channel == HELLO_CHANNEL && is_hello(&data) {
                    self.scoreboard.hello(player);
                    if let Some(player) = self.context.players.get_mut(&player) {
                        player.viewer.get_or_insert_default();
                    }
                } else if channel == VIDEO_CHANNEL {
                    VideoSync::on_payload(&mut self.context, player, &data, at);
                }
            }
        }
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        // Paintings arrive in every tick in which a crosshair moves, and change nothing else.
        self.context.changed |= !matches!(answer, Answer::Done(_));
        match answer {
            Answer::Done(done) => match done.owner {
                Owner::Room(number) => self.rooms.worked(&mut self.context, number, &done),
                Owner::Screen { player, shown } => self.on_painted(player, shown, done),
            },
            Answer::Rooms {
                player,
                ticket,
                mut rooms,
            } => {
                self.parties.load(&mut self.context, &mut rooms);
                self.rooms
                    .rooms_loaded(&mut self.context, player, ticket, rooms);
                if self.context.players.contains_key(&player) {
                    self.parties
                        .arrive(&mut self.context, &mut self.rooms, player);
                }
            }
            Answer::Saving(is_saving) => self.rooms.set_saving(&mut self.context, is_saving),
            Answer::Hearing { player, hearing } => {
                self.rooms.hearing(&mut self.context, player, hearing)
            }
            Answer::Linked { player, linked } => {
                if let Some(player) = self.context.players.get_mut(&player) {
                    player.linked = linked;
                }
            }
            Answer::Wins {
                player,
                ticket,
                total,
            } => {
                if let Some(player) = self.context.players.get_mut(&player) {
                    player.wins.loaded(ticket, total);
                }
            }
            Answer::Located { source, clip } => {
                self.video.located(&mut self.context, &source, &clip)
            }
            Answer::Tell { to, text } => self.context.tell(to, &text),
            Answer::Loaded { key, record } => {
                self.practice
                    .loaded(&mut self.context, &key, record.as_ref());
                self.offers.loaded(&mut self.context, &key, record.as_ref());
                self.rooms.loaded(&mut self.context, &key, record.as_ref());
            }
        }
    }

    /// One gesture answers one question: a room's ballot first, then a pack's or a party's, and
    /// only then the game.
    pub(super) fn on_gesture(&mut self, gestured: Gestured) {
        let player = gestured.player;
        // Shading with a pen looks just like a nod or a shake.
        if self.screens.has_drawn_since(player, gestured.began) {
            return;
        }
        self.context.changed = true;
        // A pack may show its counts of gestures to everyone.
        let is_secret = self
            .rooms
            .ballot_of(player)
            .is_some_and(|vote| vote.ballot_box.is_secret());
        if !is_secret {
            self.scoreboard.count(gestured);
        }
        match ballot_of(
            player,
            &mut self.rooms,
            &mut self.scoreboard,
            &mut self.parties,
        ) {
            Some(vote) => vote.cast(&mut self.context, gestured),
            None => self.rooms.gesture(&mut self.context, gestured),
        }
    }

    fn on_join(&mut self, id: PlayerId, player: Player) {
        let welcome = self.context.config.settings.flag(&WELCOME)
            && player.permissions.allow(Permission::Play);
        self.context.players.insert(id, player);
        self.names.take();
        if welcome {
            let help = text!("welcome-button").color(Color::Green).button("games");
            self.context
                .tell(id, &text!("welcome", help = help).notice());
        }
        self.practice.arrive(&mut self.context, id);
        self.offers.arrive(&mut self.context, id);
        self.context.send_waiting_lines();
        self.rooms.arrive(&mut self.context, id);
    }

    fn on_bedrock(&mut self, id: PlayerId) {
        let player = self.context.players.get(&id);
        if player.is_some_and(|player| player.permissions.allow(Permission::Play)) {
            self.context.tell(id, &text!("welcome-bedrock").notice());
        }
    }

    fn on_quit(&mut self, player: PlayerId) {
        if self.context.players.remove(&player).is_some() {
            self.names.take();
            self.context.idleness.forget(player);
            self.practice.depart(&mut self.context, player);
            self.menus.depart(player);
            self.offers.depart(player);
            if let Some(part) = self.screens.depart(&self.context, player) {
                self.rooms.stroke(&mut self.context, player, &part);
            }
            self.rooms.depart(&mut self.context, player);
        }
    }

    pub(super) fn report(&mut self, sender: Sender, outcome: Result<(), Text>) {
        if let Err(reason) = outcome {
            self.context.tell(sender, &reason.refusal());
        }
    }
}

/// The ballot that a player's nod answers.
pub(super) fn ballot_of<'a>(
    player: PlayerId,
    rooms: &'a mut Rooms,
    scoreboard: &'a mut Scoreboard,
    parties: &'a mut Parties,
) -> Option<&'a mut OpenBallot> {
    rooms
        .ballot_of(player)
        .or_else(|| scoreboard.ballot().ballot_of(player))
        .or_else(|| parties.ballot_of_mut(player))
}

pub(super) fn fits(line: &str) -> Result<(), Text> {
    if line.chars().count() > LONGEST_LINE {
        Err(text!("line-too-long", most = LONGEST_LINE))
    } else {
        Ok(())
    }
}
