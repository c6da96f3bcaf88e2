//! Gathering a party, and coming and going.

use super::state::{Member, Party};
use super::{Parties, PartyCommand, PartyId};
use crate::context::Context;
use crate::rate_limit::Rate;
use crate::room::{Rooms, require_right_to_open};
use crate::{Color, Permission, PlayerId, Sender, Sound, Text, Ticks, text};

const MOST_MEMBERS: usize = 32;
/// Someone who comes online is invited to so many of the newest parties.
const MOST_INVITATIONS: usize = 2;
/// How often one host's new party is announced to the whole server.
const INVITATIONS: Rate = Rate {
    burst: 2,
    interval: Ticks::seconds(60),
};

impl Parties {
    /// Begins a party, or says how a member's stands.
    pub(super) fn gather(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        host: PlayerId,
        is_admin: bool,
    ) -> Result<(), Text> {
        if let Some(party) = self.of(host) {
            party.show_scores(context, host.into());
            party.show_what_to_do(context, host);
            return Ok(());
        }
        require_right_to_open(context, is_admin)?;
        let id = PartyId(context.new_name());
        self.known.insert(id.clone());
        self.last_number += 1;
        let founder = Member::new(host, &context.players[&host].name);
        let mut party = Party::new(context, id, self.last_number, vec![founder]);
        if self.invitations.allows(host, INVITATIONS, context.now) {
            for player in context.online() {
                if player != host && self.of(player).is_none() {
                    party.invite(context, player);
                }
            }
            context.tell(host, &text!("party-gathered").notice());
            let news = text!("party-announcement", host = party.host_name(context));
            rooms.post_for(context, host, news);
        } else {
            context.tell(host, &text!("party-gathered-quietly").notice());
        }
        party.show_what_to_do(context, host);
        party.save(context);
        self.open.push(party);
        Ok(())
    }

    /// Welcomes a player who has come online, once storage has said what waits for them.
    pub(crate) fn arrive(&mut self, context: &mut Context, rooms: &mut Rooms, player: PlayerId) {
        let Some(party) = self.of_mut(player) else {
            for party in self.open.iter_mut().rev().take(MOST_INVITATIONS) {
                party.invite(context, player);
            }
            return;
        };
        rooms.release_old_rooms(&party.id, party.games.len());
        if rooms.membership(player).is_none() {
            let news = text!(
                "party-welcome-back",
                founder = Text::name(&party.members[0].name),
                leave = party.button(PartyCommand::Leave, Color::Gray)
            );
            context.tell(player, &news.notice());
        }
        party.catch_up(context, rooms, player);
    }

    /// Friends who each gathered a party can still get together: a host with no guests yet may
    /// join another.
    pub(super) fn join(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        player: PlayerId,
        which: &str,
    ) -> Result<(), Text> {
        let own = self.index_of(player);
        let wanted = if which.is_empty() {
            self.only_party_besides(context, own)
        } else {
            self.index_named(which)
        };
        if let Some(own) = own
            && (self.open[own].members.len() > 1 || wanted == Ok(own))
        {
            let leave = self.open[own].button(PartyCommand::Leave, Color::Gray);
            return Err(text!("party-already-in", leave = leave));
        }
        let party = &mut self.open[wanted?];
        party.admit(context, player)?;
        party.catch_up(context, rooms, player);
        if let Some(own) = own {
            self.open.remove(own).remove_saved(context);
        }
        Ok(())
    }

    fn only_party_besides(&self, context: &Context, own: Option<usize>) -> Result<usize, Text> {
        let others: Vec<_> = (0..self.open.len())
            .filter(|&index| Some(index) != own && !self.open[index].online(context).is_empty())
            .collect();
        match others[..] {
            [] => {
                let gather = PartyCommand::Gather.command().usage();
                Err(text!("party-none", gather = gather))
            }
            [index] => Ok(index),
            _ => Err(text!("party-which")),
        }
    }

    pub(super) fn leave(&mut self, context: &mut Context, index: usize, player: PlayerId) {
        context.tell(player, &text!("party-you-left").notice());
        let member = self.remove(context, index, player);
        if let Some(member) = member {
            let party = &mut self.open[index];
            let news = text!("party-left", player = Text::name(&member.name));
            party.announce_about(context, player, news);
            party.leavers.push(member);
            party.save(context);
        }
    }

    pub(super) fn kick(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        sender: Sender,
        is_admin: bool,
        name: &str,
    ) -> Result<(), Text> {
        if name.is_empty() {
            return Err(text!("room-name-needed"));
        }
        let own = match sender {
            Sender::Player(player) => self.index_of(player),
            Sender::Console => None,
        };
        let mut indexes = own.into_iter().chain(0..self.open.len());
        let (index, player) = indexes
            .find_map(|index| Some((index, self.open[index].anyone_named(rooms, name)?)))
            .ok_or_else(|| text!("party-none-with", name = name))?;
        let party = &self.open[index];
        party.require_host(context, sender, is_admin)?;
        if sender == player.into() {
            return Err(text!("room-kick-yourself"));
        }
        let mut seniors = party
            .members
            .iter()
            .take_while(|it| sender != it.player.into());
        if !is_admin && seniors.any(|senior| senior.player == player) {
            return Err(text!("party-kick-senior"));
        }

        let news = text!("party-kicked", player = Text::name(name));
        if !matches!(sender, Sender::Player(sender) if party.has(sender)) {
            context.tell(sender, &news.clone().notice());
        }
        party.announce_without(context, Some(player), news);
        context.post(player, text!("party-you-were-kicked").notice());
        rooms.kick_from_party(context, &party.id, sender, player);
        if !party.has(player) || self.remove(context, index, player).is_some() {
            let party = &mut self.open[index];
            party.leavers.retain(|leaver| leaver.player != player);
            party.kicked.push(player);
            party.save(context);
        }
        Ok(())
    }

    /// Takes a member out, and gives them unless the party has ended with that.
    fn remove(&mut self, context: &mut Context, index: usize, player: PlayerId) -> Option<Member> {
        let members = &mut self.open[index].members;
        if members.len() == 1 {
            self.open.remove(index).remove_saved(context);
            return None;
        }
        members.extract_if(.., |it| it.player == player).next()
    }
}

impl Party {
    /// A member of that name, or one who left, or someone who has only come into its game.
    fn anyone_named(&self, rooms: &Rooms, name: &str) -> Option<PlayerId> {
        let mut known = self.members.iter().chain(&self.leavers);
        match known.find(|member| member.name.eq_ignore_ascii_case(name)) {
            Some(member) => Some(member.player),
            None => rooms.named_at_party(&self.id, name),
        }
    }

    /// Invites a player, unless they have been.
    fn invite(&mut self, context: &mut Context, player: PlayerId) {
        let may_play = context.players[&player].permissions.allow(Permission::Play);
        let is_new = !self.invited.contains(&player) && !self.kicked.contains(&player);
        if may_play && is_new && !self.online(context).is_empty() {
            self.invited.push(player);
            let join = self.button(PartyCommand::Join, Color::Green);
            let host = self.host_name(context);
            let invitation = text!("party-invitation", host = host, join = join);
            context.tell(player, &invitation.notice());
            context.sound(player, Sound::Attention);
        }
    }

    fn admit(&mut self, context: &mut Context, player: PlayerId) -> Result<(), Text> {
        if self.kicked.contains(&player) {
            return Err(text!("party-kept-out"));
        }
        if self.members.len() >= MOST_MEMBERS {
            return Err(text!("party-full", most = MOST_MEMBERS));
        }
        let name = context.players[&player].name.clone();
        let former = self.leavers.extract_if(.., |it| it.player == player).next();
        let member = former.unwrap_or_else(|| Member::new(player, &name));
        self.members.push(member);
        self.save(context);

        let count = self.members.len();
        let news = text!("party-joined", player = Text::name(&name), count = count);
        self.announce_about(context, player, news);
        let welcome = text!(
            "party-you-joined",
            host = self.host_name(context),
            leave = self.button(PartyCommand::Leave, Color::Gray)
        );
        context.tell(player, &welcome.notice());
        context.sound(player, Sound::Yes);
        Ok(())
    }

    /// Gives a member the buttons that they may use between games.
    pub(super) fn show_what_to_do(&self, context: &mut Context, player: PlayerId) {
        let line = if self.host(context).player == player {
            let games = text!("party-games-button").color(Color::Green);
            text!(
                "party-for-host",
                next = self.button(PartyCommand::Next, Color::Green),
                games = games.button("games"),
                end = self.button(PartyCommand::End, Color::Gray)
            )
        } else {
            text!(
                "party-for-guest",
                host = self.host_name(context),
                leave = self.button(PartyCommand::Leave, Color::Gray)
            )
        };
        context.tell(player, &line.notice());
    }
}
