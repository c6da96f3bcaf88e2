//! A time in the list, as people type it and as Excel saves it.

use std::time::Duration;

use madang_engine::parse_position;
use unicode_normalization::UnicodeNormalization;

/// Excel takes `1:30` for half past one, and may save it as `1:30:00` or `1:30:00 AM`. So a time
/// can have two readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Time {
    as_written: Duration,
    as_typed: Option<Duration>,
    /// It has three parts and the last is not `00`, so it is not Excel's doing.
    has_seconds: bool,
}

/// What a bare number counts, as its column's heading says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Milliseconds,
    Seconds,
    Minutes,
}

impl Unit {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word {
            "ms" | "msec" | "millis" | "milliseconds" | "밀리초" => Some(Self::Milliseconds),
            "s" | "sec" | "secs" | "seconds" | "초" => Some(Self::Seconds),
            "min" | "mins" | "minutes" | "분" => Some(Self::Minutes),
            _ => None,
        }
    }
}

impl Time {
    pub(super) fn in_unit(cell: &str, unit: Unit) -> Option<Self> {
        let mut time = Self::read(cell)?;
        if cell
            .nfkc()
            .all(|c| c.is_ascii_digit() || ".,' ".contains(c))
        {
            time.as_written = match unit {
                Unit::Milliseconds => time.as_written / 1000,
                Unit::Seconds => time.as_written,
                Unit::Minutes => time.as_written * 60,
            };
        }
        Some(time)
    }

    fn read(cell: &str) -> Option<Self> {
        let cell: String = cell.nfkc().filter(|c| !c.is_whitespace()).collect();
        let cell = cell.trim_start_matches('\'').to_lowercase();
        let position = |text: &str| parse_position(text).map(Duration::from_millis);
        let only = |time| Self {
            as_written: time,
            as_typed: None,
            has_seconds: false,
        };

        for (mark, hours) in [("am", 0), ("오전", 0), ("pm", 12), ("오후", 12)] {
            if let Some(clock) = cell.strip_suffix(mark).or_else(|| cell.strip_prefix(mark)) {
                let clock = clock
                    .strip_suffix(":00")
                    .filter(|rest| rest.contains(':'))
                    .unwrap_or(clock);
                let seconds = position(clock)?.as_secs();
                return Some(only(Duration::from_secs(
                    match clock.matches(':').count() {
                        1 => seconds % (12 * 60) + hours * 60,
                        _ => seconds % (12 * 3600) + hours * 3600,
                    },
                )));
            }
        }

        let cell = match cell.rsplit_once(',') {
            // Only subtitles go to the thousandth of a second, as in `0:01:30,500`. Elsewhere this is
            // a mark of thousands.
            Some((whole, digits))
                if digits.split('.').next()?.len() == 3 && whole != "0" && !whole.contains(':') =>
            {
                cell.replace(',', "")
            }
            _ => cell.replace(',', "."),
        };
        let cell = match cell.parse::<f64>() {
            Ok(number) if cell.contains('e') => number.to_string(),
            _ => cell,
        };
        // Excel keeps a time as a part of a day, and saves that once the cell has lost its format.
        if cell.starts_with("0.") && cell.len() > "0.000".len() && cell.parse::<f64>().is_ok() {
            return None;
        }
        if let Some(milliseconds) = cell.strip_suffix("ms") {
            return Some(only(position(milliseconds)? / 1000));
        }
        let seconds = |text: &str| position(without_unit(text, &["seconds", "sec", "s", "초"]));
        if let Some((minutes, rest)) = ["min", "m", "분"]
            .iter()
            .find_map(|unit| cell.split_once(unit))
        {
            let rest = if rest.is_empty() {
                Duration::ZERO
            } else {
                seconds(rest)?
            };
            return Some(only(position(minutes)? * 60 + rest));
        }
        let as_typed = cell
            .strip_suffix(":00")
            .filter(|rest| rest.contains(':'))
            .and_then(position);
        let has_seconds = as_typed.is_none() && cell.matches(':').count() == 2;
        Some(Self {
            as_written: seconds(&cell)?,
            as_typed,
            has_seconds,
        })
    }

    pub(super) fn under(self, reading: Reading) -> Duration {
        match self.as_typed {
            Some(time) if reading == Reading::AsTyped => time,
            _ => self.as_written,
        }
    }
}

/// How `0:03:00` is meant. One program saved the whole list, so it is the same in every cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// Three minutes.
    AsWritten,
    /// Three seconds.
    AsTyped,
}

impl Reading {
    /// As written, unless Excel may have written all of them and one would reach its `limit`.
    pub(super) fn of<T>(times: &[(Time, T)], limit: impl Fn(&T) -> Duration) -> Self {
        let is_impossible =
            |(time, of): &(Time, T)| time.as_typed.is_some() && time.as_written >= limit(of);
        let is_excel =
            !times.iter().any(|(time, _)| time.has_seconds) && times.iter().any(is_impossible);
        if is_excel {
            Self::AsTyped
        } else {
            Self::AsWritten
        }
    }
}

fn without_unit<'a>(text: &'a str, units: &[&str]) -> &'a str {
    units
        .iter()
        .find_map(|unit| text.strip_suffix(unit))
        .unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::{Duration, Reading, Time};

    #[test]
    fn a_time_is_read_as_it_was_meant() {
        let in_a_song = |cell| {
            let time = Time::read(cell)?;
            Some(
                time.under(Reading::of(&[(time, ())], |()| Duration::from_secs(240)))
                    .as_secs_f32(),
            )
        };
        let typed = [
            "90",
            "90.0",
            "90,00",
            "1:30",
            "01:30.0",
            "0:01:30",
            "１：３０",
            "1분 30초",
            "1m30s",
            "90 s",
            "90000ms",
            "9.00E+01",
            "0:01:30,000",
            "'1:30",
        ];
        for cell in typed.into_iter().chain([
            "1:30:00",
            "01:30:00",
            "1:30:00 AM",
            "오전 1:30:00",
            "12:01:30 AM",
            "1:30 AM",
        ]) {
            assert_eq!(in_a_song(cell), Some(90.0), "{cell}");
        }
        for (cell, seconds) in [
            ("0:30:00", 30.0),
            ("12:30:00 AM", 30.0),
            ("0:02:00", 120.0),
            ("1,5", 1.5),
            ("1,200", 1200.0),
        ] {
            assert_eq!(in_a_song(cell), Some(seconds), "{cell}");
        }
        for cell in [
            "1:75",
            "-3",
            "soon",
            "1:",
            "1..2",
            "3월 4일",
            "0.0625",
            "99999999999",
        ] {
            assert_eq!(in_a_song(cell), None, "{cell}");
        }
    }
}
