//! Refuses content that reads well and cannot be played: a condition that never holds, or a gap
//! that would stop a run.

use std::collections::BTreeSet;

use madang_engine::{Text, text};

use super::entry::Entry;
use super::read::{Drafts, is_ours};
use super::{Bench, Card, Collapse, Content, Ending, Source, Tag};
use crate::rules::{Agency, STORIES, phase_of};
use crate::terms::{CardKind, Risk, Term};

const LAST_PHASE: usize = 2;

pub(super) fn check(content: &Content, drafts: &Drafts<'_>) -> Result<(), Text> {
    let by_phase = [0, 1, LAST_PHASE].map(|phase| obtainable(content, None, phase));
    let cards = content.cards.items.iter().zip(&drafts.cards);
    // An owner's mistake can strand built-in cards too, but it is the owner's line that can be
    // mended.
    for ours in [false, true] {
        for (card, entry) in cards.clone().filter(|(_, entry)| is_ours(entry) == ours) {
            check_card(content, card, &by_phase)
                .map_err(|(key, cause)| entry.refuse(key, cause))?;
        }
    }
    for (ending, entry) in content.endings.items.iter().zip(&drafts.endings) {
        check_ending(content, ending, &by_phase[LAST_PHASE])
            .map_err(|(key, cause)| entry.refuse(key, cause))?;
    }
    check_gaps(content, drafts)?;
    check_twins(content, drafts)
}

/// The key at fault, and why.
type Fault = (&'static str, Text);

fn check_card(content: &Content, card: &Card, by_phase: &[Vec<Tag>; 3]) -> Result<(), Fault> {
    let obtainable = &by_phase[LAST_PHASE];
    let last = card
        .phases
        .iter()
        .rposition(|&comes| comes)
        .unwrap_or_default();
    let scars = card
        .after
        .iter()
        .filter(|tag| matches!(tag, Tag::Scar(_)))
        .count();
    if let Some(&tag) = card.after.iter().find(|tag| card.unless.contains(tag)) {
        Err((
            "after",
            text!("director-bad-both", name = content.tag_name(tag)),
        ))
    } else if let Some(&tag) = card.after.iter().find(|tag| !obtainable.contains(tag)) {
        Err((
            "after",
            text!("director-bad-never", name = content.tag_name(tag)),
        ))
    } else if !card.phases[phase_of(scars)..].contains(&true) {
        Err((
            "phases",
            text!(
                "director-bad-phase",
                scars = scars,
                phase = phase_of(scars) + 1
            ),
        ))
    } else if let Some(&tag) = card.after.iter().find(|tag| !by_phase[last].contains(tag)) {
        Err((
            "after",
            text!(
                "director-bad-late",
                name = content.tag_name(tag),
                phase = last + 1
            ),
        ))
    } else {
        check_stories(content, "after", &card.after)
    }
}

fn check_stories(content: &Content, key: &'static str, tags: &[Tag]) -> Result<(), Fault> {
    let story = |tag: &Tag| {
        if let Tag::Beat(beat) = *tag {
            Some(content.beats[beat].index())
        } else {
            None
        }
    };
    let stories = tags.iter().filter_map(story).collect::<BTreeSet<_>>().len();
    if stories > STORIES {
        Err((key, text!("director-bad-stories", most = STORIES)))
    } else {
        Ok(())
    }
}

/// Of two endings with the same conditions, the second is never reached.
fn check_twins(content: &Content, drafts: &Drafts<'_>) -> Result<(), Text> {
    let same = |one: &Ending, other: &Ending| {
        (one.on, one.leader, &one.beats, one.having, &one.lacking)
            == (
                other.on,
                other.leader,
                &other.beats,
                other.having,
                &other.lacking,
            )
    };
    for ((id, ending), entry) in content
        .endings
        .iter()
        .zip(&drafts.endings)
        .filter(|(_, entry)| !is_ours(entry))
    {
        if let Some((twin, _)) = content
            .endings
            .iter()
            .find(|&(other, twin)| other != id && same(ending, twin))
        {
            return Err(entry.refuse(
                "",
                text!("director-bad-twin", name = content.endings.name(twin)),
            ));
        }
    }
    Ok(())
}

fn check_ending(content: &Content, ending: &Ending, obtainable: &[Tag]) -> Result<(), Fault> {
    let leader = ending
        .leader
        .map(|leader| ("leader", Tag::Disposition(leader)));
    let mut needed = ending
        .beats
        .iter()
        .map(|&beat| ("beats", beat))
        .chain(leader);
    if let Some((key, tag)) = needed.find(|(_, tag)| !obtainable.contains(tag)) {
        return Err((
            key,
            text!("director-bad-never", name = content.tag_name(tag)),
        ));
    }
    check_stories(content, "beats", &ending.beats)?;
    for pair in ending.beats.windows(2) {
        if !self::obtainable(content, Some(pair[1]), LAST_PHASE).contains(&pair[0]) {
            let first = content.tag_name(pair[0]);
            let second = content.tag_name(pair[1]);
            return Err((
                "beats",
                text!("director-bad-order", first = first, second = second),
            ));
        }
    }
    if Agency::new().meets(ending, None) {
        Err(("", text!("director-bad-at-once")))
    } else {
        Ok(())
    }
}

/// The tags that some order of cards can give by the end of `phase`, if `without` is never taken.
fn obtainable(content: &Content, without: Option<Tag>, phase: usize) -> Vec<Tag> {
    let mut tags: Vec<Tag> = Vec::new();
    loop {
        let is_open = |card: &&Card| {
            card.phases[..=phase].contains(&true) && card.after.iter().all(|tag| tags.contains(tag))
        };
        let given = content
            .cards
            .items
            .iter()
            .filter(is_open)
            .flat_map(|card| &card.sides)
            .flat_map(|side| &side.tags);
        let new: Vec<Tag> = given
            .copied()
            .filter(|tag| !tags.contains(tag) && Some(*tag) != without)
            .collect();
        if new.is_empty() {
            return tags;
        }
        for tag in new {
            if !tags.contains(&tag) {
                tags.push(tag);
            }
        }
    }
}

/// The built-in files leave no gap, so one can only come from an entry that an owner has replaced.
fn check_gaps(content: &Content, drafts: &Drafts<'_>) -> Result<(), Text> {
    let need = |found: bool, entries: &[Entry<'_>], cause: Text| {
        let culprit = entries
            .iter()
            .find(|entry| !is_ours(entry))
            .or(entries.first());
        if found {
            Ok(())
        } else {
            Err(culprit.map_or(cause.clone(), |entry| entry.refuse("", cause)))
        }
    };
    for &bench in Bench::ALL {
        let seated = content.members.those(|member| member.bench == bench).len() >= bench.seats();
        need(
            seated,
            &drafts.members,
            text!(
                "director-bad-bench",
                bench = bench.word(),
                seats = bench.seats()
            ),
        )?;
    }
    for (key, gives) in [("gain", true), ("lose", false)] {
        let found = content
            .bills
            .items
            .iter()
            .any(|bill| bill.lose.is_empty() == gives);
        need(found, &drafts.bills, text!("director-bad-bills", key = key))?;
    }
    for &collapse in Collapse::ALL {
        let found = content
            .endings
            .items
            .iter()
            .any(|ending| ending.on == Some(collapse) && ending.is_plain());
        need(
            found,
            &drafts.endings,
            text!("director-bad-collapse", name = collapse.word()),
        )?;
    }
    let strikes = Risk::ALL
        .iter()
        .map(|&risk| (Source::Contamination(risk), risk.word()));
    for (source, name) in strikes.chain([(Source::Pool, CardKind::Daily.word())]) {
        for phase in 0..3 {
            let is_sure =
                |card: &Card| card.after.is_empty() && card.unless.is_empty() && !card.is_once();
            let found = (content.cards.items.iter())
                .any(|card| card.source == source && card.phases[phase] && is_sure(card));
            need(
                found,
                &drafts.cards,
                text!("director-bad-pool", name = name, phase = phase + 1),
            )?;
        }
    }
    Ok(())
}
