//! What day it is for the owner.

use jiff::Timestamp;
use jiff::civil::date;
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::TimeZone;
use madang_store::Day;

/// `general.time-zone`. It is looked up when the config is read, since that opens files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Calendar {
    /// As the config has it.
    pub(crate) name: String,
    zone: TimeZone,
}

/// The machine's own.
impl Default for Calendar {
    fn default() -> Self {
        Self {
            name: String::new(),
            zone: TimeZone::try_system().unwrap_or(TimeZone::UTC),
        }
    }
}

impl Calendar {
    /// From a name such as `Asia/Seoul`, an offset such as `+09:00` or `UTC+9`, or nothing.
    pub(crate) fn of(name: &str) -> Option<Self> {
        if name.is_empty() {
            return Some(Self::default());
        }
        let capitals = name.to_uppercase().replace(' ', "");
        let offset = capitals.trim_start_matches("UTC").trim_start_matches("GMT");
        let zone = match offset.parse::<i8>() {
            Ok(hours @ -12..=14) => TimeZone::fixed(jiff::tz::offset(hours)),
            _ if offset.starts_with(['+', '-']) => {
                DateTimeParser::new().parse_time_zone(offset).ok()?
            }
            _ => TimeZone::get(name).ok()?,
        };
        let name = name.to_owned();
        Some(Self { name, zone })
    }

    pub(crate) fn today(&self) -> Day {
        self.day_at(Timestamp::now())
    }

    fn day_at(&self, time: Timestamp) -> Day {
        Day((self.zone.to_datetime(time).date() - date(1970, 1, 1)).get_days())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_begins_at_the_zones_midnight() {
        let day = |zone, time: &str| Calendar::of(zone).unwrap().day_at(time.parse().unwrap());
        for seoul in [
            "Asia/Seoul",
            "asia/seoul",
            "+09:00",
            "UTC+9",
            "GMT +09:00",
            "9",
        ] {
            assert_eq!(day(seoul, "2027-01-03T14:59:59Z"), Day(20_821), "{seoul}");
            assert_eq!(day(seoul, "2027-01-03T15:00:00Z"), Day(20_822), "{seoul}");
        }
        assert_eq!(day("UTC", "2027-01-03T23:59:59Z"), Day(20_821));
        assert_eq!(day("America/New_York", "2027-01-04T04:30:00Z"), Day(20_821));
        assert_eq!(day("America/New_York", "2027-07-04T04:30:00Z"), Day(21_003));
        for wrong in ["Seoul", "서울", "+99", "UTC+"] {
            assert_eq!(Calendar::of(wrong), None, "{wrong}");
        }
    }
}
