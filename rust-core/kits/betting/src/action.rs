//! Moves, and how they are typed.

use std::fmt;

use madang_engine::{Name, Text, text};
use serde::{Deserialize, Serialize};

/// A card is named by its place in the hand, from 0 here and from 1 when typed, so that no move
/// spells out a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Fold,
    Check,
    Call,
    Bet(Size),
    /// Exchanges these cards, in rising order. With none, stands pat.
    Draw(Vec<usize>),
    Discard(usize),
    Show(usize),
    Declare(Claim),
    /// Sets or unsets a move for the seat's next turn in this round: a check, or else a fold.
    AdvanceFold(bool),
    /// Takes no cards from the next hand on.
    SitOut,
    SitIn,
    Rebuy,
    /// Lets the game end rather than rebuy.
    Decline,
}

/// How much a bet or a raise is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    /// 삥: opens for one ante.
    Ping,
    /// 따당: twice the bet.
    Double,
    Min,
    /// Calls, and then raises by that share of the pot.
    Quarter,
    Half,
    Pot,
    AllIn,
    /// To this much in all, in this round.
    To(u32),
}

/// The half of a high-low pot that a seat plays for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// The best hand's.
    High,
    /// The lowest hand's.
    Low,
    /// Both, or nothing.
    Swing,
}

impl Claim {
    pub(super) const ALL: [Self; 3] = [Self::High, Self::Low, Self::Swing];
}

/// The moves that are one word. The first spelling of each is the one shown.
const WORDS: [(Name, Action); 24] = [
    (Name::new("fold", "다이"), Action::Fold),
    (Name::new("die", "폴드"), Action::Fold),
    (Name::new("check", "체크"), Action::Check),
    (Name::new("call", "콜"), Action::Call),
    (Name::new("ping", "삥"), Action::Bet(Size::Ping)),
    (Name::new("double", "따당"), Action::Bet(Size::Double)),
    (Name::new("min", "최소"), Action::Bet(Size::Min)),
    (Name::new("quarter", "쿼터"), Action::Bet(Size::Quarter)),
    (Name::new("half", "하프"), Action::Bet(Size::Half)),
    (Name::new("pot", "팟"), Action::Bet(Size::Pot)),
    (Name::new("full", "풀"), Action::Bet(Size::Pot)),
    (Name::new("allin", "올인"), Action::Bet(Size::AllIn)),
    (Name::new("all-in", "올인"), Action::Bet(Size::AllIn)),
    (Name::new("stand", "패스"), Action::Draw(Vec::new())),
    (Name::new("stay", "스테이"), Action::Draw(Vec::new())),
    (Name::new("high", "하이"), Action::Declare(Claim::High)),
    (Name::new("low", "로우"), Action::Declare(Claim::Low)),
    (Name::new("swing", "스윙"), Action::Declare(Claim::Swing)),
    (
        Name::new("check-fold", "다이예약"),
        Action::AdvanceFold(true),
    ),
    (Name::new("cancel", "예약취소"), Action::AdvanceFold(false)),
    (Name::new("sit-out", "쉬기"), Action::SitOut),
    (Name::new("sit-in", "복귀"), Action::SitIn),
    (Name::new("rebuy", "리바이"), Action::Rebuy),
    (Name::new("decline", "그만"), Action::Decline),
];
const RAISE: Name = Name::new("raise", "레이즈");
const BET: Name = Name::new("bet", "벳");
const DRAW: Name = Name::new("draw", "교환");
const DISCARD: Name = Name::new("discard", "버리기");
const SHOW: Name = Name::new("show", "공개");

impl Action {
    pub(super) fn parse(typed: &str) -> Option<Self> {
        let Some((verb, rest)) = typed.trim().split_once([':', ' ']) else {
            return WORDS
                .into_iter()
                .find(|(name, _)| name.is(typed.trim()))
                .map(|(_, action)| action);
        };
        if RAISE.is(verb) || BET.is(verb) {
            return rest
                .trim()
                .parse()
                .ok()
                .map(|amount| Self::Bet(Size::To(amount)));
        }
        let digits = rest.chars().filter(|c| !matches!(c, ' ' | ','));
        let mut places = digits
            .map(|c| (c.to_digit(10)? as usize).checked_sub(1))
            .collect::<Option<Vec<_>>>()?;
        places.sort_unstable();
        match places[..] {
            [place] if DISCARD.is(verb) => Some(Self::Discard(place)),
            [place] if SHOW.is(verb) => Some(Self::Show(place)),
            [_, ..] if DRAW.is(verb) && places.is_sorted_by(|one, next| one < next) => {
                Some(Self::Draw(places))
            }
            _ => None,
        }
    }

    /// What a one-word move is called on screen.
    pub(super) fn label(&self) -> Text {
        text!(format!("cards-{self}"))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(Size::To(amount)) => write!(f, "{}:{amount}", RAISE.en),
            Self::Discard(place) => write!(f, "{}:{}", DISCARD.en, place + 1),
            Self::Show(place) => write!(f, "{}:{}", SHOW.en, place + 1),
            Self::Draw(places) if !places.is_empty() => {
                write!(f, "{}:", DRAW.en)?;
                for place in places {
                    write!(f, "{}", place + 1)?;
                }
                Ok(())
            }
            _ => f.write_str(
                WORDS
                    .iter()
                    .find(|(_, action)| action == self)
                    .map_or("", |(name, _)| name.en),
            ),
        }
    }
}
