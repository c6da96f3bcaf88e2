//! How seotda is dealt, and who wins it.

use madang_engine::{Guide, Text, text};
use madang_render::Art;
use madang_table::{Seat, Setup, TableInfo};
use serde::{Deserialize, Serialize};

use super::art;
use super::card::Card;
use super::rank::Hand;
use madang_betting::Step::{Bet, Choose, Down};
use madang_betting::{
    Choice, Contender, Face, Forced, House, Limit, Opener, Reading, Step, Verdict, best_seats,
    subsets,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Seotda {
    /// Two cards, or three.
    pub(super) dealt: usize,
    specials: bool,
    split_ties: bool,
}

impl Seotda {
    /// The seats with the best hand, or none if there is to be a re-deal for all.
    pub(super) fn winners(&self, contenders: &[Contender<Card>]) -> Vec<Seat> {
        let hands: Vec<_> = contenders
            .iter()
            .filter_map(|it| Some((it.seat, self.best(&it.cards)?)))
            .collect();
        let Some(best) = hands.iter().map(|(_, hand)| hand.rank).max() else {
            return Vec::new();
        };
        // 구사 is judged against the others: with nobody else in, there is nothing to deal again.
        if hands.len() > 1
            && hands
                .iter()
                .any(|(_, hand)| hand.special.is_some_and(|it| it.forces_redeal(best)))
        {
            return Vec::new();
        }
        let catches = |hand: &Hand| hand.special.is_some_and(|special| special.catches(best));
        best_seats(
            hands
                .iter()
                .map(|(seat, hand)| (*seat, Some((catches(hand), hand.rank)))),
        )
    }

    /// The best two, if there are two.
    fn best(&self, cards: &[Card]) -> Option<Hand> {
        subsets(cards, 2)
            .filter_map(|two| Some(Hand::of(*two.first()?, *two.get(1)?, self.specials)))
            .max()
    }
}

impl House for Seotda {
    const INFO: &'static TableInfo = &super::INFO;
    const CLOTH: Art = art::BLANKET;
    const GUIDE: &'static Guide = &super::guide::GUIDE;
    type Card = Card;

    fn new(setup: &Setup) -> Result<Self, Text> {
        Ok(Self {
            dealt: if setup.mode().name.en == "three" {
                3
            } else {
                2
            },
            specials: setup.word("special") != Some("off"),
            split_ties: setup.word("ties") == Some("split"),
        })
    }

    fn steps(&self) -> Vec<Step> {
        match self.dealt {
            2 => vec![Down(1), Bet, Down(1), Bet],
            _ => vec![
                Down(2),
                Choose(Choice::Show),
                Bet,
                Down(1),
                Bet,
                Choose(Choice::Discard),
            ],
        }
    }

    fn forced(&self) -> Forced {
        Forced::Antes
    }

    fn limit(&self) -> Limit {
        Limit::Korean
    }

    fn opener(&self) -> Opener {
        Opener::Winner
    }

    fn judge(&self, contenders: &[Contender<Card>], _board: &[Card]) -> Verdict {
        let winners = self.winners(contenders);
        match winners.len() {
            0 => Verdict::Redeal(contenders.iter().map(|hand| hand.seat).collect()),
            2.. if !self.split_ties => Verdict::Redeal(winners),
            _ => Verdict::Won(vec![winners]),
        }
    }

    fn read(&self, cards: &[Card], _board: &[Card]) -> Reading<Card> {
        match self.best(cards) {
            Some(hand) => Reading {
                names: vec![hand.name()],
                brief: hand.brief(),
                cards: hand.cards.into(),
            },
            None => Reading {
                names: vec![cards[0].label()],
                brief: cards[0].label(),
                cards: cards.to_vec(),
            },
        }
    }

    /// What a special hand would otherwise have been no longer matters.
    fn name_winner(&self, reading: Reading<Card>) -> Text {
        reading.brief
    }

    fn crib(&self) -> Text {
        let specials = self.specials.then(|| text!("seotda-crib-specials"));
        Text::join([text!("seotda-crib")].into_iter().chain(specials), "\n")
    }

    fn spare(&self, cards: &[Card]) -> usize {
        let best = self.best(cards).map(|hand| hand.cards);
        let unused = cards
            .iter()
            .position(|card| best.is_some_and(|best| !best.contains(card)));
        // Of two, it shows the one that says less: a bright or a January makes the best hands.
        unused
            .or_else(|| {
                cards
                    .iter()
                    .position(|card| !card.is_bright() && card.month != 1)
            })
            .unwrap_or(0)
    }
}
