//! The built-in tunes: melodies in the public domain, played by a small piano that is made of sums.

mod piano;
mod score;

use std::time::Duration;

pub(crate) use piano::RATE;
use score::Score;

const BOOK: &str = include_str!("tunes.txt");
/// A short tune is played again, so that there is time to think.
const SHORTEST: Duration = Duration::from_secs(14);

/// One tune of the book, as it is written there.
#[derive(Clone, Copy)]
pub(crate) struct Tune(pub(crate) &'static str);

impl Tune {
    fn all() -> impl Iterator<Item = Self> {
        BOOK.split("\n= ").skip(1).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|tune| {
            tune.0
                .split(',')
                .next()
                .is_some_and(|its| its.eq_ignore_ascii_case(name))
        })
    }

    pub(crate) fn length(self) -> Duration {
        self.score().length + piano::ECHO
    }

    /// Its frames, at [`RATE`].
    pub(crate) fn play(self) -> Vec<[f32; 2]> {
        piano::play(&self.score())
    }

    fn score(self) -> Score {
        Score::read(self.0)
            .expect("a test reads every tune")
            .repeated_to(SHORTEST)
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::{RATE, Score, Tune};

    #[test]
    fn every_bar_of_every_tune_adds_up() {
        for tune in Tune::all() {
            assert!(Score::read(tune.0).is_some(), "{}", tune.0);
            assert!(
                (14..=30).contains(&tune.length().as_secs()),
                "{:?}: {}",
                tune.length(),
                tune.0
            );
        }
        assert!(Score::read("short, 4, 1, 400\nc5 c5 g5 |").is_none());
    }

    #[test]
    fn the_melody_stands_out_from_its_accompaniment() {
        let frames = Tune::named("twinkle").unwrap().play();
        let loudest = |beat: usize| {
            let heard = &frames[beat * RATE as usize * 42 / 100..][..4096];
            let strength = |key: u8| {
                let step = TAU * 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2() / RATE as f32;
                let along = |wave: fn(f32) -> f32| {
                    (0..)
                        .zip(heard)
                        .map(|(n, it)| it[0] * wave(step * n as f32))
                        .sum()
                };
                f32::hypot(along(f32::sin), along(f32::cos)) as u32
            };
            (40..90).max_by_key(|&key| strength(key)).unwrap()
        };
        assert_eq!(
            [0, 1, 2, 3, 4, 5, 6].map(loudest),
            [72, 72, 79, 79, 81, 81, 79]
        );
    }
}
