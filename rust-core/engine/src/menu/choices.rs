//! The words that a player has chosen for a game, as they would follow its command.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::engine::LONGEST_LINE;
use crate::{Game, Language, MenuOption, Text, text};

/// Leaves room for the game's command before them.
const LONGEST: usize = LONGEST_LINE / 2;

/// A game's options, given `choices`. No room is there to end if the game panics, so it then has
/// none.
pub(super) fn options(game: &dyn Game, choices: &str) -> Vec<MenuOption> {
    let mut options =
        catch_unwind(AssertUnwindSafe(|| game.menu_options(choices))).unwrap_or_default();
    options.retain(|option| !option.values.is_empty());
    options
}

/// `choices` with one option set to one of its values.
pub(super) fn choose(
    game: &dyn Game,
    choices: &str,
    option: usize,
    value: usize,
) -> Result<String, Text> {
    let options = options(game, choices);
    let values = options.get(option).map_or(&[][..], |option| &option.values);
    let chosen = values.get(value).ok_or_else(|| text!("menu-no-option"))?;
    let is_other_value = |word: &str| {
        let mut words = values.iter().flat_map(|it| it.word.split_whitespace());
        words.any(|other| other == word)
    };
    let kept: Vec<_> = choices
        .split_whitespace()
        .filter(|word| !is_other_value(word))
        .collect();
    combine(game, kept, &chosen.word)
}

/// `choices` with words that were typed.
pub(super) fn add(game: &dyn Game, choices: &str, typed: &str) -> Result<String, Text> {
    if game.choices(Language::English).is_empty() {
        return Err(text!("menu-no-option"));
    }
    let kept = choices.split_whitespace().filter(|word| *word != typed);
    combine(game, kept.collect(), typed)
}

/// The new words come last, and so win. Old ones that cannot go with them are dropped, as too many
/// bots are for a smaller mode.
fn combine(game: &dyn Game, old: Vec<&str>, new: &str) -> Result<String, Text> {
    let with_new = |old: &[&str]| {
        let line = [old, &[new]].concat().join(" ").trim().to_owned();
        if line.chars().count() > LONGEST {
            return Err(text!("line-too-long", most = LONGEST));
        }
        game.checked_lobby_rules(&line)?;
        Ok(line)
    };
    if let Ok(line) = with_new(&old) {
        return Ok(line);
    }
    let mut line = with_new(&[])?;
    let mut kept = Vec::new();
    for word in old {
        kept.push(word);
        match with_new(&kept) {
            Ok(longer) => line = longer,
            Err(_) => kept.truncate(kept.len() - 1),
        }
    }
    Ok(line)
}
