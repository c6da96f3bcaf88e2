//! Who plays the next hand: latecomers, leavers, sitting out and rebuys.

use madang_engine::{Text, text};
use madang_table::{Elapsed, Log, Rules, Seat, Waiting};

use super::House;
use super::betting::Stake;
use super::entrant::{Entrant, Exit};
use super::event::Event;
use super::game::{BettingGame, Phase, Public};

impl<H> Public<H> {
    /// The seats that are not out of the game.
    pub(super) fn remaining(&self) -> Vec<Seat> {
        self.seats()
            .filter(|seat| self.entrants[seat.0].exit.is_none())
            .collect()
    }

    /// Those of them that have chips, in front of them or at stake.
    pub(super) fn funded(&self) -> Vec<Seat> {
        let mut seats = self.remaining();
        seats.retain(|&seat| !self.is_broke(seat));
        seats
    }

    /// Those of them that want cards.
    pub(super) fn willing(&self) -> Vec<Seat> {
        let mut seats = self.funded();
        seats.retain(|seat| !self.entrants[seat.0].is_sitting_out);
        seats
    }

    pub(super) fn is_broke(&self, seat: Seat) -> bool {
        let stake = &self.betting[seat];
        let mut carried = self.betting.carried.iter();
        stake.chips == 0 && stake.staked == 0 && !carried.any(|pot| pot.seats.contains(&seat))
    }

    pub(super) fn has_next_hand(&self) -> bool {
        !self.over && self.hand < self.hands
    }

    /// Says why a seat has no say in the next hand.
    pub(super) fn check_stays(&self, seat: Seat) -> Result<(), Text> {
        self.check_seated(seat)?;
        if !self.has_next_hand() {
            return Err(text!("cards-last-hand"));
        }
        Ok(())
    }

    pub(super) fn check_sit_out(&self, seat: Seat) -> Result<(), Text> {
        self.check_stays(seat)?;
        if self.is_broke(seat) {
            Err(text!("cards-no-chips"))
        } else if self.entrants[seat.0].is_sitting_out {
            Err(text!("cards-sitting-out-already"))
        } else if self.willing().len() <= 2 {
            Err(text!("cards-too-few-to-sit-out"))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_sit_in(&self, seat: Seat) -> Result<(), Text> {
        self.check_stays(seat)?;
        if !self.entrants[seat.0].is_sitting_out {
            return Err(text!("cards-not-sitting-out"));
        }
        Ok(())
    }

    pub(super) fn check_rebuy(&self, seat: Seat) -> Result<(), Text> {
        self.check_stays(seat)?;
        if self.entrants[seat.0].rebuys == 0 {
            Err(text!("cards-no-rebuys"))
        } else if !self.is_broke(seat) {
            Err(text!("cards-rebuy-early"))
        } else {
            Ok(())
        }
    }

    /// Whether the game is won as it stands, so that `leaver` must not undo the result: the last
    /// hand is settled, or the leaver has every chip.
    fn is_decided(&self, leaver: Seat) -> bool {
        matches!(self.phase, Phase::Settled(_) | Phase::Rebuying(_))
            && self.betting.carried.is_empty()
            && (self.hand == self.hands || self.funded() == [leaver])
    }

    /// Puts out the seats that have no chips and can get none.
    fn eliminate(&mut self, log: &mut Log<Event<H>>)
    where
        H: House,
    {
        let mut beaten = self.remaining();
        beaten.retain(|&seat| self.is_broke(seat) && self.entrants[seat.0].rebuys == 0);
        // The last seats at the table have won, even if those who left took every chip with them.
        if beaten == self.remaining() {
            return;
        }
        for seat in beaten {
            self.entrants[seat.0].exit = Some(Exit {
                hand: self.hand,
                has_left: false,
            });
            log.public(Event::Eliminated(seat));
        }
    }
}

impl<H: House> BettingGame<H> {
    /// A new last seat, with the starting chips and no cards.
    pub(super) fn add_seat(&mut self) {
        let public = &mut self.public;
        public.entrants.push(Entrant {
            bought: public.buy_in,
            rebuys: public.rebuys,
            is_untried: public.hand > 0,
            ..Entrant::default()
        });
        public.betting.stakes.push(Stake {
            chips: public.buy_in,
            ..Stake::default()
        });
        public.drawn.push(Vec::new());
        if let Phase::Settled(won) = &mut public.phase {
            won.push(0);
        }
        self.deck.hands.push(Vec::new());
        self.chosen.push(None);
        self.advance_folds.push(false);
    }

    pub(super) fn sit_out(&mut self, seat: Seat, log: &mut Log<Event<H>>) -> Result<(), Text> {
        self.public.check_sit_out(seat)?;
        self.public.entrants[seat.0].is_sitting_out = true;
        log.public(Event::SatOut(seat));
        Ok(())
    }

    pub(super) fn sit_in(&mut self, seat: Seat, log: &mut Log<Event<H>>) -> Result<(), Text> {
        self.public.check_sit_in(seat)?;
        self.public.entrants[seat.0].is_sitting_out = false;
        log.public(Event::SatIn(seat));
        Ok(())
    }

    pub(super) fn rebuy(&mut self, seat: Seat, log: &mut Log<Event<H>>) -> Result<(), Text> {
        let public = &mut self.public;
        public.check_rebuy(seat)?;
        let entrant = &mut public.entrants[seat.0];
        entrant.rebuys -= 1;
        entrant.bought += public.buy_in;
        entrant.is_sitting_out = false;
        public.betting[seat].chips = public.buy_in;
        log.public(Event::Rebought(seat, public.buy_in));
        self.stop_asking(seat, log);
        Ok(())
    }

    pub(super) fn decline(&mut self, seat: Seat, log: &mut Log<Event<H>>) -> Result<(), Text> {
        self.public.check_seated(seat)?;
        if !matches!(&self.public.phase, Phase::Rebuying(asked) if asked.contains(&seat)) {
            return Err(text!("cards-not-asked"));
        }
        log.public(Event::Declined(seat));
        self.stop_asking(seat, log);
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat, log: &mut Log<Event<H>>) {
        let public = &mut self.public;
        if public.over || public.entrants[seat.0].has_left() {
            return;
        }
        if public.is_decided(seat) {
            public.eliminate(log);
            public.over = true;
            return;
        }
        let exit = &mut public.entrants[seat.0].exit;
        *exit = Some(Exit {
            hand: exit.map_or(public.hand, |exit| exit.hand),
            has_left: true,
        });
        log.public(Event::Left(seat, public.betting[seat].bet));
        if public.betting[seat].live && !matches!(public.phase, Phase::Settled(_)) {
            public.betting.fold(seat);
            self.move_past(seat, log);
        }
        self.public.betting.give_up_carried(seat);
        self.stop_asking(seat, log);
        self.play_advance_folds(log);
        while self.public.remaining().len() < 2 && matches!(self.waiting(), Waiting::Pause(_)) {
            self.advance(Elapsed::Pause, log);
        }
    }

    /// After a hand whose pots are all paid. Nobody is waited for unless there is no game without
    /// them.
    pub(super) fn seat_next_hand(&mut self, log: &mut Log<Event<H>>) {
        self.public.eliminate(log);
        let mut asked = self.public.remaining();
        asked.retain(|&seat| self.public.check_rebuy(seat).is_ok());
        self.deal_or_ask(asked, log);
    }

    /// While rebuys are waited for, goes on after `seat` has answered, come or gone.
    pub(super) fn stop_asking(&mut self, seat: Seat, log: &mut Log<Event<H>>) {
        if let Phase::Rebuying(asked) = &self.public.phase {
            let others = asked.iter().copied().filter(|&other| other != seat);
            self.deal_or_ask(others.collect(), log);
        }
    }

    fn deal_or_ask(&mut self, asked: Vec<Seat>, log: &mut Log<Event<H>>) {
        let public = &mut self.public;
        let funded = public.funded().len();
        if !public.has_next_hand() || funded + asked.len() < 2 {
            public.over = true;
        } else if funded < 2 {
            public.betting.seat(&[]);
            public.shown = false;
            public.phase = Phase::Rebuying(asked);
        } else {
            public.button = public.next_button();
            self.begin_hand(log);
        }
    }
}
