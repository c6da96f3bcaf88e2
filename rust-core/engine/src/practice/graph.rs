//! The last moments of a head as two rows of bars above the hotbar: `↕ ▄▂▁▂▄▆█▆  ↔ ▄▄▄▄▄▄▄▄`.

use std::collections::VecDeque;

use madang_gesture::{Gesture, Reading, Sample};

use crate::{Color, Text, text};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Two rows of this many bars fit the narrowest screen.
const COLUMNS: usize = 14;
const TICKS_PER_COLUMN: u32 = 2;
/// Degrees from the lowest bar to the highest, unless the head moved further.
const RANGE: f32 = 40.0;
/// A client fades the line after two seconds, so an unchanged one is sent again after this many
/// ticks.
const REFRESH: u32 = 30;

#[derive(Default)]
pub(super) struct Graph {
    /// Oldest first.
    columns: VecDeque<Column>,
    ticks: u32,
    shown: Text,
}

#[derive(Clone, Copy)]
struct Column {
    /// Grows upwards, unlike pitch.
    up: f32,
    /// Yaw without its seam.
    right: f32,
    part_of: Option<Gesture>,
}

impl Graph {
    /// Takes a tick's sample, and returns the line to show if it has to be sent.
    pub(super) fn follow(&mut self, sample: Sample) -> Option<Text> {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_PER_COLUMN) || !(sample.yaw + sample.pitch).is_finite()
        {
            return None;
        }
        let near = self.columns.back().map_or(0.0, |column| column.right);
        let right = near + (sample.yaw - near + 180.0).rem_euclid(360.0) - 180.0;
        self.columns.pop_front();
        self.columns.resize(
            COLUMNS,
            Column {
                up: -sample.pitch,
                right,
                part_of: None,
            },
        );

        let nod = self.row(Gesture::Nod, |column| column.up);
        let shake = self.row(Gesture::Shake, |column| column.right);
        let line = text!("practice-graph", nod = nod, shake = shake);
        let due = line != self.shown || self.ticks.is_multiple_of(REFRESH);
        self.shown.clone_from(&line);
        due.then_some(line)
    }

    /// Colours the columns that a gesture was read in.
    pub(super) fn mark(&mut self, reading: Reading) {
        let columns = self
            .columns
            .iter_mut()
            .rev()
            .take(reading.ticks.div_ceil(TICKS_PER_COLUMN) as usize);
        for column in columns {
            column.part_of = Some(reading.gesture);
        }
    }

    fn row(&self, gesture: Gesture, angle: fn(&Column) -> f32) -> Text {
        let angles = || self.columns.iter().map(angle);
        let low = angles().fold(f32::MAX, f32::min);
        let high = angles().fold(f32::MIN, f32::max);
        let middle = low.midpoint(high);
        let range = RANGE.max(high - low);
        let bar = |column: &Column| {
            let height = ((angle(column) - middle) / range + 0.5) * BARS.len() as f32;
            BARS[(height as usize).min(BARS.len() - 1)]
        };
        let lit = if gesture == Gesture::Nod {
            Color::Green
        } else {
            Color::Red
        };
        let columns = Vec::from_iter(self.columns.iter().copied());
        let stretches = columns
            .chunk_by(|a, b| a.part_of == b.part_of)
            .map(|stretch| {
                let color = if stretch[0].part_of == Some(gesture) {
                    lit
                } else {
                    Color::Gray
                };
                Text::literal(String::from_iter(stretch.iter().map(bar))).color(color)
            });
        Text::join(stretches, "")
    }
}
