//! Writing a config out: the commented one of the first start, and the listing of `madang check`.

use std::sync::Arc;

use madang_engine::{Game, SettingValue};

use super::ConfigFile;
use super::keys::{self, Key};

const PREFACE: &str = "\
# 마당 설정입니다. 고친 뒤 /madang reload를 입력하면 적용되고, /madang doctor로 점검할 수 있습니다.
# Madang's settings. After a change, type /madang reload. /madang doctor checks everything.
";

/// Every key that is meant for owners, with its default and its comment in both languages.
pub(super) fn template(games: &[Arc<dyn Game>]) -> String {
    let mut text = PREFACE.to_owned();
    let mut current = "";
    for key in keys::all(games) {
        let Some([ko, en]) = key.comment() else {
            continue;
        };
        let (section, name) = key.parts();
        text += "\n";
        if std::mem::replace(&mut current, section) != section {
            text += &format!("[{section}]\n");
        }
        text += &format!(
            "# {ko}\n# {en}\n{name} = {}\n",
            shown(&ConfigFile::default(), key)
        );
    }
    text
}

pub(super) fn listing(file: &ConfigFile, keys: &[Key]) -> String {
    let listed = keys.iter().filter(|key| key.comment().is_some());
    listed
        .map(|&key| format!("{} = {}\n", key.name(), shown(file, key)))
        .collect()
}

fn shown(file: &ConfigFile, key: Key) -> toml::Value {
    let text = |text: Option<String>| text.unwrap_or_default().into();
    match key {
        Key::Token => text(
            file.token
                .as_ref()
                .map(|token| format!("(hidden, {} characters)", token.expose().len())),
        ),
        Key::Guild => text(file.guild.map(|guild| guild.to_string())),
        Key::Channel => text(file.channel.map(|channel| channel.to_string())),
        Key::TimeZone => file.calendar.name.clone().into(),
        Key::StorageUrl => text(file.database.as_ref().map(ToString::to_string)),
        Key::PublicUrl => text(file.public_url.clone()),
        Key::TestEndpoint | Key::TestCa => text(None),
        Key::Declared(setting) => match file.settings.get(&setting) {
            SettingValue::Flag(flag) => flag.into(),
            SettingValue::Number(number) => number.into(),
            SettingValue::Choice(word) => word.into(),
            SettingValue::List(list) => list.into(),
        },
    }
}
