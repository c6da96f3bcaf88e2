//! The harness for tests of any betting game. The scenes of betting itself are played as poker, and are with it.

pub mod trials;

use madang_engine::{Catalogue, Language, Text};
use madang_table::conformance;
use madang_table::{Looks, MESSAGES, Rules, Seat, Sheet};

use super::action::Action;
use super::{House, Sitting};

/// A table at which a test plays.
pub struct Scene<H: House> {
    pub game: Sitting<H>,
    catalogue: Catalogue,
}

impl<H: House> Scene<H> {
    /// With a seat for each of `chips`, and `deck` stacked.
    pub fn new(choices: &str, chips: &[u32], deck: &str) -> Self {
        let mut setup = conformance::setup::<Sitting<H>>(choices, 0);
        setup.seat(chips.len()).unwrap();
        // The first deal is thrown in, so that the chips can be set before the forced bets.
        setup.position = Some(format!("/{deck}"));
        let mut game = Sitting::set_up(&setup).unwrap();
        game.public.betting.close_round(None);
        game.public
            .betting
            .stakes
            .iter_mut()
            .zip(chips)
            .for_each(|(stake, &chips)| stake.chips = chips);
        game.public.hand = 0;
        game.begin_hand();
        Self {
            game,
            catalogue: Catalogue::new(
                &[MESSAGES, H::KIND.messages, Sitting::<H>::SHARED_MESSAGES[0]],
                &[],
            )
            .unwrap(),
        }
    }

    /// Plays each move for the first seat awaited. A `.` sits out one pause.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for typed in moves.split_whitespace() {
            if typed == "." {
                assert!(self.game.pause().is_some(), "there is no pause");
                self.game.go_on();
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
        let action = Sitting::parse(&before.view(Some(Seat(seat))), typed);
        let result = action.and_then(|action| self.game.apply(Seat(seat), &action));
        assert!(result.is_ok() || self.game == before);
        result.map_err(|why| self.say(&why))
    }

    /// Why the seat to play may not make a move.
    #[track_caller]
    pub fn refusal(&mut self, typed: &str) -> String {
        self.attempt(self.turn(), typed).unwrap_err()
    }

    #[track_caller]
    pub fn turn(&self) -> usize {
        self.game.awaited().first().expect("somebody is to play").0
    }

    pub fn legal(&self) -> String {
        self.game
            .actions(Seat(self.turn()))
            .iter()
            .map(Action::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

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
        assert!(self.game.withdraw(Seat(seat)));
        self
    }

    pub fn places(&self) -> Option<Vec<u32>> {
        Some(self.game.outcome()?.places)
    }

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
        let mut sheet = Sheet::new(&self.catalogue, Language::English, &names, &[]);
        Sitting::draw(&self.game.view(Some(Seat(viewer))), &mut sheet);
        sheet
            .lines()
            .map(|(_, line)| line)
            .collect::<Vec<_>>()
            .join("|")
    }
}
