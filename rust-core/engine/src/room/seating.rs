//! Starting a game for players who need not ask: a party's, an admin's or a datapack's.

use super::open_room::OpenRoom;
use super::state::{Member, RoomState};
use super::{ForParty, GameInfo, LobbyRules, Rooms};
use crate::context::Context;
use crate::{PlayerId, Text, text};

/// What came of [`Rooms::seat_all`].
pub(crate) struct Seating {
    /// Those for whom there was no seat. They watch, if the game can be watched.
    pub(crate) left_over: Vec<PlayerId>,
    /// Those who are busy or may not play, and why.
    pub(crate) refused: Vec<(PlayerId, Text)>,
}

impl Rooms {
    /// Starts a game among `players`, in as many rooms as it takes. They are seated in their order,
    /// so it is the last who are left over.
    ///
    /// # Errors
    /// The game is turned off, the choices are wrong, or too few can play. Nothing has then changed.
    pub(crate) fn seat_all(
        &mut self,
        context: &mut Context,
        info: &'static GameInfo,
        choices: &str,
        players: &[PlayerId],
        party: Option<&ForParty<'_>>,
    ) -> Result<Seating, Text> {
        let game = self.game_on_offer(context, info)?;
        let lobby_rules = game.checked_lobby_rules(choices)?;
        let mut free = Vec::new();
        let mut refused = Vec::new();
        for &player in players {
            let member = self
                .require_free(player)
                .and_then(|()| Member::enrol(context, info, &lobby_rules, player));
            match member {
                Ok(member) => free.push(member),
                Err(refusal) => refused.push((player, refusal)),
            }
        }
        let least = *lobby_rules.players.start();
        if free.len() < least {
            let too_few = text!("room-too-few", least = least);
            return Err(match refused.into_iter().next() {
                Some((player, why)) => too_few.and(refusal_of(context, player, why)),
                None => too_few,
            });
        }

        let all: Vec<_> = free.iter().map(|member| member.player).collect();
        self.get_up(context, &all);
        let mut rooms = Vec::new();
        let sizes = lobby_rules.room_sizes(free.len());
        for &size in &sizes {
            let members: Vec<_> = free.drain(..size).collect();
            let host = members[0].player;
            self.last_number += 1;
            let number = self.last_number;
            let mut state =
                RoomState::new(number, info, host, members, choices, lobby_rules.clone());
            if let Some(party) = party {
                state.link_to_party(party, sizes.len());
            }
            let mut room = OpenRoom::new(context, game.clone(), state);
            room.start(context)?;
            self.open.push(room);
            rooms.push(number);
        }

        let left_over: Vec<_> = free.iter().map(|member| member.player).collect();
        for (&player, &number) in left_over.iter().zip(rooms.iter().cycle()) {
            let why = text!("room-no-seat");
            match self.numbered(number) {
                Some(room) if game.has_audience() => {
                    room.seat_spectator(context, player, Some(why)).ok();
                }
                _ => context.tell(player, &why.notice()),
            }
        }
        Ok(Seating { left_over, refused })
    }

    /// How many people one room holds with these choices, unless they are wrong.
    pub(crate) fn most_players(&self, info: &GameInfo, choices: &str) -> Option<usize> {
        let game = self.game_with_id(info.id)?;
        Some(*game.checked_lobby_rules(choices).ok()?.players.end())
    }

    /// Takes players out of what they watch, and out of games that are over. When all of a room go
    /// together, nobody is told of each leaving.
    pub(crate) fn get_up(&mut self, context: &mut Context, players: &[PlayerId]) {
        context.changed = true;
        for room in self.open.iter_mut().filter(|room| room.is_over) {
            let active = room.state.active(context);
            if !active.is_empty() && active.iter().all(|it| players.contains(it)) {
                room.state.closed = true;
            }
        }
        for &player in players {
            self.leave_if_idle(context, player).ok();
        }
    }
}

/// Why a player was not seated, for someone else to read.
pub(crate) fn refusal_of(context: &Context, player: PlayerId, why: Text) -> Text {
    let name = context.players.get(&player).map_or("", |it| &it.name);
    text!("room-not-seated", player = Text::name(name)).hover(why)
}

impl LobbyRules {
    /// How many play in each room, when there are so many who would. As few rooms as hold them all,
    /// of even size, unless that would leave one short of its quorum.
    fn room_sizes(&self, players: usize) -> Vec<usize> {
        let most = *self.players.end();
        let mut rooms = players.div_ceil(most);
        if rooms > 1 && players / rooms < self.quorum {
            rooms -= 1;
        }
        let seated = players.min(rooms * most);
        (0..rooms)
            .map(|room| seated / rooms + usize::from(room < seated % rooms))
            .collect()
    }
}
