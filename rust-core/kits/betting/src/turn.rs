//! A seat's move in a hand, made in its turn or set in advance.

use std::mem::take;

use madang_engine::{Text, text};
use madang_table::{Log, Rules, Seat};

use super::action::Action;
use super::betting::Said;
use super::event::Event;
use super::game::{BettingGame, Phase, Public};
use super::{Choice, House};

impl<H> Public<H> {
    /// Says why a seat can do nothing any more.
    pub(super) fn check_seated(&self, seat: Seat) -> Result<(), Text> {
        if self.over {
            return Err(text!("table-over"));
        }
        match self.entrants[seat.0].exit {
            Some(exit) if exit.has_left => Err(text!("cards-you-have-left")),
            Some(_) => Err(text!("cards-you-are-out")),
            None => Ok(()),
        }
    }

    /// Says why a seat may not move now.
    pub(super) fn check_turn(&self, seat: Seat) -> Result<(), Text> {
        self.check_seated(seat)?;
        if self.awaited().contains(&seat) {
            return Ok(());
        }
        self.check_in_hand(seat)?;
        match self.phase {
            Phase::Choosing(..) => Err(text!("cards-already-chosen")),
            _ => Err(text!("table-not-your-turn")),
        }
    }

    /// Says why a seat has no part in a round of betting.
    pub(super) fn check_betting(&self, seat: Seat) -> Result<(), Text> {
        self.check_seated(seat)?;
        self.check_in_hand(seat)?;
        if !matches!(self.phase, Phase::Betting(_)) || self.betting[seat].chips == 0 {
            return Err(text!("cards-not-betting"));
        }
        Ok(())
    }

    fn check_in_hand(&self, seat: Seat) -> Result<(), Text> {
        match self.phase {
            Phase::Settled(_) | Phase::Rebuying(_) => Err(text!("cards-hand-over")),
            _ if !self.betting[seat].live => Err(text!("cards-not-in-hand")),
            _ => Ok(()),
        }
    }
}

impl<H: House> BettingGame<H> {
    pub(super) fn take_turn(
        &mut self,
        seat: Seat,
        action: &Action,
        log: &mut Log<Event<H>>,
    ) -> Result<(), Text> {
        self.public.check_turn(seat)?;
        match (&self.public.phase, action) {
            (Phase::Betting(_), _) => {
                self.public.betting.act(seat, action)?;
                if matches!(action, Action::Call | Action::Bet(_)) {
                    self.public.entrants[seat.0].is_untried = false;
                }
            }
            (Phase::Drawing(_), Action::Draw(places)) => {
                for &place in places {
                    self.check_holds(seat, place)?;
                }
                self.deck.exchange(seat, places);
                self.public.drawn[seat.0].push(places.len());
                self.public.betting[seat].said = Some(Said::Drew(places.len()));
            }
            (Phase::Choosing(Choice::Discard, _), Action::Discard(place))
            | (Phase::Choosing(Choice::Show, _), Action::Show(place)) => {
                self.check_holds(seat, *place)?;
                self.chosen[seat.0] = Some(action.clone());
            }
            (Phase::Choosing(Choice::Declare, _), Action::Declare(_)) => {
                self.chosen[seat.0] = Some(action.clone());
            }
            _ => {
                let how = self.view(Some(seat)).how_to_type();
                return Err(text!("cards-not-now", how = how));
            }
        }
        log.public(
            match (&self.public.phase, self.public.betting[seat].word()) {
                (Phase::Choosing(..), _) | (_, None) => Event::Chose,
                (_, Some(word)) => Event::Spoke(seat, word),
            },
        );
        self.move_past(seat, log);
        Ok(())
    }

    /// There is no event, since even a private one has a sound that a microphone could carry.
    pub(super) fn set_advance_fold(&mut self, seat: Seat, is_on: bool) -> Result<(), Text> {
        self.public.check_betting(seat)?;
        match (self.advance_folds[seat.0], is_on) {
            (true, true) => return Err(text!("cards-fold-set-already")),
            (false, false) => return Err(text!("cards-fold-not-set")),
            _ => self.advance_folds[seat.0] = is_on,
        }
        Ok(())
    }

    /// Each is played once. If it stayed on after a check, the speed of that check would tell the
    /// others that any bet wins.
    pub(super) fn play_advance_folds(&mut self, log: &mut Log<Event<H>>) {
        while let Phase::Betting(seat) = self.public.phase
            && take(&mut self.advance_folds[seat.0])
        {
            let action = self.public.betting.check_or_fold(seat);
            self.take_turn(seat, &action, log)
                .expect("the seat to bet can check or fold");
        }
    }

    fn check_holds(&self, seat: Seat, place: usize) -> Result<(), Text> {
        let held = self.deck.hands[seat.0].len();
        if place >= held {
            return Err(text!("cards-no-such-card", place = place + 1, held = held));
        }
        Ok(())
    }
}
