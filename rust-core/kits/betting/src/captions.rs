//! The words on the felt: a tag under each seat, and a line in the middle.

use madang_engine::{Text, text};
use madang_table::Seat;

use super::action::{Action, Size};
use super::art::Plate;
use super::betting::{Betting, Said};
use super::game::Phase;
use super::looks::number;
use super::view::View;
use super::{Choice, Forced, House};

/// That a seat is to play, what it last said, what it held, or why it has no cards.
pub(super) fn tag<H: House>(view: &View<H>, seat: Seat) -> Option<(Plate, Text)> {
    let public = &view.public;
    let stake = &public.betting[seat];
    if public.entrants[seat.0].has_left() {
        return Some((Plate::Dark, text!("cards-left")));
    }
    if view.mover() == Some(seat) {
        return Some((Plate::Gold, text!("cards-your-turn")));
    }
    if public.awaited().contains(&seat) {
        return Some((Plate::Gold, text!("cards-to-play")));
    }
    if !stake.live {
        return Some((Plate::Dark, why_not_in_hand(view, seat)?));
    }
    Some(match (&public.phase, stake.word()) {
        (Phase::Settled(_), _) => return hand_shown(view, seat),
        (Phase::Choosing(..), _) => (Plate::Light, text!("cards-ready")),
        (_, Some(word)) => match word.said {
            Said::Check | Said::Drew(_) => (Plate::Light, word.label()),
            Said::Call if !word.is_all_in => (Plate::Light, word.label()),
            _ => (Plate::Red, word.label()),
        },
        (_, None) if stake.chips == 0 => (Plate::Red, Action::Bet(Size::AllIn).label()),
        (_, None) if stake.bet > 0 => (Plate::Light, text!("cards-blind").and(number(stake.bet))),
        (_, None) => return None,
    })
}

fn why_not_in_hand<H: House>(view: &View<H>, seat: Seat) -> Option<Text> {
    let public = &view.public;
    let entrant = &public.entrants[seat.0];
    let id = if entrant.exit.is_some() {
        "cards-out"
    } else if public.is_broke(seat) {
        "cards-broke"
    } else if entrant.is_sitting_out {
        "cards-sitting-out"
    } else if public.betting[seat].said == Some(Said::Fold) {
        "cards-fold"
    } else if public.has_next_hand() {
        "cards-next-hand"
    } else {
        return None;
    };
    Some(text!(id))
}

fn hand_shown<H: House>(view: &View<H>, seat: Seat) -> Option<(Plate, Text)> {
    if !view.public.shown {
        return None;
    }
    let brief = view.reading(seat)?.brief;
    let mut carried = view.public.betting.carried.iter();
    if carried.any(|pot| pot.seats.contains(&seat)) {
        Some((Plate::Red, Text::literal("▶").and(brief)))
    } else {
        Some((Plate::Light, brief))
    }
}

/// What the viewer should do or bear in mind, or else what is worth knowing about the pot.
pub(super) fn news<H: House>(view: &View<H>) -> Option<Text> {
    let public = &view.public;
    if public.over {
        return None;
    }
    if let Some(advice) = advice(view) {
        return Some(advice);
    }
    let betting = &public.betting;
    let is_carried = !betting.carried.is_empty();
    match public.phase {
        Phase::Rebuying(_) => Some(text!("cards-awaiting-rebuy")),
        Phase::Settled(_) if is_carried => Some(text!("cards-redeal-next", chips = betting.pot())),
        Phase::Settled(_) => None,
        _ if is_carried => Some(text!("cards-redeal")),
        _ => side_pots(betting),
    }
}

fn advice<H: House>(view: &View<H>) -> Option<Text> {
    let seat = view.viewer?;
    let public = &view.public;
    let entrant = &public.entrants[seat.0];
    let is_moving = view.mover().is_some();
    let has_no_cards = view.hands[seat.0].is_empty();
    Some(match public.phase {
        Phase::Drawing(_) if is_moving => text!("cards-ask-draw"),
        Phase::Choosing(Choice::Discard, _) if is_moving => text!("cards-ask-discard"),
        Phase::Choosing(Choice::Show, _) if is_moving => text!("cards-ask-show"),
        Phase::Choosing(Choice::Declare, _) if is_moving => text!("cards-ask-declare"),
        _ if view.will_fold => text!("cards-will-fold"),
        _ if public.check_rebuy(seat).is_ok() => text!("cards-ask-rebuy", rebuys = entrant.rebuys),
        _ if public.check_sit_in(seat).is_ok() => match public.house.forced() {
            Forced::Blinds => text!("cards-sitting-out-blinds"),
            Forced::Antes => text!("cards-sitting-out-antes"),
        },
        _ if has_no_cards && public.check_stays(seat).is_ok() => text!("cards-dealt-in-next"),
        _ => return None,
    })
}

fn side_pots(betting: &Betting) -> Option<Text> {
    // Until a round ends, unequal bets only look like side pots.
    let mut before = betting.clone();
    for stake in &mut before.stakes {
        stake.staked -= stake.bet;
    }
    let pots = before.pots();
    let (main, sides) = pots.split_first().filter(|(_, sides)| !sides.is_empty())?;
    let sides = Text::join(sides.iter().map(|pot| number(pot.chips)), ", ");
    Some(text!("cards-side-pots", main = main.chips, sides = sides))
}
