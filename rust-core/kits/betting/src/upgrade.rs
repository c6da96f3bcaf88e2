//! Games that an earlier version stored.

use serde::Deserialize;
use serde_json::{Value, json};

use super::betting::Betting;
use super::entrant::{Entrant, Exit};

/// Version 1 had no rebuys, so such a game plays on without them. It kept neither what the seats
/// began with, which was the same for all, nor whether a seat that was out had left.
pub(super) fn from_version_1(mut game: Value) -> Option<Value> {
    let public = game.get_mut("public")?.as_object_mut()?;
    let betting = public.get_mut("betting")?;
    for stake in betting.get_mut("stakes")?.as_array_mut()? {
        let bet = stake.get("bet")?.clone();
        stake["named"] = bet;
    }
    let betting = Betting::deserialize(public.get("betting")?).ok()?;
    let out = Vec::<Option<u32>>::deserialize(public.remove("out")?).ok()?;
    let hand = u32::deserialize(public.get("hand")?).ok()?;

    let chips: u32 = betting.stakes.iter().map(|stake| stake.chips).sum();
    let buy_in = (chips + betting.pot()).checked_div(out.len() as u32)?;
    let mut entrants = Vec::new();
    for (stake, &out) in betting.stakes.iter().zip(&out) {
        let exit = out.map(|out| Exit {
            hand: out,
            has_left: stake.chips > 0 || out == hand,
        });
        entrants.push(Entrant {
            bought: buy_in,
            last_hand: out.unwrap_or(hand),
            exit,
            ..Entrant::default()
        });
    }
    public.insert("entrants".to_owned(), json!(entrants));
    public.insert("buy_in".to_owned(), json!(buy_in));
    public.insert("rebuys".to_owned(), json!(0));
    game["advance_folds"] = json!(vec![false; out.len()]);
    Some(game)
}
