//! One entry of `rewards.commands`.

use std::ops::RangeInclusive;

use super::Finish;
use crate::{Name, Text, text};

const EVERY_PLACE: Name = Name::new("all", "모두");
const PLACEHOLDERS: [&str; 4] = ["player", "uuid", "place", "game"];
const LONGEST_NAME: usize = 16;

/// A console command and the places that earn it, such as `2-3: give {player} emerald`.
#[derive(Debug)]
pub struct RewardCommand<'a> {
    places: RangeInclusive<u32>,
    template: &'a str,
}

impl<'a> RewardCommand<'a> {
    /// Reads an entry.
    ///
    /// # Errors
    /// What is wrong with it, which never repeats it: it may be a secret in the wrong place.
    pub fn parse(entry: &'a str) -> Result<Self, Text> {
        let (places, template) = entry
            .split_once(':')
            .and_then(|(places, rest)| Some((places_of(places.trim())?, rest.trim())))
            .ok_or_else(|| text!("rewards-no-place"))?;
        let template = template.strip_prefix('/').unwrap_or(template);
        if template.is_empty() || template.contains(char::is_control) {
            return Err(text!("rewards-not-one-line"));
        }
        if has_unknown_placeholder(template) {
            let known = PLACEHOLDERS.map(|name| format!("{{{name}}}")).join(", ");
            return Err(text!("rewards-unknown-placeholder", known = known));
        }
        Ok(Self { places, template })
    }

    /// The command for a player called `name`, if their place earns it.
    pub(super) fn line(&self, finish: &Finish, name: &str) -> Option<String> {
        if !self.places.contains(&finish.place) {
            return None;
        }
        let uuid = finish.player.to_string();
        let line = self
            .template
            .replace("{uuid}", &uuid)
            .replace("{place}", &finish.place.to_string())
            .replace("{game}", finish.game)
            .replace("{player}", if is_plain(name) { name } else { &uuid });
        Some(line)
    }
}

/// `1`, `2-3` or `all`.
fn places_of(text: &str) -> Option<RangeInclusive<u32>> {
    if EVERY_PLACE.is(text) {
        return Some(1..=u32::MAX);
    }
    let place = |number: &str| number.trim().trim_end_matches(['위', '등']).parse().ok();
    let (first, last) = text.split_once(['-', '~', '–']).unwrap_or((text, text));
    let (first, last) = (place(first)?, place(last)?);
    (1 <= first && first <= last).then_some(first..=last)
}

/// Commands have braces of their own, but never around a bare word. `%player%` is how many other
/// plugins spell it.
fn has_unknown_placeholder(template: &str) -> bool {
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c == '_');
    let mut braced = template
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    braced.any(|inside| is_word(inside.trim()) && !PLACEHOLDERS.contains(&inside))
        || template.to_lowercase().contains("%player%")
}

/// Whether a name means nothing else to any command: Mojang's letters, after the dot that Floodgate
/// gives Bedrock players. A proxy can send any name, such as `@a`, `*` or one with spaces.
fn is_plain(name: &str) -> bool {
    let bare = name.strip_prefix('.').unwrap_or(name);
    !bare.is_empty()
        && name.len() <= LONGEST_NAME
        && bare.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
}
