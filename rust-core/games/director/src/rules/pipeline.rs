//! Assets at work. Each runs at most once a week, which is why two that feed each other come to a
//! stop.

use super::Agency;
use crate::content::{Asset, Card, Content, Id, Source, Trigger};
use crate::terms::CardKind;

/// Lets an asset take `card`, and others take what it yields. Gives those that ran: none if the
/// card is left for the director.
pub(super) fn feed(content: &Content, agency: &mut Agency, card: &Card) -> Vec<Id<Asset>> {
    if matches!(card.source, Source::Lesson(_)) {
        return Vec::new();
    }
    let is_strike = card.kind == CardKind::Strike;
    let by_card = |trigger| match trigger {
        Trigger::Card(kind) => kind == card.kind,
        Trigger::Strike(risk) => is_strike && card.threat() == Some(risk),
        Trigger::Yield(_) => false,
    };
    let mut ran = Vec::from_iter(run_one(content, agency, is_strike, by_card));
    loop {
        let by_yield = |trigger| match trigger {
            Trigger::Yield(good) => ran.iter().any(|&id| content.assets[id].gain[good] > 0),
            _ => false,
        };
        let Some(next) = run_one(content, agency, false, by_yield) else {
            return ran;
        };
        ran.push(next);
    }
}

/// Runs the oldest asset that is triggered and has its input. One that shreds takes the strike
/// `in_hand`, or else the oldest contamination in the deck.
fn run_one(
    content: &Content,
    agency: &mut Agency,
    in_hand: bool,
    fires: impl Fn(Trigger) -> bool,
) -> Option<Id<Asset>> {
    let can_shred = in_hand || !agency.contamination.is_empty();
    let held = agency.assets.iter_mut().find(|held| {
        let asset = &content.assets[held.asset];
        !held.resting
            && fires(asset.trigger)
            && agency.goods.covers(asset.spend)
            && (can_shred || !asset.shreds)
    })?;
    let asset = &content.assets[held.asset];
    held.resting = true;
    agency.goods.trade(asset.spend, asset.gain);
    if asset.shreds && !in_hand {
        agency.contamination.remove(0);
    }
    Some(held.asset)
}
