//! From the text of a config to its values, or to the first line that is wrong.

use std::path::Path;
use std::sync::Arc;

use madang_discord::TestEndpoint;
use madang_engine::{
    DISABLED_GAMES, Game, Language, REWARD_COMMANDS, SettingKind, SettingValue, Text, text,
};
use madang_text_files::line_at;
use toml::de::{DeTable, DeValue};

use super::error::at;
use super::keys::{self, Key};
use super::{ConfigFile, values};

/// No real key is as long as this, and every token is longer.
const LONGEST_KEY: usize = 48;

/// One `key = value`.
struct Entry<'a> {
    name: String,
    offset: usize,
    value: &'a DeValue<'a>,
}

pub(super) fn parse(path: &Path, text: &str, games: &[Arc<dyn Game>]) -> Result<ConfigFile, Text> {
    let keys = &keys::all(games);
    // Lines pasted from a web page bring spaces that TOML does not know, and that no owner could
    // see.
    let text = &text.replace(['\u{A0}', '\u{3000}'], " ");
    let error =
        |offset: Option<usize>, cause| at(path, offset.map(|offset| line_at(text, offset)), cause);
    // The parser's own `Display` would quote the line, token and all.
    let table = DeTable::parse(text).map_err(|mistake| {
        let offset = mistake.span().map(|span| span.start);
        if let Some(key) =
            offset.and_then(|at| number_with_unit(text.lines().nth(line_at(text, at) - 1)?, keys))
        {
            return error(offset, text!("config-unit", key = key));
        }
        let cause = mistake.message().replace('\n', ", ");
        error(offset, text!("config-not-toml", cause = cause))
    })?;
    let mut entries = Vec::new();
    flatten("", table.get_ref(), &mut entries);
    entries.sort_by_key(|entry| entry.offset);

    let mut draft = Draft::default();
    for entry in &entries {
        let key = keys.iter().find(|key| key.name() == entry.name);
        let key = *key.ok_or_else(|| error(Some(entry.offset), unknown(&entry.name, keys)))?;
        draft.take(key, entry, games).map_err(|cause| {
            error(
                Some(entry.offset),
                text!("config-value", key = key.name(), cause = cause),
            )
        })?;
    }
    if let Some((offset, address)) = draft.test_endpoint {
        let endpoint =
            TestEndpoint::new(&address, &path.parent().unwrap_or(path).join(draft.test_ca));
        draft.file.test_endpoint =
            Some(endpoint.map_err(|cause| error(Some(offset), Text::literal(cause.to_string())))?);
    }
    Ok(draft.file)
}

#[derive(Default)]
struct Draft {
    file: ConfigFile,
    test_endpoint: Option<(usize, String)>,
    test_ca: String,
}

impl Draft {
    fn take(
        &mut self,
        key: Key,
        &Entry { offset, value, .. }: &Entry<'_>,
        games: &[Arc<dyn Game>],
    ) -> Result<(), Text> {
        match key {
            Key::Token => self.file.token = values::token(&values::scalar(value)?)?,
            Key::Guild => self.file.guild = values::snowflake(value, "config-not-guild")?,
            Key::Channel => self.file.channel = values::snowflake(value, "config-not-channel")?,
            Key::TimeZone => self.file.calendar = values::calendar(&values::scalar(value)?)?,
            Key::StorageUrl => self.file.database = values::database(&values::scalar(value)?)?,
            Key::PublicUrl => self.file.public_url = values::public_url(&values::scalar(value)?)?,
            Key::TestEndpoint => self.test_endpoint = Some((offset, values::scalar(value)?)),
            Key::TestCa => self.test_ca = values::scalar(value)?,
            Key::Declared(setting) if setting.key == DISABLED_GAMES.key => {
                let ids = values::game_ids(value, games)?;
                self.file.settings.set(setting.key, SettingValue::List(ids));
            }
            Key::Declared(setting) if setting.key == REWARD_COMMANDS.key => {
                self.file.settings.set(setting.key, values::rewards(value)?);
            }
            Key::Declared(setting) => self
                .file
                .settings
                .set(setting.key, values::declared(setting.kind, value)?),
        }
        Ok(())
    }
}

fn flatten<'a>(prefix: &str, table: &'a DeTable<'a>, entries: &mut Vec<Entry<'a>>) {
    for (key, value) in table {
        let name = format!("{prefix}{}", key.get_ref());
        match value.get_ref() {
            DeValue::Table(inner) => flatten(&format!("{name}."), inner, entries),
            value => entries.push(Entry {
                name,
                offset: key.span().start,
                value,
            }),
        }
    }
}

/// The key of a line such as `turn-seconds = 60s`. The parser's advice, to quote the value, would
/// not help.
fn number_with_unit(line: &str, keys: &[Key]) -> Option<&'static str> {
    let (name, value) = line.split('#').next()?.split_once('=')?;
    let name = name.trim().rsplit('.').next()?;
    let value = value.trim();
    let numeric = |key: &&Key| matches!(key, Key::Declared(setting) if matches!(setting.kind, SettingKind::Number { .. }));
    let has_unit =
        value.starts_with(|c: char| c.is_ascii_digit()) && value.ends_with(char::is_alphabetic);
    keys.iter()
        .filter(numeric)
        .map(|key| key.parts().1)
        .find(|&known| has_unit && known == name)
}

fn unknown(name: &str, keys: &[Key]) -> Text {
    let harmless = name.len() <= LONGEST_KEY && !name.contains(['@', ':']);
    match harmless.then(|| keys::nearest(name, keys)).flatten() {
        Some(nearest) => {
            let key = name.escape_debug().to_string();
            text!("config-unknown-key", key = key, nearest = nearest)
        }
        None => text!("config-no-such-key"),
    }
}

/// The language that a config asks for, however wrong the rest of it is.
pub(super) fn language(text: &str) -> Language {
    let code = text.lines().find_map(|line| {
        let (name, value) = line.split('#').next()?.split_once('=')?;
        matches!(name.trim(), "language" | "general.language")
            .then(|| value.trim_matches(|c: char| !c.is_ascii_alphabetic()))
    });
    Language::of(code.unwrap_or_default())
}
