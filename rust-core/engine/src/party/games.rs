//! A party's games: whatever its host opens, all are seated.

use super::state::{Party, PlayedGame};
use super::{Parties, PartyCommand};
use crate::context::Context;
use crate::room::{ForParty, NEXT_ROOM, Rooms, Verb, refusal_of, require_right_to_open};
use crate::{Color, GameInfo, PlayerId, Sender, Text, text};

impl Parties {
    /// Carries out a game's command, if it is a party's business: its host opens a game for friends
    /// who are there, or a guest does what only its host may.
    pub(crate) fn take_room_command(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        (info, verb): (&'static GameInfo, Verb),
        (player, is_admin): (PlayerId, bool),
        arguments: &str,
    ) -> Option<Result<(), Text>> {
        let party = self.of_mut(player)?;
        let is_over_another = matches!(verb, Verb::Kick | Verb::Away) && !arguments.is_empty();
        if is_over_another && rooms.is_in_party_room(&party.id, player) {
            // A table's own host may be any guest.
            return party
                .require_host(context, player.into(), is_admin)
                .err()
                .map(Err);
        }
        let is_again = verb == Verb::Join && arguments == NEXT_ROOM;
        if (verb != Verb::Open && !is_again) || party.active(context).len() < 2 {
            return None;
        }
        if party.host(context).player != player {
            let refusal = text!("party-host-picks", host = party.host_name(context));
            return is_again.then_some(Err(refusal));
        }
        let choices = if is_again {
            let last = party.games.iter().rfind(|game| game.id == info.id);
            last.map(|game| game.choices.clone()).unwrap_or_default()
        } else {
            arguments.to_owned()
        };
        if rooms.most_players(info, &choices) == Some(1) {
            return None;
        }
        let opened = require_right_to_open(context, is_admin)
            .and_then(|()| party.require_no_game(rooms))
            .and_then(|()| rooms.require_free(player))
            .and_then(|()| party.play(context, rooms, info, &choices));
        Some(opened)
    }

    /// Brings a member who is no longer idle to the game that began without them.
    pub(crate) fn wake(&mut self, context: &mut Context, rooms: &mut Rooms, player: PlayerId) {
        if let Some(party) = self.of_mut(player) {
            party.catch_up(context, rooms, player);
        }
    }
}

impl Party {
    /// # Errors
    /// Who is still playing.
    pub(super) fn require_no_game(&self, rooms: &Rooms) -> Result<(), Text> {
        let players = rooms.names_at_play(&self.id);
        if players.is_empty() {
            return Ok(());
        }
        Err(text!(
            "party-still-playing",
            players = Text::join(players, ", "),
            stop = self.button(PartyCommand::Stop, Color::Gray)
        ))
    }

    /// Seats every member who is at their keyboard.
    pub(super) fn play(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        info: &'static GameInfo,
        choices: &str,
    ) -> Result<(), Text> {
        let active = self.active(context);
        let is_in_pairs = rooms.most_players(info, choices) == Some(2);
        let mut players = self.draw_order(context, &active);
        if is_in_pairs {
            players = self.least_repeating_order(context, players);
        }

        let host = self.host(context).player;
        let party = ForParty {
            id: &self.id,
            game: self.games.len(),
            host,
            kicked: &self.kicked,
        };
        let seating = rooms.seat_all(context, info, choices, &players, Some(&party))?;
        if is_in_pairs {
            self.note_pairs(&players);
        }
        for member in &mut self.members {
            if seating.left_over.contains(&member.player) {
                member.times_left_over += 1;
            }
        }
        for (player, why) in seating.refused {
            let news = text!("party-began-without-you", game = info.name());
            context.tell(player, &news.and(why.clone()).notice());
            if player != host {
                context.tell(host, &refusal_of(context, player, why).notice());
            }
        }
        for player in self.online(context) {
            if !active.contains(&player) {
                let news = text!("party-began-while-idle", game = info.name());
                context.tell(player, &news.notice());
            }
        }

        self.games.push(PlayedGame {
            id: info.id.to_owned(),
            choices: choices.to_owned(),
        });
        self.is_playing = true;
        self.interlude = None;
        self.save(context);
        Ok(())
    }

    /// Has a member who is in no room join the party's game, or watch it.
    pub(super) fn catch_up(&self, context: &mut Context, rooms: &mut Rooms, player: PlayerId) {
        if let Err(why) = rooms.bring_to_party(context, &self.id, player) {
            context.tell(player, &why.notice());
        }
    }

    /// Announces the scores once the last of its tables has finished.
    pub(super) fn follow_games(&mut self, context: &mut Context, rooms: &Rooms) {
        let is_playing = rooms.is_party_at_play(&self.id);
        if is_playing {
            self.interlude = None;
        } else if self.is_playing {
            self.announce_scores(context);
        }
        self.is_playing = is_playing;
    }

    /// Ends the games that the rest are waiting for. Someone who is playing can only ask their room,
    /// or it would be a way out of losing.
    pub(super) fn stop_games(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        sender: Sender,
    ) -> Result<(), Text> {
        if self.stop_choosing(context) {
            return Ok(());
        }
        if !rooms.is_party_at_play(&self.id) {
            return Err(text!("party-no-game"));
        }
        if let Sender::Player(player) = sender
            && let Some(outcome) = rooms.propose_party_stop(context, &self.id, player)
        {
            return outcome;
        }
        self.announce(context, text!("party-stopped"));
        rooms.stop_party(context, &self.id);
        Ok(())
    }
}
