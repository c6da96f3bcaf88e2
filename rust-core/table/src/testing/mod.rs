//! What the tests of any game need besides [conformance](crate::conformance).

mod board;
mod opponent;
mod redraw;
mod vectors;

use std::any::TypeId;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use madang_engine::{Abilities, BarColor, Catalogue, Text};
use madang_testkit::Scene;

use crate::session::read_game;
use crate::{Dice, Input, Log, Looks, MESSAGES, MOST_SEATS, Rules, Seat, Setup, table};
pub use board::{Board, words};
pub use opponent::{against_random, beats_random_play, reply};
pub use redraw::moves_are_light;
pub use vectors::{Vector, check_perft, vectors};

/// Who sits in each seat of a [`scene`].
pub const PLAYERS: [&str; MOST_SEATS] = [
    "Ann", "Bob", "Cy", "Dee", "Eun", "Flo", "Gil", "Hye", "Ivy", "Jun", "Kai", "Lu",
];

/// How many games to play: `MADANG_GAMES`, or else `usual`.
pub fn games(usual: u64) -> u64 {
    match std::env::var("MADANG_GAMES") {
        Ok(games) => games.parse().expect("MADANG_GAMES is a number"),
        Err(_) => usual,
    }
}

/// A set-up from typed choices such as `"renju"` or `"size=9 ko=simple"`, for a number of seats
/// that the seed picks: with 0, the fewest.
///
/// # Panics
/// The game does not have those choices.
pub fn setup<G: Rules>(choices: &str, seed: u64) -> Setup {
    let mut setup = Setup::new(G::INFO, Dice::numbered(seed));
    for choice in choices.split_whitespace() {
        setup.choose(choice).expect("the game has that choice");
    }
    let seats = setup.mode().seats.clone();
    setup.seats = *seats.start() + seed as usize % seats.count();
    setup
}

/// The messages of the table and of one game. They are read once.
pub fn catalogue<G: Rules>() -> Arc<Catalogue> {
    static READ: Mutex<BTreeMap<TypeId, Arc<Catalogue>>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().expect("the messages are sound");
    let catalogue = read.entry(TypeId::of::<G>()).or_insert_with(|| {
        let messages = [&[MESSAGES, G::INFO.messages], G::SHARED_MESSAGES].concat();
        Arc::new(Catalogue::new(&messages, &[]).expect("there are no overrides"))
    });
    Arc::clone(catalogue)
}

pub(crate) fn names(seats: usize) -> Vec<Text> {
    PLAYERS[..seats].iter().copied().map(Text::name).collect()
}

/// A server on which the first `seats` of [`PLAYERS`] have begun a game with those choices.
pub fn scene<G: Looks>(choices: &str, seats: usize) -> Scene {
    let mut scene = Scene::new(vec![table::<G>()]);
    sit_down(
        &mut scene,
        &format!("{} {choices}", G::INFO.label.en),
        seats,
    );
    scene
}

/// The same on a host that has no screens, where moves and buttons come in chat.
pub fn chat_scene<G: Looks>(choices: &str, seats: usize) -> Scene {
    let abilities = Abilities {
        custom_clicks: true,
        filters_chat: true,
        screens: false,
        ..Abilities::default()
    };
    let mut scene = Scene::with(vec![table::<G>()], abilities, 0);
    let command = format!("{} {choices}", G::INFO.label.en);
    sit_down(&mut scene, &command, seats);
    scene
}

pub(crate) fn sit_down(scene: &mut Scene, command: &str, seats: usize) {
    let (game, _) = command.split_once(' ').unwrap_or((command, ""));
    let players = &PLAYERS[..seats];
    for name in players {
        scene.join(name);
    }
    scene.command(players[0], command.trim_end());
    for name in &players[1..] {
        scene.command(name, &format!("{game} join"));
    }
    let bar = &scene.client(players[0]).bar;
    let is_recruiting = bar.as_ref().is_some_and(|bar| bar.color == BarColor::Blue);
    if is_recruiting {
        scene.command(players[0], &format!("{game} start"));
    }
}

/// The first two players type these moves in turn, at a human pace.
pub fn play(scene: &mut Scene, moves: &str) {
    for (name, typed) in PLAYERS[..2].iter().cycle().zip(moves.split(' ')) {
        scene.command(name, &format!("move {typed}"));
        scene.ticks(5);
    }
}

/// Whether a player's screen, once it shows the last step, goes on changing by itself.
pub fn is_moving(scene: &mut Scene, name: &str) -> bool {
    let [early, late] = [3, 12].map(|ticks| {
        scene.ticks(ticks);
        let maps = scene.client(name).maps.as_ref();
        maps.expect("they have a screen").pixels.clone()
    });
    early != late
}

/// The game that `setup` gives.
///
/// # Panics
/// It gives none.
pub fn begun<G: Rules>(setup: &Setup) -> G {
    G::set_up(setup, &mut Log::default()).expect("the set-up is sound")
}

/// The first seat that a game waits for.
///
/// # Panics
/// It waits for none.
pub fn mover(game: &impl Rules) -> Seat {
    *game.waiting().seats().first().expect("a seat is awaited")
}

/// The game after typed `moves`.
///
/// # Panics
/// One is refused.
pub fn played<G: Rules>(choices: &str, moves: &str) -> G {
    let mut game: G = begun(&setup::<G>(choices, 0));
    for typed in moves.split_whitespace() {
        let seat = mover(&game);
        let action = G::parse(&game.view(Some(seat)), typed).expect("it is a move");
        let applied = game.apply(seat, &action, &mut Log::default());
        applied.expect("the move is legal");
    }
    game
}

/// The move that clicks on those spots come to.
///
/// # Errors
/// The id of the message that refuses one of them.
pub fn clicks<G: Looks>(game: &G, spots: &str) -> Result<Option<String>, String>
where
    <G::Spot as std::str::FromStr>::Err: Debug,
{
    let view = game.view(Some(mover(game)));
    let mut draft = G::Draft::default();
    let mut action = None;
    for name in spots.split(' ') {
        let click = Input::Click {
            spot: Some(name.parse().expect("it is a spot")),
            pixel: (0, 0),
        };
        action = G::input(&view, &mut draft, click).map_err(|why| format!("{why:?}"))?;
    }
    Ok(action.map(|action| action.to_string()))
}

/// Checks that what was stored under `version` opens as `game`.
///
/// # Panics
/// It does not.
pub fn opens<G: Rules>(version: u32, stored: &str, game: &G) {
    let stored = serde_json::from_str(stored).expect("it is JSON");
    assert!(
        read_game::<G>(version, stored).is_some_and(|opened| opened == *game),
        "it is now {}",
        serde_json::to_string(game).expect("a game can be stored")
    );
}
