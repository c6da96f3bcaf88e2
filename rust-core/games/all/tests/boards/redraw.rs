//! How much of a seated player's screen a move changes, panel and all.

use madang_render::{Frame, Painter};
use madang_testkit::Scene;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::harness::Board;

const MOVES: usize = 40;

/// The pixels in an average move's patches, in a hundred of the screen's, over the start of a random game.
fn share(command: &str) -> f64 {
    let mut scene = Scene::new(madang_games::all());
    let id = command.split(' ').next().unwrap_or(command);
    ["Ann", "Bob"].into_iter().for_each(|name| scene.join(name));
    scene.command("Ann", command);
    scene.press("Bob", &format!("{id} join"));
    scene.command("Ann", &format!("{id} start"));

    let (mut board, mut rng) = (Board::new(command), SmallRng::seed_from_u64(1));
    let (painter, mut frame) = (Painter::default(), Frame::new(4, 3));
    frame.show(&painter, scene.picture("Ann"));
    let mut patched = 0;
    for _ in 0..MOVES {
        let typed = board
            .0
            .legal()
            .choose(&mut rng)
            .expect("the game goes on")
            .clone();
        board = board.after(&typed);
        let before = scene.picture("Ann");
        // Whoever is not to move is refused.
        for name in ["Ann", "Bob"] {
            if scene.picture("Ann") == before {
                scene.command(name, &format!("move {typed}"));
            }
        }
        let patches = frame.show(&painter, scene.picture("Ann"));
        assert!(!patches.is_empty(), "{command}: {typed} changes nothing");
        patched += patches
            .iter()
            .map(|patch| patch.pixels.len())
            .sum::<usize>();
    }
    100.0 * patched as f64 / (MOVES * frame.pixels().len()) as f64
}

#[test]
fn a_move_patches_at_most_a_tenth_of_the_screen() {
    let commands = [
        "omok renju",
        "chess",
        "baduk 19",
        "baduk 9",
        "janggi setup=inner",
        "othello",
    ];
    let shares = commands.map(|command| (command, share(command)));
    println!("{shares:.1?}");
    assert!(shares.iter().all(|&(_, share)| share <= 10.0));
}
