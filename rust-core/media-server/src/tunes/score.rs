//! From a tune as it is written to the notes of both hands.

use std::time::Duration;

/// Of a pickup's bar, which is mostly rest.
const LONGEST_SILENCE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// As MIDI numbers it: 60 is middle C.
    pub(super) key: u8,
    pub(super) start: Duration,
    pub(super) length: Duration,
    pub(super) loudness: f32,
}

pub(super) struct Score {
    pub(super) notes: Vec<Note>,
    pub(super) length: Duration,
}

/// Its root, third and fifth, below the melody.
type Chord = [u8; 3];

impl Score {
    /// `None` if something is misspelt, or a bar does not add up.
    pub(super) fn read(tune: &str) -> Option<Self> {
        let (head, bars) = tune.split_once('\n')?;
        let numbers: Vec<u32> = head
            .split(", ")
            .skip(1)
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
        let &[bar, beat, millis] = &numbers[..] else {
            return None;
        };
        let step = Duration::from_millis(millis.into());
        let note = |key, start, steps, loudness| Note {
            key,
            start: step * start,
            length: step * steps,
            loudness,
        };

        let mut notes = Vec::new();
        let mut chords = Vec::new();
        let mut chord = None;
        for word in bars.split_whitespace() {
            let now = chords.len() as u32;
            if word == "|" {
                now.is_multiple_of(bar).then_some(())?;
            } else if let Some(name) = word
                .strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']'))
            {
                chord = if name.is_empty() {
                    None
                } else {
                    Some(read_chord(name)?)
                };
            } else {
                let (name, steps) = word.split_once(':').unwrap_or((word, "1"));
                let steps = steps.parse().ok()?;
                if name != "-" {
                    notes.push(note(
                        read_key(name)?,
                        now,
                        steps,
                        if now.is_multiple_of(bar) { 1.0 } else { 0.88 },
                    ));
                }
                chords.extend((0..steps).map(|_| chord));
            }
        }

        // The left hand: the root on each bar and each new chord, and the rest of the chord on the
        // other beats.
        let mut last = None;
        for (now, &chord) in (0..).zip(&chords).step_by(beat as usize) {
            match chord {
                Some([root, ..]) if chord != last || u32::is_multiple_of(now, bar) => {
                    notes.push(note(root, now, 2 * beat, 0.42))
                }
                Some([_, third, fifth]) => {
                    notes.extend([third, fifth].map(|key| note(key, now, beat, 0.2)))
                }
                None => {}
            }
            last = chord;
        }
        Some(Self {
            notes,
            length: step * chords.len() as u32,
        })
    }

    /// Played as often as it takes to last `least`, and begun without delay.
    pub(super) fn repeated_to(self, least: Duration) -> Self {
        let times = least.div_duration_f32(self.length).ceil() as u32;
        let early = self.notes[0].start.saturating_sub(LONGEST_SILENCE);
        let again = |time| {
            self.notes.iter().map(move |note| Note {
                start: note.start + time - early,
                ..*note
            })
        };
        Self {
            notes: (0..times)
                .flat_map(|time| again(self.length * time))
                .collect(),
            length: self.length * times - early,
        }
    }
}

/// The semitones above C of the `c`, `f#` or `bb` that `name` begins with, and the rest of it.
fn read_pitch(name: &str) -> Option<(u8, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase())? as u8;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural.checked_sub(1)?, rest),
        _ => (natural, rest),
    })
}

fn read_key(name: &str) -> Option<u8> {
    let (pitch, octave) = read_pitch(name)?;
    Some(12 * (octave.parse::<u8>().ok()? + 1) + pitch)
}

fn read_chord(name: &str) -> Option<Chord> {
    let (root, mode) = read_pitch(name)?;
    let third = [("", 4), ("m", 3)]
        .into_iter()
        .find(|&(known, _)| known == mode)?
        .1;
    let from = |lowest: u8, pitch: u8| lowest + (pitch + 12 - lowest % 12) % 12;
    Some([from(41, root), from(52, root + third), from(52, root + 7)])
}
