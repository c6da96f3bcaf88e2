//! Titles, boss bars and sidebars are declared, not sent: each player's screen is brought into line
//! with what it should show. So a player who comes back sees the right thing, and a room that ends
//! leaves nothing behind.

use std::sync::Arc;

use crate::{BarColor, Component, Effect, PlayerId, Text, Tick, Ticks, text};

/// A title is sent again this often, in case another plugin's took its place.
const TITLE_REFRESH: Ticks = Ticks::seconds(5);
const TITLE_STAY: Ticks = Ticks::seconds(8);
/// A sidebar is sent again this often, so that the host can see whether its place is still free.
const SIDEBAR_REFRESH: Ticks = Ticks::seconds(2);
const SECOND: Ticks = Ticks::seconds(1);

/// Large text in the middle of the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Title {
    /// The large line.
    pub title: Text,
    /// The line under it.
    pub subtitle: Text,
}

/// A boss bar.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// What it says.
    pub text: Text,
    /// Its colour.
    pub color: BarColor,
    /// With a timer the bar drains and shows the seconds left; without one it stays full.
    pub timer: Option<Timer>,
}

/// Scores at the side of the screen. It gives way to any sidebar of a datapack or a plugin.
#[derive(Debug, PartialEq)]
pub struct Sidebar {
    /// Its heading.
    pub title: Text,
    /// Names, which must differ and lose their colours, and their scores. The highest come first.
    pub scores: Vec<(Text, i32)>,
}

impl Sidebar {
    /// How many scores a client shows.
    pub const MOST_SCORES: usize = 15;
}

/// A stretch of time that runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// When it runs out.
    pub end: Tick,
    /// Its whole length.
    pub length: Ticks,
}

impl Timer {
    /// A timer that starts `now`.
    pub fn start(now: Tick, length: Ticks) -> Self {
        Self {
            end: now + length,
            length,
        }
    }
}

/// What one player's screen shows now.
#[derive(Default)]
pub(crate) struct Hud {
    title: Shown<Title>,
    bar: Shown<Bar>,
    sidebar: Shown<Arc<Sidebar>>,
}

struct Shown<T> {
    value: Option<T>,
    /// When it must be sent again though it has not changed.
    due: Option<Tick>,
}

impl<T> Default for Shown<T> {
    fn default() -> Self {
        Self {
            value: None,
            due: None,
        }
    }
}

impl<T: Clone + PartialEq> Shown<T> {
    /// Takes on `wanted`, and says whether it has to be sent.
    fn update(&mut self, wanted: Option<&T>, now: Tick) -> bool {
        let outdated = self.value.as_ref() != wanted || self.due.is_some_and(|due| due <= now);
        if outdated {
            *self = Self {
                value: wanted.cloned(),
                due: None,
            };
        }
        outdated
    }
}

impl Hud {
    /// The effect that makes `player` see `wanted`, unless they already do.
    pub(crate) fn title(
        &mut self,
        player: PlayerId,
        wanted: Option<&Title>,
        now: Tick,
        mut render: impl FnMut(&Text) -> Component,
    ) -> Option<Effect> {
        if !self.title.update(wanted, now) {
            return None;
        }
        let Some(Title { title, subtitle }) = wanted else {
            return Some(Effect::ClearTitle { player });
        };
        self.title.due = Some(now + TITLE_REFRESH);
        let title = render(title);
        let subtitle = render(subtitle);
        Some(Effect::Title {
            player,
            title,
            subtitle,
            fade_in: 0,
            stay: TITLE_STAY.0,
            fade_out: 10,
        })
    }

    /// As [`Self::title`], for the bar.
    pub(crate) fn bar(
        &mut self,
        player: PlayerId,
        wanted: Option<&Bar>,
        now: Tick,
        mut render: impl FnMut(&Text) -> Component,
    ) -> Option<Effect> {
        if !self.bar.update(wanted, now) {
            return None;
        }
        let Some(bar) = wanted else {
            return Some(Effect::HideBossBar { player });
        };
        let (text, progress) = match bar.timer {
            None => (render(&bar.text), 1.0),
            Some(timer) => {
                let left = timer.end - now;
                self.bar.due = left
                    .0
                    .checked_sub(1)
                    .map(|ticks| now + Ticks(ticks % SECOND.0 + 1));
                let text = text!(
                    "bar-timed",
                    text = bar.text.clone(),
                    seconds = left.as_seconds()
                );
                (
                    render(&text),
                    (left.0 as f32 / timer.length.0.max(1) as f32).min(1.0),
                )
            }
        };
        Some(Effect::BossBar {
            player,
            text,
            progress,
            color: bar.color,
        })
    }

    /// As [`Self::title`], for the sidebar.
    pub(crate) fn sidebar(
        &mut self,
        player: PlayerId,
        wanted: Option<&Arc<Sidebar>>,
        now: Tick,
        mut render: impl FnMut(&Text) -> Component,
    ) -> Option<Effect> {
        if !self.sidebar.update(wanted, now) {
            return None;
        }
        let Some(sidebar) = wanted else {
            return Some(Effect::HideSidebar { player });
        };
        self.sidebar.due = Some(now + SIDEBAR_REFRESH);
        let scores = sidebar.scores.iter().take(Sidebar::MOST_SCORES);
        Some(Effect::Sidebar {
            player,
            title: render(&sidebar.title),
            scores: scores
                .map(|(name, score)| (render(name).plain(), *score))
                .collect(),
        })
    }

    /// When something must next be sent again.
    pub(crate) fn due(&self) -> Option<Tick> {
        let dues = [self.title.due, self.bar.due, self.sidebar.due];
        dues.into_iter().flatten().min()
    }

    /// Has whatever is showing sent again, as after a change of language.
    pub(crate) fn refresh(&mut self, now: Tick) {
        self.title.due = self.title.value.is_some().then_some(now);
        self.bar.due = self.bar.value.is_some().then_some(now);
    }
}
