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

    /// The click that stands for typing `/<command>`. The command travels in the key, which every
    /// host hands over as a plain string. The payload only has to be there, and be a compound:
    /// anything else drops the click or the player.
    pub(super) fn custom(command: &str) -> Self {
        Self::Custom {
            id: format!("{}{}", Self::NAMESPACE, command.replace(' ', "/")),
            payload: "{v:1}",
        }
    }

    /// The click that types `command`, behind `/madang`: a host may have left its own label to
    /// another plugin or mod.
    pub(super) fn run(command: &str) -> Self {
        let command = match command.split(' ').next() {
            Some("madang") => format!("/{command}"),
            _ => format!("/madang {command}"),
        };
        Self::RunCommand { command }
    }

    /// The command that a custom click's key stands for.
    pub fn command_of(id: &str) -> Option<String> {
        id.strip_prefix(Self::NAMESPACE)
            .map(|path| path.replace('/', " "))
    }
}

impl Component {
    /// Clients take `§` and the character after it as a colour code even inside a component, but
    /// never across two.
    pub(super) fn literal(text: &str) -> Self {
        let plain = |text: &str| Self {
            text: text.to_owned(),
            ..Self::default()
        };
        if text.contains('§') {
            Self {
                extra: text.split_inclusive('§').map(plain).collect(),
                ..Self::default()
            }
        } else {
            plain(text)
        }
    }

    /// This and then `next`, which takes on this one's style. Unstyled parts run together: each
    /// part costs the host's tick its parsing, and a nested one is parsed once for each level.
    pub(super) fn then(mut self, next: Self) -> Self {
        if next.has_style() {
            self.extra.push(next);
            return self;
        }
        let end = match self.extra.last_mut() {
            None => Some(&mut self.text),
            Some(last) => (!last.has_style() && last.extra.is_empty()).then_some(&mut last.text),
        };
        match end.filter(|end| !end.ends_with('§')) {
            Some(end) => end.push_str(&next.text),
            None if next.text.is_empty() => {}
            None => self.extra.push(Self {
                text: next.text,
                ..Self::default()
            }),
        }
        next.extra.into_iter().fold(self, Self::then)
    }

    fn has_style(&self) -> bool {
        self.color.is_some()
            || self.bold
            || self.click_event.is_some()
            || self.hover_event.is_some()
    }

    /// Its characters, with no style.
    pub fn plain(&self) -> String {
        self.extra
            .iter()
            .fold(self.text.clone(), |text, part| text + &part.plain())
    }

    /// The same, for a place where nothing can be clicked: its buttons are left out.
    pub fn plain_without_buttons(&self) -> String {
        if let Some(Click::Custom { .. } | Click::RunCommand { .. }) = self.click_event {
            return String::new();
        }
        self.extra.iter().fold(self.text.clone(), |text, part| {
            text + &part.plain_without_buttons()
        })
    }

    /// Its colour, where a part has none of its own.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// Everything in it that can be clicked, in reading order.
    pub fn clicks(&self) -> Vec<&Click> {
        self.click_event
            .iter()
            .chain(self.extra.iter().flat_map(Self::clicks))
            .collect()
    }
}

/// Shows nothing, since a component may hold a secret word.
impl fmt::Debug for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Component")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{json, to_value};

    use super::{Color, Component};

    fn series<const N: usize>(parts: [Component; N]) -> Component {
        parts
            .into_iter()
            .fold(Component::default(), Component::then)
    }

    #[test]
    fn unstyled_parts_run_together_around_styled_ones() {
        let name = Component {
            color: Some(Color::Aqua),
            ..Component::literal("Ann")
        };
        let inner = series([Component::literal("to "), name, Component::literal(": ")]);
        let line = series([
            Component::literal("Over "),
            inner,
            Component::literal("30 s"),
        ]);
        let flat = json!({ "text": "Over to ", "extra": [{ "text": "Ann", "color": "aqua" }, { "text": ": 30 s" }] });
        assert_eq!(to_value(line).unwrap(), flat);
    }

    #[test]
    fn a_section_sign_never_meets_the_character_after_it() {
        let line = series([
            Component::literal("a§"),
            Component::literal(""),
            Component::literal("c§k"),
        ]);
        assert_eq!(
            to_value(line).unwrap(),
            json!({ "text": "a§", "extra": [{ "text": "c§" }, { "text": "k" }] })
        );
    }
}
