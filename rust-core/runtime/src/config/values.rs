//! One value of the config. A refusal says what the key takes and never repeats what it was given,
//! which may be a secret pasted in the wrong place.

use std::sync::Arc;

use madang_engine::{
    Game, REWARD_COMMANDS, RewardCommand, Secret, SettingKind, SettingValue, Text, text,
};
use madang_store::{MySqlUrl, Snowflake};
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use crate::calendar::Calendar;

/// A single value as text, so that it reads the same with quotes as without.
pub(super) fn scalar(value: &DeValue<'_>) -> Result<String, Text> {
    match value {
        DeValue::String(text) => Ok(text.trim().to_owned()),
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str().to_owned()),
        DeValue::Boolean(flag) => Ok(flag.to_string()),
        _ => Err(text!("config-not-text")),
    }
}

pub(super) fn declared(kind: SettingKind, value: &DeValue<'_>) -> Result<SettingValue, Text> {
    let word = scalar(value).unwrap_or_default().to_lowercase();
    match kind {
        SettingKind::Flag { .. } => word
            .parse()
            .map(SettingValue::Flag)
            .map_err(|_| text!("config-not-flag")),
        SettingKind::Number { min, max, .. } => {
            let number = word
                .parse()
                .ok()
                .filter(|number| (min..=max).contains(number));
            number
                .map(SettingValue::Number)
                .ok_or_else(|| text!("config-not-number", min = min, max = max))
        }
        SettingKind::Choice { of, .. } => {
            let choice = of
                .iter()
                .copied()
                .find(|choice| choice.eq_ignore_ascii_case(&word));
            choice.map(SettingValue::Choice).ok_or_else(|| {
                text!(
                    "config-not-choice",
                    choices = format!("\"{}\"", of.join("\", \""))
                )
            })
        }
        SettingKind::List { longest } => list(value, longest).map(SettingValue::List),
    }
}

fn list(value: &DeValue<'_>, longest: usize) -> Result<Vec<String>, Text> {
    let items = value.as_array().ok_or_else(|| text!("config-not-list"))?;
    let entries = (1_usize..).zip(items.iter()).map(|(number, item)| {
        scalar(item.get_ref())
            .ok()
            .filter(|text| (1..=longest).contains(&text.chars().count()))
            .ok_or_else(|| text!("config-bad-entry", longest = longest, number = number))
    });
    entries.collect()
}

/// `rewards.commands`.
pub(super) fn rewards(value: &DeValue<'_>) -> Result<SettingValue, Text> {
    let rewards = declared(REWARD_COMMANDS.kind, value)?;
    if let SettingValue::List(entries) = &rewards {
        for (number, entry) in (1_usize..).zip(entries) {
            RewardCommand::parse(entry)
                .map_err(|cause| text!("config-bad-reward", number = number, cause = cause))?;
        }
    }
    Ok(rewards)
}

/// The ids of the games in a list that calls each by its id or by its command, in either language.
pub(super) fn game_ids(value: &DeValue<'_>, games: &[Arc<dyn Game>]) -> Result<Vec<String>, Text> {
    let items = value.as_array().ok_or_else(|| text!("config-not-games"))?;
    let mut ids = Vec::new();
    for (number, item) in (1_usize..).zip(items.iter()) {
        let typed = scalar(item.get_ref()).unwrap_or_default();
        let id = game_id(&typed, games).map_err(|nearest| {
            let infos = games.iter().map(|game| game.info());
            let all = Text::join(infos.map(|it| Text::bilingual(it.label.ko, it.id)), ", ");
            text!(
                "config-unknown-game",
                number = number,
                nearest = nearest,
                games = all
            )
        })?;
        ids.push(id.to_owned());
    }
    Ok(ids)
}

/// The error is the name that comes nearest.
fn game_id(typed: &str, games: &[Arc<dyn Game>]) -> Result<&'static str, &'static str> {
    // Decomposed, so that 포카 is near to 포커, and so that a Mac's spelling is anyone's.
    let fold = |name: &str| -> String {
        let letters = name.trim_start_matches('/').nfkd();
        letters
            .filter(|c| !c.is_whitespace())
            .flat_map(char::to_lowercase)
            .collect()
    };
    let typed = fold(typed);
    let mut nearest = (f64::MIN, "");
    for info in games.iter().map(|game| game.info()) {
        for name in [info.id, info.label.en, info.label.ko] {
            if fold(name) == typed {
                return Ok(info.id);
            }
            let likeness = strsim::normalized_damerau_levenshtein(&typed, &fold(name));
            if likeness > nearest.0 {
                nearest = (likeness, name);
            }
        }
    }
    Err(nearest.1)
}

/// Tokens come pasted: with spaces, invisible marks, or the `Bot ` of an HTTP header.
pub(super) fn token(text: &str) -> Result<Option<Secret>, Text> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}');
    let words = text.split(is_blank).filter(|word| !word.is_empty());
    let token: String = words
        .skip_while(|word| word.eq_ignore_ascii_case("bot"))
        .collect();
    if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(text!("config-not-token"));
    }
    Ok((!token.is_empty()).then(|| Secret::new(token)))
}

/// The id of something on Discord, or the message that says how to find it.
pub(super) fn snowflake(
    value: &DeValue<'_>,
    refusal: &'static str,
) -> Result<Option<Snowflake>, Text> {
    match scalar(value).map_err(|_| text!(refusal))?.as_str() {
        "" | "0" => Ok(None),
        id => Ok(Some(id.parse().map_err(|_| text!(refusal))?)),
    }
}

pub(super) fn database(text: &str) -> Result<Option<MySqlUrl>, Text> {
    (!text.is_empty())
        .then(|| text.parse::<MySqlUrl>())
        .transpose()
        .map_err(|_| text!("config-not-database"))
}

pub(super) fn calendar(zone: &str) -> Result<Calendar, Text> {
    Calendar::of(zone).ok_or_else(|| text!("config-not-time-zone"))
}

/// Every player is sent it, with a file's name at its end. So it can hold no password, and no
/// query.
pub(super) fn public_url(text: &str) -> Result<Option<String>, Text> {
    if text.is_empty() {
        return Ok(None);
    }
    let is_plain = |rest: &str| {
        !rest.starts_with(['/', ':'])
            && !rest.contains(|c: char| c.is_whitespace() || "?#@\\\"<>".contains(c))
    };
    match text
        .trim_end_matches('/')
        .split_once("://")
        .map(|(scheme, rest)| (scheme.to_lowercase(), rest))
    {
        Some((scheme, rest)) if ["http", "https"].contains(&&*scheme) && is_plain(rest) => {
            Ok(Some(format!("{scheme}://{rest}")))
        }
        _ => Err(text!("config-not-url")),
    }
}
