//! What one seat, or a spectator, may know.

use madang_engine::{Text, text};
use madang_table::Seat;

use super::action::Action;
use super::deck::Held;
use super::game::{BettingGame, Phase, Public};
use super::{Choice, House, Limit, Reading};

/// A card table as one viewer knows it.
#[derive(Clone, PartialEq)]
pub struct View<H: House> {
    pub(super) public: Public<H>,
    pub(super) viewer: Option<Seat>,
    /// A card that the viewer cannot see is `None`. Another seat's folded hand is empty.
    pub(super) hands: Vec<Vec<Held<Option<H::Card>>>>,
    pub(super) board: Vec<H::Card>,
    /// The viewer's own secret choice, and everyone's declaration at the showdown.
    pub(super) chosen: Vec<Option<Action>>,
    /// Whether the viewer has set an advance fold.
    pub(super) will_fold: bool,
}

impl<H: House> View<H> {
    pub(super) fn new(game: &BettingGame<H>, viewer: Option<Seat>) -> Self {
        let BettingGame {
            public,
            deck,
            chosen,
            advance_folds,
        } = game;
        let is_dealt_in = viewer.is_some_and(|seat| !deck.hands[seat.0].is_empty());
        let shown = |seat: Seat| public.shown && public.betting[seat].live;
        let hand = |seat: Seat| {
            let own = viewer == Some(seat);
            // Whoever has no cards sees no forehead either, or could tell its owner.
            let known = shown(seat) || is_dealt_in && own != public.house.on_foreheads();
            if !own && !public.betting[seat].live {
                return Vec::new();
            }
            let cards = deck.hands[seat.0].iter();
            cards
                .map(|&Held { card, open }| Held {
                    card: (known || open).then_some(card),
                    open,
                })
                .collect()
        };
        let choice = |seat: Seat| {
            if viewer == Some(seat) || shown(seat) {
                chosen[seat.0].clone()
            } else {
                None
            }
        };
        Self {
            public: public.clone(),
            viewer,
            hands: public.seats().map(hand).collect(),
            board: deck.board.clone(),
            chosen: public.seats().map(choice).collect(),
            will_fold: viewer.is_some_and(|seat| advance_folds[seat.0]),
        }
    }

    /// A seat's cards, if it has some and the viewer sees them all.
    pub(super) fn cards(&self, seat: Seat) -> Option<Vec<H::Card>> {
        Some(&self.hands[seat.0])
            .filter(|hand| !hand.is_empty())?
            .iter()
            .map(|held| held.card)
            .collect()
    }

    pub(super) fn reading(&self, seat: Seat) -> Option<Reading<H::Card>> {
        Some(self.public.house.read(&self.cards(seat)?, &self.board))
    }

    /// The viewer's seat, if the game is waiting for it.
    pub(super) fn mover(&self) -> Option<Seat> {
        self.viewer
            .filter(|seat| self.public.awaited().contains(seat))
    }

    pub(super) fn how_to_type(&self) -> Text {
        text!(match self.public.phase {
            Phase::Drawing(_) => "cards-type-draw",
            Phase::Choosing(Choice::Discard, _) => "cards-type-discard",
            Phase::Choosing(Choice::Show, _) => "cards-type-show",
            Phase::Choosing(Choice::Declare, _) => "cards-type-declare",
            Phase::Rebuying(_) => "cards-type-rebuy",
            _ if self.public.betting.limit == Limit::Korean => "cards-type-call",
            _ => "cards-type-bet",
        })
    }
}
