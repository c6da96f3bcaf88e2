//! Games as small as can be, which between them use all that the table offers.

pub(crate) mod ante;
pub(crate) mod bell;
pub(crate) mod broken;
pub(crate) mod claim;
pub(crate) mod night;
pub(crate) mod pen;
pub(crate) mod row;

use std::ops::RangeInclusive;
use std::sync::Arc;

use madang_engine::{Game, Messages, Name};
use madang_render::{Color, Font};
use madang_table::{BOARD, Mode, Policies, Sheet, TableInfo, table};

pub(crate) fn all() -> Vec<Arc<dyn Game>> {
    vec![
        table::<row::Row>(),
        table::<ante::Ante>(),
        table::<claim::Claim>(),
        table::<bell::Bell>(),
        table::<pen::Pen>(),
        table::<night::Night>(),
    ]
}

const fn mode(seats: RangeInclusive<usize>) -> Mode {
    Mode {
        name: Name::new("standard", "일반"),
        seats,
    }
}

/// A toy speaks English to everyone.
const fn info(label: Name, modes: &'static [Mode], messages: &'static str) -> TableInfo {
    TableInfo {
        label,
        modes,
        options: &[],
        policies: Policies::CARDS,
        version: 1,
        messages: Messages {
            ko: messages,
            en: messages,
        },
    }
}

/// A plain board with one line on it.
fn caption<S>(sheet: &mut Sheet<'_, S>, line: String) {
    sheet.fill(BOARD, Color::BLACK);
    sheet.text((8, 8), Font::Normal, Color::WHITE, line);
}
