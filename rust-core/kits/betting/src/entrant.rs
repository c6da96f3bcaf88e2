//! Each seat's part in the whole game, and the places that follow from it.

use madang_engine::text;
use madang_table::{Outcome, Seat, places_by};
use serde::{Deserialize, Serialize};

use super::game::Public;

/// What lasts of a seat from hand to hand, besides its chips.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Entrant {
    /// All the chips that it has been given.
    pub(super) bought: u32,
    /// How many more times it may rebuy.
    pub(super) rebuys: u32,
    /// The last hand that it began with chips.
    pub(super) last_hand: u32,
    /// It is out of the game for good.
    pub(super) exit: Option<Exit>,
    pub(super) is_sitting_out: bool,
    /// It came late, and has yet to call or bet.
    pub(super) is_untried: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Exit {
    /// The hand in which it left, or lost its last chip with no rebuy to come.
    pub(super) hand: u32,
    pub(super) has_left: bool,
}

/// Lowest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// Or else a latecomer could do nothing, and finish ahead of everyone who has lost a chip.
    Untried,
    Out {
        hand: u32,
    },
    Seated {
        net: i64,
        /// Orders those who have lost all of their chips.
        lasted: u32,
    },
}

impl Entrant {
    pub(super) fn has_left(&self) -> bool {
        self.exit.is_some_and(|exit| exit.has_left)
    }
}

impl<H> Public<H> {
    /// What a seat has won, or below zero lost, in the hands that are finished.
    pub(super) fn net(&self, seat: Seat) -> i64 {
        i64::from(self.chips_if_called_off(seat)) - i64::from(self.entrants[seat.0].bought)
    }

    pub(super) fn places(&self) -> Vec<u32> {
        let standings: Vec<_> = self.seats().map(|seat| self.standing(seat)).collect();
        places_by(&standings)
    }

    pub(super) fn outcome(&self) -> Outcome {
        let places = self.places();
        let nets: Vec<_> = self.seats().map(|seat| self.net(seat)).collect();
        let mut ranks = places.iter().zip(places_by(&nets));
        let is_best_net_first = ranks.any(|(&place, by_net)| place == 1 && by_net == 1);
        let reason = match self.remaining()[..] {
            [last] if places[last.0] == 1 => text!("cards-last-standing"),
            _ if is_best_net_first => text!("cards-by-net", hands = self.hand),
            _ => text!("cards-by-net-of-stayers"),
        };
        Outcome {
            scores: nets,
            ..Outcome::ranked(places, reason)
        }
    }

    fn standing(&self, seat: Seat) -> Standing {
        let entrant = &self.entrants[seat.0];
        if entrant.is_untried {
            return Standing::Untried;
        }
        if let Some(Exit { hand, .. }) = entrant.exit {
            return Standing::Out { hand };
        }
        let lasted = match self.chips_if_called_off(seat) {
            0 => entrant.last_hand,
            _ => u32::MAX,
        };
        Standing::Seated {
            net: self.net(seat),
            lasted,
        }
    }

    /// A seat's chips once it has this hand's bets back, and its share of any pot held over.
    fn chips_if_called_off(&self, seat: Seat) -> u32 {
        let stake = &self.betting[seat];
        let mut chips = stake.chips + stake.staked;
        for pot in &self.betting.carried {
            if pot.seats.contains(&seat) {
                chips += pot.chips / pot.seats.len() as u32;
            }
        }
        chips
    }
}
