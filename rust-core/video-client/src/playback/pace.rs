//! Which picture to decode towards, on a machine that may be too slow for the file.

use std::time::Duration;

/// A picture that has been over for no longer than this is still worth showing.
const GRACE: Duration = Duration::from_millis(40);
/// A decoder that has chased the clock for so long is not going to catch it.
const PATIENCE: Duration = Duration::from_secs(1);
/// A longer step of the clock is a seek or a stalled download, and says nothing of the decoder.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// The head start with which such a decoder goes to the next key picture.
const HEAD_START: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Pace {
    position: Duration,
    /// How long the clock has run since a picture was last in time.
    chased: Duration,
    /// The key picture that was last gone ahead to.
    leapt_to: Duration,
}

impl Pace {
    /// The time of the earliest picture that is wanted, with the clock at `position`.
    pub(super) fn aim(&mut self, position: Duration, next_key: Option<Duration>) -> Duration {
        self.chased += position.saturating_sub(self.position).min(LONGEST_STEP);
        self.position = position;
        if let Some(key) =
            next_key.filter(|&key| self.chased > PATIENCE && key <= position + HEAD_START)
        {
            self.leapt_to = key;
            self.chased = Duration::ZERO;
        }
        position.saturating_sub(GRACE).max(self.leapt_to)
    }

    pub(super) fn kept_up(&mut self) {
        self.chased = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Duration = Duration::from_secs(8);

    /// Where the decoder is sent after chasing a clock that showed these times, with no picture to
    /// show for it.
    fn aim_after(positions_ms: impl Iterator<Item = u64>) -> Option<Duration> {
        let mut pace = Pace::default();
        positions_ms
            .map(|ms| pace.aim(Duration::from_millis(ms), Some(KEY)))
            .last()
    }

    #[test]
    fn a_decoder_that_cannot_catch_the_clock_waits_for_it_at_the_next_key_picture() {
        assert_eq!(
            aim_after((0..=7400).step_by(50)),
            Some(Duration::from_millis(7360))
        );
        assert_eq!(aim_after((0..=7600).step_by(50)), Some(KEY));
    }

    #[test]
    fn a_seek_to_just_before_a_key_picture_is_not_taken_for_slowness() {
        assert_eq!(
            aim_after([0].into_iter().chain([7900; 200])),
            Some(Duration::from_millis(7860))
        );
    }
}
