//! Seeded play of many games. `MADANG_GAMES` says how many.

use madang_table::conformance::{self, Conforms};
use madang_table::{Dice, Rules, Seat};

use crate::action::Action;
use crate::{Face, House, Sitting};

impl<H: House> Conforms for Sitting<H> {
    fn conserved(&self) -> Vec<i64> {
        let (betting, deck) = (&self.public.betting, &self.deck);
        let chips = betting.stakes.iter().map(|stake| stake.chips).sum::<u32>() + betting.pot();
        let held = deck.hands.iter().flatten().map(|held| &held.card);
        let cards: Vec<_> = held
            .chain(&deck.stock)
            .chain(&deck.discards)
            .chain(&deck.board)
            .collect();
        let missing = H::Card::deck()
            .iter()
            .filter(|card| !cards.contains(card))
            .count();
        vec![chips.into(), cards.len() as i64, missing as i64]
    }

    /// Says afresh what is secret, rather than asking the view that is under test.
    fn disguised(&self, viewer: Option<Seat>, dice: &mut Dice) -> Self {
        let mut other = self.clone();
        let (public, deck) = (&self.public, &mut other.deck);
        let mut secrets: Vec<_> = deck.stock.iter_mut().chain(&mut deck.discards).collect();
        for (seat, hand) in public.seats().zip(&mut deck.hands) {
            let (own, live) = (viewer == Some(seat), public.betting[seat].live);
            let peeks = if public.house.on_foreheads() {
                viewer.is_some() && !own && live
            } else {
                own
            };
            if !(peeks || live && public.shown) {
                secrets.extend(
                    hand.iter_mut()
                        .filter(|held| !(held.open && live))
                        .map(|held| &mut held.card),
                );
            }
            if !(own || live && public.shown) {
                other.chosen[seat.0] = other.chosen[seat.0]
                    .take()
                    .map(|_| Action::Discard(dice.below(2)));
            }
        }
        let mut cards: Vec<_> = secrets.iter().map(|card| **card).collect();
        dice.shuffle(&mut cards);
        secrets
            .into_iter()
            .zip(cards)
            .for_each(|(place, card)| *place = card);
        deck.dice = dice.clone();
        other
    }
}

/// One hand at a time, at tables of every size and from every seat. A short run is too much luck to judge each mode by.
pub fn opponent_wins_chips<H: House>(modes: &[&str], usual: u64) {
    let (hands, mut total) = (conformance::games(usual), 0);
    for mode in modes {
        let net = |seed| {
            let setup =
                conformance::setup::<Sitting<H>>(&format!("{mode} hands=1 chips=1000"), seed);
            let seat = Seat(Dice::numbered(!seed).below(setup.seats));
            let game: Sitting<H> =
                conformance::against_random(&setup, seat, seed, (hands / 3).min(100) as u32);
            i64::from(game.public.betting[seat].chips) - 1000
        };
        let won: i64 = (0..hands).map(net).sum();
        println!("{mode}: {won:+} chips in {hands} hands");
        assert!(won > 0 || hands < 1000, "{mode}");
        total += won;
    }
    assert!(total > 0);
}

/// Seats leave at any moment, which conformance does not try: no chip is lost, and the sitting still ends.
pub fn survives_leavers<H: House>(choices: &str) {
    for seed in 0..conformance::games(20) {
        let setup = conformance::setup::<Sitting<H>>(choices, seed);
        let (mut game, mut dice) = (Sitting::<H>::set_up(&setup).unwrap(), Dice::numbered(!seed));
        let start = game.conserved();
        while game.outcome().is_none() {
            match game.awaited().first() {
                _ if dice.below(12) == 0 => {
                    let seat = Seat(dice.below(setup.seats));
                    assert!(game.withdraw(seat) && !game.awaited().contains(&seat));
                }
                Some(&seat) => {
                    let actions: Vec<_> = game
                        .actions(seat)
                        .into_iter()
                        .chain(game.when_late(seat))
                        .collect();
                    game.apply(seat, &actions[dice.below(actions.len())])
                        .unwrap();
                }
                None => {
                    assert!(
                        game.pause().is_some(),
                        "{choices}, seed {seed}: it waits for nothing"
                    );
                    game.go_on();
                }
            }
            assert_eq!(game.conserved(), start, "{choices}, seed {seed}");
        }
        assert_eq!(game.public.betting.pot(), 0, "{choices}, seed {seed}");
    }
}
