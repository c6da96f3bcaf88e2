//! What tells one betting game from another.

use std::fmt::Display;

use madang_engine::{Guide, Text};
use madang_render::Art;
use madang_table::{Seat, Setup, TableInfo};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Claim, Limit};

/// A betting game, with its mode and house rules chosen.
pub trait House: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its names, modes and options.
    const INFO: &'static TableInfo;
    /// What the game is played on.
    const CLOTH: Art;
    /// What teaches it.
    const GUIDE: &'static Guide;

    /// What it is played with.
    type Card: Face;

    /// The game that was chosen.
    ///
    /// # Errors
    /// An option does not fit the mode.
    fn new(setup: &Setup) -> Result<Self, Text>;

    /// One hand, from the deal to the showdown.
    fn steps(&self) -> Vec<Step>;

    /// What is paid before the deal.
    fn forced(&self) -> Forced;

    /// Which bets it takes.
    fn limit(&self) -> Limit;

    /// Who speaks first.
    fn opener(&self) -> Opener;

    /// How strong some face-up cards are, for [`Opener::BestShowing`].
    fn showing(&self, _cards: &[Self::Card]) -> impl Ord + use<Self> {
        0
    }

    /// Whether a seat sees every hand but its own.
    fn on_foreheads(&self) -> bool {
        false
    }

    /// Who takes a pot. Seats come back in the order given.
    fn judge(&self, contenders: &[Contender<Self::Card>], board: &[Self::Card]) -> Verdict;

    /// What some cards make so far.
    fn read(&self, cards: &[Self::Card], board: &[Self::Card]) -> Reading<Self::Card>;

    /// What the log calls a hand that has won.
    fn name_winner(&self, reading: Reading<Self::Card>) -> Text {
        Text::join(reading.names, " / ")
    }

    /// The ranking from the top, a line each, for those who do not know it by heart.
    fn crib(&self) -> Text;

    /// The places of the cards that the bot exchanges in a draw.
    fn unwanted(&self, _cards: &[Self::Card]) -> Vec<usize> {
        Vec::new()
    }

    /// The place of the card that it can best do without.
    fn spare(&self, cards: &[Self::Card]) -> usize;

    /// What it declares.
    fn claim(&self, _cards: &[Self::Card], _board: &[Self::Card]) -> Claim {
        Claim::High
    }
}

/// A card. It displays as it is typed.
pub trait Face:
    Copy + PartialEq + Display + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The message that says how a card is typed, given a `$word` that is not one.
    const NOTATION: &'static str;

    /// Every card, once.
    fn deck() -> Vec<Self>;

    /// The card that is stored under `name`.
    fn named(name: &str) -> Result<Self, &'static str> {
        Self::deck()
            .into_iter()
            .find(|card| card.to_string() == name)
            .ok_or("there is no such card")
    }

    /// As a button names it.
    fn label(self) -> Text;

    /// Its front.
    fn face(self, size: CardSize) -> Art;

    /// The back that all cards have.
    fn back(size: CardSize) -> Art;
}

/// How large a card is drawn.
#[derive(Clone, Copy)]
pub enum CardSize {
    /// Another seat's, at a full table.
    Small,
    /// On the board, or another seat's where there is room.
    Medium,
    /// The viewer's own.
    Large,
}

/// One step of a hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// So many cards to each seat, face down.
    Down(usize),
    /// One to each, face up.
    Up,
    /// So many for everyone to use.
    Board(usize),
    /// A round of betting.
    Bet,
    /// In turn, each seat exchanges any of its cards.
    Draw,
    /// Everyone chooses at once, in secret.
    Choose(Choice),
}

impl Step {
    pub(super) fn deals(self) -> bool {
        matches!(self, Self::Down(_) | Self::Up | Self::Board(_))
    }
}

/// What everyone chooses at once.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// One card to throw away.
    Discard,
    /// One card to turn face up.
    Show,
    /// Which half of the pot to play for.
    Declare,
}

/// What is paid before the deal.
#[derive(Clone, Copy, PartialEq)]
pub enum Forced {
    /// A small and a big bet, by the two seats after the button.
    Blinds,
    /// The same from every seat.
    Antes,
}

/// Who speaks first in a round without blinds.
#[derive(Clone, Copy, PartialEq)]
pub enum Opener {
    /// The first live seat after the button.
    AfterButton,
    /// The seat with the best cards face up.
    BestShowing,
    /// The last hand's winner, who holds the button.
    Winner,
}

/// A hand at the showdown.
#[derive(Clone)]
pub struct Contender<C> {
    /// Whose it is.
    pub seat: Seat,
    /// Its cards, without the board.
    pub cards: Vec<C>,
    /// What it has declared, in a game of declarations.
    pub claim: Option<Claim>,
}

/// What becomes of a pot.
pub enum Verdict {
    /// The winners of each equal part of the pot: one part, or a high and a low. None is empty.
    Won(Vec<Vec<Seat>>),
    /// These seats play for the pot again.
    Redeal(Vec<Seat>),
}

/// What a hand is called.
pub struct Reading<C> {
    /// In full, for each part of the pot that it could win: two pair, K and 7.
    pub names: Vec<Text>,
    /// Short enough for a seat's tag.
    pub brief: Text,
    /// The cards that make it.
    pub cards: Vec<C>,
}

/// The seats that share the highest value. One without a value cannot win.
pub fn best_seats<V: Ord>(values: impl IntoIterator<Item = (Seat, Option<V>)>) -> Vec<Seat> {
    let values: Vec<_> = values
        .into_iter()
        .filter_map(|(seat, value)| Some((seat, value?)))
        .collect();
    let best = values.iter().map(|(_, value)| value).max();
    values
        .iter()
        .filter(|(_, value)| Some(value) == best)
        .map(|(seat, _)| *seat)
        .collect()
}

/// Every way to take `count` of a few `things`, or all of them if there are fewer.
pub fn subsets<T: Copy>(things: &[T], count: usize) -> impl Iterator<Item = Vec<T>> {
    let masks = (0..1_u32 << things.len())
        .filter(move |mask| mask.count_ones() as usize == count.min(things.len()));
    masks.map(|mask| {
        (0..things.len())
            .filter(|place| mask >> place & 1 == 1)
            .map(|place| things[place])
            .collect()
    })
}
