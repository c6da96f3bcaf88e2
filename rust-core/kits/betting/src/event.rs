//! What happens at a card table, and how it is told.

use madang_engine::{Sound, Text, Ticks, text};
use madang_table::{Cue, Seat};
use serde::{Deserialize, Serialize};

use super::betting::Said;
use super::{Face, House};

const DEAL: Ticks = Ticks(8);
const PAYOUT: Ticks = Ticks(12);

/// Something that everyone at a card table sees.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "kebab-case")]
pub enum Event<H: House> {
    /// The hand of this number begins.
    Begun(u32),
    /// Each live seat was dealt so many cards.
    Dealt(usize),
    /// These cards were added to the board.
    Turned(Vec<H::Card>),
    /// A seat has bet or drawn.
    Spoke(Seat, Word),
    /// A seat has made its secret choice.
    Chose,
    /// A seat has won so many chips, at a showdown or because all the others folded.
    Won(Seat, u32, Option<Shown<H>>),
    /// So many chips are to be played for again.
    Redeal(u32),
    /// A seat has so many chips back, which nobody matched.
    Returned(Seat, u32),
    /// A latecomer has this seat from the next hand.
    Joined(Seat),
    /// A seat has left. So much of a bet that it made in this round still stands.
    Left(Seat, u32),
    /// A seat has lost its last chip, and has no rebuy.
    Eliminated(Seat),
    /// A seat takes no cards from the next hand on.
    SatOut(Seat),
    /// It takes them again.
    SatIn(Seat),
    /// It must take them again, since too few others are playing.
    Recalled(Seat),
    /// A seat has been given so many chips again.
    Rebought(Seat, u32),
    /// A seat that was asked to rebuy will not.
    Declined(Seat),
}

/// A seat's move, with the amount that its button showed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Word {
    pub(super) said: Said,
    #[serde(alias = "bet")]
    pub(super) amount: u32,
    pub(super) is_all_in: bool,
}

/// A hand that was turned over, with all that it takes to name it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shown<H: House> {
    pub(super) house: H,
    pub(super) cards: Vec<H::Card>,
    pub(super) board: Vec<H::Card>,
}

impl Word {
    pub(super) fn label(self) -> Text {
        let word = match self.said {
            Said::Fold => return text!("cards-fold"),
            Said::Check => return text!("cards-check"),
            Said::Drew(count) => return text!("cards-drew", count = count),
            _ if self.is_all_in => text!("cards-allin"),
            Said::Call => text!("cards-call"),
            Said::Bet => text!("cards-bet"),
            Said::Raise => text!("cards-raise"),
            Said::Korean(size) => super::action::Action::Bet(size).label(),
        };
        match self.amount {
            0 => word,
            amount => word.and(Text::literal(amount.to_string())),
        }
    }
}

impl<H: House> Event<H> {
    pub(super) fn cue(&self, names: &[Text]) -> Cue {
        let name = |seat: &Seat| names[seat.0].clone();
        let about = |id, seat| Cue::line(text!(id, player = name(seat)));
        let about_chips =
            |id, seat, chips: &u32| Cue::line(text!(id, player = name(seat), chips = *chips));
        match self {
            Self::Begun(hand) => Cue::line(text!("cards-log-hand", hand = *hand)),
            Self::Dealt(_) => Cue::default().with_motion(DEAL),
            Self::Turned(cards) => {
                let cards = Text::join(cards.iter().map(|card| card.label()), " ");
                Cue::line(text!("cards-log-board", cards = cards)).with_motion(DEAL)
            }
            Self::Spoke(seat, word) => {
                let line = text!("cards-log-spoke", player = name(seat), word = word.label());
                Cue::line(line).with_sound(Sound::Move)
            }
            Self::Chose => Cue::default().with_sound(Sound::Move),
            Self::Won(seat, chips, shown) => {
                let player = name(seat);
                let line = match shown {
                    Some(Shown {
                        house,
                        cards,
                        board,
                    }) => {
                        let hand = house.name_winner(house.read(cards, board));
                        text!(
                            "cards-log-won",
                            player = player,
                            chips = *chips,
                            hand = hand
                        )
                    }
                    None => text!("cards-log-won-uncalled", player = player, chips = *chips),
                };
                Cue::line(line).with_motion(PAYOUT)
            }
            Self::Redeal(chips) => Cue::line(text!("cards-redeal-next", chips = *chips)),
            Self::Returned(seat, chips) => about_chips("cards-log-returned", seat, chips),
            Self::Joined(seat) => about("cards-log-joined", seat),
            Self::Left(seat, 0) => about("cards-log-left", seat),
            Self::Left(seat, bet) => about_chips("cards-log-left-bet", seat, bet),
            Self::Eliminated(seat) => about("cards-log-out", seat),
            Self::SatOut(seat) => about("cards-log-sat-out", seat),
            Self::SatIn(seat) => about("cards-log-sat-in", seat),
            Self::Recalled(seat) => about("cards-log-recalled", seat),
            Self::Rebought(seat, chips) => about_chips("cards-log-rebought", seat, chips),
            Self::Declined(seat) => about("cards-log-declined", seat),
        }
    }
}
