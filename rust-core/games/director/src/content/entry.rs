//! One table of a content file, read key by key, so that every refusal can name its line.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use madang_engine::{ContentFile, Text, text};
use toml::de::{DeTable, DeValue};

use super::{Id, Line, NamedList};
use crate::fit::Fit;
use crate::terms::{Good, Goods, Term};

/// A cause, at a place in a file.
pub(super) fn mistake(file: &ContentFile, offset: usize, cause: Text) -> Text {
    let line = 1 + file
        .text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count();
    text!(
        "director-mistake",
        file = file.name.as_str(),
        line = line,
        cause = cause
    )
}

pub(super) fn list<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().collect::<Vec<_>>().join(", ")
}

pub(super) struct Entry<'a> {
    pub(super) file: &'a ContentFile,
    pub(super) name: &'a str,
    offset: usize,
    table: &'a DeTable<'a>,
    /// The keys that have been looked for, which are therefore the ones allowed.
    asked: RefCell<Vec<&'a str>>,
}

impl<'a> Entry<'a> {
    pub(super) fn root(file: &'a ContentFile, table: &'a DeTable<'a>) -> Self {
        Self {
            file,
            name: "",
            offset: 0,
            table,
            asked: RefCell::default(),
        }
    }

    /// A refusal at the line of `key`, or of the entry itself if it has no such key.
    pub(super) fn refuse(&self, key: &str, cause: Text) -> Text {
        mistake(self.file, self.offset_of(key), cause)
    }

    pub(super) fn missing(&self, key: &str) -> Text {
        self.refuse(
            key,
            text!("director-bad-missing", entry = self.name, key = key),
        )
    }

    pub(super) fn has(&self, key: &'a str) -> bool {
        self.get(key).is_some()
    }

    /// Refuses the first key that nobody has asked for.
    pub(super) fn finish(&self) -> Result<(), Text> {
        let asked = self.asked.borrow();
        self.keys()
            .into_iter()
            .find(|key| !asked.contains(key))
            .map_or(Ok(()), |key| {
                Err(self.refuse(
                    key,
                    text!(
                        "director-bad-key",
                        key = key,
                        known = list(asked.iter().copied())
                    ),
                ))
            })
    }

    pub(super) fn table(&self, key: &'a str) -> Result<Self, Text> {
        match self.get(key).ok_or_else(|| self.missing(key))? {
            DeValue::Table(table) => Ok(Self {
                name: key,
                offset: self.offset_of(key),
                ..Self::root(self.file, table)
            }),
            _ => Err(self.refuse(key, text!("director-bad-table", key = key))),
        }
    }

    /// Every table in this one, in the order of the file.
    pub(super) fn tables(&self) -> Result<Vec<Self>, Text> {
        self.keys().into_iter().map(|key| self.table(key)).collect()
    }

    /// One word, a list of them, or none.
    pub(super) fn words(&self, key: &'a str) -> Result<Vec<&'a str>, Text> {
        let word = |value: &'a DeValue<'a>| value.as_str().map(str::trim);
        let words: Option<_> = self.values(key).into_iter().map(word).collect();
        words.ok_or_else(|| self.refuse(key, text!("director-bad-word", key = key)))
    }

    /// What each word under `key` refers to. `what` names the sort of thing, as the message
    /// `director-a-<what>`.
    pub(super) fn each<T>(
        &self,
        key: &'a str,
        what: &str,
        find: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, Text> {
        let unknown = |word| {
            text!(
                "director-bad-name",
                what = text!(format!("director-a-{what}")),
                word = word
            )
        };
        self.words(key)?
            .into_iter()
            .map(|word| find(word).ok_or_else(|| self.refuse(key, unknown(word))))
            .collect()
    }

    /// The one item of `list` that `key` names.
    pub(super) fn id<T>(
        &self,
        key: &'a str,
        what: &str,
        list: &NamedList<T>,
    ) -> Result<Id<T>, Text> {
        self.only(key, self.each(key, what, |word| list.find(word))?)
    }

    /// Words of a fixed vocabulary, which a refusal lists.
    pub(super) fn choices<T: Copy>(
        &self,
        key: &'a str,
        known: &[(&str, T)],
    ) -> Result<Vec<T>, Text> {
        let choice = |word| {
            known
                .iter()
                .find(|(name, _)| *name == word)
                .map(|&(_, choice)| choice)
                .ok_or_else(|| {
                    let known = list(known.iter().map(|&(name, _)| name));
                    self.refuse(
                        key,
                        text!("director-bad-choice", word = word, known = known),
                    )
                })
        };
        self.words(key)?.into_iter().map(choice).collect()
    }

    pub(super) fn terms<T: Term>(&self, key: &'a str) -> Result<Vec<T>, Text> {
        self.choices(
            key,
            &T::ALL
                .iter()
                .map(|&term| (term.word(), term))
                .collect::<Vec<_>>(),
        )
    }

    pub(super) fn term<T: Term>(&self, key: &'a str) -> Result<T, Text> {
        self.only(key, self.terms(key)?)
    }

    /// The only one of what was read from `key`.
    pub(super) fn only<T>(&self, key: &str, mut read: Vec<T>) -> Result<T, Text> {
        let last = read.pop().ok_or_else(|| self.missing(key))?;
        if read.is_empty() {
            Ok(last)
        } else {
            Err(self.refuse(key, text!("director-bad-several", key = key)))
        }
    }

    pub(super) fn numbers(&self, key: &'a str, range: RangeInclusive<i8>) -> Result<Vec<i8>, Text> {
        let number = |value: &DeValue<'_>| {
            let integer = value.as_integer()?;
            i8::from_str_radix(integer.as_str(), integer.radix())
                .ok()
                .filter(|number| range.contains(number))
        };
        let numbers: Option<_> = self.values(key).into_iter().map(number).collect();
        let least = i32::from(*range.start());
        let most = i32::from(*range.end());
        numbers.ok_or_else(|| {
            self.refuse(
                key,
                text!("director-bad-number", key = key, least = least, most = most),
            )
        })
    }

    pub(super) fn number(
        &self,
        key: &'a str,
        range: RangeInclusive<i8>,
    ) -> Result<Option<i8>, Text> {
        self.has(key)
            .then(|| self.only(key, self.numbers(key, range)?))
            .transpose()
    }

    pub(super) fn flag(&self, key: &'a str) -> Result<bool, Text> {
        let flag = self.get(key).map_or(Some(false), DeValue::as_bool);
        flag.ok_or_else(|| self.refuse(key, text!("director-bad-flag", key = key)))
    }

    /// Such as `{ force = 2 }`: at least one of the goods `among`.
    pub(super) fn goods(&self, key: &'a str, among: &[Good]) -> Result<Goods, Text> {
        let table = self.table(key)?;
        let mut goods = Goods::default();
        for &good in among {
            goods[good] = table
                .number(good.word(), 1..=Goods::MOST as i8)?
                .unwrap_or(0)
                .unsigned_abs();
        }
        table.finish()?;
        if goods.is_empty() {
            Err(self.missing(key))
        } else {
            Ok(goods)
        }
    }

    /// The same, where there may be none.
    pub(super) fn any_goods(&self, key: &'a str, among: &[Good]) -> Result<Goods, Text> {
        if self.has(key) {
            self.goods(key, among)
        } else {
            Ok(Goods::default())
        }
    }

    /// The `ko` and `en` under `key`.
    pub(super) fn line(&self, key: &'a str, fit: Fit) -> Result<Line, Text> {
        let table = self.table(key)?;
        let line = table.own_line(fit)?;
        table.finish().map(|()| line)
    }

    /// This table's own `ko` and `en`.
    pub(super) fn own_line(&self, fit: Fit) -> Result<Line, Text> {
        Ok(Line {
            ko: self.translation("ko", fit)?,
            en: self.translation("en", fit)?,
        })
    }

    fn translation(&self, language: &'a str, fit: Fit) -> Result<String, Text> {
        let words = self.words(language)?.join("\n");
        let key = format!("{}.{language}", self.name);
        let lines = fit.wrap(&words).len();
        let cause = if words.is_empty() {
            text!("director-bad-translation", key = key)
        } else if let Some(stranger) = words.chars().find(|&c| c != '\n' && !fit.font.has(c)) {
            text!(
                "director-bad-glyph",
                key = key,
                glyph = format!("U+{:04X}", u32::from(stranger))
            )
        } else if lines > fit.lines {
            text!(
                "director-bad-length",
                key = key,
                lines = lines,
                room = fit.lines
            )
        } else {
            return Ok(words);
        };
        Err(self.refuse(language, cause))
    }

    fn get(&self, key: &'a str) -> Option<&'a DeValue<'a>> {
        let mut asked = self.asked.borrow_mut();
        if !asked.contains(&key) {
            asked.push(key);
        }
        self.table.get(key).map(|value| value.get_ref())
    }

    fn values(&self, key: &'a str) -> Vec<&'a DeValue<'a>> {
        match self.get(key) {
            Some(DeValue::Array(values)) => values.iter().map(|value| value.get_ref()).collect(),
            value => value.into_iter().collect(),
        }
    }

    fn keys(&self) -> Vec<&'a str> {
        let mut keys: Vec<_> = self.table.keys().collect();
        keys.sort_by_key(|key| key.span().start);
        keys.into_iter().map(|key| key.get_ref().as_ref()).collect()
    }

    fn offset_of(&self, key: &str) -> usize {
        self.table
            .get_key_value(key)
            .map_or(self.offset, |(key, _)| key.span().start)
    }
}
