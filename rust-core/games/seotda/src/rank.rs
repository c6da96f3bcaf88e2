//! What two cards are worth.

use madang_engine::{Text, text};

use super::card::Card;

/// Lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// 끗: the last digit of the sum.
    Points(u8),
    Seryuk,
    Jangsa,
    Jangpping,
    Gupping,
    Doksa,
    Ali,
    /// 땡.
    Pair(u8),
    /// 13광땡 and 18광땡.
    Brights,
    /// 38광땡.
    GreatBrights,
}

/// A hand that is only its points, except against certain others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Special {
    /// 암행어사.
    Inspector,
    /// 땡잡이.
    PairCatcher,
    /// 구사.
    Gusa,
    /// 멍텅구리 구사.
    FoolsGusa,
}

impl Special {
    /// Whether it beats the best of the ordinary hands.
    pub(super) fn catches(self, best: Rank) -> bool {
        matches!(
            (self, best),
            (Self::PairCatcher, Rank::Pair(..=9)) | (Self::Inspector, Rank::Brights)
        )
    }

    pub(super) fn forces_redeal(self, best: Rank) -> bool {
        self == Self::Gusa && best <= Rank::Ali || self == Self::FoolsGusa && best <= Rank::Pair(9)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hand {
    pub(super) rank: Rank,
    pub(super) special: Option<Special>,
    /// The earlier month first.
    pub(super) cards: [Card; 2],
}

impl Hand {
    pub(super) fn of(one: Card, other: Card, specials: bool) -> Self {
        let cards = [one.min(other), one.max(other)];
        let months = cards.map(|card| card.month);
        let prime = one.prime && other.prime;
        let rank = match months {
            [3, 8] if prime => Rank::GreatBrights,
            [1, 3 | 8] if prime => Rank::Brights,
            [first, second] if first == second => Rank::Pair(first),
            [1, 2] => Rank::Ali,
            [1, 4] => Rank::Doksa,
            [1, 9] => Rank::Gupping,
            [1, 10] => Rank::Jangpping,
            [4, 10] => Rank::Jangsa,
            [4, 6] => Rank::Seryuk,
            [first, second] => Rank::Points((first + second) % 10),
        };
        let special = match months {
            [3, 7] if prime => Some(Special::PairCatcher),
            [4, 7] if prime => Some(Special::Inspector),
            [4, 9] if prime => Some(Special::FoolsGusa),
            [4, 9] => Some(Special::Gusa),
            _ => None,
        };
        Self {
            rank,
            special: if specials { special } else { None },
            cards,
        }
    }

    pub(super) fn brief(self) -> Text {
        match self.special {
            Some(Special::Inspector) => text!("seotda-inspector"),
            Some(Special::PairCatcher) => text!("seotda-pair-catcher"),
            Some(Special::Gusa) => text!("seotda-gusa"),
            Some(Special::FoolsGusa) => text!("seotda-fools-gusa"),
            None => self.rank_name(),
        }
    }

    pub(super) fn name(self) -> Text {
        match self.special {
            Some(_) => text!(
                "seotda-special",
                name = self.brief(),
                otherwise = self.rank_name()
            ),
            None => self.rank_name(),
        }
    }

    fn rank_name(self) -> Text {
        let [first, second] = self.cards.map(|card| u32::from(card.month));
        match self.rank {
            Rank::Points(points) => text!("seotda-points", points = u32::from(points)),
            Rank::Seryuk => text!("seotda-seryuk"),
            Rank::Jangsa => text!("seotda-jangsa"),
            Rank::Jangpping => text!("seotda-jangpping"),
            Rank::Gupping => text!("seotda-gupping"),
            Rank::Doksa => text!("seotda-doksa"),
            Rank::Ali => text!("seotda-ali"),
            Rank::Pair(_) => text!("seotda-pair", month = first),
            Rank::Brights | Rank::GreatBrights => {
                text!("seotda-brights", first = first, second = second)
            }
        }
    }
}
