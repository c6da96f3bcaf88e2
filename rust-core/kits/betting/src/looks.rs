//! The buttons of a card table, and what a click on a card means.

use std::collections::BTreeSet;

use madang_engine::{Text, text};
use madang_table::{Button, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::action::{Action, Size};
use super::event::Event;
use super::game::{BettingGame, Phase};
use super::spot::Spot;
use super::view::View;
use super::{Choice, Claim, Face, House, felt};

impl<H: House> Looks for BettingGame<H> {
    type Spot = Spot;
    /// The places of the cards that are picked for a draw.
    type Draft = BTreeSet<usize>;

    fn draw(drawing: &Drawing<'_, Self>, sheet: &mut Sheet<'_, Spot>) {
        felt::draw(drawing, sheet);
    }

    fn input(
        view: &View<H>,
        picked: &mut BTreeSet<usize>,
        input: Input<'_, Spot>,
    ) -> Result<Option<Action>, Text> {
        let action = match (input.spot()?, &view.public.phase) {
            (Spot::Move(action), _) => action,
            (Spot::Draw, _) => Action::Draw(picked.iter().copied().collect()),
            (Spot::Card(place), Phase::Choosing(Choice::Discard, _)) => Action::Discard(place),
            (Spot::Card(place), Phase::Choosing(Choice::Show, _)) => Action::Show(place),
            (Spot::Card(place), phase) => {
                view.public
                    .check_turn(view.viewer.ok_or_else(|| text!("table-no-seat"))?)?;
                if !matches!(phase, Phase::Drawing(_)) {
                    return Err(text!("cards-not-now", how = view.how_to_type()));
                }
                if !picked.remove(&place) {
                    picked.insert(place);
                }
                return Ok(None);
            }
        };
        Ok(Some(action))
    }

    fn present(event: &Event<H>, names: &[Text]) -> Cue {
        event.cue(names)
    }

    fn about_seat(view: &View<H>, seat: Seat) -> Text {
        text!("cards-chips", chips = view.public.betting[seat].chips)
    }

    fn status(view: &View<H>) -> Option<Text> {
        Some(view.public.house.crib())
    }

    fn buttons(view: &View<H>, picked: &BTreeSet<usize>) -> Vec<Button<Spot>> {
        let betting = &view.public.betting;
        let Some(seat) = view.viewer.filter(|&seat| betting[seat].live) else {
            return Vec::new();
        };
        let word = |action: Action| Button {
            label: action.label(),
            spot: Spot::Move(action),
        };
        match view.public.phase {
            // They stay up between turns, each in its place, so that nothing moves under the
            // crosshair.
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
                spot: Spot::Draw,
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
                        spot: Spot::Card(place),
                    })
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn number(chips: u32) -> Text {
    Text::literal(chips.to_string())
}
