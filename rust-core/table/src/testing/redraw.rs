//! How much of a seated player's screen a move changes, panel and all.

use madang_engine::Language;
use madang_render::{Frame, Painter};

use super::{PLAYERS, catalogue, setup};
use crate::{Dice, Looks, Seat, table};

const MOVES: usize = 40;

/// Over the start of a random game, the average move patches at most a tenth of the screen, not
/// counting its motions.
///
/// # Panics
/// It patches more, or some move patches nothing.
pub fn moves_are_light<G: Looks>(choices: &str) {
    let setup = setup::<G>(choices, 0);
    let names: Vec<_> = PLAYERS[..setup.seats].iter().map(|&it| it.into()).collect();
    let mut position = table::<G>().set_up(&setup).expect("the set-up is sound");
    let catalogue = catalogue::<G>();
    let painter = Painter::default();
    let mut frame = Frame::new(4, 3);
    let mut dice = Dice::numbered(1);
    let mut patched = 0;
    for moves in 0..=MOVES {
        let picture = position.picture_for(Seat(0), &catalogue, Language::English, &names);
        let patches = frame.show(&painter, picture);
        assert!(!patches.is_empty(), "move {moves} changes nothing");
        if moves > 0 {
            patched += patches.iter().map(|it| it.pixels.len()).sum::<usize>();
        }
        let legal = position.legal();
        let played = position.play(&legal[dice.below(legal.len())]);
        played.expect("a listed move is legal");
    }
    let share = 100.0 * patched as f64 / (MOVES * frame.pixels().len()) as f64;
    println!("{} {choices}: {share:.1}% a move", G::INFO.label.en);
    assert!(share <= 10.0, "{choices}: {share:.1}% a move");
}
