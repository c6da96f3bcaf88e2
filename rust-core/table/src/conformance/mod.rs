//! The tests that every game passes in every mode, at its fewest and its most seats.
//!
//! - Seeded random play, with clicks, asides, leavers, latecomers and time-outs, comes to an end.
//!   Every listed action applies, and every other is refused with the state unchanged. Totals are
//!   conserved, and a replay and a stored copy give the same state.
//! - Two states that differ only in what a viewer may not know give that viewer the same view,
//!   actions, refusals and events. Seated at real tables in the real engine, they are sent the same
//!   pixels, bars, text and sounds in the same ticks, whatever the others answer in secret.
//! - A real room survives any clicks, commands, time-outs, leavers, latecomers and restarts, and
//!   has a result.

mod actions;
mod pairs;
mod random_play;
mod room;
mod staged;
mod twin_tables;

use crate::testing::{catalogue, setup};
use crate::{Dice, Looks, Seat};
use pairs::Pairs;
use random_play::RandomPlay;

/// What the tests need to know of a game. State it afresh here: to ask the view or the list of
/// actions would be to check them against themselves.
pub trait Conforms: Looks {
    /// What it hides.
    const SECRETS: Secrets;

    /// Totals that no move may change: cards, chips, pieces on the board and off it. They are
    /// counted anew when a latecomer sits down.
    fn conserved(&self) -> Vec<i64>;

    /// A state that differs from this one in as much as possible of what `viewer` may not know, and
    /// in nothing else.
    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self;

    /// Some actions to try for a seat, legal or not: any point, any amount, any card.
    fn probes(&self, seat: Seat, dice: &mut Dice) -> Vec<Self::Action>;

    /// Whether an action that [`Rules::actions`](crate::Rules::actions) does not list is legal all
    /// the same. It must then be taken, and otherwise refused.
    fn is_legal_unlisted(&self, _seat: Seat, _action: &Self::Action) -> bool {
        false
    }
}

/// What a game hides, which says what [`Conforms::disguised`] must be seen to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// Nothing. It has no secret window and no private event.
    None,
    /// Only what nobody knows, such as the order of a deck.
    FromAll,
    /// What some seats know and others do not, such as hands, roles or a word.
    PerSeat,
}

/// Plays `games` games with those `choices` at the fewest seats, and as many at the most. A longer
/// run tries the numbers between as well.
///
/// # Panics
/// The game does not conform. The message says how, and with which seed.
pub fn check<G: Conforms>(choices: &str, games: u64) {
    let policies = G::INFO.policies;
    assert!(
        G::SECRETS == Secrets::None || !(policies.allows_undo || policies.shares_moves),
        "taking moves back or sharing them would give secrets away"
    );
    let catalogue = catalogue::<G>();
    let range = setup::<G>(choices, 0).mode().seats.clone();
    let mut pairs = Pairs::new(choices);
    for seats in range.clone() {
        let is_extreme = seats == *range.start() || seats == *range.end();
        let games = if is_extreme { games } else { games / 10 };
        for seed in 0..games {
            let mut setup = setup::<G>(choices, seed);
            setup.seats = seats;
            let context = format!("{} {choices}, {seats} seats, seed {seed}", G::INFO.label.en);
            if seed == 0 {
                pairs::compare_beginnings::<G>(&setup, &context);
            }
            RandomPlay::<G>::new(&setup, seed, &catalogue, &context).run(&mut pairs);
        }
    }
    pairs.assert_differed(G::SECRETS);

    let mut extremes = vec![*range.start(), *range.end()];
    extremes.dedup();
    for seats in extremes {
        for seed in 0..games.div_ceil(10) {
            room::survives_anything::<G>(choices, seats, seed);
        }
    }
}
