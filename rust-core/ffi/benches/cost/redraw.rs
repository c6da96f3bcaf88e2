//! What a move costs to draw, against drawing the whole screen, for each table game.

use std::time::{Duration, Instant};

use madang_engine::{Catalogue, Language, built_in_messages};
use madang_render::{Frame, Painter};
use madang_table::{Dice, Seat, Setup, Table};

const GAMES: u64 = 10;
const MOVES: usize = 60;

#[derive(Default)]
struct Cost {
    time: Duration,
    pixels: usize,
}

/// Prints each game's shares, in percent, and then the worst of them.
pub(crate) fn measure() {
    let catalogue = Catalogue::new(&built_in_messages(&madang_games::all()), &[])
        .expect("there are no overrides");
    let mut worst = [0f64; 2];
    for table in madang_games::tables() {
        let (patch, whole) = costs(table.as_ref(), &catalogue);
        let shares = [
            patch.time.div_duration_f64(whole.time),
            patch.pixels as f64 / whole.pixels as f64,
        ]
        .map(|it| 100.0 * it);
        let each = whole.time / (whole.pixels / (512 * 384)) as u32;
        eprintln!(
            "{}: {:.1}% of {each:.1?}, {:.1}% of the pixels",
            table.info().id,
            shares[0],
            shares[1]
        );
        worst = [0, 1].map(|index| worst[index].max(shares[index]));
    }
    println!("redraw.time={}\nredraw.pixels={}", worst[0], worst[1]);
}

/// Plays at random, and after each move draws the first seat's screen both ways. Art is painted
/// once for a whole server, so neither way pays for it.
fn costs(table: &dyn Table, catalogue: &Catalogue) -> (Cost, Cost) {
    let painter = Painter::default();
    let mut patch = Cost::default();
    let mut whole = Cost::default();
    for seed in 0..GAMES {
        let setup = Setup::new(table.table_info(), Dice::numbered(seed));
        let names: Vec<_> = (0..setup.seats)
            .map(|seat| format!("Player{seat}"))
            .collect();
        let mut position = table.set_up(&setup).expect("the defaults are sound");
        let mut dice = Dice::numbered(seed);
        let mut shown = Frame::new(4, 3);
        for turn in 0..MOVES {
            let draw = |frame: &mut Frame, cost: &mut Cost| {
                let started = Instant::now();
                let patches = frame.show(
                    &painter,
                    position.picture_for(Seat(0), catalogue, Language::Korean, &names),
                );
                cost.time += started.elapsed();
                cost.pixels += patches
                    .iter()
                    .map(|patch| patch.pixels.len())
                    .sum::<usize>();
            };
            draw(&mut Frame::new(4, 3), &mut Cost::default());
            if turn == 0 {
                draw(&mut shown, &mut Cost::default());
            } else {
                draw(&mut shown, &mut patch);
                draw(&mut Frame::new(4, 3), &mut whole);
            }
            let legal = position.legal();
            if legal.is_empty() {
                break;
            }
            position
                .play(&legal[dice.below(legal.len())])
                .expect("a listed move is legal");
        }
    }
    (patch, whole)
}
