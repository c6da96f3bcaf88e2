//! Reads nods and head shakes from a player's yaw and pitch, one sample per tick at 20 Hz.
//!
//! A gesture is several swings of even width and timing on one axis while the other is quiet.
//! [`Detector`] reads them without allocating; [`Coach`] also says why an attempt did not count.
//!
//! ```
//! use madang_gesture::{Detector, Gesture, Sample, Sensitivity};
//!
//! let mut detector = Detector::new(Sensitivity::Normal);
//! let down_up_down = [0.0, 15.0, 30.0, 45.0, 30.0, 15.0, 0.0, 15.0, 30.0, 45.0, 45.0, 45.0];
//! let reading = down_up_down
//!     .into_iter()
//!     .find_map(|pitch| detector.push(Sample { pitch, ..Sample::default() }));
//! assert_eq!(reading.map(|reading| reading.gesture), Some(Gesture::Nod));
//! ```
#![forbid(unsafe_code)]

mod coach;
mod detector;
mod flaws;
mod run;
mod style;
mod trail;
mod turns;

pub use coach::{Coach, NearMiss, Verdict};
pub use detector::Detector;

/// What a head said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gesture {
    /// Up and down: yes.
    Nod,
    /// Left and right: no.
    Shake,
}

/// How readily a movement counts as a gesture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sensitivity {
    /// For a restless hand: only clear gestures count.
    Low,
    /// Suits most players.
    #[default]
    Normal,
    /// For small or uneven gestures, at the price of more false ones.
    High,
}

/// A player's head on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// Degrees, growing to the right; wrapped or not.
    pub yaw: f32,
    /// Degrees, from -90 (up) to 90 (down).
    pub pitch: f32,
    /// A teleport or a respawn set these angles.
    pub jumped: bool,
    /// A vehicle may be turning the player.
    pub riding: bool,
    /// The player is sprinting or fighting.
    pub busy: bool,
}

/// A gesture that has just been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What the head said.
    pub gesture: Gesture,
    /// How many ticks ago its first swing began.
    pub ticks: u32,
}

/// Why a movement was not read as a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It stopped a swing or two short.
    TooFew,
    /// Its swings were too narrow.
    TooSmall,
    /// Its swings took too long.
    TooSlow,
    /// Its swings differed in width.
    Uneven,
    /// Its swings differed in timing, or came in jerks.
    Offbeat,
    /// The other axis moved too much.
    Sideways,
    /// It did not stand out from the looking around that came before it.
    Restless,
    /// The player was sprinting or fighting.
    Busy,
    /// The player was riding.
    Riding,
    /// A teleport or a respawn cut it in two.
    Jumped,
}
