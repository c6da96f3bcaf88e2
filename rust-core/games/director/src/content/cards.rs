//! Reads a card. Each side is asked only for what its kind allows, so anything else on it is
//! refused.

use madang_engine::{Text, text};

use super::entry::Entry;
use super::{Card, Content, Line, Side, Source, Tag, Taint};
use crate::fit::Fit;
use crate::terms::{CardKind, Good, Goods, Term, Turn};

const WEIGHT: i8 = 2;
/// A card that carries the story on comes sooner than one that does not.
const STORY_WEIGHT: i8 = 8;
/// And a story that has begun is not left hanging.
const SEQUEL_WEIGHT: i8 = 20;

pub(super) fn card(entry: &Entry<'_>, content: &Content) -> Result<Card, Text> {
    let kind = entry.term("kind")?;
    let who = entry.id("who", "person", &content.people)?;
    let title = entry.line("title", Fit::CARD_TITLE)?;
    let text = entry.line("text", Fit::CARD_TEXT)?;
    let mut sides = vec![
        side(entry, kind, Turn::Left, content)?,
        side(entry, kind, Turn::Right, content)?,
    ];
    let left = sides[0].gain;
    let right = sides[1].gain;
    match kind {
        CardKind::Daily if left.iter().any(|(token, _)| right[token] > 0) => {
            return Err(entry.refuse("right", text!("director-bad-same-token")));
        }
        CardKind::Operation if right.total() <= left.total() => {
            return Err(entry.refuse("right", text!("director-bad-no-more")));
        }
        CardKind::Project if entry.has("up") => sides.push(side(entry, kind, Turn::Up, content)?),
        CardKind::Project => sides.push(blank(Line {
            ko: "보류".to_owned(),
            en: "Shelve".to_owned(),
        })),
        _ => {}
    }

    let source = match (entry.number("lesson", 1..=99)?, sides[1].raise) {
        (Some(place), _) => Source::Lesson(place.unsigned_abs()),
        (None, Some(risk)) if kind == CardKind::Strike => Source::Contamination(risk),
        _ => Source::Pool,
    };
    let listed = entry.numbers("phases", 1..=3)?;
    let phases = [1, 2, 3].map(|phase| listed.contains(&phase) || !entry.has("phases"));
    let after = entry.each("after", "tag", |name| content.tag(name))?;
    let mut unless = entry.each("unless", "tag", |name| content.tag(name))?;

    // A scar is left once and a beat is told once, so neither's card comes again.
    let marks = sides
        .iter()
        .flat_map(|side| &side.tags)
        .filter(|tag| !matches!(tag, Tag::Disposition(_)));
    let marks: Vec<Tag> = marks.copied().collect();
    let story = marks.iter().find_map(|&tag| {
        if let Tag::Beat(beat) = tag {
            Some(content.beats[beat])
        } else {
            None
        }
    });
    let usual = match (marks.is_empty(), after.is_empty()) {
        (true, true) => WEIGHT,
        (false, false) => SEQUEL_WEIGHT,
        _ => STORY_WEIGHT,
    };
    let weight = usize::from(
        entry
            .number("weight", 1..=100)?
            .unwrap_or(usual)
            .unsigned_abs(),
    );
    unless.extend(marks);
    Ok(Card {
        kind,
        who,
        title,
        text,
        sides,
        source,
        phases,
        after,
        unless,
        story,
        weight,
    })
}

fn side(card: &Entry<'_>, kind: CardKind, turn: Turn, content: &Content) -> Result<Side, Text> {
    let entry = card.table(turn.word())?;
    let mut side = blank(entry.own_line(if turn == Turn::Up {
        Fit::SHELVE
    } else {
        Fit::CHOICE
    })?);
    match (kind, turn) {
        (_, Turn::Up) => {}
        (CardKind::Daily, _) | (CardKind::Crisis | CardKind::Operation, Turn::Left) => {
            side.gain = entry.goods(
                "gain",
                if kind == CardKind::Operation {
                    Good::RESOURCES
                } else {
                    Good::TOKENS
                },
            )?;
            side.shuffle = entry.each("shuffle", "strike", |name| content.taint(name))?;
            if side.shuffle.is_empty() {
                return Err(entry.missing("shuffle"));
            }
        }
        (CardKind::Crisis, Turn::Right) => side.spend = entry.goods("spend", Good::TOKENS)?,
        (CardKind::Operation, Turn::Right) | (CardKind::Project, _) => {
            side.spend = entry.goods("spend", Good::TOKENS)?;
            if kind == CardKind::Project && entry.has("asset") {
                side.asset = Some(entry.id("asset", "asset", &content.assets)?);
            } else {
                side.gain = entry.goods("gain", Good::RESOURCES)?;
            }
        }
        (CardKind::Strike, Turn::Left) => side.spend = entry.goods("spend", Good::ALL)?,
        (CardKind::News, Turn::Left) => side.forfeits = true,
        (CardKind::Strike | CardKind::News, Turn::Right) => side.raise = Some(entry.term("raise")?),
    }
    side.tags = entry.each("tags", "tag", |name| content.tag(name))?;
    entry.finish().map(|()| side)
}

fn blank(label: Line) -> Side {
    let spend = Goods::default();
    let gain = Goods::default();
    Side {
        label,
        spend,
        gain,
        shuffle: Vec::new(),
        raise: None,
        asset: None,
        forfeits: false,
        tags: Vec::new(),
    }
}

/// A strike that some side shuffles in by name makes sense only after that side, and so comes in no
/// other way.
pub(super) fn mark_sequels(content: &mut Content, entries: &[Entry<'_>]) -> Result<(), Text> {
    let mut sequels = Vec::new();
    for (card, entry) in content.cards.items.iter().zip(entries) {
        for (side, turn) in card.sides.iter().zip(Turn::ALL) {
            for &taint in &side.shuffle {
                let Taint::Sequel(sequel) = taint else {
                    continue;
                };
                if content.cards[sequel].kind != CardKind::Strike {
                    let cause = text!("director-bad-sequel", name = content.cards.name(sequel));
                    return Err(entry.table(turn.word())?.refuse("shuffle", cause));
                }
                sequels.push(sequel);
            }
        }
    }
    sequels.retain(|&sequel| !matches!(content.cards[sequel].source, Source::Lesson(_)));
    for sequel in sequels {
        content.cards.items[sequel.index()].source = Source::Sequel;
    }
    Ok(())
}
