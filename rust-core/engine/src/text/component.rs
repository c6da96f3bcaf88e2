//! Minecraft's text component, in the JSON form of 1.21.5 and later.

use std::fmt;
use std::ops::Not;

use serde::Serialize;

/// Text in one language, as a client shows it.
#[derive(Clone, Default, PartialEq, Eq, Serialize)]
pub struct Component {
    pub(super) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) color: Option<Color>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) bold: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) click_event: Option<Click>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hover_event: Option<Hover>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) extra: Vec<Component>,
}

/// What clicking a [`Component`] does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "action", rename_all = "snake_case")]
#[expect(missing_docs, reason = "Minecraft's own names")]
pub enum Click {
    Custom { id: String, payload: &'static str },
    RunCommand { command: String },
    SuggestCommand { command: String },
    CopyToClipboard { value: String },
    OpenUrl { url: String },
}

#[derive(Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "action", rename = "show_text")]
pub(super) struct Hover {
    pub(super) value: Box<Component>,
}

/// A colour of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "Minecraft's own names")]
pub enum Color {
    White,
    Gray,
    DarkGray,
    Red,
    Gold,
    Yellow,
    Green,
    Aqua,
    LightPurple,
}

impl Click {
    const NAMESPACE: &str = "madang:";

    /// The click that stands for typing `/<command>`. The command travels in the key, which every host hands over as
    /// a plain string. The payload only has to be there, and be a compound: anything else drops the click or the player.
    pub(super) fn custom(command: &str) -> Self {
        Self::Custom { id: format!("{}{}", Self::NAMESPACE, command.replace(' ', "/")), payload: "{v:1}" }
    }

    /// The command that a custom click's key stands for.
    pub(crate) fn command_of(id: &str) -> Option<String> {
        id.strip_prefix(Self::NAMESPACE).map(|path| path.replace('/', " "))
    }
}

impl Component {
    /// Clients take `§` and the character after it as a colour code even inside a component, but never across two.
    pub(super) fn literal(text: &str) -> Self {
        let plain = |text: &str| Self { text: text.to_owned(), ..Self::default() };
        if text.contains('§') {
            Self { extra: text.split_inclusive('§').map(plain).collect(), ..Self::default() }
        } else {
            plain(text)
        }
    }

    /// Its characters, with no style.
    pub fn plain(&self) -> String {
        self.extra.iter().fold(self.text.clone(), |text, part| text + &part.plain())
    }

    /// Its colour, where a part has none of its own.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// Everything in it that can be clicked, in reading order.
    pub fn clicks(&self) -> Vec<&Click> {
        self.click_event.iter().chain(self.extra.iter().flat_map(Self::clicks)).collect()
    }
}

/// Shows nothing, since a component may hold a secret word.
impl fmt::Debug for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Component")
    }
}
