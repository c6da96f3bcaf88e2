//! Moves as they are typed: `D4`, in columns that leave out I.

use std::fmt;
use std::str::FromStr;

use madang_engine::{Name, Text, text};

use madang_boards::{PASS, Point};

pub(super) const MARK: Name = Name::new("mark", "사석");
pub(super) const DONE: Name = Name::new("done", "완료");
pub(super) const RESUME: Name = Name::new("resume", "재개");

/// The column that would be I.
const SKIPPED: i8 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play(Point),
    Pass,
    /// Marks the chain on a point as dead, or as alive again: `mark-D4`.
    Mark(Point),
    /// Accepts the marks as they stand.
    Done,
    /// Goes back to playing.
    Resume,
}

impl FromStr for Action {
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Text> {
        let action = match typed.split_once('-') {
            Some((word, at)) if MARK.is(word) => point(at).map(Self::Mark),
            _ if PASS.is(typed) => Some(Self::Pass),
            _ if DONE.is(typed) => Some(Self::Done),
            _ if RESUME.is(typed) => Some(Self::Resume),
            _ => point(typed).map(Self::Play),
        };
        action.ok_or_else(|| text!("baduk-malformed", typed = typed))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Play(point) => f.write_str(&name(point)),
            Self::Pass => f.write_str(PASS.en),
            Self::Mark(point) => write!(f, "{}-{}", MARK.en, name(point)),
            Self::Done => f.write_str(DONE.en),
            Self::Resume => f.write_str(RESUME.en),
        }
    }
}

pub(super) fn name(point: Point) -> String {
    point
        .step((i8::from(point.column >= SKIPPED), 0))
        .to_string()
        .to_ascii_uppercase()
}

fn point(typed: &str) -> Option<Point> {
    let point = Point::parse(typed).filter(|point| point.column != SKIPPED)?;
    Some(point.step((-i8::from(point.column > SKIPPED), 0)))
}
