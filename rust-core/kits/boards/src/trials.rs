//! The tests that every board game is put to, besides conformance. `MADANG_GAMES` makes them longer.

use madang_table::conformance::{against_random, games, setup};
use madang_table::{Rules, Seat, TableGame, Thought};

/// The game after typed `moves`.
pub fn played<G: TableGame>(choices: &str, moves: &str) -> G {
    let mut game = G::set_up(&setup::<G>(choices, 0)).unwrap();
    for typed in moves.split_whitespace() {
        let seat = game.awaited()[0];
        game.apply(seat, &G::parse(&game.view(Some(seat)), typed).unwrap())
            .unwrap();
    }
    game
}

/// The move that clicks on those spots come to, or the id of their refusal.
pub fn clicks<G: TableGame>(game: &G, spots: &str) -> Result<Option<String>, String> {
    let (view, mut picked) = (game.view(Some(game.awaited()[0])), Vec::new());
    spots
        .split(' ')
        .try_fold(None, |_, spot| G::pick(&view, &mut picked, spot))
        .map_err(|why| format!("{why:?}"))
}

/// With `steps` of thought a move, from each seat in turn, the opponent wins 95 games in 100.
pub fn beats_random_play<G: TableGame>(choices: &str, steps: u32) {
    let wins = |&seed: &u64| {
        let seat = seed as usize % 2;
        let game: G = against_random(&setup::<G>(choices, seed), Seat(seat), seed, steps);
        game.outcome()
            .is_some_and(|outcome| outcome.places[1 - seat] == 2)
    };
    let games = games(2).min(100);
    let won = (0..games).filter(wins).count() as u64;
    println!(
        "{} {choices}: won {won} of {games}, at {steps} steps a move",
        G::KIND.label.en
    );
    assert!(won * 100 >= games * 95);
}

/// What the opponent plays in `game`.
pub fn reply<G: TableGame>(game: &G, steps: u32) -> String {
    let seat = game.awaited()[0];
    G::think(
        &game.view(Some(seat)),
        &game.actions(seat),
        &mut Thought::counted(0, steps),
    )
    .to_string()
}

/// A game that was stored by version 1 opens as the one that those moves give.
pub fn opens<G: Rules>(stored: &str, game: &G) {
    let opened = serde_json::from_str::<G>(stored);
    assert!(
        opened.is_ok_and(|opened| opened == *game),
        "it is now {}",
        serde_json::to_string(game).unwrap()
    );
}
