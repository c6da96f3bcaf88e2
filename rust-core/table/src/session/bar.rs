//! The boss bar: whose move it is, and how long there is.

use madang_engine::{Bar, BarColor, Text, Ticks, Timer, text};

use super::TableSession;
use crate::screen::minutes_and_seconds;
use crate::{Looks, Seat, Waiting};

/// The bar drains and counts seconds for this long. Any more is written as a clock is.
pub(super) const COUNTDOWN: Ticks = Ticks::seconds(60);

impl<G: Looks> TableSession<G> {
    pub(super) fn bar(&self, viewer: Option<Seat>) -> Bar {
        let awaited = self.state.openly_awaited();
        let own = viewer.filter(|&seat| awaited.contains(&seat) && self.player_of(seat).is_some());
        let ((text, color), timer) = match &self.state.waiting {
            Waiting::Turn(_) => {
                let mover = own.or(awaited.first().copied());
                let words = match mover {
                    Some(seat) if own.is_none() => self.about_mover(seat),
                    _ => self.about_viewer(own.is_some()),
                };
                (words, mover.and_then(|seat| self.clock(seat)))
            }
            Waiting::Window(_) => match self.excused_absence() {
                Some((seat, _)) => (self.about_mover(seat), None),
                // A race's timer would give away its first answer, and when the next card comes.
                None if self.state.waiting.is_race() => (self.about_viewer(false), None),
                None => (self.about_viewer(own.is_some()), self.wait.timer),
            },
            _ => match self.excused_absence() {
                Some((seat, _)) if self.is_ballot_held() => (self.about_mover(seat), None),
                _ => (self.about_viewer(false), None),
            },
        };
        match timer {
            Some(timer) if timer.end - self.now > COUNTDOWN => {
                let time = Text::literal(minutes_and_seconds(timer.end - self.now));
                Bar {
                    text: Text::join([text, time], " · "),
                    color,
                    timer: None,
                }
            }
            _ => {
                let timer = timer.map(|Timer { end, length }| Timer {
                    end,
                    length: length.min(COUNTDOWN),
                });
                Bar { text, color, timer }
            }
        }
    }

    fn about_viewer(&self, is_to_move: bool) -> (Text, BarColor) {
        if is_to_move {
            (text!("table-your-move"), BarColor::Green)
        } else {
            (self.name.clone(), BarColor::White)
        }
    }

    fn about_mover(&self, seat: Seat) -> (Text, BarColor) {
        let chair = &self.chairs[seat.0];
        let player = chair.name();
        let is_last_chance = self.is_skipped(seat) && !self.is_played_for(seat);
        if is_last_chance || chair.absence.is_some() && !chair.has_withdrawn {
            (text!("table-waiting", player = player), BarColor::Yellow)
        } else {
            (text!("table-their-move", player = player), BarColor::White)
        }
    }
}
