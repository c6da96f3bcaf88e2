//! From the text of a config to its values, or to the first line that is wrong.

use std::path::Path;
use std::sync::Arc;

use madang_discord::TestEndpoint;
use madang_engine::{DISABLED_GAMES, Game, SettingKind, SettingValue};
use madang_text_files::{FileError, line_at};
use toml::de::{DeTable, DeValue};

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

pub(super) fn parse(
    path: &Path,
    text: &str,
    games: &[Arc<dyn Game>],
) -> Result<ConfigFile, FileError> {
    let keys = &keys::all(games);
    // Lines pasted from a web page bring spaces that TOML does not know, and that no owner could
    // see.
    let text = &text.replace(['\u{A0}', '\u{3000}'], " ");
    let error = |offset: Option<usize>, cause| {
        FileError::new(path, offset.map(|at| line_at(text, at)), cause)
    };
    // The parser's own `Display` would quote the line, token and all.
    let table = DeTable::parse(text).map_err(|mistake| {
        let offset = mistake.span().map(|span| span.start);
        if let Some(key) =
            offset.and_then(|at| number_with_unit(text.lines().nth(line_at(text, at) - 1)?, keys))
        {
            return error(
                offset,
                format!("`{key}` takes no unit. Write a number only, such as 60."),
            );
        }
        let advice =
            "Write one `key = value` to a line, each key once, and text in straight \"quotes\".";
        error(
            offset,
            format!("{}. {advice}", mistake.message().replace('\n', ", ")),
        )
    })?;
    let mut entries = Vec::new();
    flatten("", table.get_ref(), &mut entries);
    entries.sort_by_key(|entry| entry.offset);

    let mut draft = Draft::default();
    for entry in &entries {
        let key = keys.iter().find(|key| key.name() == entry.name);
        let key = *key.ok_or_else(|| error(Some(entry.offset), unknown(&entry.name, keys)))?;
        draft
            .take(key, entry, games)
            .map_err(|cause| error(Some(entry.offset), format!("`{}` {cause}.", key.name())))?;
    }
    if let Some((offset, address)) = draft.test_endpoint {
        let endpoint =
            TestEndpoint::new(&address, &path.parent().unwrap_or(path).join(draft.test_ca));
        draft.file.test_endpoint =
            Some(endpoint.map_err(|cause| error(Some(offset), cause.to_string()))?);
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
    ) -> Result<(), String> {
        match key {
            Key::Token => self.file.token = values::token(&values::scalar(value)?)?,
            Key::Guild => self.file.guild = values::guild(value)?,
            Key::StorageUrl => self.file.database = values::database(&values::scalar(value)?)?,
            Key::PublicUrl => self.file.public_url = values::public_url(&values::scalar(value)?)?,
            Key::TestEndpoint => self.test_endpoint = Some((offset, values::scalar(value)?)),
            Key::TestCa => self.test_ca = values::scalar(value)?,
            Key::Declared(setting) if setting.key == DISABLED_GAMES.key => {
                let ids = values::game_ids(value, games)?;
                self.file.settings.set(setting.key, SettingValue::List(ids));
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

fn unknown(name: &str, keys: &[Key]) -> String {
    let harmless = name.len() <= LONGEST_KEY && !name.contains(['@', ':']);
    match harmless.then(|| keys::nearest(name, keys)).flatten() {
        Some(nearest) => format!(
            "there is no setting `{}`. Did you mean `{nearest}`?",
            name.escape_debug()
        ),
        None => "there is no such setting. Remove the line.".to_owned(),
    }
}
