//! One game of random play to its end, on the rules and looks alone.

use std::collections::VecDeque;

use madang_engine::{Catalogue, Language};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::actions::ActionCheck;
use super::pairs::Pairs;
use super::{Conforms, Secrets};
use crate::state::{GameState, Step};
use crate::{Looks, Seat, Setup, Votes, Waiting};

/// No game takes this many steps, even played at random.
const MOST_STEPS: usize = 50_000;
/// The dearer checks run on one step in so many at first, and more rarely as a game drags on.
const SAMPLE: u32 = 8;
/// How many latecomers a game gets at most.
const LATECOMERS: usize = 3;

#[derive(Debug)]
enum Move<A> {
    Act(Seat, A, u32),
    Advance(Votes),
    Withdraw(Seat),
    SitDown(Seat),
}

impl<A> Move<A> {
    fn make<G: Looks<Action = A>>(&self, state: &mut GameState<G>) -> Option<Step<G::Event>> {
        match self {
            Self::Act(seat, action, reaction_ms) => state.apply(*seat, action, *reaction_ms).ok(),
            Self::Advance(votes) => {
                Some(state.advance(votes.clone(), &mut SmallRng::seed_from_u64(0)))
            }
            Self::Withdraw(seat) => state.withdraw(*seat),
            Self::SitDown(seat) => Some(state.seat_latecomer(*seat)),
        }
    }
}

pub(super) struct RandomPlay<'a, G: Conforms> {
    setup: &'a Setup,
    catalogue: &'a Catalogue,
    context: &'a str,
    rng: SmallRng,
    state: GameState<G>,
    moves: Vec<Move<G::Action>>,
    /// Those who may yet leave.
    leavers: Vec<Seat>,
    /// The seats that have been withdrawn, and not taken again.
    vacated: Vec<Seat>,
    /// How many may yet sit down.
    latecomers: usize,
}

impl<'a, G: Conforms> RandomPlay<'a, G> {
    pub(super) fn new(
        setup: &'a Setup,
        seed: u64,
        catalogue: &'a Catalogue,
        context: &'a str,
    ) -> Self {
        let (state, step) = GameState::set_up(setup).expect("the set-up is sound");
        // Half of the games are left to end by their own rules, starting with the smallest table.
        let is_smallest = setup.seats == *setup.mode().seats.start();
        let leavers = if seed.is_multiple_of(2) == is_smallest {
            0
        } else {
            setup.seats
        };
        let this = Self {
            setup,
            catalogue,
            context,
            rng: SmallRng::seed_from_u64(seed),
            state,
            moves: Vec::new(),
            leavers: Seat::all(leavers).collect(),
            vacated: Vec::new(),
            latecomers: LATECOMERS,
        };
        this.check_step(&step);
        this
    }

    pub(super) fn run(mut self, pairs: &mut Pairs<'_>) {
        let context = self.context;
        let mut conserved = self.state.game.conserved();
        while !matches!(self.state.waiting, Waiting::Over(_)) {
            assert!(self.moves.len() < MOST_STEPS, "{context}: it does not end");
            let odds = SAMPLE.max(self.moves.len() as u32 / 3);
            if pairs.is_new_kind(&self.state) || self.rng.random_ratio(1, odds) {
                self.examine(pairs);
            }
            let next = self.choose();
            let before = self.state.game.clone();
            match (next.make(&mut self.state), &next) {
                (Some(step), &Move::Withdraw(seat)) => {
                    self.check_step(&step);
                    self.vacated.push(seat);
                }
                (Some(step), Move::SitDown(_)) => {
                    self.check_step(&step);
                    assert!(
                        before != self.state.game,
                        "{context}: {next:?} seats nobody"
                    );
                    conserved = self.state.game.conserved();
                    self.examine(pairs);
                }
                (Some(step), _) => self.check_step(&step),
                (None, Move::Withdraw(_)) => {
                    assert!(
                        before == self.state.game,
                        "{context}: {next:?} half happens"
                    );
                }
                (None, _) => panic!("{context}: {next:?} is listed and refused"),
            }
            let totals = self.state.game.conserved();
            assert_eq!(totals, conserved, "{context}: not conserved by {next:?}");
            self.moves.push(next);
        }
        self.examine(pairs);
        self.check_end();
    }

    /// A seat for a latecomer, now and then.
    fn choose_vacancy(&mut self) -> Option<Seat> {
        let count = self.state.seat_count();
        let mut seats = self.vacated.clone();
        if count < *self.setup.mode().seats.end() {
            seats.push(Seat(count));
        }
        seats.retain(|&seat| self.state.game.takes_latecomer(seat));
        if seats.is_empty() || self.latecomers == 0 || !self.rng.random_ratio(1, 8) {
            return None;
        }
        let seat = *seats.choose(&mut self.rng)?;
        self.vacated.retain(|&vacated| vacated != seat);
        self.latecomers -= 1;
        Some(seat)
    }

    /// Any seat's aside, now and then.
    fn choose_aside(&mut self) -> Option<Move<G::Action>> {
        let mut asides = Vec::new();
        for seat in Seat::all(self.state.seat_count()) {
            let own = self.state.game.asides(seat).into_iter();
            asides.extend(own.map(|aside| Move::Act(seat, aside, 0)));
        }
        if asides.is_empty() || !self.rng.random_ratio(1, 8) {
            return None;
        }
        Some(asides.swap_remove(self.rng.random_range(0..asides.len())))
    }

    fn choose(&mut self) -> Move<G::Action> {
        if let Some(seat) = self.choose_vacancy() {
            return Move::SitDown(seat);
        }
        if let Some(aside) = self.choose_aside() {
            return aside;
        }
        let rng = &mut self.rng;
        if !self.leavers.is_empty() && rng.random_ratio(1, 16) {
            let index = rng.random_range(0..self.leavers.len());
            return Move::Withdraw(self.leavers.swap_remove(index));
        }
        let game = &self.state.game;
        let seat = self.state.awaited().choose(rng).copied();
        match (&self.state.waiting, seat) {
            (Waiting::Turn(_), Some(seat)) => {
                let listed = game.actions(seat).choose(rng).cloned();
                let late = rng.random_ratio(1, 8).then(|| game.when_late(seat));
                let action = late.flatten().or(listed);
                let action = action.unwrap_or_else(|| panic!("{}: no action", self.context));
                Move::Act(seat, action, 0)
            }
            (Waiting::Turn(_), None) => panic!("{}: it is nobody's turn", self.context),
            (Waiting::Window(_), Some(seat)) if rng.random_ratio(3, 4) => {
                match game.actions(seat).choose(rng) {
                    Some(action) => Move::Act(seat, action.clone(), rng.random_range(0..2000)),
                    None => Move::Advance(Votes::default()),
                }
            }
            (Waiting::Ballot(ballot), _) => {
                let mut votes = Votes::default();
                for &voter in &ballot.voters {
                    match rng.random_range(0..4) {
                        0 => {}
                        1 => votes.no.push(voter),
                        _ => votes.yes.push(voter),
                    }
                }
                votes.has_passed = 2 * votes.yes.len() > ballot.voters.len();
                Move::Advance(votes)
            }
            _ => Move::Advance(Votes::default()),
        }
    }

    /// Every event has its words, and a game with no secrets keeps none.
    fn check_step(&self, step: &Step<G::Event>) {
        let context = self.context;
        let names = crate::testing::names(self.state.seat_count());
        let mut has_secret = self.state.waiting.is_secret();
        for entry in step.log.entries() {
            has_secret |= entry.audience.is_some();
            if let Some(line) = G::present(&entry.event, &names).line {
                for language in [Language::Korean, Language::English] {
                    let said = self.catalogue.plain(&line, language);
                    let is_whole = !said.is_empty() && !said.contains('{');
                    assert!(is_whole, "{context}: an event reads {said:?}");
                }
            }
        }
        assert!(
            !has_secret || G::SECRETS == Secrets::PerSeat,
            "{context}: it keeps a secret for some seats, and does not say so"
        );
    }

    fn examine(&mut self, pairs: &mut Pairs<'_>) {
        let context = self.context;
        let game = &self.state.game;
        let stored = serde_json::to_value((game, &self.state.logs)).expect("a game can be stored");
        let copy = serde_json::from_value::<(G, Vec<VecDeque<G::Event>>)>(stored);
        assert!(
            copy.is_ok_and(|(copy, logs)| copy == *game && logs == self.state.logs),
            "{context}: a stored copy differs"
        );

        let earlier = self.moves.iter().filter_map(|made| match made {
            Move::Act(_, action, _) => Some(action.clone()),
            _ => None,
        });
        let check = ActionCheck {
            state: &self.state,
            catalogue: self.catalogue,
            context,
        };
        check.run(&earlier.collect::<Vec<_>>(), &mut self.rng);
        pairs.compare(&self.state, context, &mut self.rng);
    }

    fn check_end(&self) {
        let context = self.context;
        let seats = self.state.seat_count();
        let outcome = self.state.waiting.clone().outcome().expect("it is over");
        assert!(
            outcome.places.len() == seats
                && outcome.places.contains(&1)
                && !outcome.places.contains(&0)
                && [0, seats].contains(&outcome.scores.len()),
            "{context}: {outcome:?} does not place every seat"
        );
        assert!(
            Seat::all(seats).all(|seat| self.state.game.actions(seat).is_empty()),
            "{context}: it goes on after its end"
        );

        let (mut replay, _) = GameState::<G>::set_up(self.setup).expect("the set-up is sound");
        for made in &self.moves {
            made.make(&mut replay);
        }
        assert!(
            replay.game == self.state.game,
            "{context}: a replay differs"
        );
    }
}
