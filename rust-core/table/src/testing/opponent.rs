//! Trying a game's opponent.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{mover, setup};
use crate::state::GameState;
use crate::{Looks, Rules, Seat, Setup, Thought, Votes, Waiting};

fn think<G: Rules>(game: &G, seat: Seat, thought: &mut Thought<'_>) -> G::Action {
    let opponent = G::OPPONENT.expect("the game has an opponent");
    (opponent.think)(&game.view(Some(seat)), &game.actions(seat), thought)
}

/// What the opponent plays for the first seat that is awaited, after so many steps of thought.
pub fn reply<G: Rules>(game: &G, steps: u32) -> String {
    think(game, mover(game), &mut Thought::counted(0, steps)).to_string()
}

/// Plays the opponent in `seat` against random play, thinking `steps` steps a move, and gives the
/// finished game.
///
/// # Panics
/// The opponent's move is refused.
pub fn against_random<G: Looks>(setup: &Setup, seat: Seat, seed: u64, steps: u32) -> G {
    let (mut state, _) = GameState::<G>::set_up(setup).expect("the set-up is sound");
    let mut rng = SmallRng::seed_from_u64(seed);
    while !matches!(state.waiting, Waiting::Over(_)) {
        let Some(&mover) = state.awaited().first() else {
            state.advance(Votes::default(), &mut rng);
            continue;
        };
        let action = if mover == seat {
            think(
                &state.game,
                seat,
                &mut Thought::counted(rng.random(), steps),
            )
        } else {
            let actions = state.game.actions(mover);
            actions.choose(&mut rng).expect("it has an action").clone()
        };
        state.apply(mover, &action, 0).expect("the action applies");
    }
    state.game
}

/// Plays `games` games against random play, from each seat in turn and with `steps` of thought a
/// move. The opponent may fail to win one in every full twenty, so in a shorter run none.
///
/// # Panics
/// It does worse.
pub fn beats_random_play<G: Looks>(choices: &str, games: u64, steps: u32) {
    let mut won = 0;
    for seed in 0..games {
        let setup = setup::<G>(choices, seed);
        let seat = Seat(seed as usize % setup.seats);
        let game: G = against_random(&setup, seat, seed, steps);
        let outcome = game.waiting().outcome().expect("it is over");
        won += u64::from(outcome.winners.contains(&seat));
    }
    let id = G::INFO.label.en;
    let score = format!("{id} {choices}: won {won} of {games}, at {steps} steps a move");
    println!("{score}");
    assert!(won > 0 && games - won <= games / 20, "{score}");
}
