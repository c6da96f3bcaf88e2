//! Draws traces as SVG: yaw and pitch over time, in strips of 20 s, with what was read on them.

use std::fmt::{self, Display, Formatter};

use madang_gesture::{Coach, Gesture, Reason, Sample, Verdict};

use super::{Trace, word};

const STRIP_TICKS: usize = 400;
const PIXELS_PER_TICK: usize = 3;
const LEFT: usize = 56;
const WIDTH: usize = LEFT + STRIP_TICKS * PIXELS_PER_TICK + 24;
const HEADING: usize = 32;
/// A strip's height with its labels, and that of its frame alone.
const STRIP: usize = 164;
const FRAME: f32 = 120.0;

const STYLE: &str = "text{font:12px sans-serif;fill:#444}.name{font-size:15px;font-weight:bold}\
    .frame{fill:none;stroke:#ccc}.grid{stroke:#eee}path{fill:none;stroke-width:1.4;stroke-linejoin:round}\
    path.yaw{stroke:#0072b2}path.pitch{stroke:#d55e00}text.yaw,.shake{fill:#0072b2}text.pitch,.nod{fill:#d55e00}\
    rect.nod,rect.shake{opacity:.16}text.nod,text.shake{font-weight:bold}\
    line.miss{stroke:#888;stroke-dasharray:3}text.miss{font-size:10px;fill:#666}";

pub(super) struct Plot<'a>(pub(super) &'a [Trace]);

struct Moment {
    tick: i64,
    sample: Sample,
    verdict: Option<Verdict>,
}

/// A trace's strips, each read only when it is asked for.
fn strips(trace: &Trace) -> impl Iterator<Item = Vec<Moment>> {
    let mut coach = Coach::new(trace.sensitivity);
    let mut moments = trace.recording.samples().map(move |(tick, sample)| Moment {
        tick,
        sample,
        verdict: coach.push(sample),
    });
    std::iter::from_fn(move || {
        let strip: Vec<_> = moments.by_ref().take(STRIP_TICKS).collect();
        (!strip.is_empty()).then_some(strip)
    })
}

impl Display for Plot<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let height_of =
            |trace: &Trace| HEADING + trace.recording.sample_count().div_ceil(STRIP_TICKS) * STRIP;
        let height: usize = self.0.iter().map(height_of).sum();
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}">"#
        )?;
        writeln!(
            f,
            r#"<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>"#
        )?;
        let mut top = 0;
        for trace in self.0 {
            let baseline = top + 22;
            let legend = WIDTH - 280;
            writeln!(
                f,
                r#"<text class="name" x="{LEFT}" y="{baseline}">{}</text>"#,
                escaped(&trace.name)
            )?;
            writeln!(
                f,
                r#"<text class="yaw" x="{legend}" y="{baseline}">yaw (right is up)</text>"#
            )?;
            writeln!(
                f,
                r#"<text class="pitch" x="{}" y="{baseline}">pitch (down is down)</text>"#,
                legend + 125
            )?;
            for (index, strip) in strips(trace).enumerate() {
                writeln!(
                    f,
                    r#"<g transform="translate({LEFT} {})">"#,
                    top + HEADING + index * STRIP + 16
                )?;
                draw_frame(f, &strip)?;
                draw_angles(f, &strip)?;
                draw_verdicts(f, &strip)?;
                writeln!(f, "</g>")?;
            }
            top += height_of(trace);
        }
        writeln!(f, "</svg>")
    }
}

fn draw_frame(f: &mut Formatter<'_>, strip: &[Moment]) -> fmt::Result {
    for (index, moment) in strip.iter().enumerate().step_by(40) {
        let x = index * PIXELS_PER_TICK;
        writeln!(f, r#"<line class="grid" x1="{x}" x2="{x}" y2="{FRAME}"/>"#)?;
        let unit = if index == 0 { "tick " } else { "" };
        writeln!(
            f,
            r#"<text x="{x}" y="{}" text-anchor="middle">{unit}{}</text>"#,
            FRAME + 15.0,
            moment.tick
        )?;
    }
    writeln!(
        f,
        r#"<rect class="frame" width="{}" height="{FRAME}"/>"#,
        STRIP_TICKS * PIXELS_PER_TICK
    )
}

/// Both angles share a scale, each about its own middle, so that their widths compare.
fn draw_angles(f: &mut Formatter<'_>, strip: &[Moment]) -> fmt::Result {
    let curves = [
        (
            "yaw",
            Curve::through(strip.iter().map(|moment| -moment.sample.yaw)),
        ),
        (
            "pitch",
            Curve::through(strip.iter().map(|moment| moment.sample.pitch)),
        ),
    ];
    let reach = curves
        .iter()
        .map(|(_, curve)| (curve.reach / 5.0 + 0.1).ceil() * 5.0)
        .fold(5.0, f32::max);
    for (y, sign) in [(10.0, '+'), (FRAME, '−')] {
        writeln!(
            f,
            r#"<text x="-6" y="{y}" text-anchor="end">{sign}{reach}°</text>"#
        )?;
    }
    for (class, curve) in curves {
        write!(f, r#"<path class="{class}" d=""#)?;
        let mut pen = 'M';
        for (index, &angle) in curve.angles.iter().enumerate() {
            // A level stretch needs only its ends.
            if index > 0 && curve.angles.get(index - 1..=index + 1) == Some(&[angle; 3]) {
                continue;
            }
            if let Some(angle) = angle {
                write!(
                    f,
                    "{pen}{} {:.1}",
                    index * PIXELS_PER_TICK,
                    (1.0 + angle / reach) * FRAME / 2.0
                )?;
            }
            pen = if angle.is_some() { 'L' } else { 'M' };
        }
        writeln!(f, r#""/>"#)?;
    }
    Ok(())
}

fn draw_verdicts(f: &mut Formatter<'_>, strip: &[Moment]) -> fmt::Result {
    for (index, moment) in strip.iter().enumerate() {
        let x = index * PIXELS_PER_TICK;
        match moment.verdict {
            Some(Verdict::Read(reading)) => {
                let word = word(reading.gesture);
                let width = x.min(reading.ticks as usize * PIXELS_PER_TICK);
                writeln!(
                    f,
                    r#"<rect class="{word}" x="{}" width="{width}" height="{FRAME}"/>"#,
                    x - width
                )?;
                writeln!(
                    f,
                    r#"<text class="{word}" x="{x}" y="-4" text-anchor="end">{word}</text>"#
                )?;
            }
            Some(Verdict::Missed(miss)) => {
                writeln!(f, r#"<line class="miss" x1="{x}" x2="{x}" y2="{FRAME}"/>"#)?;
                let label = why(miss.gesture, miss.reason);
                writeln!(
                    f,
                    r#"<text class="miss" x="{}" y="12" text-anchor="end">{label}</text>"#,
                    x.max(80) - 3
                )?;
            }
            None => {}
        }
    }
    Ok(())
}

/// An angle without its seam, about the middle of its range. It has a hole where it was no number.
struct Curve {
    angles: Vec<Option<f32>>,
    /// How far it goes to either side.
    reach: f32,
}

impl Curve {
    fn through(reported: impl Iterator<Item = f32>) -> Self {
        let mut last = None;
        let mut unwrap = |angle: f32| {
            let near: f32 = last.unwrap_or_default();
            last = Some(near + (angle % 360.0 - near + 180.0).rem_euclid(360.0) - 180.0);
            last
        };
        let angles: Vec<_> = reported
            .map(|angle| {
                Some(angle)
                    .filter(|angle| angle.is_finite())
                    .and_then(&mut unwrap)
            })
            .collect();
        let extreme = |pick: fn(f32, f32) -> f32| {
            angles
                .iter()
                .flatten()
                .copied()
                .reduce(pick)
                .unwrap_or_default()
        };
        let low = extreme(f32::min);
        let high = extreme(f32::max);
        let angles = angles
            .into_iter()
            .map(|angle| Some(angle? - low.midpoint(high)))
            .collect();
        Self {
            angles,
            reach: (high - low) / 2.0,
        }
    }
}

fn why(gesture: Gesture, reason: Reason) -> String {
    let reason = match reason {
        Reason::TooFew => "too few",
        Reason::TooSmall => "too small",
        Reason::TooSlow => "too slow",
        Reason::Uneven => "uneven",
        Reason::Offbeat => "offbeat",
        Reason::Sideways => "sideways",
        Reason::Restless => "restless",
        Reason::Busy => "busy",
        Reason::Riding => "riding",
        Reason::Jumped => "jumped",
    };
    format!("{}? {reason}", word(gesture))
}

/// XML has no way to write a control character.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, "\u{fffd}")
}
