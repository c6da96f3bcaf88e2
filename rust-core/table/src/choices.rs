//! What a host may type after a game's command: the game's own mode and options, and those that every table has.

use std::collections::BTreeMap;

use madang_engine::{Color, Language, LobbyRules, Name, Text, Ticks, text};

use crate::{Dice, Kind, Rules, Setup, TableOption, Values};

const BOTS: TableOption = TableOption {
    key: Name::new("bots", "봇"),
    values: Values::Number(0..=9),
};
const SEAT: TableOption = TableOption {
    key: Name::new("seat", "자리"),
    values: Values::Number(1..=10),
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
    pub(crate) fn read(kind: &'static Kind, typed: &str, dice: Dice) -> Result<Self, Text> {
        let mut setup = Setup::new(kind, dice);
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
            this.choose(kind, word)?;
        }
        let seats = &this.setup.mode().seats;
        if this.bots.max(this.host_seat) >= *seats.end() {
            return Err(text!("table-too-many", most = *seats.end()));
        }
        Ok(this)
    }

    fn choose(&mut self, kind: &'static Kind, word: &str) -> Result<(), Text> {
        let Some((key, value)) = word.split_once('=') else {
            let option = options(kind).find(|option| {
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
        let option =
            *crate::kind::one_of(&options(kind).collect::<Vec<_>>(), |option| option.key, key)?;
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
    pub(crate) fn allowance(&self, kind: &Kind, is_practice: bool) -> Option<Allowance> {
        let (turn, minutes) = match (self.turn_seconds, self.clock_minutes) {
            (None, None) if is_practice => (0, 0),
            (None, None) if kind.open => (30, 10),
            (None, None) => (30, 1),
            // A late seat plays on at cards, and needs some time for each move once its clock is spent.
            (None | Some(0), Some(minutes @ 1..)) if !kind.open => (5, minutes),
            (turn, minutes) => (turn.unwrap_or_default(), minutes.unwrap_or_default()),
        };
        (turn + minutes > 0).then(|| Allowance {
            turn: Ticks::seconds(turn),
            reserve: Ticks::seconds(60 * minutes),
        })
    }

    /// The game's name, with what was chosen.
    pub(crate) fn name(&self, kind: &Kind) -> Text {
        let mode = (kind.modes.len() > 1).then(|| Text::from(self.setup.mode().name));
        let chosen: Vec<_> = mode
            .into_iter()
            .chain(self.options.values().cloned())
            .collect();
        let name = kind.name();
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

/// Checks what was typed, and says what room it makes.
pub(crate) fn lobby_rules<G: Rules>(typed: &str) -> Result<LobbyRules, Text> {
    let (kind, choices) = (G::KIND, Choices::read(G::KIND, typed, Dice::numbered(0))?);
    G::set_up(&choices.setup)?;
    let mode = |name: Name| {
        Text::from(name)
            .color(Color::Yellow)
            .button(format!("{} {}", kind.label.en, name.en))
    };
    let modes = text!(
        "table-modes",
        modes = Text::join(kind.modes.iter().map(|it| mode(it.name)), " ")
    );
    let option = |option: &TableOption| {
        let start = Text::join([Text::from(option.key), Text::literal("=")], "");
        let line = Text::join(
            [
                Text::literal("/"),
                Text::from(kind.label).and(start.clone()),
            ],
            "",
        );
        start
            .color(Color::Yellow)
            .suggests(line)
            .hover(option.explain())
    };
    let options = text!(
        "table-options",
        options = Text::join(options(kind).map(option), " ")
    );
    let notes = (kind.modes.len() > 1)
        .then_some(modes)
        .into_iter()
        .chain([options, text!("table-start-alone")]);
    let players = 1..=choices.setup.mode().seats.end() - choices.bots;
    Ok(LobbyRules {
        name: choices.name(kind),
        players,
        quorum: if choices.bots > 0 { 1 } else { 2 },
        notes: notes.collect(),
    })
}

/// The words that a choice could be, or begin with.
pub(crate) fn words(kind: &'static Kind, language: Language) -> Vec<String> {
    let modes = kind
        .modes
        .iter()
        .filter(|_| kind.modes.len() > 1)
        .map(|mode| mode.name.spelt(language).to_owned());
    let options = options(kind).flat_map(|option| {
        let values = match option.values {
            Values::Words(words) => words.iter().map(|word| word.spelt(language)).collect(),
            Values::Number(_) => vec![""],
        };
        values
            .into_iter()
            .map(move |value| format!("{}={value}", option.key.spelt(language)))
    });
    modes.chain(options).collect()
}

fn options(kind: &'static Kind) -> impl Iterator<Item = &'static TableOption> {
    kind.options.iter().chain(OWN)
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
    (setup.position, setup.dice) = (Some(position.to_owned()), Dice::numbered(0));
    before
}
