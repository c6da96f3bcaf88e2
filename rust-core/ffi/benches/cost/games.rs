//! Whether memory grows with the games played.

use std::time::Duration;

use madang_engine::{Effect, Event, Permissions, Secret};

use crate::rig::{Rig, join, player};

const PLAYERS: u64 = 4;

pub(crate) fn measure_memory() {
    let mut rig = Rig::with_players(0);
    for game in 1..=10_000 {
        // New players each time, so that whatever is kept per player shows too.
        play(&mut rig, game * PLAYERS);
        if let (100 | 10_000, Some(resident)) = (game, resident_kib()) {
            println!("rust.memory{game}={resident}");
        }
    }
}

/// A whole word game. Everyone makes every move, and those whose move it is not are refused.
fn play(rig: &mut Rig, first: u64) {
    let everyone = || first..first + PLAYERS;
    let vote = |rig: &mut Rig| {
        rig.tick(everyone().map(|number| command(number, "yes")));
        for _ in 0..105 {
            rig.tick([]);
        }
    };
    rig.tick(everyone().map(join));
    rig.tick([command(first, "ysc")]);
    rig.tick(everyone().skip(1).map(|number| command(number, "ysc join")));
    rig.tick([command(first, "ysc start")]);
    // Talk opens a tick later, once the room has heard that there is no Discord.
    rig.tick([]);
    for _ in everyone() {
        let text = |number| Secret::new(format!("[제안] 제시어 {number}"));
        rig.tick(everyone().map(|number| Event::Chat {
            player: player(number),
            text: text(number),
            hidden: true,
        }));
        vote(rig);
    }
    for _ in everyone() {
        rig.tick(everyone().map(|number| command(number, "guess")));
        vote(rig);
    }
    await_result(rig, first);
    rig.tick(everyone().map(|number| Event::Quit {
        player: player(number),
    }));
}

/// Proves that the game was finished and stored, and keeps the games from running ahead of the
/// database.
fn await_result(rig: &mut Rig, number: u64) {
    let is_result = |effect: &Effect| matches!(effect, Effect::Message { text, .. } if text.plain().contains("1 played"));
    for tick in 0..100_000 {
        if rig
            .tick((tick % 5 == 1).then(|| command(number, "madang stats")))
            .iter()
            .any(is_result)
        {
            return;
        }
        std::thread::sleep(Duration::from_micros(200));
    }
    panic!("the game left no result");
}

fn command(number: u64, line: &str) -> Event {
    Event::Command {
        sender: player(number).into(),
        line: Secret::new(line.into()),
        permissions: Permissions::PLAYER,
    }
}

/// The heap and the stacks, SQLite's included, as Linux counts them.
fn resident_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
