//! What a host may type after a game's command: the game's own mode and options, and those that
//! every table has.

use std::collections::BTreeMap;

use madang_engine::{Color, Language, LobbyRules, Name, Text, Ticks, text};

use crate::setup::{DEFAULT, one_of};
use crate::{Dice, Log, MOST_SEATS, Rules, Setup, TableInfo, TableOption, Values};

pub(crate) const BOTS: TableOption = TableOption {
    key: Name::new("bots", "봇"),
    values: Values::Count {
        range: 0..=MOST_SEATS as u32 - 1,
        message: "table-count-bots",
    },
};
const SEAT: TableOption = TableOption {
    key: Name::new("seat", "자리"),
    values: Values::Count {
        range: 1..=MOST_SEATS as u32,
        message: "table-count-seat",
    },
};
pub(crate) const CLOCK: TableOption = TableOption {
    key: Name::new("clock", "시간"),
    values: Values::Count {
        range: 0..=600,
        message: "table-count-clock",
    },
};
pub(crate) const TURN: TableOption = TableOption {
    key: Name::new("turn", "차례시간"),
    values: Values::Count {
        range: 0..=3600,
        message: "table-count-turn",
    },
};
pub(crate) const INCREMENT: TableOption = TableOption {
    key: Name::new("increment", "추가시간"),
    values: Values::Count {
        range: 0..=180,
        message: "table-count-increment",
    },
};
const OWN: [&TableOption; 5] = [&BOTS, &SEAT, &CLOCK, &TURN, &INCREMENT];
/// Another key for [`TURN`], which is taken and never shown. The word means the time that comes
/// after the main clock, and this comes before it.
const TURN_ALIAS: &str = "초읽기";
const USUAL_TURN_SECONDS: u32 = 30;
/// Asks what there is to choose, in place of opening a table.
const OPTIONS: Name = Name::new("options", "설정");

/// The choices for one table.
pub(crate) struct Choices {
    pub(crate) setup: Setup,
    /// What was chosen of the options that every table has, by their English keys.
    own: BTreeMap<&'static str, u32>,
}

/// How long a seat may think.
#[derive(Clone, Copy, Default)]
pub(crate) struct Allowance {
    /// For each move, before its reserve begins to run.
    pub(crate) turn: Ticks,
    /// For the whole game.
    pub(crate) reserve: Ticks,
    /// What each move adds to its reserve.
    pub(crate) increment: Ticks,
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
            own: BTreeMap::new(),
        };
        for word in typed.split_whitespace() {
            this.choose::<G>(word)?;
        }
        let most = this.most_seats();
        if this.bots().max(this.host_seat()) >= most {
            return Err(text!("table-too-many", most = most));
        }
        Ok(this)
    }

    /// The choices of a room that is open. Their dice are not for play.
    pub(crate) fn of_room<G: Rules>(typed: &str) -> Self {
        Self::read::<G>(typed, Dice::numbered(0)).expect("the room was opened")
    }

    fn choose<G: Rules>(&mut self, word: &str) -> Result<(), Text> {
        let Some((key, value)) = word.split_once('=') else {
            let key = word.trim_end_matches(|c: char| c.is_ascii_digit());
            let hint = |option: &TableOption| {
                text!(
                    "table-needs-value",
                    option = Text::from(option.key),
                    values = explain(option)
                )
            };
            return self
                .setup
                .choose(word)
                .map_err(|unknown| option::<G>(key).map_or(unknown, hint));
        };
        let option = option::<G>(key)?;
        if !is_own(option) {
            return self.setup.choose(word);
        }
        if DEFAULT.is(value) {
            self.own.remove(option.key.en);
        } else {
            let number = option.read(value)?.parse().expect("these are numbers");
            self.own.insert(option.key.en, number);
        }
        Ok(())
    }

    fn number(&self, option: &TableOption) -> Option<u32> {
        self.own.get(option.key.en).copied()
    }

    /// How many bots sit down, besides any that it takes to fill the table.
    pub(crate) fn bots(&self) -> usize {
        self.number(&BOTS).unwrap_or(0) as usize
    }

    /// The host's seat in the first game, from 0.
    pub(crate) fn host_seat(&self) -> usize {
        self.number(&SEAT).map_or(0, |seat| seat as usize - 1)
    }

    pub(crate) fn most_seats(&self) -> usize {
        *self.setup.mode().seats.end()
    }

    /// None if there is no limit, as by default for someone who is only practising.
    pub(crate) fn allowance(&self, info: &TableInfo, is_practice: bool) -> Option<Allowance> {
        let increment = self.number(&INCREMENT).unwrap_or(0);
        let (turn, minutes) = match (self.number(&TURN), self.number(&CLOCK)) {
            (None, None) if is_practice && increment == 0 => (0, 0),
            (None, None) => (USUAL_TURN_SECONDS, info.policies.clock_minutes),
            (None | Some(0), Some(minutes @ 1..)) => (info.policies.least_turn_seconds, minutes),
            (turn, minutes) => (turn.unwrap_or_default(), minutes.unwrap_or_default()),
        };
        (turn + minutes > 0).then(|| Allowance {
            turn: Ticks::seconds(turn),
            reserve: Ticks::seconds(60 * minutes),
            increment: Ticks::seconds(increment),
        })
    }

    /// The game's name, with what was chosen in words.
    pub(crate) fn name(&self, info: &TableInfo) -> Text {
        let mut chosen = Vec::new();
        if info.modes.len() > 1 {
            chosen.push(Text::from(self.setup.mode().name));
        }
        for option in info.options {
            let value = self.setup.word(option.key.en);
            chosen.extend(value.map(|value| option.phrase(value)));
        }
        for option in OWN {
            let number = self.number(option).filter(|&number| number > 0);
            chosen.extend(number.map(|number| option.phrase(&number.to_string())));
        }
        if self.allowance(info, false).is_none() {
            chosen.push(text!("table-no-limit"));
        }
        if chosen.is_empty() {
            return info.name();
        }
        let choices = Text::join(chosen, ", ");
        text!("table-name", game = info.name(), choices = choices)
    }
}

/// How many people it takes to fill so many seats. With an opponent, one can play alone.
pub(crate) const fn fewest_players<G: Rules>(seats: usize) -> usize {
    if G::OPPONENT.is_some() { 1 } else { seats }
}

/// Checks what was typed, and says what room it makes.
pub(crate) fn lobby_rules<G: Rules>(typed: &str) -> Result<LobbyRules, Text> {
    if typed.split_whitespace().any(|word| OPTIONS.is(word)) {
        return Err(listing::<G>());
    }
    let choices = Choices::read::<G>(typed, Dice::numbered(0))?;
    G::set_up(&choices.setup, &mut Log::default())?;
    let seats = &choices.setup.mode().seats;
    let fewest = fewest_players::<G>(*seats.start());
    Ok(LobbyRules {
        name: choices.name(G::INFO),
        players: fewest..=seats.end() - choices.bots(),
        quorum: if choices.bots() > 0 { 1 } else { fewest.max(2) },
        deafens: G::INFO.policies.uses_voice,
        has_screen: true,
        notes: Vec::new(),
    })
}

/// All that a host can choose, as buttons.
fn listing<G: Rules>() -> Text {
    let label = G::INFO.label;
    let mut lines = Vec::new();
    if G::INFO.modes.len() > 1 {
        let modes = G::INFO.modes.iter().map(|mode| {
            let command = format!("{} {}", label.en, mode.name.en);
            Text::from(mode.name).color(Color::Yellow).button(command)
        });
        lines.push(text!("table-modes", modes = Text::join(modes, " ")));
    }
    let options = options::<G>().map(|option| {
        let start = Text::join([Text::from(option.key), Text::literal("=")], "");
        let command = Text::from(label).and(start.clone());
        let line = Text::join([Text::literal("/"), command], "");
        let button = start.color(Color::Yellow).suggests(line);
        button.hover(explain(option))
    });
    lines.push(text!("table-options", options = Text::join(options, " ")));
    if G::OPPONENT.is_some() {
        lines.push(text!("table-start-alone"));
    }
    Text::join(lines, "\n").color(Color::White)
}

/// The words that a choice could be, or begin with.
pub(crate) fn words<G: Rules>(language: Language) -> Vec<String> {
    let mut words = vec![OPTIONS.spelt(language).to_owned()];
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
            Values::Number(_) | Values::Count { .. } => words.push(format!("{key}=")),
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

fn option<G: Rules>(key: &str) -> Result<&'static TableOption, Text> {
    let key = if key == TURN_ALIAS { TURN.key.en } else { key };
    let options: Vec<_> = options::<G>().collect();
    one_of(&options, |option| option.key, key).copied()
}

fn is_own(option: &TableOption) -> bool {
    OWN.iter().any(|own| own.key == option.key)
}

/// What an option takes.
fn explain(option: &TableOption) -> Text {
    match &option.values {
        _ if is_own(option) => text!(format!("table-option-{}", option.key.en)),
        Values::Words(words) => Text::join(words.iter().copied().map(Text::from), ", "),
        Values::Number(range) | Values::Count { range, .. } => {
            Text::literal(format!("{}–{}", range.start(), range.end()))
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
