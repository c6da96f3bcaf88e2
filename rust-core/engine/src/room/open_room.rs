//! One room, from recruiting to its end. Every call into its game goes through
//! [`OpenRoom::guarded`].

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::ballots::Decision;
use super::state::{Presence, RoomState};
use super::{Game, GameInfo, Play, Room, RoomEvent, Stop};
use crate::ballot::OpenBallot;
use crate::config::{AWAY, RECRUITING};
use crate::context::Context;
use crate::engine::LONGEST_LINE;
use crate::{ChatRules, Color, PlayerId, Record, Request, Text, Tick, Timer, text};

pub(super) struct OpenRoom {
    pub(super) state: RoomState,
    pub(super) game: Arc<dyn Game>,
    pub(super) chat_rules: Option<Arc<dyn ChatRules>>,
    /// Those who left in mid-game, and took its secrets with them.
    pub(super) leavers: Vec<PlayerId>,
    phase: Phase,
    deadline: Option<Tick>,
    /// See [`Play::is_over`].
    pub(super) is_over: bool,
    /// See [`Play::stop`].
    pub(super) stop: Stop,
    /// See [`Play::takes_latecomers`].
    pub(super) takes_latecomers: bool,
    plays_short_handed: bool,
}

enum Phase {
    Recruiting(Option<Timer>),
    Playing(Box<dyn Play>),
}

impl OpenRoom {
    pub(super) fn new(context: &Context, game: Arc<dyn Game>, state: RoomState) -> Self {
        let timer = context
            .config
            .settings
            .limit(&RECRUITING)
            .map(|length| Timer::start(context.now, length));
        let phase = Phase::Recruiting(timer);
        let mut room = Self {
            state,
            game,
            chat_rules: None,
            leavers: Vec::new(),
            phase,
            deadline: None,
            is_over: false,
            stop: Stop::AtOnce,
            takes_latecomers: false,
            plays_short_handed: false,
        };
        room.refresh_views();
        room
    }

    /// A room that goes on from `record`, if its game can read that.
    pub(super) fn resume(
        context: &mut Context,
        game: Arc<dyn Game>,
        state: RoomState,
        record: &Record,
    ) -> Option<Self> {
        let mut room = Self::new(context, game, state);
        let resumed = room.guarded(context, |this, context| {
            let play = this.game.resume(
                &mut Room {
                    context,
                    state: &mut this.state,
                },
                record,
            );
            this.phase = Phase::Playing(play.ok_or_else(Text::default)?);
            this.state.announce(
                context,
                text!(
                    "room-you-are-back",
                    game = this.state.lobby_rules.name.clone()
                ),
            );
            Ok(())
        });
        (resumed.is_ok() && !room.state.closed).then_some(room)
    }

    pub(super) fn is_of(&self, info: &GameInfo) -> bool {
        !self.state.closed && self.state.info.id == info.id
    }

    pub(super) fn is_recruiting(&self) -> bool {
        matches!(self.phase, Phase::Recruiting(_))
    }

    pub(super) fn admit(&mut self, context: &mut Context, player: PlayerId) -> Result<(), Text> {
        self.state.require_welcome(player)?;
        if !self.is_recruiting() {
            return self.admit_latecomer(context, player);
        }
        self.state.admit(context, player)?;
        self.refresh_views();
        self.start_if_full(context)
    }

    /// Takes the host's new choices while the room is recruiting: on top of the old, if the two go
    /// together.
    pub(super) fn amend(&mut self, context: &mut Context, new: &str) -> Result<(), Text> {
        let both = format!("{} {new}", self.state.choices);
        let choices =
            if both.len() <= LONGEST_LINE && self.game.checked_lobby_rules(both.trim()).is_ok() {
                both.trim()
            } else {
                new
            };
        let lobby_rules = self.game.checked_lobby_rules(choices)?;
        if self.state.members.len() > *lobby_rules.players.end() {
            return Err(text!("room-full", most = *lobby_rules.players.end()));
        }
        let news = text!("room-amended", game = lobby_rules.name.clone());
        self.state
            .announce_act(context, self.state.host, "amend", news);
        self.state.choices = choices.to_owned();
        self.state.lobby_rules = lobby_rules;
        self.refresh_views();
        self.start_if_full(context)
    }

    pub(super) fn start_if_full(&mut self, context: &mut Context) -> Result<(), Text> {
        if self.is_recruiting()
            && self
                .state
                .require_present(*self.state.lobby_rules.players.end())
                .is_ok()
        {
            self.start(context)
        } else {
            Ok(())
        }
    }

    pub(super) fn start(&mut self, context: &mut Context) -> Result<(), Text> {
        if !self.is_recruiting() {
            return Err(text!("room-already-started"));
        }
        self.state
            .require_present(*self.state.lobby_rules.players.start())?;
        self.guarded(context, |this, context| {
            this.phase = Phase::Playing(this.game.start(&mut Room {
                context,
                state: &mut this.state,
            }));
            Ok(())
        })
    }

    /// Passes on something that a player asked for, and may be refused.
    pub(super) fn ask(&mut self, context: &mut Context, event: RoomEvent<'_>) -> Result<(), Text> {
        self.guarded(context, |this, context| match &mut this.phase {
            Phase::Recruiting(_) => Err(text!("room-not-started")),
            Phase::Playing(play) => play.step(
                &mut Room {
                    context,
                    state: &mut this.state,
                },
                event,
            ),
        })
    }

    /// Passes on news, for which there is nobody to refuse.
    pub(super) fn inform(&mut self, context: &mut Context, event: RoomEvent<'_>) {
        self.ask(context, event).ok();
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        while !self.state.closed
            && let Some(player) = self.state.overdue(context.now)
        {
            if !context.players.contains_key(&player) {
                let news = text!("room-too-late", game = self.state.info.name());
                context.post(player, news.notice());
            }
            self.remove(context, player);
        }
        match self.state.ballots.tick(context) {
            Some(Decision::Game(verdict, tally)) => {
                self.inform(
                    context,
                    RoomEvent::Verdict {
                        verdict,
                        tally: &tally,
                    },
                );
            }
            Some(Decision::Stop) => return self.close(context, text!("room-stopped")),
            Some(Decision::PlayOn) => {
                self.state.announce(context, text!("room-not-stopped"));
                self.state.update_voters(context);
            }
            None => {}
        }
        if self
            .deadline
            .is_some_and(|deadline| deadline <= context.now)
        {
            if !self.is_recruiting() {
                self.inform(context, RoomEvent::Deadline);
            } else if let Err(too_few) = self
                .state
                .require_present(self.state.lobby_rules.quorum)
                .and_then(|()| self.start(context))
            {
                self.close(context, text!("room-cancelled", reason = too_few));
            }
        }
    }

    pub(super) fn away(&mut self, context: &mut Context, player: PlayerId) {
        let kept = context.config.settings.limit(&AWAY);
        let news = text!(
            "room-away",
            player = self.state.name(player),
            seconds = kept.unwrap_or_default().as_seconds()
        );
        self.state.announce_about(context, player, "away", news);
        self.state.set_presence(
            context,
            player,
            Presence::Away {
                until: kept.map(|kept| context.now + kept),
            },
        );
        self.inform(context, RoomEvent::Away(player));
    }

    pub(super) fn back(&mut self, context: &mut Context, player: PlayerId) {
        let news = text!("room-back", player = self.state.name(player));
        self.state.announce_about(context, player, "back", news);
        if !self.is_over {
            context.tell(
                player,
                &text!(
                    "room-you-are-back",
                    game = self.state.lobby_rules.name.clone()
                )
                .notice(),
            );
        }
        self.state.set_presence(context, player, Presence::Here);
        self.inform(context, RoomEvent::Back(player));
        self.start_if_full(context).ok();
    }

    pub(super) fn remove(&mut self, context: &mut Context, player: PlayerId) {
        if !self.state.closed {
            let news = text!("room-left", player = self.state.name(player));
            self.state.announce_about(context, player, "leave", news);
            context.tell(player, &text!("room-you-left").notice());
        }
        self.show_out(context, player);
    }

    /// Removes a member without a word.
    pub(super) fn show_out(&mut self, context: &mut Context, player: PlayerId) {
        context.changed = true;
        if !self.is_recruiting() {
            self.leavers.push(player);
        }
        self.state.remove(context, player);
        self.inform(context, RoomEvent::Left(player));
        let can_be_short = self.is_recruiting() || self.plays_short_handed;
        if self.state.members.is_empty() || (self.state.is_short() && !can_be_short) {
            self.close(context, text!("room-deserted"));
        }
    }

    /// Ends the room before its game is over.
    pub(super) fn close(&mut self, context: &mut Context, reason: Text) {
        if !self.state.closed {
            self.state.announce(context, reason);
            self.inform(context, RoomEvent::Closing);
            self.state.closed = true;
        }
    }

    /// Ends the room, though not its game if that is saved.
    pub(super) fn suspend(&mut self, context: &mut Context, is_saving: bool) {
        if self.state.saved_as.take().is_none() {
            return self.close(context, text!("room-server-stopping"));
        }
        let news = if is_saving {
            text!("room-shelved")
        } else {
            text!("room-not-saved").color(Color::Red)
        };
        self.state.announce(context, news);
        self.state.members.clear();
        self.state.closed = true;
        context.changed = true;
    }

    /// Ends the room after a panic.
    pub(super) fn crash(&mut self, context: &mut Context) {
        context.requests.push(Request::ReportCrash {
            game: self.state.info.id,
            room: self.state.number,
        });
        self.state
            .announce(context, text!("room-crashed").color(Color::Red));
        self.state.closed = true;
        context.changed = true;
    }

    /// Asks the game what everyone sees, though nothing has happened in it.
    pub(super) fn ask_for_views(&mut self, context: &mut Context) {
        self.guarded(context, |_, _| Ok(())).ok();
    }

    /// The open ballot, if it asks this player.
    pub(super) fn ballot_of(&mut self, player: PlayerId) -> Option<&mut OpenBallot> {
        self.state
            .ballots
            .current_mut()
            .filter(|vote| vote.ballot_box.asks(player))
    }

    /// Runs `step` and refreshes the views. If either panics, its output is dropped and the room
    /// ends.
    fn guarded(
        &mut self,
        context: &mut Context,
        step: impl FnOnce(&mut Self, &mut Context) -> Result<(), Text>,
    ) -> Result<(), Text> {
        if self.state.closed {
            return Ok(());
        }
        context.changed = true;
        let effects = context.effects.len();
        let requests = context.requests.len();
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let outcome = step(self, context);
            self.refresh_views();
            outcome
        }));
        outcome.unwrap_or_else(|_| {
            context.effects.truncate(effects);
            context.requests.truncate(requests);
            self.crash(context);
            Ok(())
        })
    }

    /// Notes all that the engine needs of the game between steps.
    fn refresh_views(&mut self) {
        match &self.phase {
            Phase::Recruiting(timer) => {
                let view = self.state.lobby_view(*timer);
                for member in &mut self.state.members {
                    member.view.renew(view.clone());
                }
                self.deadline = timer.map(|timer| timer.end);
            }
            Phase::Playing(play) => {
                let everyone = self
                    .state
                    .members
                    .iter_mut()
                    .chain(&mut self.state.audience);
                for member in everyone {
                    member.view.renew(play.view(member.player));
                }
                self.is_over = play.is_over();
                self.stop = play.stop();
                self.plays_short_handed = play.plays_short_handed();
                self.takes_latecomers = play.takes_latecomers();
                self.deadline = play.deadline();
                self.chat_rules = play.chat_rules();
            }
        }
    }
}
