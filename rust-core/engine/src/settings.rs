//! Settings are declared where they are used. The runtime writes and checks `config.toml` from the
//! declarations, so a new game brings its own section along.

use std::collections::BTreeMap;

use crate::Ticks;

/// One key of `config.toml`.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its section and name, such as `ballot.limit-seconds`.
    pub key: &'static str,
    /// What it takes, and its default.
    pub kind: SettingKind,
    /// The comment above it, in Korean.
    pub ko: &'static str,
    /// The comment above it, in English.
    pub en: &'static str,
}

/// What a [`Setting`] takes.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum SettingKind {
    /// `true` or `false`.
    Flag { default: bool },
    /// A whole number from `min` to `max`.
    Number { default: u32, min: u32, max: u32 },
    /// One of a few words.
    Choice {
        default: &'static str,
        of: &'static [&'static str],
    },
    /// A list of texts of 1 to `longest` characters each, empty by default.
    List { longest: usize },
}

impl SettingKind {
    /// A timer of up to a day.
    pub const fn seconds(default: u32) -> Self {
        Self::Number {
            default,
            min: 0,
            max: 86_400,
        }
    }
}

/// The value of a [`Setting`] of the same kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "see `SettingKind`")]
pub enum SettingValue {
    Flag(bool),
    Number(u32),
    Choice(&'static str),
    List(Vec<String>),
}

/// The owner's values. A setting with none has its default.
///
/// # Panics
/// Reading a setting as another kind than it was declared with is a bug, and panics.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, SettingValue>);

impl Settings {
    /// Gives `key` a value, which the caller has checked against its declaration.
    pub fn set(&mut self, key: &'static str, value: SettingValue) {
        self.0.insert(key, value);
    }

    /// The value in force.
    pub fn get(&self, setting: &Setting) -> SettingValue {
        self.0
            .get(setting.key)
            .cloned()
            .unwrap_or(match setting.kind {
                SettingKind::Flag { default } => SettingValue::Flag(default),
                SettingKind::Number { default, .. } => SettingValue::Number(default),
                SettingKind::Choice { default, .. } => SettingValue::Choice(default),
                SettingKind::List { .. } => SettingValue::List(Vec::new()),
            })
    }

    /// A flag.
    pub fn flag(&self, setting: &Setting) -> bool {
        let SettingValue::Flag(flag) = self.get(setting) else {
            panic!("{} is not a flag", setting.key)
        };
        flag
    }

    /// A choice.
    pub fn choice(&self, setting: &Setting) -> &'static str {
        let SettingValue::Choice(word) = self.get(setting) else {
            panic!("{} is not a choice", setting.key)
        };
        word
    }

    /// A list.
    pub fn list(&self, setting: &Setting) -> Vec<String> {
        let SettingValue::List(list) = self.get(setting) else {
            panic!("{} is not a list", setting.key)
        };
        list
    }

    /// A number.
    pub fn number(&self, setting: &Setting) -> u32 {
        let SettingValue::Number(number) = self.get(setting) else {
            panic!("{} is not a number", setting.key)
        };
        number
    }

    /// A number of seconds.
    pub fn time(&self, setting: &Setting) -> Ticks {
        Ticks::seconds(self.number(setting))
    }

    /// A number of seconds, of which 0 means that there is no limit.
    pub fn limit(&self, setting: &Setting) -> Option<Ticks> {
        Some(self.time(setting)).filter(|limit| limit.0 > 0)
    }
}
