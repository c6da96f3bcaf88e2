//! The desk: a card that leans with the head, its choices, and the meters previewing the one that
//! is faced.

use madang_engine::{Text, text};
use madang_render::{Font, Rect};

use super::card::{self, Pose};
use super::{Sheet, Spot, WALL, Widgets, meters};
use crate::art::{AQUA, DIM, FAINT, GOLD, Lean, PAPER, ROSE};
use crate::content::{Card, Id};
use crate::narration;
use crate::records::Preference;
use crate::rules::{Action, Run};
use crate::session::Session;
use crate::terms::{Goods, Term, Turn};

/// How far past the wall a look still counts: some 80° of a turn.
const BEYOND: i32 = 2_000;
const LIFTS: i32 = 2;
const CHOICES: Rect = Rect::new(4, 314, 504, 49);

/// `signed` holds the card where it was signed, and stamps it.
pub(super) fn draw(
    sheet: &mut Sheet<'_>,
    session: &Session,
    run: &Run,
    card: Id<Card>,
    signed: Option<Turn>,
) {
    let card = &run.content.cards[card];
    let faced = match (signed, sheet.pointed()) {
        (Some(turn), _) => Some((turn, Lean::STEPS)),
        (None, Some(Spot::Lean(turn, steps))) => Some((turn, steps)),
        _ => None,
    };
    let faced = faced.filter(|&(turn, _)| card.side(turn).is_some());
    let then = faced.map_or_else(
        || run.agency.clone(),
        |(turn, _)| run.preview(Action::Sign(turn)),
    );
    lay_spots(sheet, card, session.preferences.has(Preference::Wide));

    meters::risks(sheet, run, &then);
    meters::goods(sheet, &run.agency, &then);
    meters::factions(sheet, run, &then);
    let pose = match faced {
        // A side that is disabled gives a little, and no more.
        Some((turn, steps)) => pose(
            turn,
            if run.allows(Action::Sign(turn)).is_ok() {
                steps
            } else {
                1
            },
        ),
        None => Pose::default(),
    };
    card::draw(sheet, &run.content, card, run.signatures + 1, pose);
    if let Some(turn) = signed {
        let words = text!(if turn == Turn::Up {
            "director-stamp-shelved"
        } else {
            "director-stamp-signed"
        });
        sheet.stamp(pose.place((128, 96)), Font::Large, &words);
    }
    meters::assets(sheet, run, &then);
    for &turn in Turn::ALL {
        choice(
            sheet,
            run,
            card,
            turn,
            faced.is_some_and(|(faced, _)| faced == turn),
        );
    }
    meters::footer(
        sheet,
        run,
        note(session, run, card, faced.map(|(turn, _)| turn)),
    );
}

fn pose(turn: Turn, steps: i32) -> Pose {
    match turn {
        Turn::Left => Pose {
            lean: Lean(-steps),
            lift: 0,
        },
        Turn::Right => Pose {
            lean: Lean(steps),
            lift: 0,
        },
        Turn::Up => Pose {
            lean: Lean(0),
            lift: steps.min(LIFTS),
        },
    }
}

/// Bands to either side of the middle, and above the card, each lying over the one before.
fn lay_spots(sheet: &mut Sheet<'_>, card: &Card, wide: bool) {
    let middle = WALL.centre().0;
    let (still, band) = if wide { (112, 64) } else { (48, 40) };
    let y = -BEYOND;
    let height = WALL.height + 2 * BEYOND;
    for step in 1..=Lean::STEPS {
        let from = still + (step - 1) * band;
        // Only the last band goes on past the wall, so that the middle of each is a place in it.
        let width = if step == Lean::STEPS { BEYOND } else { band };
        sheet.spot(
            Rect::new(middle - from - width, y, width, height),
            Spot::Lean(Turn::Left, step),
        );
        sheet.spot(
            Rect::new(middle + from, y, width, height),
            Spot::Lean(Turn::Right, step),
        );
    }
    if card.side(Turn::Up).is_some() {
        sheet.spot(
            Rect::new(middle - 112, 24, 224, 52),
            Spot::Lean(Turn::Up, 1),
        );
        sheet.spot(
            Rect::new(middle - 160, -BEYOND, 320, BEYOND + 24),
            Spot::Lean(Turn::Up, 2),
        );
    }
}

fn choice(sheet: &mut Sheet<'_>, run: &Run, card: &Card, turn: Turn, lit: bool) {
    let Some(side) = card.side(turn) else { return };
    let width = if card.side(Turn::Up).is_some() {
        202
    } else {
        249
    };
    let (rect, label) = match turn {
        Turn::Left => (
            Rect { width, ..CHOICES },
            format!("◀ {}", sheet.read(&side.label)),
        ),
        Turn::Right => (
            Rect {
                x: CHOICES.right() - width,
                width,
                ..CHOICES
            },
            format!("{} ▶", sheet.read(&side.label)),
        ),
        Turn::Up => (
            Rect::around(CHOICES.centre(), 92, CHOICES.height),
            format!("▲ {}", sheet.read(&side.label)),
        ),
    };
    let bar = run.allows(Action::Sign(turn)).err();
    sheet.spot(rect, Spot::Lean(turn, Lean::STEPS));
    sheet.plate(rect, lit);
    let color = if bar.is_some() {
        DIM
    } else if lit {
        GOLD
    } else {
        PAPER
    };
    sheet.label((rect.centre().0, rect.y + 12), Font::Normal, color, label);
    let price = narration::trade(side.spend, Goods::default());
    let (color, detail) = match bar {
        Some(bar) => (
            ROSE,
            Text::join(
                [Text::literal("×").and(bar.text())]
                    .into_iter()
                    .chain(price),
                " · ",
            ),
        ),
        None if lit => (AQUA, narration::effects(run, side, turn)),
        None => (FAINT, Text::join(price, " · ")),
    };
    sheet.block(
        Rect::new(rect.x + 5, rect.y + 21, rect.width - 10, 24),
        Font::Small,
        color,
        &detail,
    );
}

/// What the asset on offer would do, or else what has happened since the last signature.
fn note(session: &Session, run: &Run, card: &Card, faced: Option<Turn>) -> Option<Text> {
    if let Some(asset) = faced.and_then(|turn| card.side(turn)?.asset) {
        let asset = &run.content.assets[asset];
        return Some(Text::join(
            [narration::trigger(asset), narration::flow(asset)],
            " → ",
        ));
    }
    let news: Vec<_> = session
        .news
        .iter()
        .filter_map(|deed| narration::news(&run.content, deed))
        .collect();
    (!news.is_empty()).then(|| Text::join(news, " / "))
}
