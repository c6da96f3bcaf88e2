//! The commands that every game's rooms share: `/<game>`, and its `join`, `start`, `leave`, `stop` and `watch`.

use std::sync::Arc;

use super::open_room::OpenRoom;
use super::party::{Member, Party};
use super::{About, Game, Rooms};
use crate::config::ADMINS_ONLY;
use crate::stage::Stage;
use crate::{Arguments, Color, Command, Permission, Permissions, PlayerId, Sender, Text, text};

/// In place of a room's number: whichever room is recruiting, or else a new one. No player can have this name.
pub(super) const NEXT_ROOM: &str = "room.next";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verb {
    Open,
    Join,
    Start,
    Leave,
    Stop,
    Watch,
}

impl Verb {
    pub(crate) fn all_of(game: &dyn Game) -> impl Iterator<Item = Self> {
        let always = [Self::Open, Self::Join, Self::Start, Self::Leave, Self::Stop];
        always
            .into_iter()
            .chain(game.has_audience().then_some(Self::Watch))
    }

    pub(crate) fn command(self, about: &About) -> Command {
        let command = |id| Command::new(id, about.label);
        let room = Arguments::Player(&[]);
        match self {
            Self::Open => command("room-open"),
            Self::Join => command("room-join").verb("join", "참여").taking(room),
            Self::Start => command("room-start").verb("start", "시작").on_console(),
            Self::Leave => command("room-leave").verb("leave", "나가기"),
            Self::Stop => command("room-stop").verb("stop", "중단").on_console(),
            Self::Watch => command("room-watch").verb("watch", "관전").taking(room),
        }
    }
}

impl Rooms {
    /// `which` is empty, a room's number, or the name of one of its members; or, to open one, the game's choices.
    pub(crate) fn obey(
        &mut self,
        stage: &mut Stage,
        (about, verb): (&'static About, Verb),
        (sender, permissions): (Sender, Permissions),
        which: &str,
    ) -> Result<(), Text> {
        let is_admin = permissions.allow(Permission::Admin);
        match (verb, sender) {
            (Verb::Open, Sender::Player(player)) => {
                self.open(stage, about, player, is_admin, which)
            }
            (Verb::Join, Sender::Player(player)) if which == NEXT_ROOM => {
                self.free(stage, player)?;
                let recruiting = self
                    .open
                    .iter()
                    .rfind(|room| room.is_of(about) && room.is_recruiting());
                match recruiting {
                    Some(room) => self.admit(stage, room.party.number, player),
                    None => self.open(stage, about, player, is_admin, ""),
                }
            }
            (Verb::Join, Sender::Player(player)) => self.join(stage, about, player, which),
            (Verb::Watch, Sender::Player(player)) => {
                let number = self.meant(about, verb, sender, which)?.party.number;
                self.free(stage, player)?;
                self.numbered(number)
                    .ok_or_else(|| text!("room-gone"))?
                    .seat_spectator(stage, player)
            }
            (Verb::Leave, Sender::Player(player)) if self.is_watching(player) => {
                self.free(stage, player)
            }
            (Verb::Leave, Sender::Player(player)) => {
                let room = self.of(player).filter(|room| room.is_of(about));
                let room = room.ok_or_else(|| text!("room-not-playing", game = about.name()))?;
                if which
                    .parse()
                    .is_ok_and(|number: u32| number != room.party.number)
                {
                    return Err(text!("button-stale"));
                }
                room.remove(stage, player);
                Ok(())
            }
            (Verb::Start | Verb::Stop, _) => {
                let room = self.meant(about, verb, sender, which)?;
                if verb == Verb::Stop
                    && let Sender::Player(player) = sender
                    && room.is_played_by(player)
                {
                    return room.stop_by(stage, player);
                }
                if !is_admin && sender != room.party.host.into() {
                    return Err(text!(
                        "room-host-only",
                        host = room.party.name(room.party.host)
                    ));
                }
                let is_member = room.party.present().any(|player| sender == player.into());
                if verb == Verb::Start {
                    room.start(stage)?;
                } else {
                    room.close(stage, text!("room-stopped"));
                }
                if !is_member {
                    stage.tell(
                        sender,
                        &text!("room-done", number = room.party.number).notice(),
                    );
                }
                Ok(())
            }
            (_, Sender::Console) => Err(text!("command-players-only")),
        }
    }

    fn open(
        &mut self,
        stage: &mut Stage,
        about: &'static About,
        host: PlayerId,
        is_admin: bool,
        choices: &str,
    ) -> Result<(), Text> {
        let game = self.game_on_offer(stage, about)?;
        if let Some(room) = self.of(host)
            && room.is_of(about)
            && room.is_recruiting()
            && room.party.host == host
            && !choices.is_empty()
        {
            return room.amend(stage, choices);
        }
        let terms = game.terms(choices)?;
        if !is_admin && stage.config.settings.flag(&ADMINS_ONLY) {
            return Err(text!("room-admins-only"));
        }
        let member = Member::enrol(stage, about, host)?;
        self.free(stage, host)?;
        self.last_number += 1;
        let mut room = OpenRoom::new(
            stage,
            game,
            Party::new(self.last_number, about, host, vec![member], choices, terms),
        );
        room.start_if_full(stage)?;
        let is_recruiting = room.is_recruiting() && !room.party.closed;
        let index = self.open.len();
        self.open.push(room);
        if is_recruiting {
            self.open[index].party.uninvited = stage.online();
            self.send_invitations(stage, index);
            self.open[index].party.tell_host_it_is_open(stage);
        }
        Ok(())
    }

    /// # Errors
    /// The owner has turned it off.
    pub(super) fn game_on_offer(
        &self,
        stage: &Stage,
        about: &About,
    ) -> Result<Arc<dyn Game>, Text> {
        let game = self
            .games
            .iter()
            .find(|game| game.about().id == about.id)
            .expect("commands come from our games");
        match game
            .switch()
            .filter(|switch| !stage.config.settings.flag(switch))
        {
            Some(switch) => Err(text!(
                "room-turned-off",
                game = about.name(),
                key = switch.key
            )),
            None => Ok(game.clone()),
        }
    }

    /// Friends who each opened a room can still get together: a host with no guests yet may join another.
    fn join(
        &mut self,
        stage: &mut Stage,
        about: &About,
        player: PlayerId,
        which: &str,
    ) -> Result<(), Text> {
        let is_empty = |room: &&mut OpenRoom| room.is_recruiting() && room.party.members.len() == 1;
        let abandoned = self
            .of(player)
            .filter(is_empty)
            .map(|room| room.party.number);
        let wanted = self
            .meant(about, Verb::Join, player.into(), which)
            .map(|room| room.party.number);
        if abandoned.is_none() || abandoned.as_ref() == wanted.as_ref().ok() {
            self.free(stage, player)?;
        }
        self.admit(stage, wanted?, player)?;
        self.open
            .retain(|room| Some(room.party.number) != abandoned);
        Ok(())
    }

    fn admit(&mut self, stage: &mut Stage, number: u32, player: PlayerId) -> Result<(), Text> {
        let room = self.numbered(number).ok_or_else(|| text!("room-gone"))?;
        let host = room.party.host;
        room.admit(stage, player)?;
        self.invitations.accepted(host, player);
        Ok(())
    }

    /// Gets a player up from a game that they only watch, or that is over.
    ///
    /// # Errors
    /// They are in the middle of one.
    pub(super) fn free(&mut self, stage: &mut Stage, player: PlayerId) -> Result<(), Text> {
        self.stop_watching(player);
        match self.of(player) {
            Some(room) if room.is_over => room.remove(stage, player),
            Some(room) => {
                let leave = room.party.button(Verb::Leave, Color::Gray);
                return Err(text!(
                    "room-already-in",
                    game = room.party.about.name(),
                    leave = leave
                ));
            }
            None => {}
        }
        Ok(())
    }

    /// The room that a command means: the one it names, or the sender's own, or the only one that it could apply to.
    fn meant(
        &mut self,
        about: &About,
        verb: Verb,
        sender: Sender,
        which: &str,
    ) -> Result<&mut OpenRoom, Text> {
        let mut rooms: Vec<_> = self
            .open
            .iter_mut()
            .filter(|room| room.is_of(about))
            .collect();
        let is_own = |room: &OpenRoom| room.party.present().any(|player| sender == player.into());
        if !which.is_empty() {
            let number = which.parse::<u32>().ok();
            let is_named = |room: &&mut OpenRoom| {
                number == Some(room.party.number)
                    || room
                        .party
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
            rooms.retain(|room| room.is_recruiting() && !is_own(room));
        } else if verb == Verb::Watch {
            rooms.retain(|room| !is_own(room));
        } else if rooms.iter().any(|room| is_own(room)) {
            rooms.retain(|room| is_own(room));
        } else if verb == Verb::Start {
            rooms.retain(|room| room.is_recruiting());
        }
        if rooms.len() > 1 {
            let choices = rooms.iter().map(|room| {
                let (party, button) = (&room.party, room.party.button(verb, Color::Green));
                text!(
                    "room-choice",
                    number = party.number,
                    host = party.name(party.host),
                    button = button
                )
            });
            return Err(text!("room-which", rooms = Text::join(choices, ", ")));
        }
        rooms.pop().ok_or_else(|| {
            text!(
                "room-none",
                game = about.name(),
                open = Verb::Open.command(about).usage()
            )
        })
    }
}
