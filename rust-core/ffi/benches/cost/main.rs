//! What a server costs, seen from Rust. `cargo xtask bench` reads the `name=value` lines and
//! criterion's own.

mod games;
mod redraw;
mod rig;

use std::time::Duration;

use criterion::Criterion;

use crate::rig::Rig;

fn main() {
    // First, while the process holds nothing else.
    games::measure_memory();

    redraw::measure();

    let mut listening = Rig::with_players(100).listened_to();
    let mut stretch = || {
        allocation_counter::measure(|| {
            for _ in 0..100_000 {
                listening.look_around();
            }
        })
    };
    // The first may still bring storage's answers about the joins, which are events.
    stretch();
    let allocations = stretch();
    println!(
        "rust.allocations={}",
        allocations.count_total as f64 / 100_000.0
    );

    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let rigs = [
        ("rust.idle100", Rig::with_players(100)),
        ("rust.listened100", listening),
        ("rust.listened1000", Rig::with_players(1000).listened_to()),
    ];
    for (name, mut rig) in rigs {
        criterion.bench_function(name, |bencher| bencher.iter(|| rig.look_around()));
    }
}
