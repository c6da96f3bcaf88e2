//! The facts about a table game.

use std::ops::RangeInclusive;

use madang_engine::{Messages, Name, Text, text};

use crate::setup::one_of;

/// What is known of a game before anyone sits down.
#[derive(Debug)]
pub struct TableInfo {
    /// Its command. The English spelling is its id, and the messages `<id>-name` and `help-<id>`
    /// name and describe it.
    pub label: Name,
    /// Its modes, the default first.
    pub modes: &'static [Mode],
    /// What else can be chosen.
    pub options: &'static [TableOption],
    /// How the table treats it.
    pub policies: Policies,
    /// The version of its stored form. Raise it along with
    /// [`Rules::upgrade`](crate::Rules::upgrade).
    pub version: u32,
    /// Its messages.
    pub messages: Messages,
}

impl TableInfo {
    pub(crate) fn name(&self) -> Text {
        text!(format!("{}-name", self.label.en))
    }

    /// From the fewest seats of any mode to the most.
    pub(crate) const fn seats(&self) -> RangeInclusive<usize> {
        let mut fewest = usize::MAX;
        let mut most = 0;
        let mut modes = self.modes;
        while let [mode, rest @ ..] = modes {
            if *mode.seats.start() < fewest {
                fewest = *mode.seats.start();
            }
            if *mode.seats.end() > most {
                most = *mode.seats.end();
            }
            modes = rest;
        }
        assert!(most <= crate::MOST_SEATS, "a mode has too many seats");
        fewest..=most
    }
}

/// How the table treats a game. Start from [`Self::BOARD`] or [`Self::CARDS`], and change what
/// differs.
#[derive(Clone, Copy, Debug)]
pub struct Policies {
    /// A move can be taken back if the others agree.
    pub allows_undo: bool,
    /// A draw can be agreed.
    pub allows_draw: bool,
    /// The panel lists the moves, and anyone may copy them after the game.
    pub shares_moves: bool,
    /// The minutes on each clock, unless the host chooses otherwise.
    pub clock_minutes: u32,
    /// The seconds for each move when the host gives only a clock. A game that plays on for a late
    /// seat needs some once that clock is spent.
    pub least_turn_seconds: u32,
    /// No move is made for a player who is not there: their clock stands still while they are
    /// disconnected, and if they stay away or idle they lose their seat. If not, they are played
    /// for.
    pub waits_for_absent: bool,
    /// A player with no screen gets the game's buttons in chat at every turn, since the same ones
    /// stand for other amounts. If not, only when they change, with the status that explains them.
    pub repeats_buttons: bool,
    /// The table tells a seat with nothing to do that it is not their turn. If not, the rules give
    /// the reason, such as that they have folded.
    pub refuses_out_of_turn: bool,
    /// The game deafens or mutes players on Discord, and so may need them linked.
    pub uses_voice: bool,
}

impl Policies {
    /// For a game of long thought in which nothing is hidden or left to chance.
    pub const BOARD: Self = Self {
        allows_undo: true,
        allows_draw: true,
        shares_moves: true,
        clock_minutes: 10,
        least_turn_seconds: 0,
        waits_for_absent: true,
        repeats_buttons: false,
        refuses_out_of_turn: true,
        uses_voice: false,
    };

    /// For a brisk game with secrets, in which the others should not wait for one player.
    pub const CARDS: Self = Self {
        allows_undo: false,
        allows_draw: false,
        shares_moves: false,
        clock_minutes: 1,
        least_turn_seconds: 5,
        waits_for_absent: false,
        repeats_buttons: true,
        refuses_out_of_turn: false,
        uses_voice: false,
    };
}

/// One way to play a game.
#[derive(Debug)]
pub struct Mode {
    /// What it is called.
    pub name: Name,
    /// How many can play it.
    pub seats: RangeInclusive<usize>,
}

/// A choice besides the mode, typed as `key=value`. The rules know its default.
#[derive(Debug)]
pub struct TableOption {
    /// What it is called.
    pub key: Name,
    /// What it takes.
    pub values: Values,
}

impl TableOption {
    /// A typed value as the rules know it: a number, or a word in English.
    pub(crate) fn read(&self, value: &str) -> Result<String, Text> {
        match &self.values {
            Values::Words(words) => Ok(one_of(words, |word| *word, value)?.en.to_owned()),
            Values::Number(range) | Values::Count { range, .. } => {
                let number = value
                    .parse::<u32>()
                    .ok()
                    .filter(|number| range.contains(number));
                let option = Text::from(self.key);
                let refusal = || {
                    text!(
                        "table-not-in-range",
                        option = option,
                        min = *range.start(),
                        max = *range.end()
                    )
                };
                Ok(number.ok_or_else(refusal)?.to_string())
            }
        }
    }

    /// A value that has been [read](Self::read), as it stands beside the option's name.
    pub(crate) fn label(&self, value: &str) -> Text {
        match self.values {
            Values::Words(words) => {
                let word = words.iter().find(|word| word.en == value);
                word.map_or_else(|| Text::literal(value), |&word| Text::from(word))
            }
            Values::Number(_) => Text::literal(value),
            Values::Count { message, .. } => {
                text!(message, count = value.parse::<u32>().unwrap_or_default())
            }
        }
    }

    /// The same, as it stands by itself.
    pub(crate) fn phrase(&self, value: &str) -> Text {
        match self.values {
            Values::Count { .. } => self.label(value),
            Values::Words(_) | Values::Number(_) => Text::from(self.key).and(self.label(value)),
        }
    }
}

/// What a [`TableOption`] takes.
#[derive(Debug)]
pub enum Values {
    /// One of these words.
    Words(&'static [Name]),
    /// A whole number, which players read after the option's key: "handicap 3".
    Number(RangeInclusive<u32>),
    /// A number of something, which they read in words of its own: "3 hands", "3판".
    Count {
        /// From the fewest to the most.
        range: RangeInclusive<u32>,
        /// The id of the message that says it, given `$count`.
        message: &'static str,
    },
}
