//! The harness for tests of any betting game. The scenes of betting itself are played as poker, and
//! are with it.

mod conforms;
mod trials;

use std::collections::BTreeSet;
use std::sync::Arc;

use madang_engine::{Catalogue, Language, Sight, Text, Tick, Ticks};
use madang_table::{Drawing, Elapsed, Log, Looks, Rules, Seat, Sheet, Waiting, testing};

use super::action::Action;
use super::{BettingGame, House};
pub use trials::{guide_is_legible, opponent_wins_chips, screens_are_legible_and_light};

/// A table at which a test plays.
pub struct TestTable<H: House> {
    /// The game.
    pub game: BettingGame<H>,
    catalogue: Arc<Catalogue>,
}

impl<H: House> TestTable<H> {
    /// With a seat for each of `chips`, and `deck` stacked.
    pub fn new(choices: &str, chips: &[u32], deck: &str) -> Self {
        let mut setup = testing::setup::<BettingGame<H>>(choices, 0);
        setup.seat(chips.len()).expect("the mode has so many seats");
        // The first deal is thrown in, so that the chips can be set before the forced bets.
        setup.position = Some(format!("/{deck}"));
        let mut game: BettingGame<H> = testing::begun(&setup);
        game.public.betting.close_round(None);
        for (seat, &chips) in game.public.seats().zip(chips) {
            game.public.betting[seat].chips = chips;
            game.public.entrants[seat.0].bought = chips;
        }
        game.public.hand = 0;
        game.begin_hand(&mut Log::default());
        Self {
            game,
            catalogue: testing::catalogue::<BettingGame<H>>(),
        }
    }

    /// The length of the pause, if there is one.
    pub fn pause(&self) -> Option<Ticks> {
        match self.game.waiting() {
            Waiting::Pause(length) => Some(length),
            _ => None,
        }
    }

    /// Plays each move for the first seat awaited. A `.` sits out one pause.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for typed in moves.split_whitespace() {
            if typed == "." {
                assert!(self.pause().is_some(), "there is no pause");
                self.game.advance(Elapsed::Pause, &mut Log::default());
            } else if let Err(why) = self.attempt(self.turn(), typed) {
                panic!("{typed}: {why}");
            }
        }
        self
    }

    /// A move for any seat. A refusal must change nothing.
    #[track_caller]
    pub fn attempt(&mut self, seat: usize, typed: &str) -> Result<(), String> {
        let before = self.game.clone();
        let action = BettingGame::parse(&before.view(Some(Seat(seat))), typed);
        let result =
            action.and_then(|action| self.game.apply(Seat(seat), &action, &mut Log::default()));
        assert!(result.is_ok() || self.game == before);
        result.map_err(|why| self.say(&why))
    }

    /// Why the seat to play may not make a move.
    #[track_caller]
    pub fn refusal(&mut self, typed: &str) -> String {
        self.attempt(self.turn(), typed).expect_err("it is refused")
    }

    /// The seat to play.
    #[track_caller]
    pub fn turn(&self) -> usize {
        testing::mover(&self.game).0
    }

    /// Its moves.
    pub fn legal(&self) -> String {
        self.game
            .actions(Seat(self.turn()))
            .iter()
            .map(Action::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// What each seat has not bet.
    pub fn chips(&self) -> Vec<u32> {
        self.game
            .public
            .betting
            .stakes
            .iter()
            .map(|stake| stake.chips)
            .collect()
    }

    /// Every hand as `viewer` sees it, with `?` for the back of a card.
    pub fn hands(&self, viewer: Option<usize>) -> Vec<String> {
        let spell = |card: Option<H::Card>| card.map_or("?".to_owned(), |card| card.to_string());
        let hands = self.game.view(viewer.map(Seat)).hands;
        hands
            .iter()
            .map(|hand| hand.iter().map(|held| spell(held.card)).collect())
            .collect()
    }

    /// Takes a seat out, as resigning does.
    pub fn withdraw(&mut self, seat: usize) -> &mut Self {
        assert!(self.game.withdraw(Seat(seat), &mut Log::default()));
        self
    }

    /// Seats a latecomer.
    pub fn admit(&mut self, seat: usize) -> &mut Self {
        assert!(self.game.takes_latecomer(Seat(seat)));
        self.game.seat_latecomer(Seat(seat), &mut Log::default());
        self
    }

    /// Takes up a game that was stored under `version`.
    pub fn open(version: u32, stored: &str) -> Self {
        let mut stored = serde_json::from_str(stored).expect("it is JSON");
        for version in version..crate::VERSION {
            stored = BettingGame::<H>::upgrade(version, stored).expect("it can be upgraded");
        }
        Self {
            game: serde_json::from_value(stored).expect("it is a game"),
            catalogue: testing::catalogue::<BettingGame<H>>(),
        }
    }

    /// Each seat's place, once the game is over.
    pub fn places(&self) -> Option<Vec<u32>> {
        Some(self.game.waiting().outcome()?.places)
    }

    /// `text` in English.
    pub fn say(&self, text: &Text) -> String {
        self.catalogue.plain(text, Language::English)
    }

    /// The words on a viewer's felt.
    pub fn read(&self, viewer: usize) -> String {
        let names: Vec<_> = self
            .game
            .public
            .seats()
            .map(|seat| format!("Seat{}", seat.0))
            .collect();
        let mut sheet = Sheet::new(&Sight {
            catalogue: &self.catalogue,
            language: Language::English,
            pointed: None,
            now: Tick::default(),
        });
        let drawing = Drawing {
            view: &self.game.view(Some(Seat(viewer))),
            draft: &BTreeSet::new(),
            motions: &[],
            names: &names,
        };
        BettingGame::draw(&drawing, &mut sheet);
        sheet
            .lines()
            .map(|(_, line)| line)
            .collect::<Vec<_>>()
            .join("|")
    }
}
