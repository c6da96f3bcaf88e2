//! Reads everything that is not a card.

use madang_engine::{Text, text};

use super::entry::Entry;
use super::{
    Asset, Bill, Collapse, Content, Disposition, Ending, Member, Person, Scar, Tag, Trigger,
};
use crate::art::Look;
use crate::fit::Fit;
use crate::terms::{CardKind, Faction, Good, Goods, Risk, Term};

pub(super) fn person(entry: &Entry<'_>) -> Result<Person, Text> {
    someone(entry, Fit::NAME)
}

fn someone(entry: &Entry<'_>, name: Fit) -> Result<Person, Text> {
    let look = Look::of(entry.choices("look", &Look::features())?);
    Ok(Person {
        name: entry.line("name", name)?,
        role: entry.line("role", Fit::ROLE)?,
        look,
    })
}

pub(super) fn member(entry: &Entry<'_>) -> Result<Member, Text> {
    Ok(Member {
        person: someone(entry, Fit::SEAT)?,
        bench: entry.term("bench")?,
        faction: entry.term("faction")?,
        bias: entry.number("bias", -3..=3)?.unwrap_or(0),
    })
}

pub(super) fn disposition(entry: &Entry<'_>) -> Result<Disposition, Text> {
    let table = entry.table("favour")?;
    let mut favour = [0; 4];
    for &faction in Faction::ALL {
        favour[faction as usize] = table.number(faction.word(), -3..=3)?.unwrap_or(0);
    }
    table.finish()?;
    Ok(Disposition {
        name: entry.line("name", Fit::TAG)?,
        favour,
    })
}

pub(super) fn scar(entry: &Entry<'_>) -> Result<Scar, Text> {
    let snippet = entry.line("snippet", Fit::SNIPPET)?;
    for (language, words) in [("ko", &snippet.ko), ("en", &snippet.en)] {
        let numbers = words.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.');
        let numbers = numbers
            .filter(|run| run.contains(|c: char| c.is_ascii_digit()))
            .count();
        if numbers != 1 || [". ", "! ", "? "].iter().any(|stop| words.contains(stop)) {
            return Err(entry
                .table("snippet")?
                .refuse(language, text!("director-bad-snippet")));
        }
    }
    Ok(Scar {
        name: entry.line("name", Fit::TAG)?,
        snippet,
        about: entry.term("about")?,
        stamp: entry.term("stamp")?,
        emblem: entry.term("emblem")?,
    })
}

pub(super) fn asset(entry: &Entry<'_>) -> Result<Asset, Text> {
    let cards = CardKind::ALL
        .iter()
        .map(|&kind| (kind.word(), Trigger::Card(kind)));
    let strikes = Risk::ALL
        .iter()
        .map(|&risk| (risk.word(), Trigger::Strike(risk)));
    let yields = Good::RESOURCES
        .iter()
        .map(|&good| (good.word(), Trigger::Yield(good)));
    let trigger = entry.only(
        "on",
        entry.choices(
            "on",
            &cards.chain(strikes).chain(yields).collect::<Vec<_>>(),
        )?,
    )?;
    // A pipeline takes the card that triggers it, which for a strike is to shred it.
    let shreds = entry.flag("shred")?
        || matches!(
            trigger,
            Trigger::Strike(_) | Trigger::Card(CardKind::Strike)
        );
    Ok(Asset {
        name: entry.line("name", Fit::TAG)?,
        text: entry.line("text", Fit::ASSET_TEXT)?,
        emblem: entry.term("emblem")?,
        trigger,
        spend: entry.any_goods("spend", Good::ALL)?,
        gain: if shreds {
            entry.any_goods("gain", Good::RESOURCES)?
        } else {
            entry.goods("gain", Good::RESOURCES)?
        },
        shreds,
    })
}

pub(super) fn bill(entry: &Entry<'_>) -> Result<Bill, Text> {
    let lose = entry.any_goods("lose", Good::RESOURCES)?;
    let gain = if lose.is_empty() {
        entry.goods("gain", Good::RESOURCES)?
    } else {
        Goods::default()
    };
    Ok(Bill {
        title: entry.line("title", Fit::BILL_TITLE)?,
        text: entry.line("text", Fit::BILL_TEXT)?,
        gain,
        lose,
    })
}

pub(super) fn ending(entry: &Entry<'_>, content: &Content) -> Result<Ending, Text> {
    let ending = Ending {
        title: entry.line("title", Fit::ENDING_TITLE)?,
        text: entry.line("text", Fit::ENDING_TEXT)?,
        emblem: entry.term("emblem")?,
        on: entry.has("on").then(|| entry.term("on")).transpose()?,
        leader: entry
            .has("leader")
            .then(|| entry.id("leader", "disposition", &content.dispositions))
            .transpose()?,
        beats: entry.each("beats", "beat", |name| {
            content.beats.find(name).map(Tag::Beat)
        })?,
        having: entry.any_goods("having", Good::ALL)?,
        lacking: entry.terms("lacking")?,
    };
    if ending.leader.is_some() && ending.on != Some(Collapse::Impeachment) {
        Err(entry.refuse("leader", text!("director-bad-leader")))
    } else if let Some(good) = ending.lacking.iter().find(|&&good| ending.having[good] > 0) {
        Err(entry.refuse("lacking", text!("director-bad-both", name = good.word())))
    } else if ending.on.is_none() && ending.is_plain() {
        Err(entry.missing("on"))
    } else {
        Ok(ending)
    }
}
