//! The commands that every game's rooms share: `/<game>`, and its `join`, `start`, `leave`, `stop`,
//! `watch`, `kick` and `away`.

use std::sync::Arc;

use super::open_room::OpenRoom;
use super::state::{Member, RoomState};
use super::{Game, GameInfo, Rooms};
use crate::access::turned_off;
use crate::config::{ADMINS_ONLY, DISABLED_GAMES};
use crate::context::Context;
use crate::{Arguments, Color, Command, Permission, Permissions, PlayerId, Sender, Text, text};

/// In place of a room's number: whichever room is recruiting, or else a new one. No player can have
/// this name.
pub(crate) const NEXT_ROOM: &str = "room.next";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verb {
    Open,
    Join,
    Start,
    Leave,
    Stop,
    Watch,
    Kick,
    Away,
}

impl Verb {
    pub(crate) fn all_of(game: &dyn Game) -> impl Iterator<Item = Self> {
        let always = [
            Self::Open,
            Self::Join,
            Self::Start,
            Self::Leave,
            Self::Stop,
            Self::Kick,
            Self::Away,
        ];
        always
            .into_iter()
            .chain(game.has_audience().then_some(Self::Watch))
    }

    pub(crate) fn command(self, info: &GameInfo) -> Command {
        let command = |id| Command::new(id, info.label);
        let room = Arguments::Player(&[]);
        match self {
            Self::Open => command("room-open"),
            Self::Join => command("room-join").verb("join", "참여").taking(room),
            Self::Start => command("room-start").verb("start", "시작").on_console(),
            Self::Leave => command("room-leave").verb("leave", "나가기"),
            Self::Stop => command("room-stop").verb("stop", "중단").on_console(),
            Self::Watch => command("room-watch").verb("watch", "관전").taking(room),
            Self::Kick => command("room-kick")
                .verb("kick", "추방")
                .taking(room)
                .on_console(),
            Self::Away => command("room-away")
                .verb("away", "자리비움")
                .taking(room)
                .on_console(),
        }
    }
}

/// # Errors
/// The refusal for an ordinary player, where only admins open rooms.
pub(crate) fn require_right_to_open(context: &Context, is_admin: bool) -> Result<(), Text> {
    if !is_admin && context.config.settings.flag(&ADMINS_ONLY) {
        return Err(text!("room-admins-only"));
    }
    Ok(())
}

impl Rooms {
    /// `which` is empty, a room's number, or the name of one of its members; or, to open one, the
    /// game's choices.
    pub(crate) fn run_command(
        &mut self,
        context: &mut Context,
        info: &'static GameInfo,
        verb: Verb,
        sender: Sender,
        permissions: &Permissions,
        which: &str,
    ) -> Result<(), Text> {
        let is_admin = permissions.allow(Permission::Admin);
        if matches!(verb, Verb::Join | Verb::Watch) && context.config.settings.disables(info) {
            return Err(turned_off(info, &DISABLED_GAMES));
        }
        match (verb, sender) {
            (Verb::Open, Sender::Player(player)) => {
                self.open(context, info, player, is_admin, which)
            }
            (Verb::Join, Sender::Player(player)) if which == NEXT_ROOM => {
                let choices = self.last_choices(player, info);
                self.leave_if_idle(context, player)?;
                let recruiting = self
                    .open
                    .iter()
                    .rfind(|room| room.is_of(info) && room.is_recruiting());
                match recruiting {
                    Some(room) => self.admit(context, room.state.number, player),
                    None => self.open(context, info, player, is_admin, &choices),
                }
            }
            (Verb::Join, Sender::Player(player)) => self.join(context, info, player, which),
            (Verb::Watch, Sender::Player(player)) => {
                let number = self.room_meant(info, verb, sender, which)?.state.number;
                self.leave_if_idle(context, player)?;
                self.numbered(number)
                    .ok_or_else(|| text!("room-gone"))?
                    .seat_spectator(context, player, None)
            }
            (Verb::Leave, Sender::Player(player)) if self.is_watching(player) => {
                context.tell(player, &text!("room-you-stopped-watching").notice());
                self.leave_if_idle(context, player)
            }
            (Verb::Leave, Sender::Player(player)) => {
                let room = self.of(player).filter(|room| room.is_of(info));
                let room = room.ok_or_else(|| text!("room-not-playing", game = info.name()))?;
                if which
                    .parse()
                    .is_ok_and(|number: u32| number != room.state.number)
                {
                    return Err(text!("button-stale"));
                }
                room.remove(context, player);
                Ok(())
            }
            (Verb::Start | Verb::Stop, _) => {
                let room = self.room_meant(info, verb, sender, which)?;
                if verb == Verb::Stop
                    && let Sender::Player(player) = sender
                    && room.is_played_by(player)
                {
                    return room.stop_by(context, player);
                }
                if !is_admin && !room.is_recruiting() && !room.is_over {
                    return Err(text!("room-already-started"));
                }
                room.state.require_host(sender, is_admin)?;
                let is_member = room.state.present().any(|player| sender == player.into());
                if verb == Verb::Start {
                    room.start(context)?;
                } else {
                    room.close(context, text!("room-stopped"));
                }
                if !is_member {
                    context.tell(
                        sender,
                        &text!("room-done", number = room.state.number).notice(),
                    );
                }
                Ok(())
            }
            (Verb::Kick, _) => self.kick(context, info, sender, is_admin, which),
            (Verb::Away, _) => unreachable!("only the engine knows whose head has moved"),
            (_, Sender::Console) => Err(text!("command-players-only")),
        }
    }

    pub(super) fn open(
        &mut self,
        context: &mut Context,
        info: &'static GameInfo,
        host: PlayerId,
        is_admin: bool,
        choices: &str,
    ) -> Result<(), Text> {
        let game = self.game_on_offer(context, info)?;
        if let Some(room) = self.of(host)
            && room.is_of(info)
            && room.is_recruiting()
            && room.state.host == host
            && !choices.is_empty()
        {
            return room.amend(context, choices);
        }
        let lobby_rules = game.checked_lobby_rules(choices)?;
        require_right_to_open(context, is_admin)?;
        let member = Member::enrol(context, info, &lobby_rules, host)?;
        self.leave_if_idle(context, host)?;
        self.last_number += 1;
        let mut room = OpenRoom::new(
            context,
            game,
            RoomState::new(
                self.last_number,
                info,
                host,
                vec![member],
                choices,
                lobby_rules,
            ),
        );
        room.start_if_full(context)?;
        let is_recruiting = room.is_recruiting() && !room.state.closed;
        let index = self.open.len();
        self.open.push(room);
        if is_recruiting {
            self.open[index].state.uninvited = context.online();
            self.send_invitations(context, index);
            self.post_invitation(context, index);
            self.open[index].state.tell_host_it_is_open(context);
        }
        Ok(())
    }

    /// # Errors
    /// The owner has turned it off.
    pub(super) fn game_on_offer(
        &self,
        context: &Context,
        info: &GameInfo,
    ) -> Result<Arc<dyn Game>, Text> {
        let game = self
            .game_with_id(info.id)
            .expect("commands come from our games");
        context.offers(game.as_ref())?;
        Ok(game.clone())
    }

    /// Friends who each opened a room can still get together: a host with no guests yet may join
    /// another.
    fn join(
        &mut self,
        context: &mut Context,
        info: &GameInfo,
        player: PlayerId,
        which: &str,
    ) -> Result<(), Text> {
        let is_empty = |room: &&mut OpenRoom| room.is_recruiting() && room.state.members.len() == 1;
        let abandoned = self
            .of(player)
            .filter(is_empty)
            .map(|room| room.state.number);
        let wanted = self
            .room_meant(info, Verb::Join, player.into(), which)
            .map(|room| room.state.number);
        if abandoned.is_none() || abandoned.as_ref() == wanted.as_ref().ok() {
            self.leave_if_idle(context, player)?;
        }
        self.admit(context, wanted?, player)?;
        self.open
            .retain(|room| Some(room.state.number) != abandoned);
        Ok(())
    }

    fn admit(&mut self, context: &mut Context, number: u32, player: PlayerId) -> Result<(), Text> {
        let room = self.numbered(number).ok_or_else(|| text!("room-gone"))?;
        let host = room.state.host;
        room.admit(context, player)?;
        self.invitations.accepted(host, player);
        Ok(())
    }

    /// Gets a player up from a game that they only watch, or that is over.
    ///
    /// # Errors
    /// They are in the middle of one.
    pub(super) fn leave_if_idle(
        &mut self,
        context: &mut Context,
        player: PlayerId,
    ) -> Result<(), Text> {
        self.require_free(player)?;
        self.stop_watching(player);
        if let Some(room) = self.of(player) {
            room.remove(context, player);
        }
        Ok(())
    }

    pub(crate) fn is_free(&self, player: PlayerId) -> bool {
        self.unfinished_room_of(player).is_none()
    }

    fn unfinished_room_of(&self, player: PlayerId) -> Option<&OpenRoom> {
        self.living()
            .find(|room| !room.is_over && room.state.member(player).is_some())
    }

    /// # Errors
    /// The refusal for a player who is in a game that is not over.
    pub(crate) fn require_free(&self, player: PlayerId) -> Result<(), Text> {
        match self.unfinished_room_of(player) {
            Some(room) => Err(text!(
                "room-already-in",
                game = room.state.info.name(),
                leave = room.state.button(Verb::Leave, Color::Gray)
            )),
            None => Ok(()),
        }
    }

    /// The room that a command means: the one it names, or the sender's own, or the only one that
    /// it could apply to.
    fn room_meant(
        &mut self,
        info: &GameInfo,
        verb: Verb,
        sender: Sender,
        which: &str,
    ) -> Result<&mut OpenRoom, Text> {
        let mut rooms: Vec<_> = self
            .open
            .iter_mut()
            .filter(|room| room.is_of(info))
            .collect();
        let is_own = |room: &OpenRoom| room.state.present().any(|player| sender == player.into());
        if !which.is_empty() {
            let number = which.parse::<u32>().ok();
            let is_named = |room: &&mut OpenRoom| {
                number == Some(room.state.number)
                    || room
                        .state
                        .members
                        .iter()
                        .any(|member| member.name.eq_ignore_ascii_case(which))
            };
            let missing = || {
                number.map_or_else(
                    || text!("room-none-with", name = which),
                    |_| text!("room-gone"),
                )
            };
            return rooms.into_iter().find(is_named).ok_or_else(missing);
        } else if verb == Verb::Join {
            rooms.retain(|room| !room.is_over && !is_own(room));
            if rooms.iter().any(|room| room.is_recruiting()) {
                rooms.retain(|room| room.is_recruiting());
            }
        } else if verb == Verb::Watch {
            rooms.retain(|room| !is_own(room));
        } else if rooms.iter().any(|room| is_own(room)) {
            rooms.retain(|room| is_own(room));
        } else if verb == Verb::Start {
            rooms.retain(|room| room.is_recruiting());
        }
        if rooms.len() > 1 {
            let choices = rooms.iter().map(|room| {
                let state = &room.state;
                let button = room.state.button(verb, Color::Green);
                text!(
                    "room-choice",
                    number = state.number,
                    host = state.name(state.host),
                    button = button
                )
            });
            return Err(text!("room-which", rooms = Text::join(choices, ", ")));
        }
        rooms.pop().ok_or_else(|| {
            text!(
                "room-none",
                game = info.name(),
                open = Verb::Open.command(info).usage()
            )
        })
    }
}
