//! Where every card is. All of it is secret until a view picks out what may be seen.

use std::collections::VecDeque;

use madang_table::{Dice, Seat};
use serde::{Deserialize, Serialize};

use super::Face;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Deck<C: Face> {
    pub(super) dice: Dice,
    /// For each deal to come, the cards that a position puts on top.
    stacked: VecDeque<Vec<C>>,
    /// Yet to be dealt, top first.
    pub(super) stock: VecDeque<C>,
    pub(super) discards: Vec<C>,
    pub(super) hands: Vec<Vec<Held<C>>>,
    pub(super) board: Vec<C>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Held<C> {
    pub(super) card: C,
    /// Face up.
    pub(super) open: bool,
}

impl<C: Face> Deck<C> {
    /// With no seats yet.
    pub(super) fn new(dice: Dice, stacked: VecDeque<Vec<C>>) -> Self {
        Self {
            dice,
            stacked,
            stock: VecDeque::new(),
            discards: Vec::new(),
            hands: Vec::new(),
            board: Vec::new(),
        }
    }

    /// Gathers every card, and shuffles.
    pub(super) fn shuffle(&mut self) {
        let top = self.stacked.pop_front().unwrap_or_default();
        let mut rest = C::deck();
        rest.retain(|card| !top.contains(card));
        self.dice.shuffle(&mut rest);
        self.stock = top.into_iter().chain(rest).collect();
        self.discards.clear();
        self.board.clear();
        self.hands.fill(Vec::new());
    }

    /// One card to each of `seats`.
    pub(super) fn deal(&mut self, seats: &[Seat], open: bool) {
        for seat in seats {
            let card = self.take();
            self.hands[seat.0].push(Held { card, open });
        }
    }

    pub(super) fn deal_board(&mut self) -> C {
        let card = self.take();
        self.board.push(card);
        card
    }

    /// The old cards join the discards only afterwards, so that a reshuffle cannot hand them back.
    pub(super) fn exchange(&mut self, seat: Seat, places: &[usize]) {
        let mut old = Vec::new();
        for &place in places {
            let card = self.take();
            old.push(std::mem::replace(&mut self.hands[seat.0][place].card, card));
        }
        self.discards.extend(old);
    }

    pub(super) fn discard(&mut self, seat: Seat, place: usize) {
        self.discards.push(self.hands[seat.0].remove(place).card);
    }

    pub(super) fn cards(&self, seat: Seat) -> Vec<C> {
        self.hands[seat.0].iter().map(|held| held.card).collect()
    }

    pub(super) fn open_cards(&self, seat: Seat) -> Vec<C> {
        self.hands[seat.0]
            .iter()
            .filter(|held| held.open)
            .map(|held| held.card)
            .collect()
    }

    fn take(&mut self) -> C {
        if self.stock.is_empty() {
            self.dice.shuffle(&mut self.discards);
            self.stock.extend(self.discards.drain(..));
        }
        self.stock
            .pop_front()
            .expect("no mode seats more players than its deck can serve")
    }
}
