//! Text for players. Code builds a [`Text`], which has no language yet; a [`Catalogue`] renders it
//! for each reader as a [`Component`]. What a player typed is only ever a leaf of that tree, so it
//! cannot become markup.

mod catalogue;
mod characters;
mod component;
mod fit;
mod overrides;
mod particle;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

pub use catalogue::{Catalogue, Messages};
pub use characters::{is_blank, one_line};
pub use component::{Click, Color, Component};
pub use overrides::{MessageError, Override};

use crate::Name;

/// A language that Madang speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// 한국어.
    Korean,
    /// English, which is also for clients in any other language.
    English,
}

impl Language {
    /// The language for a locale such as `ko_kr`, `ko` or `en-US`.
    pub fn of(locale: &str) -> Self {
        let code = locale.split(['_', '-']).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("ko") {
            Self::Korean
        } else {
            Self::English
        }
    }

    /// `ko` or `en`.
    pub fn code(self) -> &'static str {
        self.pick("ko", "en")
    }

    /// Whichever of the two belongs to this language.
    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Self::Korean => korean,
            Self::English => english,
        }
    }
}

/// Builds a [`Text`] from a Fluent message: `text!("room-away", player = name, seconds = 30)`.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::message($id, vec![$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

/// Styled text in no particular language. Its words are shared, so it is cheap to clone and to
/// compare with a clone.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Text {
    body: Arc<Body>,
    color: Option<Color>,
    bold: bool,
    action: Option<Action>,
    hover: Option<Box<Text>>,
}

#[derive(PartialEq, Eq)]
enum Body {
    Literal(String),
    Bilingual {
        ko: String,
        en: String,
    },
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    Series(Vec<Text>),
}

impl Default for Body {
    fn default() -> Self {
        Self::Literal(String::new())
    }
}

#[derive(Clone, PartialEq, Eq)]
enum Action {
    Run(String),
    Suggest(Box<Text>),
    Copy(String),
    Open(String),
}

/// A value for one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Shown as it is. A message cannot look inside it.
    Text(Text),
    /// A number, which a message may choose a plural by.
    Number(i64),
}

impl Text {
    /// A message of the catalogue; see [`text!`].
    pub fn message(
        id: impl Into<Cow<'static, str>>,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self::of(Body::Message {
            id: id.into(),
            arguments,
        })
    }

    /// Exactly these characters, in every language.
    pub fn literal(text: impl Into<String>) -> Self {
        Self::of(Body::Literal(text.into()))
    }

    /// A player's name, as it stands in a sentence.
    pub fn name(name: &str) -> Self {
        Self::literal(name).color(Color::Aqua)
    }

    /// One literal for Korean readers and another for the rest.
    pub fn bilingual(ko: impl Into<String>, en: impl Into<String>) -> Self {
        Self::of(Body::Bilingual {
            ko: ko.into(),
            en: en.into(),
        })
    }

    /// One text after another, with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut series = Vec::new();
        for part in parts {
            if !series.is_empty() && !separator.is_empty() {
                series.push(Self::literal(separator));
            }
            series.push(part);
        }
        Self::of(Body::Series(series))
    }

    /// This text, a space, and `next`. Neither takes on the other's style.
    pub fn and(self, next: Self) -> Self {
        Self::join([self, next], " ")
    }

    /// In a colour, wherever it has none of its own.
    pub fn color(self, color: Color) -> Self {
        Self {
            color: Some(color),
            ..self
        }
    }

    /// In bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// With a tooltip.
    pub fn hover(self, tooltip: Self) -> Self {
        Self {
            hover: Some(Box::new(tooltip)),
            ..self
        }
    }

    /// As a button, `[like this]`, that does what typing `/<command>` does. The command is in
    /// English, and holds nothing but `a-z`, digits, `-`, `_`, `.` and spaces.
    pub fn button(self, command: impl Into<String>) -> Self {
        let label = Self::join([Self::literal("["), self, Self::literal("]")], "");
        Self {
            action: Some(Action::Run(command.into())),
            ..label.bold()
        }
    }

    /// A click puts `line` into the chat box.
    pub fn suggests(self, line: Self) -> Self {
        Self {
            action: Some(Action::Suggest(Box::new(line))),
            ..self
        }
    }

    /// A click copies `text`.
    pub fn copies(self, text: impl Into<String>) -> Self {
        Self {
            action: Some(Action::Copy(text.into())),
            ..self
        }
    }

    /// A click opens `url`.
    pub fn opens(self, url: impl Into<String>) -> Self {
        Self {
            action: Some(Action::Open(url.into())),
            ..self
        }
    }

    /// As a line of news in chat, marked as Madang's.
    pub fn notice(self) -> Self {
        Self::literal("◆").color(Color::Gold).and(self)
    }

    /// As a line in chat that says why something did not happen.
    pub fn refusal(self) -> Self {
        self.color(Color::Red).notice()
    }

    fn of(body: Body) -> Self {
        Self {
            body: Arc::new(body),
            color: None,
            bold: false,
            action: None,
            hover: None,
        }
    }
}

/// Shows no more than a message's id, since the rest may be a secret word.
impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.body {
            Body::Literal(_) | Body::Bilingual { .. } => f.write_str("…"),
            Body::Message { id, .. } => f.write_str(id),
            Body::Series(parts) => parts.fmt(f),
        }
    }
}

impl From<Name> for Text {
    fn from(name: Name) -> Self {
        Self::bilingual(name.ko, name.en)
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(Text::literal(text))
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(Text::literal(text))
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_arguments!(i32, u32, u64, usize);
