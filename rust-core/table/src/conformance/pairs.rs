//! Pairs of states that one viewer must not be able to tell apart.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::twin_tables::TwinTables;
use super::{Conforms, Secrets};
use crate::state::{GameState, Step, viewers};
use crate::{Dice, Seat, Setup, Votes, Waiting};

/// How many disguises are tried for each viewer, since a secret may show in few of them.
const DISGUISES: usize = 2;
/// How many pairs are seated at real tables for each sort of wait and number of seats.
const SEATED: usize = 1;
/// The same for a secret window, which is where the table itself could leak.
const SEATED_IN_SECRET: usize = 3;
/// How often a pair that is known to leak is seated, to see how.
const RETRIES: usize = 8;
/// How many other beginnings one is compared with.
const BEGINNINGS: u64 = 8;

/// A number of seats, what is waited for, and whether that is secret.
type Situation = (usize, Discriminant<Waiting>, bool);

pub(super) struct Pairs<'a> {
    choices: &'a str,
    met: HashSet<Situation>,
    seated: Vec<Situation>,
    have_states_differed: bool,
    have_views_differed: bool,
}

pub(super) struct Pair<'a, G: Conforms> {
    pub(super) states: [&'a GameState<G>; 2],
    pub(super) viewer: Option<Seat>,
}

fn situation<G: Conforms>(state: &GameState<G>) -> Situation {
    let waiting = &state.waiting;
    (
        state.seat_count(),
        discriminant(waiting),
        waiting.is_secret(),
    )
}

fn events_for<G: Conforms>(viewer: Option<Seat>, step: &Step<G::Event>) -> Vec<G::Event> {
    let told = step.log.entries().iter().filter(|it| it.reaches(viewer));
    told.map(|entry| entry.event.clone()).collect()
}

/// Games that a viewer sees begin alike, under other dice, must be announced to them alike.
pub(super) fn compare_beginnings<G: Conforms>(setup: &Setup, context: &str) {
    let begin = |number| {
        let mut setup = setup.clone();
        setup.dice = Dice::numbered(number);
        GameState::<G>::set_up(&setup).expect("the set-up is sound")
    };
    let (first, first_step) = begin(0);
    for (other, other_step) in (1..=BEGINNINGS).map(begin) {
        for viewer in viewers(setup.seats) {
            let looks_alike = first.game.view(viewer) == other.game.view(viewer);
            let is_told_alike =
                events_for::<G>(viewer, &first_step) == events_for::<G>(viewer, &other_step);
            assert!(
                is_told_alike || !looks_alike,
                "{context}: {viewer:?} learns a secret from the events of the set-up"
            );
        }
    }
}

impl<'a> Pairs<'a> {
    pub(super) fn new(choices: &'a str) -> Self {
        Self {
            choices,
            met: HashSet::new(),
            seated: Vec::new(),
            have_states_differed: false,
            have_views_differed: false,
        }
    }

    /// Whether no state like this one has come up before.
    pub(super) fn is_new_kind<G: Conforms>(&mut self, state: &GameState<G>) -> bool {
        self.met.insert(situation(state))
    }

    pub(super) fn compare<G: Conforms>(
        &mut self,
        state: &GameState<G>,
        context: &str,
        rng: &mut SmallRng,
    ) {
        let mut candidates = Vec::new();
        for viewer in viewers(state.seat_count()) {
            for _ in 0..DISGUISES {
                let mut other = state.clone();
                other.game = state
                    .game
                    .disguised(viewer, &mut Dice::numbered(rng.random()));
                other.waiting = other.game.waiting();
                if other.game == state.game {
                    continue;
                }
                self.have_states_differed = true;
                let differs = |seat| state.game.view(seat) != other.game.view(seat);
                self.have_views_differed |= viewers(state.seat_count()).any(differs);

                let pair = Pair {
                    states: [state, &other],
                    viewer,
                };
                if let Err(leak) = pair.compare(rng) {
                    // A real table says what a player would have been sent, if it gets that far.
                    for _ in 0..RETRIES {
                        TwinTables::compare(&pair, self.choices, context, rng);
                    }
                    panic!("{context}: {viewer:?} learns a secret from {leak}");
                }
                candidates.push((viewer, other));
            }
        }

        let situation = situation(state);
        let seated = self.seated.iter().filter(|&&it| it == situation).count();
        let wanted = if state.waiting.is_secret() {
            SEATED_IN_SECRET
        } else {
            SEATED
        };
        if seated >= wanted || matches!(state.waiting, Waiting::Over(_)) {
            return;
        }
        // The hardest case is that other seats are able to act.
        let differ_in_seats = |(_, other): &(_, GameState<G>)| other.waiting != state.waiting;
        if candidates.iter().any(differ_in_seats) {
            candidates.retain(differ_in_seats);
        }
        if let Some((viewer, other)) = candidates.choose(rng) {
            let pair = Pair {
                states: [state, other],
                viewer: *viewer,
            };
            TwinTables::compare(&pair, self.choices, context, rng);
            self.seated.push(situation);
        }
    }

    pub(super) fn assert_differed(&self, secrets: Secrets) {
        let found = match (self.have_states_differed, self.have_views_differed) {
            (false, _) => Secrets::None,
            (true, false) => Secrets::FromAll,
            (true, true) => Secrets::PerSeat,
        };
        assert_eq!(
            found, secrets,
            "`disguised` does not change what the game says that it hides"
        );
    }
}

impl<G: Conforms> Pair<'_, G> {
    /// # Errors
    /// What tells the two apart.
    fn compare(&self, rng: &mut SmallRng) -> Result<(), String> {
        let [one, other] = self.states;
        if one.game.view(self.viewer) != other.game.view(self.viewer) {
            return Err("the view".to_owned());
        }
        if one.waiting.public() != other.waiting.public() {
            return Err("what the game waits for".to_owned());
        }
        for seat in Seat::all(one.seat_count()) {
            let [voice, other_voice] = self
                .states
                .map(|it| G::comms(&it.game.view(Some(seat))).voice);
            if voice != other_voice {
                return Err("who is deaf or mute on Discord".to_owned());
            }
        }
        if let Some(seat) = self.viewer {
            self.compare_own_actions(seat, rng)?;
        }
        for seat in one.awaited() {
            if Some(seat) != self.viewer {
                self.compare_action_of(seat, rng)?;
            }
        }
        for seat in Seat::all(one.seat_count()) {
            if let Some(aside) = one.game.asides(seat).choose(rng)
                && other.is_aside(seat, aside)
            {
                self.compare_steps(|it| it.apply(seat, aside, 0).ok(), "an aside")?;
            }
        }
        let new_seat = Seat(one.seat_count());
        if one.game.takes_latecomer(new_seat) != other.game.takes_latecomer(new_seat) {
            return Err("whether a latecomer may sit down".to_owned());
        }
        if !matches!(one.waiting, Waiting::Turn(_) | Waiting::Over(_)) {
            let advance = |state: &mut GameState<G>| {
                Some(state.advance(Votes::default(), &mut SmallRng::seed_from_u64(0)))
            };
            self.compare_steps(advance, "the end of a wait")?;
        }
        Ok(())
    }

    fn compare_own_actions(&self, seat: Seat, rng: &mut SmallRng) -> Result<(), String> {
        let [one, other] = self.states;
        let listed = one.game.actions(seat);
        if listed != other.game.actions(seat) || one.game.asides(seat) != other.game.asides(seat) {
            return Err("its actions".to_owned());
        }
        let mut tried = one.game.probes(seat, &mut Dice::numbered(rng.random()));
        tried.extend(listed.choose(rng).cloned());
        for action in &tried {
            let [refusal, other_refusal] = self.states.map(|state| {
                let mut game = state.game.clone();
                game.apply(seat, action, &mut crate::Log::default()).err()
            });
            if refusal != other_refusal {
                return Err(format!("the refusal of {action}"));
            }
        }
        match listed.choose(rng) {
            Some(action) => self.compare_steps(|it| it.apply(seat, action, 0).ok(), "its move"),
            None => Ok(()),
        }
    }

    /// Another seat acts. Whatever only one of the two states allows in a secret window must leave
    /// no trace at all.
    fn compare_action_of(&self, seat: Seat, rng: &mut SmallRng) -> Result<(), String> {
        let [one, other] = self.states;
        let listed = one.game.actions(seat);
        let Some(action) = listed.choose(rng) else {
            return Ok(());
        };
        if one.waiting.is_secret() {
            self.compare_choices(seat, [action, listed.choose(rng).unwrap_or(action)])?;
        }
        if other.game.actions(seat).contains(action) {
            return self.compare_steps(|it| it.apply(seat, action, 0).ok(), "another's move");
        }
        if !one.waiting.is_secret() {
            return Ok(());
        }
        let mut after = one.clone();
        let Ok(step) = after.apply(seat, action, 0) else {
            return Ok(());
        };
        let is_untold = !step.log.entries().iter().any(|it| it.reaches(self.viewer));
        let is_unseen = after.game.view(self.viewer) == one.game.view(self.viewer);
        if step.is_new_wait || !is_untold || !is_unseen {
            return Err(format!("{seat:?} answering {action} in a secret window"));
        }
        Ok(())
    }

    /// Which of two answers another seat gives in a secret window must not show.
    fn compare_choices(&self, seat: Seat, actions: [&G::Action; 2]) -> Result<(), String> {
        let [one, other] = actions.map(|action| {
            let mut state = self.states[0].clone();
            let step = state.apply(seat, action, 0).ok();
            let events = step.map(|step| events_for::<G>(self.viewer, &step));
            (state.game.view(self.viewer), state.waiting.public(), events)
        });
        if one.0 == other.0 && one != other {
            return Err(format!("the events that tell what {seat:?} chose"));
        }
        Ok(())
    }

    /// Takes one step in both. Unless the view then shows something new, nothing else may.
    fn compare_steps(
        &self,
        take: impl Fn(&mut GameState<G>) -> Option<Step<G::Event>>,
        what: &str,
    ) -> Result<(), String> {
        let [one, other] = self.states.map(|state| {
            let mut state = state.clone();
            let step = take(&mut state);
            let events = step.map(|step| events_for::<G>(self.viewer, &step));
            let events = events.unwrap_or_default();
            (state.game.view(self.viewer), state.waiting.public(), events)
        });
        let is_over = matches!(one.1, Waiting::Over(_)) || matches!(other.1, Waiting::Over(_));
        if one.0 == other.0 && !is_over && one != other {
            return Err(format!("the events or the wait that follow {what}"));
        }
        // A window that opens only when someone can act says so, whatever the view makes of it.
        if !is_over && one.2 == other.2 && one.1.is_secret() != other.1.is_secret() {
            return Err(format!("whether a secret window follows {what}"));
        }
        Ok(())
    }
}
