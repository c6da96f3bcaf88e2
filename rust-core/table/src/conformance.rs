//! The tests that every game passes in every mode, by seeded random play to the end.

use madang_engine::{Catalogue, Language, Sight, Text};
use madang_render::Picture;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::panel::Tableau;
use crate::{Dice, MESSAGES, Seat, Setup, TableGame, Thought};

/// No game takes this many steps, even played at random.
const MOST_STEPS: usize = 50_000;
/// The dearer checks run on one step in so many at first, and more rarely as a game drags on.
const SAMPLE: u32 = 16;

/// What the tests need to know of a game.
pub trait Conforms: TableGame {
    /// Totals that no move may change: cards, chips, pieces on the board and off it.
    fn conserved(&self) -> Vec<i64>;

    /// A state that differs from this one only in what `viewer` may not know. An open game has none but itself.
    fn disguised(&self, _viewer: Option<Seat>, _dice: &mut Dice) -> Self {
        self.clone()
    }
}

/// How many games of each mode to play: `MADANG_GAMES`, or else `usual`.
pub fn games(usual: u64) -> u64 {
    std::env::var("MADANG_GAMES")
        .ok()
        .and_then(|games| games.parse().ok())
        .unwrap_or(usual)
}

/// A set-up from typed choices such as `"renju"` or `"size=9 ko=simple"`, for a number of seats that the seed picks.
///
/// # Panics
/// The game does not have those choices.
pub fn setup<G: TableGame>(choices: &str, seed: u64) -> Setup {
    let mut setup = Setup::new(G::KIND, Dice::numbered(seed));
    choices
        .split_whitespace()
        .for_each(|choice| setup.choose(choice).expect("the game has that choice"));
    let seats = setup.mode().seats.clone();
    setup.seats = *seats.start() + seed as usize % seats.count();
    setup
}

/// Plays `games` games with those `choices`.
///
/// # Panics
/// A game does not end; a listed action is refused or another is taken; a refusal changes the state; something is not
/// conserved; a replay or a stored copy differs; a seat's view or screen depends on what it may not know; or a message
/// is missing.
pub fn check<G: Conforms>(choices: &str, games: u64) {
    let catalogue = Catalogue::new(
        &[&[MESSAGES, G::KIND.messages], G::SHARED_MESSAGES].concat(),
        &[],
    )
    .expect("there are no overrides");
    for seed in 0..games {
        let setup = setup::<G>(choices, seed);
        let context = format!("{} {choices}, seed {seed}", G::KIND.label.en);
        Trial {
            catalogue: &catalogue,
            setup: &setup,
            rng: SmallRng::seed_from_u64(seed),
            context,
        }
        .play::<G>();
    }
}

/// Plays the opponent in `seat` against random play, thinking `steps` steps a move, and gives the finished game.
///
/// # Panics
/// The opponent's move is refused.
pub fn against_random<G: TableGame>(setup: &Setup, seat: Seat, seed: u64, steps: u32) -> G {
    let mut game = G::set_up(setup).expect("the set-up is sound");
    let mut rng = SmallRng::seed_from_u64(seed);
    while game.outcome().is_none() {
        let Some(&mover) = game.awaited().first() else {
            game.go_on();
            continue;
        };
        let actions = game.actions(mover);
        let action = if mover == seat {
            G::think(
                &game.view(Some(seat)),
                &actions,
                &mut Thought::counted(rng.random(), steps),
            )
        } else {
            actions
                .choose(&mut rng)
                .expect("an awaited seat has an action")
                .clone()
        };
        game.apply(mover, &action).expect("a listed action applies");
    }
    game
}

struct Trial<'a> {
    catalogue: &'a Catalogue,
    setup: &'a Setup,
    rng: SmallRng,
    context: String,
}

impl Trial<'_> {
    fn play<G: Conforms>(&mut self) {
        let start = G::set_up(self.setup).expect("the set-up is sound");
        let (mut game, mut record, mut seen) = (start.clone(), Vec::new(), Vec::new());
        while game.outcome().is_none() {
            assert!(
                record.len() < MOST_STEPS,
                "{}: it does not end",
                self.context
            );
            if self
                .rng
                .random_ratio(1, SAMPLE.max(record.len() as u32 / 3))
            {
                self.examine(&game, &seen);
            }
            let step = game.awaited().choose(&mut self.rng).map(|&seat| {
                (
                    seat,
                    game.actions(seat)
                        .choose(&mut self.rng)
                        .expect("an awaited seat has an action")
                        .clone(),
                )
            });
            assert!(
                step.is_some() || game.pause().is_some(),
                "{}: it waits for nothing",
                self.context
            );
            take(&mut game, step.as_ref());
            assert_eq!(
                game.conserved(),
                start.conserved(),
                "{}: after {step:?}",
                self.context
            );
            seen.extend(step.clone().map(|(_, action)| action));
            record.push(step);
        }
        self.examine(&game, &seen);
        assert_eq!(
            game.outcome().map(|outcome| outcome.places.len()),
            Some(self.setup.seats),
            "{}",
            self.context
        );
        assert!(
            self.seats().all(|seat| game.actions(seat).is_empty()),
            "{}: it goes on after its end",
            self.context
        );

        let mut replay = G::set_up(self.setup).expect("the set-up is sound");
        record
            .iter()
            .for_each(|step| take(&mut replay, step.as_ref()));
        assert!(replay == game, "{}: a replay differs", self.context);
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.setup.seats).map(Seat)
    }

    fn examine<G: Conforms>(&mut self, game: &G, seen: &[G::Action]) {
        let context = &self.context;
        let stored = serde_json::to_string(game).expect("a game can be stored");
        assert!(
            serde_json::from_str::<G>(&stored).is_ok_and(|copy| copy == *game),
            "{context}: a stored copy differs"
        );

        let listed: Vec<_> = self.seats().map(|seat| game.actions(seat)).collect();
        for seat in self.seats() {
            let view = game.view(Some(seat));
            for action in &listed[seat.0] {
                assert!(
                    G::parse(&view, &action.to_string()).is_ok_and(|read| read == *action),
                    "{context}: {action}"
                );
                assert!(
                    game.clone().apply(seat, action).is_ok(),
                    "{context}: {action} is listed and refused"
                );
            }
            // Moves made earlier and other seats' moves are the likeliest to be taken by mistake.
            let others = seen
                .choose_multiple(&mut self.rng, 12)
                .chain(listed.iter().flat_map(|list| list.iter().take(6)));
            for action in others.filter(|action| !listed[seat.0].contains(action)) {
                let mut copy = game.clone();
                match copy.apply(seat, action) {
                    Ok(()) => assert!(
                        has_amount(action),
                        "{context}: {action} is taken and not listed"
                    ),
                    Err(why) => {
                        assert!(
                            copy == *game,
                            "{context}: refusing {action} changes the game"
                        );
                        assert!(!self.catalogue.plain(&why, Language::Korean).is_empty());
                    }
                }
            }
        }

        let viewer = Some(Seat(self.rng.random_range(0..=self.setup.seats)))
            .filter(|seat| seat.0 < self.setup.seats);
        let other = game.disguised(viewer, &mut Dice::numbered(self.rng.random()));
        assert!(
            other.view(viewer) == game.view(viewer),
            "{context}: the view of {viewer:?} gives something away"
        );
        let language = if self.rng.random() {
            Language::Korean
        } else {
            Language::English
        };
        assert!(
            self.screen(&other, viewer, language) == self.screen(game, viewer, language),
            "{context}: so does its screen"
        );
    }

    fn screen<G: Conforms>(&self, game: &G, viewer: Option<Seat>, language: Language) -> Picture {
        let names = self
            .seats()
            .map(|seat| Text::literal(format!("Player{}", seat.0)))
            .collect();
        let sight = Sight {
            catalogue: self.catalogue,
            language,
            pointed: None,
            now: madang_engine::Tick::default(),
        };
        Tableau::new(game, viewer, names, game.outcome()).draw(&sight)
    }
}

/// Only the usual amounts of an action such as `raise:120` are listed.
fn has_amount(action: &impl ToString) -> bool {
    action
        .to_string()
        .split_once(':')
        .is_some_and(|(_, amount)| amount.parse::<u32>().is_ok())
}

fn take<G: TableGame>(game: &mut G, step: Option<&(Seat, G::Action)>) {
    match step {
        Some((seat, action)) => game.apply(*seat, action).expect("a listed action applies"),
        None => game.go_on(),
    }
}
