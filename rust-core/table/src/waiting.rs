//! What a game waits for. The game says it, and the table infers nothing.

use madang_engine::{BallotRule, Ticks};
use serde::{Deserialize, Serialize};

use crate::{Outcome, Seat};

/// What a game waits for.
#[derive(Clone, Debug, PartialEq)]
pub enum Waiting {
    /// A move from each of these seats. Their clocks run, and everyone is told who they are.
    Turn(Vec<Seat>),
    /// Answers within a set time: claims, a night, a bell, a drawing.
    Window(Window),
    /// Nods and shakes.
    Ballot(Ballot),
    /// Only for time to pass, as while a showdown is looked at.
    Pause(Ticks),
    /// Nothing more.
    Over(Outcome),
}

impl Waiting {
    /// A move from one seat.
    pub fn turn(seat: Seat) -> Self {
        Self::Turn(vec![seat])
    }

    /// The seats that may act in a turn or a window, which may be a secret.
    pub fn seats(&self) -> &[Seat] {
        match self {
            Self::Turn(seats) | Self::Window(Window { seats, .. }) => seats,
            _ => &[],
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// As much of it as everyone may know.
    #[cfg(feature = "testing")]
    pub(crate) fn public(&self) -> Self {
        match self {
            Self::Window(window) if window.is_secret => Self::Window(Window {
                seats: Vec::new(),
                ..window.clone()
            }),
            _ => self.clone(),
        }
    }

    pub(crate) fn is_secret(&self) -> bool {
        matches!(self, Self::Window(window) if window.is_secret)
    }

    pub(crate) fn is_race(&self) -> bool {
        matches!(self, Self::Window(window) if window.order == Order::Reaction)
    }

    /// Whether this is still the wait that `earlier` was, after an action that did not end it.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Window(now), Self::Window(before)) => now.number == before.number,
            (Self::Ballot(now), Self::Ballot(before)) => {
                now.question == before.question && now.subject == before.subject
            }
            (Self::Pause(_), Self::Pause(_)) => true,
            _ => false,
        }
    }
}

/// A stretch of time in which several seats may each answer once.
///
/// Every action is applied as it arrives, so the rules note an answer then and settle all of them
/// in [`Rules::advance`](crate::Rules::advance). An action that
/// [continues a turn](crate::Rules::continues_turn), such as a stroke or a guess, is no answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    /// Tells it from the window before. While this stays the same, so does the window's timer.
    pub number: u32,
    /// Who may answer. A seat stays listed after it has.
    pub seats: Vec<Seat>,
    /// How long it lasts at most.
    pub length: Ticks,
    /// Whether it is a secret who may answer and who has. A secret window lasts its whole length.
    /// Any other closes once all of `seats` have answered.
    pub is_secret: bool,
    /// How its answers are ranked.
    pub order: Order,
}

/// How the answers in a [`Window`] are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As [`Window::seats`] lists them, whoever was quicker.
    Priority,
    /// By [`Answer::reaction_ms`], and ties by lot. Unless it is secret, the window closes a moment
    /// after its first answer. A click at a picture from before the window is dropped.
    Reaction,
}

/// A question that seats answer with a nod or a shake.
#[derive(Clone, Debug, PartialEq)]
pub struct Ballot {
    /// Who is asked. A seat that no person plays is not.
    pub voters: Vec<Seat>,
    /// The id of the message that asks it.
    pub question: &'static str,
    /// The seat that the message names as `$player`.
    pub subject: Option<Seat>,
    /// What it takes to pass.
    pub rule: BallotRule,
    /// Whether the voters are kept from seeing how the others have voted.
    pub is_secret: bool,
    /// How long it lasts at most.
    pub length: Ticks,
}

/// The wait that has ended, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Elapsed {
    /// A pause.
    Pause,
    /// A window, with its answers in its [`Order`].
    Window(Vec<Answer>),
    /// A ballot.
    Ballot(Votes),
}

/// That a seat answered in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Who.
    pub seat: Seat,
    /// For a click, the time since that player was first sent the window's picture. For any other
    /// answer, the time since the window opened.
    pub reaction_ms: u32,
}

/// How a ballot went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Votes {
    /// Whether it passed, by its rule.
    pub has_passed: bool,
    /// Who nodded.
    pub yes: Vec<Seat>,
    /// Who shook their head.
    pub no: Vec<Seat>,
}
