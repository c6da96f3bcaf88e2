//! Teams. A team has a song as soon as one of its players has named it, so the points that it can
//! win do not grow with its size.

use madang_engine::{Color, Text, text};

const TEAMS: [(&str, Color); Team::MOST] = [
    ("quiz-team-red", Color::Red),
    ("quiz-team-blue", Color::Aqua),
    ("quiz-team-green", Color::Green),
    ("quiz-team-yellow", Color::Yellow),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Team(usize);

impl Team {
    pub(crate) const MOST: usize = 4;

    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }

    pub(crate) fn name(self) -> Text {
        let (message, color) = TEAMS[self.0];
        text!(message).color(color)
    }
}
