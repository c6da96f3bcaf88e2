//! The panel's buttons: the game's own, and under them those that every table has.

use madang_engine::{Text, text};
use madang_render::{Color, Font, Rect};

use super::panel::{BACKGROUND, DIM, FAINT, GAP, GOLD, INK, INNER, Panel, RAISED, rows};
use crate::looks::shown_buttons;
use crate::{ButtonState, Looks};

const BUTTON_HEIGHT: i32 = 24;
const COURTESY_HEIGHT: i32 = 20;

/// What a player can ask of any table, with a button or a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Courtesy {
    Undo,
    Draw,
    Resign,
    Rematch,
    Leave,
}

impl Courtesy {
    const ALL: [Self; 5] = [
        Self::Undo,
        Self::Draw,
        Self::Resign,
        Self::Rematch,
        Self::Leave,
    ];

    /// Its spot, its message and its command's id.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Undo => "table-undo",
            Self::Draw => "table-draw",
            Self::Resign => "table-resign",
            Self::Rematch => "table-rematch",
            Self::Leave => "table-leave",
        }
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|courtesy| courtesy.id() == id)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Plain,
    /// For what is seldom wanted.
    Quiet,
    /// A switch that is off.
    Off,
    On,
    /// It cannot be used now.
    Dimmed,
}

impl<G: Looks> Panel<'_, G> {
    /// Gives where the row begins.
    pub(super) fn courtesies(&mut self) -> i32 {
        let row = rows(INNER.bottom() - COURTESY_HEIGHT, INNER.bottom());
        let courtesies = self.offered_courtesies();
        if courtesies.is_empty() {
            let watching = self.say(&text!("table-watching"));
            self.picture
                .label(row.centre(), Font::Small, FAINT, watching);
        }
        let width = (row.width + 2) / courtesies.len().max(1) as i32;
        for (index, courtesy) in (0..).zip(courtesies) {
            let label = if self.screen.is_resigning && courtesy == Courtesy::Resign {
                text!("table-resign-sure")
            } else {
                text!(courtesy.id())
            };
            let rect = Rect::new(row.x + index * width, row.y, width - 2, row.height);
            let style = if self.screen.refused.contains(&courtesy) {
                Style::Dimmed
            } else {
                Style::Quiet
            };
            self.button(rect, style, &label, courtesy.id().to_owned());
        }
        row.y - 2 * GAP
    }

    fn offered_courtesies(&self) -> Vec<Courtesy> {
        if self.screen.viewer.is_none() {
            return Vec::new();
        }
        if self.screen.outcome.is_some() {
            return vec![Courtesy::Rematch, Courtesy::Leave];
        }
        if self.screen.has_withdrawn {
            return vec![Courtesy::Leave];
        }
        let mut courtesies = Vec::new();
        if G::INFO.policies.allows_undo {
            courtesies.push(Courtesy::Undo);
        }
        if G::INFO.policies.allows_draw {
            courtesies.push(Courtesy::Draw);
        }
        courtesies.push(Courtesy::Resign);
        courtesies
    }

    /// Stacks the game's own buttons above `bottom`, and gives where they begin.
    pub(super) fn buttons(&mut self, bottom: i32) -> i32 {
        let screen = self.screen;
        if !screen.is_playing() {
            return bottom;
        }
        let buttons = shown_buttons::<G>(&screen.view, &screen.draft, screen.is_awaited);
        let columns = if buttons.len() > 4 { 2 } else { 1 };
        let width = (INNER.width + GAP) / columns;
        let pitch = BUTTON_HEIGHT + GAP;
        let top = bottom + GAP - (buttons.len() as i32 + columns - 1) / columns * pitch;
        for (index, button) in (0..).zip(buttons) {
            let x = INNER.x + index % columns * width;
            let y = top + index / columns * pitch;
            let rect = Rect::new(x, y, width - GAP, BUTTON_HEIGHT);
            let style = match button.state {
                _ if !button.is_usable => Style::Dimmed,
                ButtonState::Switch { is_on: true } => Style::On,
                ButtonState::Switch { is_on: false } => Style::Off,
                _ => Style::Plain,
            };
            self.button(rect, style, &button.label, button.spot.to_string());
        }
        top - GAP
    }

    fn button(&mut self, rect: Rect, style: Style, label: &Text, spot: String) {
        let (ground, edge, ink) = match style {
            Style::Plain => (RAISED, FAINT, INK),
            Style::Quiet => (RAISED, FAINT, FAINT),
            Style::Off => (BACKGROUND, GOLD, GOLD),
            Style::On => (GOLD, GOLD, BACKGROUND),
            Style::Dimmed => (BACKGROUND, RAISED, DIM),
        };
        self.picture.fill(rect, ground);
        self.picture.outline(rect, 1, edge);
        self.button_label(rect, ink, &self.say(label));
        // A dimmed button keeps its spot, so that a click on it is told why nothing happens.
        self.picture.spot(rect, spot);
        if style == Style::Dimmed {
            self.dimmed.push(rect);
        }
    }

    /// What is too long for one line has its last word, such as an amount, on a second.
    fn button_label(&mut self, rect: Rect, ink: Color, label: &str) {
        let is_tall = rect.height >= BUTTON_HEIGHT;
        let width = rect.width - 2;
        let (x, y) = rect.centre();
        if is_tall && Font::Normal.width(label) <= width - 2 {
            return self.picture.label((x, y), Font::Normal, ink, label);
        }
        let lines = match label.rsplit_once(' ') {
            Some((words, last)) if is_tall && Font::Small.width(label) > width => {
                vec![(words, y - 5), (last, y + 6)]
            }
            _ => vec![(label, y)],
        };
        for (line, y) in lines {
            let line = Font::Small.shorten(line, width);
            self.picture.label((x, y), Font::Small, ink, line);
        }
    }
}
