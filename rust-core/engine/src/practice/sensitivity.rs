//! `/madang sensitivity`: how readily a player's movements count, kept across restarts.

use madang_gesture::Sensitivity;

use crate::context::Context;
use crate::{Color, Name, PlayerId, Record, RecordKey, Request, Text, text};

const LEVELS: [Sensitivity; 3] = [Sensitivity::Low, Sensitivity::Normal, Sensitivity::High];
/// In the order of [`LEVELS`]. The English name is also what is stored.
pub(super) const NAMES: [Name; 3] = [
    Name::new("low", "낮음"),
    Name::new("normal", "보통"),
    Name::new("high", "높음"),
];

const KIND: &str = "sensitivity";
const VERSION: u32 = 1;

pub(super) fn of(context: &Context, player: PlayerId) -> Sensitivity {
    context
        .players
        .get(&player)
        .map(|player| player.sensitivity)
        .unwrap_or_default()
}

pub(super) fn name(level: Sensitivity) -> Name {
    NAMES[level as usize]
}

/// Tells a player their level, with a button for each of the others.
pub(super) fn show(context: &mut Context, player: PlayerId) {
    let level = of(context, player);
    let button = |other| {
        label(other)
            .color(Color::Yellow)
            .button(format!("madang sensitivity {}", name(other).en))
    };
    let others = Text::join(
        LEVELS
            .into_iter()
            .filter(|&other| other != level)
            .map(button),
        " ",
    );
    context.tell(
        player,
        &text!("sensitivity-is", level = label(level), others = others).notice(),
    );
}

pub(super) fn choose(context: &mut Context, player: PlayerId, word: &str) -> Result<(), Text> {
    let Some(level) = named(word) else {
        return Err(text!(
            "command-unknown-verb",
            verb = word,
            verbs = Text::join(LEVELS.map(label), ", ")
        ));
    };
    set(context, player, level);
    let record = Record {
        version: VERSION,
        data: name(level).en.to_owned(),
    };
    context.requests.push(Request::Save {
        key: key(player),
        record,
    });
    context.tell(
        player,
        &text!(format!("sensitivity-{}", name(level).en)).notice(),
    );
    Ok(())
}

pub(super) fn load(context: &mut Context, player: PlayerId) {
    context.requests.push(Request::Load { key: key(player) });
}

/// Whose sensitivity is kept under `key`, if anyone's.
pub(super) fn owner(key: &RecordKey) -> Option<PlayerId> {
    if key.kind != KIND {
        return None;
    }
    key.name.parse().ok()
}

/// A record that this version cannot read is left as it is, and the default holds.
pub(super) fn restore(context: &mut Context, player: PlayerId, record: Option<&Record>) {
    if let Some(level) = record
        .filter(|record| record.version == VERSION)
        .and_then(|record| named(&record.data))
    {
        set(context, player, level);
    }
}

fn set(context: &mut Context, player: PlayerId, level: Sensitivity) {
    context
        .players
        .entry(player)
        .and_modify(|player| player.sensitivity = level);
}

fn key(player: PlayerId) -> RecordKey {
    RecordKey {
        kind: KIND,
        name: player.to_string(),
    }
}

fn named(word: &str) -> Option<Sensitivity> {
    LEVELS.into_iter().find(|&level| name(level).is(word))
}

fn label(level: Sensitivity) -> Text {
    name(level).into()
}
