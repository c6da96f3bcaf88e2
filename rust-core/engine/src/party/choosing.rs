//! `/party next`: games that fit the party are offered one by one, until most nod.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::seq::SliceRandom;

use super::state::{Interlude, Party};
use crate::ballot::OpenBallot;
use crate::context::Context;
use crate::room::{Rooms, require_right_to_open};
use crate::{Ballot, BallotRule, Color, Game, PlayerId, Text, Ticks, Title, text};

const OFFER: Ticks = Ticks::seconds(20);

pub(super) struct Choosing {
    pub(super) vote: OpenBallot,
    pub(super) title: Title,
    offered: Arc<dyn Game>,
    rest: VecDeque<Arc<dyn Game>>,
}

enum Decision {
    Play,
    Skip,
    NobodyAnswered,
}

impl Choosing {
    /// Offers the first of `games`, if there is one.
    fn offer(
        context: &mut Context,
        mut games: VecDeque<Arc<dyn Game>>,
        voters: &[PlayerId],
    ) -> Option<Self> {
        let game = games.pop_front()?;
        let name = game.info().name();
        let ballot = Ballot {
            rule: BallotRule::Majority,
            length: Some(OFFER),
            ..Ballot::new(text!("party-offer", game = name.clone()))
        };
        let length = game
            .guide()
            .map(|guide| text!("party-offer-length", minutes = guide.minutes));
        let subtitle = length.into_iter().chain([text!("party-offer-how")]);
        Some(Self {
            vote: OpenBallot::open(context, &ballot, voters),
            title: Title {
                title: name.color(Color::Gold),
                subtitle: Text::join(subtitle, " · "),
            },
            offered: game,
            rest: games,
        })
    }

    pub(super) fn asks(&self, player: PlayerId) -> bool {
        self.vote.ballot_box.asks(player)
    }

    /// Nothing is at stake, so it is decided as soon as the rest cannot change it, and when its time
    /// is up by those who answered.
    fn decide(&mut self, context: &mut Context) -> Option<Decision> {
        let is_time_up = self.vote.tick(context).is_some();
        let counts = self.vote.ballot_box.counts();
        let undecided = if is_time_up { 0 } else { counts.unanswered };
        if counts.yes + counts.no + undecided == 0 {
            Some(Decision::NobodyAnswered)
        } else if counts.yes > counts.no + undecided {
            Some(Decision::Play)
        } else if counts.no >= counts.yes + undecided {
            Some(Decision::Skip)
        } else {
            None
        }
    }
}

impl Party {
    pub(super) fn begin_choosing(
        &mut self,
        context: &mut Context,
        rooms: &mut Rooms,
        is_admin: bool,
    ) -> Result<(), Text> {
        require_right_to_open(context, is_admin)?;
        self.require_no_game(rooms)?;
        if matches!(self.interlude, Some(Interlude::Choosing(_))) {
            return Err(text!("party-already-choosing"));
        }
        let voters = self.voters(context, rooms);
        if voters.len() < 2 {
            return Err(text!("party-too-few-free"));
        }
        let mut games = rooms.games_that_fit(context, &voters);
        games.shuffle(&mut context.rng);
        games.sort_by_key(|game| self.games.iter().rposition(|it| it.id == game.info().id));
        let choosing = Choosing::offer(context, games.into(), &voters)
            .ok_or_else(|| text!("party-nothing-fits", count = voters.len()))?;
        // A finished game's screen would be in the way, and its nod is for a rematch.
        rooms.get_up(context, &voters);
        self.interlude = Some(Interlude::Choosing(Box::new(choosing)));
        Ok(())
    }

    /// Says whether it was choosing.
    pub(super) fn stop_choosing(&mut self, context: &mut Context) -> bool {
        let is_choosing = |it: &mut Interlude| matches!(it, Interlude::Choosing(_));
        let was_choosing = self.interlude.take_if(is_choosing).is_some();
        if was_choosing {
            self.give_up_choosing(context, text!("party-not-chosen"));
        }
        was_choosing
    }

    pub(super) fn tick_choosing(&mut self, context: &mut Context, rooms: &mut Rooms) {
        let voters = self.voters(context, rooms);
        let Some(Interlude::Choosing(choosing)) = &mut self.interlude else {
            return;
        };
        choosing.vote.set_voters(context, &voters);
        let Some(decision) = choosing.decide(context) else {
            return;
        };
        let info = choosing.offered.info();
        let rest = std::mem::take(&mut choosing.rest);
        self.interlude = None;
        context.changed = true;
        let outcome = match decision {
            Decision::Play => self.play(context, rooms, info, ""),
            Decision::Skip => Choosing::offer(context, rest, &voters)
                .map(|next| self.interlude = Some(Interlude::Choosing(Box::new(next))))
                .ok_or_else(|| text!("party-no-more-offers")),
            Decision::NobodyAnswered => Err(text!("party-not-chosen")),
        };
        if let Err(why) = outcome {
            self.give_up_choosing(context, why);
        }
    }

    fn give_up_choosing(&self, context: &mut Context, why: Text) {
        self.announce(context, why);
        self.show_what_to_do(context, self.host(context).player);
    }

    /// Those who would be seated.
    fn voters(&self, context: &Context, rooms: &Rooms) -> Vec<PlayerId> {
        let mut voters = self.active(context);
        voters.retain(|&voter| rooms.is_free(voter));
        voters
    }
}
