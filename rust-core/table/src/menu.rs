//! What the menu offers for a table: its mode, the game's options, bots and clocks.

use std::ops::RangeInclusive;

use madang_engine::{MenuOption, MenuValue, Text, Ticks, text};

use crate::choices::{BOTS, CLOCK, Choices, INCREMENT, TURN, lobby_rules};
use crate::setup::DEFAULT;
use crate::{Dice, Log, Rules, Setup, TableOption, Values};

/// An option with up to so many numbers offers them all.
const FEW: u32 = 10;
/// Any other offers so many round ones, about its default.
const HANDFUL: usize = 5;

pub(crate) fn options<G: Rules>(typed: &str) -> Vec<MenuOption> {
    let Ok(choices) = Choices::read::<G>(typed, Dice::numbered(0)) else {
        return Vec::new();
    };
    let mut options = vec![modes::<G>(typed, &choices.setup)];
    let own = G::INFO.options.iter();
    options.extend(own.filter_map(|option| game_option::<G>(option, &choices.setup)));
    if G::OPPONENT.is_some() {
        let most = choices.most_seats() as u32 - 1;
        let mut usual = vec![0, 1, 2, 3, 5, most];
        usual.retain(|&bots| bots <= most);
        options.push(numbers(&BOTS, &usual, choices.bots() as u32, ""));
    }
    options.extend(clocks::<G>(&choices));
    options.retain(|option| option.values.len() > 1);
    options
}

/// A mode that does not go with what has been chosen takes those choices back.
fn modes<G: Rules>(typed: &str, setup: &Setup) -> MenuOption {
    let modes = G::INFO.modes;
    let mut values = Vec::new();
    for mode in modes {
        let mut word = mode.name.en.to_owned();
        let options = G::INFO.options.iter();
        let mut chosen = options.filter(|option| setup.word(option.key.en).is_some());
        while lobby_rules::<G>(&format!("{typed} {word}")).is_err() {
            let Some(option) = chosen.next_back() else {
                word = format!("{word} {}", word_for(&BOTS, DEFAULT.en));
                break;
            };
            word = format!("{word} {}", word_for(option, DEFAULT.en));
        }
        let label = Text::from(mode.name);
        values.push(MenuValue { label, word });
    }
    let chosen = modes.iter().position(|mode| mode.name == setup.mode().name);
    MenuOption {
        name: text!("table-menu-mode"),
        values,
        chosen: chosen.expect("a set-up has one of its game's modes"),
    }
}

/// Only the rules know an option's default, which may depend on the mode and on other options. It
/// is the value that sets up the same game as no value does. An option that makes no difference is
/// left out, and so is a number with no round default.
fn game_option<G: Rules>(option: &TableOption, setup: &Setup) -> Option<MenuOption> {
    let game_with = |value: &str| {
        let mut setup = setup.clone();
        setup.choose(&word_for(option, value)).ok()?;
        G::set_up(&setup, &mut Log::default()).ok()
    };
    let usual_game = game_with(DEFAULT.en);
    let mut values = Vec::new();
    let mut usual = None;
    let mut makes_a_difference = false;
    for value in candidates(&option.values) {
        let Some(game) = game_with(&value) else {
            continue;
        };
        if Some(game) == usual_game {
            usual.get_or_insert(values.len());
        } else {
            makes_a_difference = true;
        }
        values.push(value);
    }
    if !makes_a_difference {
        return None;
    }

    let default = usual.map_or(DEFAULT.en.to_owned(), |index| values[index].clone());
    match &option.values {
        Values::Number(range) | Values::Count { range, .. } if !is_few(range) => {
            let last_start = values.len().saturating_sub(HANDFUL);
            values.drain(..usual?.saturating_sub(HANDFUL / 2).min(last_start));
            values.truncate(HANDFUL);
        }
        _ if usual.is_none() => values.insert(0, default.clone()),
        _ => {}
    }
    let in_force = setup.word(option.key.en).map_or(default, str::to_owned);
    if !values.contains(&in_force) {
        values.push(in_force.clone());
        values.sort_by_key(|value| value.parse::<u32>().ok());
    }
    let menu_value = |value: &String| MenuValue {
        label: if value == DEFAULT.en {
            Text::from(DEFAULT)
        } else {
            option.label(value)
        },
        word: word_for(option, value),
    };
    Some(MenuOption {
        name: Text::from(option.key),
        values: values.iter().map(menu_value).collect(),
        chosen: values.iter().position(|value| *value == in_force)?,
    })
}

fn candidates(values: &Values) -> Vec<String> {
    let range = match values {
        Values::Words(words) => return words.iter().map(|word| word.en.to_owned()).collect(),
        Values::Number(range) | Values::Count { range, .. } => range,
    };
    if is_few(range) {
        return range.clone().map(|number| number.to_string()).collect();
    }
    let round = (0..9).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_u32.pow(power)));
    let numbers = [0].into_iter().chain(round).filter(|it| range.contains(it));
    numbers.map(|number| number.to_string()).collect()
}

fn is_few(range: &RangeInclusive<u32>) -> bool {
    range.end() - range.start() < FEW
}

/// Typing one of `clock` and `turn` turns the other off, so each word here keeps the other.
fn clocks<G: Rules>(choices: &Choices) -> Vec<MenuOption> {
    let is_practice = choices.bots() + 1 == choices.most_seats();
    let allowance = choices.allowance(G::INFO, is_practice).unwrap_or_default();
    let minutes = allowance.reserve.as_seconds() / 60;
    let seconds = allowance.turn.as_seconds();
    let same_turn = word_for(&TURN, &seconds.to_string());
    let same_clock = word_for(&CLOCK, &minutes.to_string());
    let mut turns = vec![0, 10, 15, 30, 60];
    if minutes > 0 {
        turns[0] = G::INFO.policies.least_turn_seconds;
    }
    let mut options = vec![
        numbers(&CLOCK, &[0, 1, 3, 5, 10, 30], minutes, &same_turn),
        numbers(&TURN, &turns, seconds, &same_clock),
    ];
    if allowance.reserve > Ticks(0) {
        let increment = allowance.increment.as_seconds();
        options.push(numbers(&INCREMENT, &[0, 2, 5, 10], increment, ""));
    }
    options
}

/// One of the options that every table has. `also` is chosen along with each value.
fn numbers(option: &TableOption, usual: &[u32], in_force: u32, also: &str) -> MenuOption {
    let mut numbers = [usual, &[in_force]].concat();
    numbers.sort_unstable();
    numbers.dedup();
    let value = |&count: &u32| {
        let word = format!("{} {also}", word_for(option, &count.to_string()));
        MenuValue {
            label: match count {
                0 => text!("table-menu-none"),
                _ => text!(format!("table-menu-{}-value", option.key.en), count = count),
            },
            word: word.trim_end().to_owned(),
        }
    };
    MenuOption {
        name: text!(format!("table-menu-{}", option.key.en)),
        values: numbers.iter().map(value).collect(),
        chosen: numbers.partition_point(|&number| number < in_force),
    }
}

fn word_for(option: &TableOption, value: &str) -> String {
    format!("{}={value}", option.key.en)
}
