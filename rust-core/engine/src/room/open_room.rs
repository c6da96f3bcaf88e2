//! One room, from recruiting to its end. Every call into its game goes through [`OpenRoom::guarded`].

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::ballots::Decision;
use super::party::{Party, Presence};
use super::{About, ChatFilter, Game, Happening, Play, Room, Stop, Verb};
use crate::ballot::Vote;
use crate::config::{AWAY, RECRUITING};
use crate::engine::LONGEST_LINE;
use crate::stage::Stage;
use crate::{Color, PlayerId, Record, Request, Text, Tick, Timer, text};

pub(super) struct OpenRoom {
    pub(super) party: Party,
    pub(super) game: Arc<dyn Game>,
    pub(super) chat_filter: Option<ChatFilter>,
    /// Those who left in mid-game, and took its secrets with them.
    pub(super) leavers: Vec<PlayerId>,
    phase: Phase,
    deadline: Option<Tick>,
    /// See [`Play::is_over`].
    pub(super) is_over: bool,
    /// See [`Play::stop`].
    pub(super) stop: Stop,
}

enum Phase {
    Recruiting(Option<Timer>),
    Playing(Box<dyn Play>),
}

impl OpenRoom {
    pub(super) fn new(stage: &Stage, game: Arc<dyn Game>, party: Party) -> Self {
        let timer = stage
            .config
            .settings
            .limit(&RECRUITING)
            .map(|length| Timer::start(stage.now, length));
        let phase = Phase::Recruiting(timer);
        let mut room = Self {
            party,
            game,
            chat_filter: None,
            leavers: Vec::new(),
            phase,
            deadline: None,
            is_over: false,
            stop: Stop::AtOnce,
        };
        room.look();
        room
    }

    /// A room that goes on from `record`, if its game can read that.
    pub(super) fn resume(
        stage: &mut Stage,
        game: Arc<dyn Game>,
        party: Party,
        record: &Record,
    ) -> Option<Self> {
        let mut room = Self::new(stage, game, party);
        let resumed = room.guarded(stage, |this, stage| {
            let play = this.game.resume(
                &mut Room {
                    stage,
                    party: &mut this.party,
                },
                record,
            );
            this.phase = Phase::Playing(play.ok_or_else(Text::default)?);
            this.party.announce(
                stage,
                text!("room-you-are-back", game = this.party.terms.name.clone()),
            );
            Ok(())
        });
        (resumed.is_ok() && !room.party.closed).then_some(room)
    }

    pub(super) fn is_of(&self, about: &About) -> bool {
        !self.party.closed && self.party.about.id == about.id
    }

    pub(super) fn is_recruiting(&self) -> bool {
        matches!(self.phase, Phase::Recruiting(_))
    }

    pub(super) fn admit(&mut self, stage: &mut Stage, player: PlayerId) -> Result<(), Text> {
        if !self.is_recruiting() {
            let watch = self
                .game
                .has_audience()
                .then(|| self.party.button(Verb::Watch, Color::Green));
            return Err(Text::join(
                [text!("room-already-started")].into_iter().chain(watch),
                " ",
            ));
        }
        self.party.admit(stage, player)?;
        self.look();
        self.start_if_full(stage)
    }

    /// Takes the host's new choices while the room is recruiting: on top of the old, if the two go together.
    pub(super) fn amend(&mut self, stage: &mut Stage, new: &str) -> Result<(), Text> {
        let both = format!("{} {new}", self.party.choices);
        let choices = if both.len() <= LONGEST_LINE && self.game.terms(both.trim()).is_ok() {
            both.trim()
        } else {
            new
        };
        let terms = self.game.terms(choices)?;
        if self.party.members.len() > *terms.players.end() {
            return Err(text!("room-full", most = *terms.players.end()));
        }
        let news = text!("room-amended", game = terms.name.clone());
        self.party
            .announce_act(stage, self.party.host, "amend", news);
        self.party.choices = choices.to_owned();
        self.party.terms = terms;
        self.look();
        self.start_if_full(stage)
    }

    pub(super) fn start_if_full(&mut self, stage: &mut Stage) -> Result<(), Text> {
        if self.is_recruiting() && self.party.numbers(*self.party.terms.players.end()).is_ok() {
            self.start(stage)
        } else {
            Ok(())
        }
    }

    pub(super) fn start(&mut self, stage: &mut Stage) -> Result<(), Text> {
        if !self.is_recruiting() {
            return Err(text!("room-already-started"));
        }
        self.party.numbers(*self.party.terms.players.start())?;
        self.guarded(stage, |this, stage| {
            this.phase = Phase::Playing(this.game.start(&mut Room {
                stage,
                party: &mut this.party,
            }));
            Ok(())
        })
    }

    /// Passes on something that a player asked for, and may be refused.
    pub(super) fn ask(&mut self, stage: &mut Stage, happening: Happening<'_>) -> Result<(), Text> {
        self.guarded(stage, |this, stage| match &mut this.phase {
            Phase::Recruiting(_) => Err(text!("room-not-started")),
            Phase::Playing(play) => play.step(
                &mut Room {
                    stage,
                    party: &mut this.party,
                },
                happening,
            ),
        })
    }

    /// Passes on news, for which there is nobody to refuse.
    pub(super) fn inform(&mut self, stage: &mut Stage, happening: Happening<'_>) {
        self.ask(stage, happening).ok();
    }

    pub(super) fn tick(&mut self, stage: &mut Stage) {
        while !self.party.closed
            && let Some(player) = self.party.overdue(stage.now)
        {
            self.remove(stage, player);
        }
        match self.party.ballots.tick(stage) {
            Some(Decision::Game(verdict)) => self.inform(stage, Happening::Verdict(verdict)),
            Some(Decision::Stop) => return self.close(stage, text!("room-stopped")),
            Some(Decision::PlayOn) => {
                self.party.announce(stage, text!("room-not-stopped"));
                self.party.update_voters(stage);
            }
            None => {}
        }
        if self.deadline.is_some_and(|deadline| deadline <= stage.now) {
            if !self.is_recruiting() {
                self.inform(stage, Happening::Deadline);
            } else if let Err(too_few) = self
                .party
                .numbers(self.party.terms.quorum)
                .and_then(|()| self.start(stage))
            {
                self.close(stage, text!("room-cancelled", reason = too_few));
            }
        }
    }

    pub(super) fn away(&mut self, stage: &mut Stage, player: PlayerId) {
        let kept = stage.config.settings.limit(&AWAY);
        let news = text!(
            "room-away",
            player = self.party.name(player),
            seconds = kept.unwrap_or_default().as_seconds()
        );
        self.party.announce_act(stage, player, "away", news);
        self.party.set_presence(
            stage,
            player,
            Presence::Away {
                until: kept.map(|kept| stage.now + kept),
            },
        );
        self.inform(stage, Happening::Away(player));
    }

    pub(super) fn back(&mut self, stage: &mut Stage, player: PlayerId) {
        let news = text!("room-back", player = self.party.name(player));
        self.party.announce_act(stage, player, "back", news);
        if !self.is_over {
            stage.tell(
                player,
                &text!("room-you-are-back", game = self.party.terms.name.clone()).notice(),
            );
        }
        self.party.set_presence(stage, player, Presence::Here);
        self.inform(stage, Happening::Back(player));
        self.start_if_full(stage).ok();
    }

    pub(super) fn remove(&mut self, stage: &mut Stage, player: PlayerId) {
        stage.changed = true;
        if !self.party.closed {
            let news = text!("room-left", player = self.party.name(player));
            self.party.announce_act(stage, player, "leave", news);
        }
        if !self.is_recruiting() {
            self.leavers.push(player);
        }
        self.party.remove(stage, player);
        self.inform(stage, Happening::Left(player));
        if self.party.members.is_empty() || (self.party.is_short() && !self.is_recruiting()) {
            self.close(stage, text!("room-deserted"));
        }
    }

    /// Ends the room before its game is over.
    pub(super) fn close(&mut self, stage: &mut Stage, reason: Text) {
        if !self.party.closed {
            self.party.announce(stage, reason);
            self.inform(stage, Happening::Closing);
            self.party.closed = true;
        }
    }

    /// Ends the room, though not its game if that is saved.
    pub(super) fn put_away(&mut self, stage: &mut Stage, is_saving: bool) {
        if self.party.saved_as.take().is_none() {
            return self.close(stage, text!("room-server-stopping"));
        }
        let news = if is_saving {
            text!("room-shelved")
        } else {
            text!("room-not-saved").color(Color::Red)
        };
        self.party.announce(stage, news);
        self.party.closed = true;
        stage.changed = true;
    }

    /// Ends the room after a panic.
    pub(super) fn crash(&mut self, stage: &mut Stage) {
        stage.requests.push(Request::ReportCrash {
            game: self.party.about.id,
            room: self.party.number,
        });
        self.party
            .announce(stage, text!("room-crashed").color(Color::Red));
        self.party.closed = true;
        stage.changed = true;
    }

    /// Asks the game what everyone sees, though nothing has happened in it.
    pub(super) fn look_again(&mut self, stage: &mut Stage) {
        self.guarded(stage, |_, _| Ok(())).ok();
    }

    /// The open ballot, if it asks this player.
    pub(super) fn vote_of(&mut self, player: PlayerId) -> Option<&mut Vote> {
        self.party
            .ballots
            .vote_mut()
            .filter(|vote| vote.ballot.asks(player))
    }

    /// Runs `step` and takes a new look at the game. If either panics, its output is dropped and the room ends.
    fn guarded(
        &mut self,
        stage: &mut Stage,
        step: impl FnOnce(&mut Self, &mut Stage) -> Result<(), Text>,
    ) -> Result<(), Text> {
        if self.party.closed {
            return Ok(());
        }
        stage.changed = true;
        let (effects, requests) = (stage.effects.len(), stage.requests.len());
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let outcome = step(self, stage);
            self.look();
            outcome
        }));
        outcome.unwrap_or_else(|_| {
            stage.effects.truncate(effects);
            stage.requests.truncate(requests);
            self.crash(stage);
            Ok(())
        })
    }

    /// Notes all that the engine needs of the game between steps.
    fn look(&mut self) {
        match &self.phase {
            Phase::Recruiting(timer) => {
                let view = self.party.lobby_view(*timer);
                self.party
                    .members
                    .iter_mut()
                    .for_each(|member| member.view.renew(view.clone()));
                self.deadline = timer.map(|timer| timer.end);
            }
            Phase::Playing(play) => {
                let everyone = self
                    .party
                    .members
                    .iter_mut()
                    .chain(&mut self.party.audience);
                everyone.for_each(|member| member.view.renew(play.view(member.player)));
                self.is_over = play.is_over();
                self.stop = play.stop();
                self.deadline = play.deadline();
                self.chat_filter = play.chat_filter();
            }
        }
    }
}
