//! The course of one hand: the forced bets, the game's steps, the showdown, and any re-deal.

use madang_table::{Log, Seat};

use super::action::Action;
use super::event::{Event, Shown};
use super::game::{BettingGame, Phase, Public};
use super::{Contender, Forced, House, Opener, Step, best_seats};

impl<H: House> BettingGame<H> {
    pub(super) fn begin_hand(&mut self, log: &mut Log<Event<H>>) {
        let public = &mut self.public;
        public.hand += 1;
        log.public(Event::Begun(public.hand));
        public.betting.winner = None;
        let funded = public.funded();
        public.betting.seat(&funded);
        if public.house.forced() == Forced::Blinds {
            // Heads-up, the button is the small blind.
            let (small, big) = match public.order()[..] {
                [other, button] => (button, other),
                ref seats => (seats[0], seats[1]),
            };
            public.betting.post_blinds(small, big);
            public.big_blind = Some(big);
        } else {
            public.betting.post_antes();
        }
        // Those who sit out have paid too, or else whoever is ahead could sit out to stay there.
        let is_short = public.willing().len() < 2;
        for seat in funded {
            let entrant = &mut public.entrants[seat.0];
            entrant.last_hand = public.hand;
            if entrant.is_sitting_out && is_short {
                entrant.is_sitting_out = false;
                log.public(Event::Recalled(seat));
            }
            public.betting[seat].live = !entrant.is_sitting_out;
        }
        self.deal(log);
    }

    /// Goes on after `seat` has moved or left.
    pub(super) fn move_past(&mut self, seat: Seat, log: &mut Log<Event<H>>) {
        let betting = &self.public.betting;
        let contested = betting.live_from(seat).len() > 1;
        match &mut self.public.phase {
            Phase::Betting(turn) => match betting.next_from(*turn) {
                Some(next) if contested => return *turn = next,
                _ => self.close_round(Some(seat), log),
            },
            Phase::Drawing(waiting) | Phase::Choosing(_, waiting) => {
                waiting.retain(|&other| other != seat);
                if contested && !waiting.is_empty() {
                    return;
                }
                self.carry_out_choices();
            }
            Phase::AllIn if !contested => {}
            Phase::AllIn | Phase::Settled(_) | Phase::Rebuying(_) => return,
        }
        self.take_steps(log);
    }

    /// Takes steps until one has to wait, or the hand is over.
    pub(super) fn take_steps(&mut self, log: &mut Log<Event<H>>) {
        let steps = self.public.house.steps();
        let seats = self.public.order();
        while seats.len() > 1
            && let Some(&step) = steps.get(self.public.step)
        {
            self.public.step += 1;
            match step {
                Step::Down(count) => {
                    for _ in 0..count {
                        self.deck.deal(&seats, false);
                    }
                    log.public(Event::Dealt(count));
                }
                Step::Up => {
                    self.deck.deal(&seats, true);
                    log.public(Event::Dealt(1));
                }
                Step::Board(count) => {
                    let cards = (0..count).map(|_| self.deck.deal_board());
                    log.public(Event::Turned(cards.collect()));
                }
                Step::Draw => return self.public.phase = Phase::Drawing(seats),
                Step::Choose(choice) => return self.public.phase = Phase::Choosing(choice, seats),
                Step::Bet => {
                    if let Some(seat) = self.public.betting.next_from(self.opener(&seats)) {
                        return self.public.phase = Phase::Betting(seat);
                    }
                    self.close_round(None, log);
                    let rest = &steps[self.public.step..];
                    if rest.first().is_some_and(|next| next.deals()) {
                        self.public.shown =
                            rest.iter().all(|&step| step.deals() || step == Step::Bet);
                        return self.public.phase = Phase::AllIn;
                    }
                }
            }
        }
        self.settle(&seats, log);
    }

    /// What follows a settled hand: a re-deal, the next hand, or the end.
    pub(super) fn follow_hand(&mut self, log: &mut Log<Event<H>>) {
        let public = &mut self.public;
        if !public.betting.carried.is_empty() {
            let contested = public
                .betting
                .carried
                .iter()
                .filter(|pot| pot.seats.len() > 1);
            let seats: Vec<_> = contested.flat_map(|pot| pot.seats.clone()).collect();
            public.betting.seat(&seats);
            return self.deal(log);
        }
        self.seat_next_hand(log);
    }

    fn close_round(&mut self, last: Option<Seat>, log: &mut Log<Event<H>>) {
        self.advance_folds.fill(false);
        if let Some((seat, chips)) = self.public.betting.close_round(last) {
            log.public(Event::Returned(seat, chips));
        }
    }

    fn deal(&mut self, log: &mut Log<Event<H>>) {
        self.deck.shuffle();
        self.chosen.fill(None);
        self.public.drawn.fill(Vec::new());
        self.public.step = 0;
        self.public.shown = false;
        self.take_steps(log);
    }

    fn opener(&self, seats: &[Seat]) -> Seat {
        let Public {
            house,
            betting,
            big_blind,
            ..
        } = &self.public;
        match big_blind {
            Some(big) if betting.level > 0 => Seat(big.0 + 1),
            _ if house.opener() == Opener::BestShowing => best_seats(
                seats
                    .iter()
                    .map(|&seat| (seat, Some(house.showing(&self.deck.open_cards(seat))))),
            )[0],
            _ => seats[0],
        }
    }

    /// Declarations stay where they are, for the showdown.
    fn carry_out_choices(&mut self) {
        for seat in self.public.seats() {
            match self.chosen[seat.0].take_if(|action| !matches!(action, Action::Declare(_))) {
                Some(Action::Discard(place)) => self.deck.discard(seat, place),
                Some(Action::Show(place)) => self.deck.hands[seat.0][place].open = true,
                _ => {}
            }
        }
    }

    fn settle(&mut self, order: &[Seat], log: &mut Log<Event<H>>) {
        let Self {
            public,
            deck,
            chosen,
            ..
        } = self;
        let contender = |&seat: &Seat| {
            let claim = if let Some(Action::Declare(claim)) = chosen[seat.0] {
                Some(claim)
            } else {
                None
            };
            Contender {
                seat,
                cards: deck.cards(seat),
                claim,
            }
        };
        let won = public.betting.share_out(|seats| {
            let contenders: Vec<_> = order
                .iter()
                .filter(|seat| seats.contains(seat))
                .map(contender)
                .collect();
            public.house.judge(&contenders, &deck.board)
        });
        public.shown |= order.len() > 1;
        for seat in public.seats().filter(|seat| won[seat.0] > 0) {
            let is_shown = order.len() > 1 && public.betting[seat].live;
            let shown = is_shown.then(|| Shown {
                house: public.house.clone(),
                cards: deck.cards(seat),
                board: deck.board.clone(),
            });
            log.public(Event::Won(seat, won[seat.0], shown));
        }
        if !public.betting.carried.is_empty() {
            log.public(Event::Redeal(public.betting.pot()));
        }
        public.phase = Phase::Settled(won);
    }
}

impl<H: House> Public<H> {
    /// The live seats, in the order that they are dealt to.
    fn order(&self) -> Vec<Seat> {
        self.betting.live_from(Seat(
            self.button.0 + usize::from(self.house.opener() != Opener::Winner),
        ))
    }

    pub(super) fn next_button(&self) -> Seat {
        let seats = self.funded();
        let after = |seat: Seat| {
            seats
                .iter()
                .copied()
                .find(|&next| next > seat)
                .unwrap_or(seats[0])
        };
        let claim_to_lead = |seat| Some((self.betting.winner == Some(seat), self.won(seat)));
        match self.big_blind {
            _ if self.house.opener() == Opener::Winner => {
                best_seats(seats.iter().map(|&seat| (seat, claim_to_lead(seat))))[0]
            }
            // When only two are left, neither pays the big blind twice running.
            Some(big) if seats.len() == 2 => after(after(big)),
            _ => after(self.button),
        }
    }
}
