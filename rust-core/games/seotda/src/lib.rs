//! Seotda (섯다): betting on two of twenty hwatu cards.

#![forbid(unsafe_code)]

mod art;
mod card;
mod guide;
mod house;
mod rank;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use madang_engine::{Messages, Name, Text};
use madang_table::{Mode, Policies, Seat, Setup, Table, TableInfo, TableOption, Values};

use house::Seotda;
use madang_betting::{self, BettingGame, House, Laid};

const INFO: TableInfo = TableInfo {
    label: Name::new("seotda", "섯다"),
    modes: &[
        Mode {
            name: Name::new("two", "두장"),
            seats: 2..=10,
        },
        Mode {
            name: Name::new("three", "세장"),
            seats: 2..=6,
        },
    ],
    options: &[
        madang_betting::CHIPS,
        madang_betting::HANDS,
        madang_betting::STAKE,
        madang_betting::REBUYS,
        TableOption {
            key: Name::new("special", "특수족보"),
            values: madang_betting::ON_OR_OFF,
        },
        TableOption {
            key: Name::new("ties", "동점"),
            values: Values::Words(&[Name::new("redeal", "재경기"), Name::new("split", "나누기")]),
        },
    ],
    policies: Policies::CARDS,
    version: madang_betting::VERSION,
    messages: Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    },
};

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<BettingGame<Seotda>>()
}

/// Compares typed hands under the mode and options of `setup`. It gives the winners, who are none
/// if 구사 forces a re-deal, and each hand's name. Of three cards, the best two play.
///
/// # Errors
/// A card is misspelt or comes twice, a hand has the wrong size, or there is a board.
pub fn showdown(
    setup: &Setup,
    board: &str,
    hands: &[String],
) -> Result<(Vec<Vec<Seat>>, Vec<Text>), Text> {
    let seotda = Seotda::new(setup)?;
    let laid = Laid::read(hands, seotda.dealt, board, 0)?;
    Ok((vec![seotda.winners(&laid.contenders)], laid.names(&seotda)))
}
