//! Poker, in seven modes.

#![forbid(unsafe_code)]

mod advice;
mod art;
mod card;
mod guide;
mod high;
mod house;
mod low;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use madang_engine::{Messages, Name, Text};
use madang_table::{Mode, Policies, Seat, Setup, Table, TableInfo, TableOption, Values};

use house::Poker;
use madang_betting::{self, BettingGame, House, Laid};

const INFO: TableInfo = TableInfo {
    label: Name::new("poker", "포커"),
    modes: &[
        Mode {
            name: Name::new("holdem", "홀덤"),
            seats: 2..=10,
        },
        Mode {
            name: Name::new("seven", "세븐"),
            seats: 2..=7,
        },
        Mode {
            name: Name::new("seven-hilo", "하이로우"),
            seats: 2..=7,
        },
        Mode {
            name: Name::new("badugi", "바둑이"),
            seats: 2..=8,
        },
        Mode {
            name: Name::new("indian", "인디언"),
            seats: 2..=10,
        },
        Mode {
            name: Name::new("draw", "드로우"),
            seats: 2..=6,
        },
        Mode {
            name: Name::new("omaha", "오마하"),
            seats: 2..=10,
        },
    ],
    options: &[
        madang_betting::CHIPS,
        madang_betting::HANDS,
        madang_betting::STAKE,
        madang_betting::REBUYS,
        TableOption {
            key: Name::new("ranking", "족보"),
            values: Values::Words(&[Name::new("international", "국제"), KOREAN]),
        },
        TableOption {
            key: Name::new("betting", "베팅"),
            values: Values::Words(&[
                KOREAN,
                Name::new("no-limit", "노리밋"),
                Name::new("pot-limit", "팟리밋"),
            ]),
        },
        TableOption {
            key: Name::new("low", "로우"),
            values: Values::Words(&[
                Name::new("eight", "8탑"),
                Name::new("any", "무제한"),
                KOREAN,
            ]),
        },
        TableOption {
            key: Name::new("choice", "초이스"),
            values: madang_betting::ON_OR_OFF,
        },
    ],
    policies: Policies::CARDS,
    version: madang_betting::VERSION,
    messages: Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    },
};
const KOREAN: Name = Name::new("korean", "한국");

/// The game, for the registry.
pub fn table() -> Arc<dyn Table> {
    madang_table::table::<BettingGame<Poker>>()
}

/// Compares typed hands under the mode and options of `setup`. It gives the winners, followed in
/// high-low by the low winners, and each hand's name.
///
/// # Errors
/// A card is misspelt or comes twice, a hand or the board has the wrong size, or an option does not
/// fit the mode.
pub fn showdown(
    setup: &Setup,
    board: &str,
    hands: &[String],
) -> Result<(Vec<Vec<Seat>>, Vec<Text>), Text> {
    let poker = Poker::new(setup)?;
    let (held, shared) = poker.game.cards();
    let laid = Laid::read(hands, held, board, shared)?;
    Ok((
        poker.winners(&laid.contenders, &laid.board),
        laid.names(&poker),
    ))
}
