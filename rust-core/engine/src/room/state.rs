//! The people in a room.

use super::LobbyRules;
use super::ballots::Ballots;
use super::party_rooms::PartyLink;
use crate::context::Context;
use crate::rate_limit::RateLimit;
use crate::{GameInfo, PlayerId, RecordKey, Sender, Text, Tick, View, text};

pub(super) struct RoomState {
    /// What players call the room.
    pub(super) number: u32,
    pub(super) info: &'static GameInfo,
    pub(super) host: PlayerId,
    /// In the order of joining.
    pub(super) members: Vec<Member>,
    pub(super) audience: Vec<Member>,
    /// What was typed after the game's command, and what the game made of it.
    pub(super) choices: String,
    pub(super) lobby_rules: LobbyRules,
    pub(super) ballots: Ballots,
    /// Those who have been invited, until the game begins.
    pub(super) invited: Vec<PlayerId>,
    /// Those whose invitation is being held back.
    pub(super) uninvited: Vec<PlayerId>,
    /// How often each player has lately done each kind of thing that the others are told of.
    pub(super) repeats: RateLimit<(PlayerId, &'static str)>,
    /// The records that the game is waiting for.
    pub(super) loading: Vec<RecordKey>,
    /// Members whom the game has asked to have shown out.
    pub(super) dismissed: Vec<PlayerId>,
    pub(super) party: Option<PartyLink>,
    /// Those who may not come back.
    pub(super) kicked: Vec<PlayerId>,
    /// The members who have kicked another out of the game in progress. They get no result from it,
    /// or a host who is losing would have only to remove the others.
    pub(super) kickers: Vec<PlayerId>,
    /// Its name in storage, while it is saved.
    pub(super) saved_as: Option<String>,
    /// The room is to be cleared away.
    pub(super) closed: bool,
}

pub(super) struct Member {
    pub(super) player: PlayerId,
    pub(super) name: String,
    pub(super) presence: Presence,
    pub(super) view: View,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Here,
    Away { until: Option<Tick> },
}

impl RoomState {
    pub(super) fn new(
        number: u32,
        info: &'static GameInfo,
        host: PlayerId,
        members: Vec<Member>,
        choices: &str,
        lobby_rules: LobbyRules,
    ) -> Self {
        Self {
            number,
            info,
            host,
            members,
            audience: Vec::new(),
            choices: choices.to_owned(),
            lobby_rules,
            ballots: Ballots::default(),
            invited: Vec::new(),
            uninvited: Vec::new(),
            repeats: RateLimit::default(),
            loading: Vec::new(),
            dismissed: Vec::new(),
            party: None,
            kicked: Vec::new(),
            kickers: Vec::new(),
            saved_as: None,
            closed: false,
        }
    }

    pub(super) fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    /// The member or the spectator of that name.
    pub(super) fn named(&self, name: &str) -> Option<PlayerId> {
        let mut everyone = self.members.iter().chain(&self.audience);
        let named = everyone.find(|member| member.name.eq_ignore_ascii_case(name));
        named.map(|member| member.player)
    }

    pub(super) fn present(&self) -> impl Iterator<Item = PlayerId> {
        self.members
            .iter()
            .filter(|member| member.presence == Presence::Here)
            .map(|member| member.player)
    }

    pub(super) fn others(&self, player: Option<PlayerId>) -> Vec<PlayerId> {
        self.present()
            .filter(|&other| Some(other) != player)
            .collect()
    }

    /// The members who are present, and the spectators.
    pub(super) fn onlookers(&self) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .filter(|member| member.presence == Presence::Here)
            .chain(&self.audience)
    }

    pub(super) fn name(&self, player: PlayerId) -> Text {
        Text::name(self.member(player).map_or("", |member| &member.name))
    }

    /// # Errors
    /// The refusal for a sender who is neither the host nor an admin.
    pub(super) fn require_host(&self, sender: Sender, is_admin: bool) -> Result<(), Text> {
        if !is_admin && sender != self.host.into() {
            return Err(text!("room-host-only", host = self.name(self.host)));
        }
        Ok(())
    }

    pub(super) fn is_short(&self) -> bool {
        self.members.len() < *self.lobby_rules.players.start()
    }

    pub(super) fn is_full(&self) -> bool {
        self.members.len() >= *self.lobby_rules.players.end()
    }

    /// A member who has been dismissed, or whose place has been kept for as long as it can be.
    pub(super) fn overdue(&mut self, now: Tick) -> Option<PlayerId> {
        let is_overdue = |member: &&Member| matches!(member.presence, Presence::Away { until: Some(until) } if until <= now);
        self.dismissed.pop().or_else(|| {
            self.members
                .iter()
                .find(is_overdue)
                .map(|member| member.player)
        })
    }

    pub(super) fn set_presence(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        presence: Presence,
    ) {
        for member in self
            .members
            .iter_mut()
            .filter(|member| member.player == player)
        {
            member.presence = presence;
        }
        self.regroup(context);
    }

    pub(super) fn remove(&mut self, context: &mut Context, player: PlayerId) {
        self.members.retain(|member| member.player != player);
        self.dismissed.retain(|&dismissed| dismissed != player);
        self.regroup(context);
    }

    /// The host's role and the ballot follow whoever is present.
    fn regroup(&mut self, context: &mut Context) {
        let first = self
            .present()
            .min_by_key(|&it| context.idleness.is_idle(it));
        if let Some(heir) = first
            && self.present().all(|player| player != self.host)
        {
            self.host = heir;
            // A party names a host of its own.
            if self.party.is_none() {
                let news = text!("room-new-host", player = self.name(heir));
                self.announce_except(context, Some(heir), news);
                context.tell(heir, &text!("room-you-are-host").notice());
            }
        }
        self.update_voters(context);
    }
}
