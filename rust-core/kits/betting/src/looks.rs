//! The buttons of a card table, and what a click on a card means.

use madang_engine::{Text, text};
use madang_table::{Button, Looks, Seat, Sheet};

use super::action::{Action, Size};
use super::sitting::{Phase, Sitting};
use super::view::View;
use super::{Choice, Claim, Face, House, felt};

/// The spot that exchanges the picked cards.
const DRAW: &str = "draw";

/// The spot of one of the viewer's cards.
pub(super) fn card_spot(place: usize) -> String {
    format!("card{}", place + 1)
}

impl<H: House> Looks for Sitting<H> {
    fn draw(view: &View<H>, sheet: &mut Sheet<'_>) {
        felt::draw(view, sheet);
    }

    fn about_seat(view: &View<H>, seat: Seat) -> Text {
        text!("cards-chips", chips = view.public.betting[seat].chips)
    }

    fn status(view: &View<H>) -> Option<Text> {
        Some(view.public.house.crib())
    }

    fn buttons(view: &View<H>, picked: &[String]) -> Vec<Button> {
        let betting = &view.public.betting;
        let Some(seat) = view.viewer.filter(|&seat| betting[seat].live) else {
            return Vec::new();
        };
        let word = |action: Action| Button {
            label: action.label(),
            spot: action.to_string(),
        };
        match view.public.phase {
            // They stay up between turns, each in its place, so that nothing moves under the crosshair.
            Phase::Betting(_) if betting[seat].chips > 0 => {
                let stay = match betting.owed(seat) {
                    0 => word(Action::Check),
                    owed => Button {
                        label: Action::Call.label().and(number(owed)),
                        ..word(Action::Call)
                    },
                };
                let unfit = if betting.level == 0 {
                    Size::Double
                } else {
                    Size::Ping
                };
                let sizes = betting.limit.sizes().iter().filter(|&&size| size != unfit);
                [word(Action::Fold), stay]
                    .into_iter()
                    .chain(sizes.map(|&size| word(Action::Bet(size))))
                    .collect()
            }
            _ if view.mover().is_none() => Vec::new(),
            Phase::Drawing(_) if picked.is_empty() => vec![word(Action::Draw(Vec::new()))],
            Phase::Drawing(_) => vec![Button {
                label: text!("cards-draw", count = picked.len()),
                spot: DRAW.into(),
            }],
            Phase::Choosing(Choice::Declare, _) => Claim::ALL.map(Action::Declare).map(word).into(),
            Phase::Choosing(choice, _) => {
                let id = if choice == Choice::Show {
                    "cards-show"
                } else {
                    "cards-discard"
                };
                let cards = view.cards(seat).into_iter().flatten().enumerate();
                cards
                    .map(|(place, card)| Button {
                        label: text!(id, card = card.label()),
                        spot: card_spot(place),
                    })
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn pick(view: &View<H>, picked: &mut Vec<String>, spot: &str) -> Result<Option<String>, Text> {
        let Some(seat) = view.viewer else {
            return Ok(Some(spot.to_owned()));
        };
        let places = 0..view.hands[seat.0].len();
        let action = match (
            places.clone().find(|&place| card_spot(place) == spot),
            &view.public.phase,
        ) {
            (None, _) if spot == DRAW => Action::Draw(
                places
                    .filter(|&it| picked.contains(&card_spot(it)))
                    .collect(),
            ),
            (None, _) => return Ok(Some(spot.to_owned())),
            (Some(place), Phase::Choosing(Choice::Discard, _)) => Action::Discard(place),
            (Some(place), Phase::Choosing(Choice::Show, _)) => Action::Show(place),
            (Some(_), phase) => {
                view.public.check_turn(seat)?;
                if !matches!(phase, Phase::Drawing(_)) {
                    return Err(text!("cards-not-now", how = view.how_to_type()));
                }
                match picked.iter().position(|other| other == spot) {
                    Some(index) => drop(picked.remove(index)),
                    None => picked.push(spot.to_owned()),
                }
                return Ok(None);
            }
        };
        Ok(Some(action.to_string()))
    }
}

pub(super) fn number(chips: u32) -> Text {
    Text::literal(chips.to_string())
}
