//! One value of the config. A refusal says what the key takes and never repeats what it was given,
//! which may be a secret pasted in the wrong place.

use std::sync::Arc;

use madang_engine::{Game, Secret, SettingKind, SettingValue};
use madang_store::{MySqlUrl, Snowflake};
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

/// A single value as text, so that it reads the same with quotes as without.
pub(super) fn scalar(value: &DeValue<'_>) -> Result<String, String> {
    match value {
        DeValue::String(text) => Ok(text.trim().to_owned()),
        DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str().to_owned()),
        DeValue::Boolean(flag) => Ok(flag.to_string()),
        _ => Err("must be text in quotes".to_owned()),
    }
}

pub(super) fn declared(kind: SettingKind, value: &DeValue<'_>) -> Result<SettingValue, String> {
    let word = scalar(value).unwrap_or_default().to_lowercase();
    match kind {
        SettingKind::Flag { .. } => word
            .parse()
            .map(SettingValue::Flag)
            .map_err(|_| "must be true or false".to_owned()),
        SettingKind::Number { min, max, .. } => {
            let number = word
                .parse()
                .ok()
                .filter(|number| (min..=max).contains(number));
            number
                .map(SettingValue::Number)
                .ok_or_else(|| format!("must be a whole number from {min} to {max}"))
        }
        SettingKind::Choice { of, .. } => {
            let choice = of
                .iter()
                .copied()
                .find(|choice| choice.eq_ignore_ascii_case(&word));
            choice
                .map(SettingValue::Choice)
                .ok_or_else(|| format!("must be one of \"{}\"", of.join("\", \"")))
        }
        SettingKind::List { longest } => {
            let items = value
                .as_array()
                .ok_or("must be a list, such as [\"one\", \"two\"]")?;
            let entries = (1..).zip(items.iter()).map(|(number, item)| {
                let entry = scalar(item.get_ref())
                    .ok()
                    .filter(|text| (1..=longest).contains(&text.chars().count()));
                entry.ok_or_else(|| {
                    format!(
                        "takes texts of 1 to {longest} characters, and entry {number} is not one"
                    )
                })
            });
            entries.collect::<Result<_, _>>().map(SettingValue::List)
        }
    }
}

/// The ids of the games in a list that calls each by its id or by its command, in either language.
pub(super) fn game_ids(
    value: &DeValue<'_>,
    games: &[Arc<dyn Game>],
) -> Result<Vec<String>, String> {
    let items = value
        .as_array()
        .ok_or("must be a list of games, such as [\"poker\", \"seotda\"]")?;
    let mut ids = Vec::new();
    for (number, item) in (1..).zip(items.iter()) {
        let typed = scalar(item.get_ref()).unwrap_or_default();
        let id = game_id(&typed, games).map_err(|nearest| {
            let all: Vec<_> = games.iter().map(|game| game.info().id).collect();
            format!(
                "has no game as entry {number}. Did you mean \"{nearest}\"? The games are {}",
                all.join(", ")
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
pub(super) fn token(text: &str) -> Result<Option<Secret>, String> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}');
    let words = text.split(is_blank).filter(|word| !word.is_empty());
    let token: String = words
        .skip_while(|word| word.eq_ignore_ascii_case("bot"))
        .collect();
    if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(
            "is no bot token; copy it from the Bot page at discord.com/developers, or leave it empty".to_owned()
        );
    }
    Ok((!token.is_empty()).then(|| Secret::new(token)))
}

pub(super) fn guild(value: &DeValue<'_>) -> Result<Option<Snowflake>, String> {
    let refusal = "must be a Discord server's id: turn on Developer Mode, right-click the server, and Copy Server ID";
    match scalar(value).map_err(|_| refusal)?.as_str() {
        "" | "0" => Ok(None),
        id => Ok(Some(id.parse().map_err(|_| refusal)?)),
    }
}

pub(super) fn database(text: &str) -> Result<Option<MySqlUrl>, String> {
    (!text.is_empty())
        .then(|| text.parse::<MySqlUrl>())
        .transpose()
        .map_err(|error| error.to_string())
}

/// Every player is sent it, with a file's name at its end. So it can hold no password, and no
/// query.
pub(super) fn public_url(text: &str) -> Result<Option<String>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let is_plain = |rest: &str| {
        !rest.starts_with(['/', ':'])
            && !rest.contains(|c: char| c.is_whitespace() || "?#@\\\"<>".contains(c))
    };
    match text.trim_end_matches('/').split_once("://").map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
        Some((scheme, rest)) if ["http", "https"].contains(&&*scheme) && is_plain(rest) => {
            Ok(Some(format!("{scheme}://{rest}")))
        }
        _ => {
            Err("must be the address of a folder, such as \"http://example.com:25580\", with no password, space or `?`"
                .to_owned())
        }
    }
}
