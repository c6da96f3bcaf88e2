//! The buttons of a card table, and what a click on a card means.

use std::collections::BTreeSet;

use madang_engine::{Guide, Text, text};
use madang_table::{Button, ButtonState, Cue, Drawing, Input, Looks, Seat, Sheet};

use super::action::{Action, Size};
use super::event::Event;
use super::game::{BettingGame, Phase};
use super::spot::Spot;
use super::view::View;
use super::{Choice, Claim, Face, House, felt};

impl<H: House> Looks for BettingGame<H> {
    const GUIDE: Option<&'static Guide> = Some(H::GUIDE);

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
        if view.public.entrants[seat.0].has_left() {
            return text!("cards-left");
        }
        let net = match view.public.net(seat) {
            0 => "0".to_owned(),
            net => format!("{net:+}"),
        };
        text!("cards-net", chips = Text::literal(net))
    }

    fn status(view: &View<H>) -> Option<Text> {
        Some(view.public.house.crib())
    }

    fn in_words(view: &View<H>, names: &[Text]) -> Option<Text> {
        let labels = |cards: Vec<H::Card>| Text::join(cards.iter().map(|it| it.label()), " ");
        let mut parts = Vec::new();
        for (seat, hand) in Seat::all(names.len()).zip(&view.hands) {
            let cards: Vec<_> = hand.iter().filter_map(|held| held.card).collect();
            if cards.is_empty() {
                continue;
            }
            let cards = labels(cards);
            if view.viewer == Some(seat) {
                parts.insert(0, text!("cards-in-words-yours", cards = cards));
            } else {
                parts.push(text!(
                    "cards-in-words",
                    player = names[seat.0].clone(),
                    cards = cards
                ));
            }
        }
        if !view.board.is_empty() {
            parts.push(text!(
                "cards-in-words-board",
                cards = labels(view.board.clone())
            ));
        }
        (!parts.is_empty()).then(|| Text::join(parts, " · "))
    }

    /// The last place is always that of sitting out or rebuying. Otherwise a click that came as a
    /// hand began could land on All in.
    fn buttons(view: &View<H>, picked: &BTreeSet<usize>) -> Vec<Button<Spot>> {
        let public = &view.public;
        let Some(seat) = view.viewer.filter(|&it| public.check_seated(it).is_ok()) else {
            return Vec::new();
        };
        let mut buttons = match public.phase {
            _ if public.check_betting(seat).is_ok() => betting_buttons(view, seat),
            _ if view.mover().is_none() => Vec::new(),
            Phase::Rebuying(_) => vec![word(Action::Decline)],
            Phase::Drawing(_) if picked.is_empty() => vec![word(Action::Draw(Vec::new()))],
            Phase::Drawing(_) => vec![Button {
                label: text!("cards-draw", count = picked.len()),
                spot: Spot::Draw,
            }],
            Phase::Choosing(choice, _) => choice_buttons(view, seat, choice),
            _ => Vec::new(),
        };
        buttons.push(word(if public.check_rebuy(seat).is_ok() {
            Action::Rebuy
        } else if public.entrants[seat.0].is_sitting_out {
            Action::SitIn
        } else {
            Action::SitOut
        }));
        buttons
    }

    fn button_state(view: &View<H>, spot: &Spot) -> ButtonState {
        let (Some(seat), Spot::Move(action)) = (view.viewer, spot) else {
            return ButtonState::InTurn;
        };
        let public = &view.public;
        let is_moving = view.mover().is_some();
        match *action {
            Action::AdvanceFold(_) => ButtonState::Switch {
                is_on: view.will_fold,
            },
            Action::SitOut if public.check_sit_out(seat).is_err() => ButtonState::Disabled,
            Action::SitIn if public.check_sit_in(seat).is_err() => ButtonState::Disabled,
            Action::SitOut | Action::SitIn | Action::Rebuy => ButtonState::AnyTime,
            Action::Bet(size) if is_moving && public.betting.total(seat, size).is_err() => {
                ButtonState::Disabled
            }
            _ => ButtonState::InTurn,
        }
    }
}

/// They stay up between turns, each in its place, so that nothing moves under the crosshair.
fn betting_buttons<H: House>(view: &View<H>, seat: Seat) -> Vec<Button<Spot>> {
    let betting = &view.public.betting;
    let priced = |action: Action| Button {
        label: match betting.amount(seat, &action) {
            Some(amount) => action.label().and(number(amount)),
            None => action.label(),
        },
        spot: Spot::Move(action),
    };
    let fold = match view.mover() {
        Some(_) => word(Action::Fold),
        None => Button {
            label: Action::AdvanceFold(true).label(),
            spot: Spot::Move(Action::AdvanceFold(!view.will_fold)),
        },
    };
    let mut buttons = vec![fold, priced(betting.check_or_call(seat))];
    let unfit = match betting.level {
        0 => Size::Double,
        _ => Size::Ping,
    };
    let sizes = betting.limit.sizes().iter().filter(|&&size| size != unfit);
    buttons.extend(sizes.map(|&size| priced(Action::Bet(size))));
    buttons
}

fn choice_buttons<H: House>(view: &View<H>, seat: Seat, choice: Choice) -> Vec<Button<Spot>> {
    let id = match choice {
        Choice::Declare => return Claim::ALL.map(Action::Declare).map(word).into(),
        Choice::Show => "cards-show",
        Choice::Discard => "cards-discard",
    };
    let cards = view.cards(seat).into_iter().flatten().enumerate();
    cards
        .map(|(place, card)| Button {
            label: text!(id, card = card.label()),
            spot: Spot::Card(place),
        })
        .collect()
}

fn word(action: Action) -> Button<Spot> {
    Button {
        label: action.label(),
        spot: Spot::Move(action),
    }
}

pub(super) fn number(chips: u32) -> Text {
    Text::literal(chips.to_string())
}
