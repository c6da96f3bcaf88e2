//! What one client has been shown.

use madang_engine::{BarColor, Click, Color, Effect};

use crate::maps::{self, Maps};

/// A client's chat, and what is on its screen now.
#[derive(Default)]
pub struct Client {
    /// Each line of chat, without its style.
    pub chat: Vec<String>,
    /// Everything in chat that can be clicked, oldest first.
    pub buttons: Vec<Click>,
    /// The title.
    pub title: Option<ShownTitle>,
    /// The boss bar.
    pub bar: Option<ShownBar>,
    /// The wall of maps.
    pub maps: Option<Maps>,
    /// How many pixels it has been sent.
    pub pixels_sent: usize,
    /// The last line above the hotbar.
    pub action_bar: String,
    /// The sounds that it played.
    pub sounds: Vec<&'static str>,
    /// The plugin messages that it was sent.
    pub payloads: Vec<Vec<u8>>,
    /// Every effect and open chat line that ever reached it, as the host got them.
    pub wire: Vec<String>,
}

/// A title on a screen.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownTitle {
    /// The large line.
    pub text: String,
    /// Its colour.
    pub color: Option<Color>,
    /// The line under it.
    pub subtitle: String,
    /// The tick at which the client would take it away by itself.
    pub until: u64,
}

/// A boss bar on a screen.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownBar {
    /// What it says.
    pub text: String,
    /// Its colour.
    pub color: BarColor,
    /// How full it is.
    pub progress: f32,
}

impl Client {
    /// Whether a line of chat holds `part`.
    pub fn was_told(&self, part: &str) -> bool {
        self.chat.iter().any(|line| line.contains(part))
    }

    /// The chat, a line each.
    pub fn transcript(&self) -> String {
        self.chat.join("\n")
    }

    /// The title's large line, or nothing.
    pub fn title_text(&self) -> &str {
        self.title.as_ref().map_or("", |title| &title.text)
    }

    /// What the bar says, or nothing.
    pub fn bar_text(&self) -> &str {
        self.bar.as_ref().map_or("", |bar| &bar.text)
    }

    pub(crate) fn clear_chat(&mut self) {
        self.chat.clear();
        self.sounds.clear();
    }

    pub(crate) fn hear(&mut self, line: &str) {
        self.chat.push(line.to_owned());
        self.wire.push(line.to_owned());
    }

    pub(crate) fn show(&mut self, effect: Effect, now: u64) {
        self.wire
            .push(serde_json::to_string(&effect).expect("effects are plain data"));
        match effect {
            Effect::Message { text, .. } => {
                self.chat.push(text.plain());
                self.buttons.extend(text.clicks().into_iter().cloned());
            }
            Effect::Title {
                title,
                subtitle,
                stay,
                ..
            } => {
                let text = title.plain();
                let color = title.color();
                let until = now + u64::from(stay);
                self.title = Some(ShownTitle {
                    text,
                    color,
                    subtitle: subtitle.plain(),
                    until,
                });
            }
            Effect::ClearTitle { .. } => self.title = None,
            Effect::ActionBar { text, .. } => self.action_bar = text.plain(),
            Effect::BossBar {
                text,
                progress,
                color,
                ..
            } => {
                self.bar = Some(ShownBar {
                    text: text.plain(),
                    color,
                    progress,
                })
            }
            Effect::HideBossBar { .. } => self.bar = None,
            Effect::Sound { sound, .. } => self.sounds.push(sound),
            Effect::Payload { data, .. } => self.payloads.push(data),
            other => {
                if let Effect::Pixels { pixels, .. } = &other {
                    self.pixels_sent += pixels.len();
                }
                maps::apply(&mut self.maps, other);
            }
        }
    }
}
