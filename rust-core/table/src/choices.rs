//! What a host may type after a game's command: the game's own mode and options, and those that
//! every table has.

use std::collections::BTreeMap;

use madang_engine::{Color, Language, LobbyRules, Name, Text, Ticks, text};

use crate::setup::one_of;
use crate::{Dice, Log, MOST_SEATS, Rules, Setup, TableInfo, TableOption, Values};

const BOTS: TableOption = TableOption {
    key: Name::new("bots", "봇"),
    values: Values::Number(0..=MOST_SEATS as u32 - 1),
};
const SEAT: TableOption = TableOption {
    key: Name::new("seat", "자리"),
    values: Values::Number(1..=MOST_SEATS as u32),
};
const TURN: TableOption = TableOption {
    key: Name::new("turn", "초읽기"),
    values: Values::Number(0..=3600),
};
const CLOCK: TableOption = TableOption {
    key: Name::new("clock", "시간"),
    values: Values::Number(0..=600),
};
const OWN: [&TableOption; 4] = [&BOTS, &SEAT, &TURN, &CLOCK];
const USUAL_TURN_SECONDS: u32 = 30;

/// The choices for one table.
pub(crate) struct Choices {
    pub(crate) setup: Setup,
    /// Practice opponents, besides any that it takes to fill the table.
    pub(crate) bots: usize,
    /// The host's seat in the first game, from 0.
    pub(crate) host_seat: usize,
    turn_seconds: Option<u32>,
    clock_minutes: Option<u32>,
    /// The options as they were understood.
    options: BTreeMap<&'static str, Text>,
}

/// How long a seat may think.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// For each move, before its reserve begins to run.
    pub(crate) turn: Ticks,
    /// For the whole game.
    pub(crate) reserve: Ticks,
}

impl Choices {
    pub(crate) fn read<G: Rules>(typed: &str, dice: Dice) -> Result<Self, Text> {
        let mut setup = Setup::new(G::INFO, dice);
        let typed = if cfg!(feature = "test-hooks") {
            rigged(&mut setup, typed)
        } else {
            typed
        };
        let mut this = Self {
            setup,
            bots: 0,
            host_seat: 0,
            turn_seconds: None,
            clock_minutes: None,
            options: BTreeMap::new(),
        };
        for word in typed.split_whitespace() {
            this.choose::<G>(word)?;
        }
        let seats = &this.setup.mode().seats;
        if this.bots.max(this.host_seat) >= *seats.end() {
            return Err(text!("table-too-many", most = *seats.end()));
        }
        Ok(this)
    }

    fn choose<G: Rules>(&mut self, word: &str) -> Result<(), Text> {
        let Some((key, value)) = word.split_once('=') else {
            let option = options::<G>().find(|option| {
                option
                    .key
                    .is(word.trim_end_matches(|c: char| c.is_ascii_digit()))
            });
            let hint = |option: &TableOption| {
                text!(
                    "table-needs-value",
                    option = Text::from(option.key),
                    values = option.explain()
                )
            };
            return self
                .setup
                .choose(word)
                .map_err(|unknown| option.map_or(unknown, hint));
        };
        let option = *one_of(
            &options::<G>().collect::<Vec<_>>(),
            |option| option.key,
            key,
        )?;
        let value = option.read(value)?;
        let number = value.parse::<u32>().unwrap_or_default();
        match option.key {
            key if key == BOTS.key => self.bots = number as usize,
            key if key == SEAT.key => self.host_seat = number as usize - 1,
            key if key == TURN.key => self.turn_seconds = Some(number),
            key if key == CLOCK.key => self.clock_minutes = Some(number),
            _ => self.setup.choose(word)?,
        }
        self.options.insert(
            option.key.en,
            Text::join([Text::from(option.key), option.spell(&value)], "="),
        );
        Ok(())
    }

    /// None if there is no limit, as by default for someone who is only practising.
    pub(crate) fn allowance(&self, info: &TableInfo, is_practice: bool) -> Option<Allowance> {
        let (turn, minutes) = match (self.turn_seconds, self.clock_minutes) {
            (None, None) if is_practice => (0, 0),
            (None, None) => (USUAL_TURN_SECONDS, info.policies.clock_minutes),
            (None | Some(0), Some(minutes @ 1..)) => (info.policies.least_turn_seconds, minutes),
            (turn, minutes) => (turn.unwrap_or_default(), minutes.unwrap_or_default()),
        };
        (turn + minutes > 0).then(|| Allowance {
            turn: Ticks::seconds(turn),
            reserve: Ticks::seconds(60 * minutes),
        })
    }

    /// The game's name, with what was chosen.
    pub(crate) fn name(&self, info: &TableInfo) -> Text {
        let mode = (info.modes.len() > 1).then(|| Text::from(self.setup.mode().name));
        let chosen: Vec<_> = mode
            .into_iter()
            .chain(self.options.values().cloned())
            .collect();
        let name = info.name();
        if chosen.is_empty() {
            name
        } else {
            text!(
                "table-name",
                game = name,
                choices = Text::join(chosen, ", ")
            )
        }
    }
}

/// How many people it takes to fill so many seats. With an opponent, one can play alone.
pub(crate) const fn fewest_players<G: Rules>(seats: usize) -> usize {
    if G::OPPONENT.is_some() { 1 } else { seats }
}

/// Checks what was typed, and says what room it makes.
pub(crate) fn lobby_rules<G: Rules>(typed: &str) -> Result<LobbyRules, Text> {
    let choices = Choices::read::<G>(typed, Dice::numbered(0))?;
    G::set_up(&choices.setup, &mut Log::default())?;
    let seats = &choices.setup.mode().seats;
    let fewest = fewest_players::<G>(*seats.start());
    Ok(LobbyRules {
        name: choices.name(G::INFO),
        players: fewest..=seats.end() - choices.bots,
        quorum: if choices.bots > 0 { 1 } else { fewest.max(2) },
        notes: lobby_notes::<G>(),
    })
}

/// What the host can still choose, as buttons.
fn lobby_notes<G: Rules>() -> Vec<Text> {
    let label = G::INFO.label;
    let mut notes = Vec::new();
    if G::INFO.modes.len() > 1 {
        let modes = G::INFO.modes.iter().map(|mode| {
            let command = format!("{} {}", label.en, mode.name.en);
            Text::from(mode.name).color(Color::Yellow).button(command)
        });
        notes.push(text!("table-modes", modes = Text::join(modes, " ")));
    }
    let options = options::<G>().map(|option| {
        let start = Text::join([Text::from(option.key), Text::literal("=")], "");
        let command = Text::from(label).and(start.clone());
        let line = Text::join([Text::literal("/"), command], "");
        let button = start.color(Color::Yellow).suggests(line);
        button.hover(option.explain())
    });
    notes.push(text!("table-options", options = Text::join(options, " ")));
    if G::OPPONENT.is_some() {
        notes.push(text!("table-start-alone"));
    }
    notes
}

/// The words that a choice could be, or begin with.
pub(crate) fn words<G: Rules>(language: Language) -> Vec<String> {
    let mut words = Vec::new();
    if G::INFO.modes.len() > 1 {
        let modes = G::INFO.modes.iter();
        words.extend(modes.map(|mode| mode.name.spelt(language).to_owned()));
    }
    for option in options::<G>() {
        let key = option.key.spelt(language);
        match option.values {
            Values::Words(values) => {
                let values = values.iter().map(|value| value.spelt(language));
                words.extend(values.map(|value| format!("{key}={value}")));
            }
            Values::Number(_) => words.push(format!("{key}=")),
        }
    }
    words
}

fn options<G: Rules>() -> impl Iterator<Item = &'static TableOption> {
    let applies = |option: &&TableOption| option.key != BOTS.key || G::OPPONENT.is_some();
    G::INFO
        .options
        .iter()
        .chain(OWN.into_iter().filter(applies))
}

impl TableOption {
    fn spell(&self, value: &str) -> Text {
        let word = if let Values::Words(words) = self.values {
            words.iter().find(|word| word.en == value)
        } else {
            None
        };
        word.map_or_else(|| Text::literal(value), |&word| Text::from(word))
    }

    fn explain(&self) -> Text {
        match &self.values {
            _ if OWN.iter().any(|own| own.key == self.key) => {
                text!(format!("table-option-{}", self.key.en))
            }
            Values::Words(words) => Text::join(words.iter().copied().map(Text::from), ", "),
            Values::Number(range) => Text::literal(format!("{}–{}", range.start(), range.end())),
        }
    }
}

/// In a build for tests, `position=` takes the rest of the line and fixes the dice.
fn rigged<'a>(setup: &mut Setup, typed: &'a str) -> &'a str {
    let Some((before, position)) = typed.split_once("position=") else {
        return typed;
    };
    setup.position = Some(position.to_owned());
    setup.dice = Dice::numbered(0);
    before
}
