//! `lang/`: the owner's messages, and the built-in ones to copy from.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use madang_engine::{Catalogue, Game, Language, Messages, Override, Text, built_in_messages};
use madang_text_files::read_text;

use super::error::{self, ConfigError, unreadable};
use crate::folder::replace;
use crate::{media, storage};

const LANGUAGES: [Language; 2] = [Language::Korean, Language::English];

const OWN: Messages = Messages {
    ko: include_str!("../../lang/ko.ftl"),
    en: include_str!("../../lang/en.ftl"),
};

const PREFACE: Messages = Messages {
    ko: "### 마당의 기본 문구입니다. 이 파일은 시작할 때마다 새로 씁니다.\n\
         ### 바꾸고 싶은 문구만 lang/ko.ftl에 복사해서 고친 뒤 /madang reload를 입력하세요.\n",
    en: "### Madang's built-in messages. This file is written anew at each start.\n\
         ### Copy the ones you want to change to lang/en.ftl, edit them there, and type /madang reload.\n",
};

fn built_in(games: &[Arc<dyn Game>]) -> Vec<Messages> {
    [
        built_in_messages(games),
        vec![
            OWN,
            error::MESSAGES,
            media::MESSAGES,
            storage::MESSAGES,
            madang_discord::MESSAGES,
        ],
    ]
    .concat()
}

/// The messages with none of the owner's changes.
///
/// # Panics
/// If a built-in message is malformed, which the tests rule out.
pub fn built_in_catalogue(games: &[Arc<dyn Game>]) -> Catalogue {
    Catalogue::new(&built_in(games), &[]).expect("the built-in messages parse")
}

fn file_name(language: Language) -> String {
    format!("{}.ftl", language.code())
}

/// Writes the built-in messages to `built-in/`. Were they put in the overrides' place, they would
/// outlive an update.
pub(super) fn publish(lang: &Path, games: &[Arc<dyn Game>]) -> io::Result<()> {
    let folder = lang.join("built-in");
    fs::create_dir_all(&folder)?;
    for language in LANGUAGES {
        let parts = [PREFACE]
            .into_iter()
            .chain(built_in(games))
            .map(|part| language.pick(part.ko, part.en));
        let source = parts.collect::<Vec<_>>().join("\n");
        let path = folder.join(file_name(language));
        if !fs::read(&path).is_ok_and(|old| old == source.as_bytes()) {
            replace(&path, source.as_bytes())?;
        }
    }
    Ok(())
}

/// The built-in messages with the owner's on top, or one line on what is wrong with those.
pub(super) fn read(lang: &Path, games: &[Arc<dyn Game>]) -> Result<Catalogue, Text> {
    let mut overrides = Vec::new();
    for language in LANGUAGES {
        let path = lang.join(file_name(language));
        if path.exists() {
            overrides.push(read_override(&path, language)?);
        }
    }
    Catalogue::new(&built_in(games), &overrides).map_err(Text::from)
}

fn read_override(path: &Path, language: Language) -> Result<Override, Text> {
    Ok(Override {
        language,
        file: path.display().to_string(),
        source: read_text(path, 1).map_err(|error| unreadable(path, &error))?,
    })
}

/// The messages of an owner's file as a server understands them. It is Korean if it is called
/// `ko.ftl`, and otherwise English.
///
/// # Errors
/// A server would refuse the file, in the same words.
pub fn check_messages(path: &Path, games: &[Arc<dyn Game>]) -> Result<String, ConfigError> {
    let name = path.file_prefix().unwrap_or_default().to_string_lossy();
    read_override(path, Language::of(&name))
        .and_then(|changes| Ok(changes.listing(&built_in(games))?))
        .map_err(|mistake| ConfigError::new(&mistake, Language::English, games))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// Each message's id, with the variables that it uses.
    fn outline(source: &str) -> Vec<(&str, BTreeSet<&str>)> {
        let mut messages = Vec::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some((id, _)) = line.split_once(" =")
                && !line.starts_with(' ')
            {
                messages.push((id, BTreeSet::new()));
            }
            for variable in line
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.split(' ').next())
            {
                messages.last_mut().unwrap().1.insert(variable);
            }
        }
        messages
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        for messages in [super::OWN, super::error::MESSAGES, super::media::MESSAGES] {
            assert_eq!(outline(messages.ko), outline(messages.en));
        }
    }
}
