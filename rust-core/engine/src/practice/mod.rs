//! What a player can do about their own head: practise, set their sensitivity, and record it for a bug report.

mod graph;
mod lesson;
mod recording;
mod sensitivity;

use std::collections::{BTreeMap, BTreeSet};

use lesson::Lesson;
use recording::Recording;

use crate::heads::Heads;
use crate::stage::Stage;
use crate::{Arguments, Bar, Command, Name, PlayerId, Record, RecordKey, Text, text};

const STOP: Name = Name::new("stop", "중단");

/// One of this folder's commands.
#[derive(Clone, Copy)]
pub(crate) enum Drill {
    Practice,
    Sensitivity,
    Record,
}

impl Drill {
    pub(crate) const ALL: [Self; 3] = [Self::Practice, Self::Sensitivity, Self::Record];

    pub(crate) fn command(self) -> Command {
        match self {
            Self::Practice => Command::madang("practice", "연습")
                .shortcut("연습")
                .taking(Arguments::Words(&[STOP])),
            Self::Sensitivity => {
                Command::madang("sensitivity", "감도").taking(Arguments::Words(&sensitivity::NAMES))
            }
            Self::Record => Command::madang("record", "녹화")
                .taking(Arguments::Words(&[STOP]))
                .for_admins(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Practice {
    lessons: BTreeMap<PlayerId, Lesson>,
    recordings: BTreeMap<PlayerId, Recording>,
    /// Those whose stored sensitivity is on its way. One that they choose meanwhile is newer.
    awaited: BTreeSet<PlayerId>,
}

impl Practice {
    /// `answering` says that the player's gestures mean something to a game or a ballot just now.
    pub(crate) fn obey(
        &mut self,
        stage: &mut Stage,
        (player, answering): (PlayerId, bool),
        drill: Drill,
        arguments: &str,
    ) -> Result<(), Text> {
        match drill {
            Drill::Practice => match (stops(arguments)?, self.lessons.remove(&player)) {
                (_, Some(lesson)) => lesson.end(stage, text!("practice-over")),
                (true, None) => return Err(text!("practice-none")),
                (false, None) if answering => return Err(text!("practice-in-game")),
                (false, None) => _ = self.lessons.insert(player, Lesson::begin(stage, player)),
            },
            Drill::Record => match (stops(arguments)?, self.recordings.remove(&player)) {
                (_, Some(recording)) => recording.save(stage),
                (true, None) => return Err(text!("record-none")),
                (false, None) => {
                    _ = self
                        .recordings
                        .insert(player, Recording::begin(stage, player))
                }
            },
            Drill::Sensitivity if arguments.is_empty() => sensitivity::show(stage, player),
            Drill::Sensitivity => {
                sensitivity::choose(stage, player, arguments)?;
                self.awaited.remove(&player);
            }
        }
        Ok(())
    }

    pub(crate) fn arrive(&mut self, stage: &mut Stage, player: PlayerId) {
        self.awaited.insert(player);
        sensitivity::load(stage, player);
    }

    pub(crate) fn loaded(&mut self, stage: &mut Stage, key: &RecordKey, record: Option<&Record>) {
        if let Some(player) = sensitivity::owner(key).filter(|player| self.awaited.remove(player)) {
            sensitivity::restore(stage, player, record);
        }
    }

    pub(crate) fn depart(&mut self, stage: &mut Stage, player: PlayerId) {
        self.awaited.remove(&player);
        self.lessons.remove(&player);
        if let Some(recording) = self.recordings.remove(&player) {
            recording.save(stage);
        }
    }

    pub(crate) fn tick(&mut self, stage: &mut Stage, heads: &Heads) {
        let now = stage.now;
        for (&player, lesson) in &mut self.lessons {
            if let Some(sample) = heads.sample_of(player) {
                lesson.follow(stage, sample);
            }
        }
        for (&player, recording) in &mut self.recordings {
            if let Some(sample) = heads.sample_of(player) {
                recording.add(sample);
            }
        }
        for (_, lesson) in self.lessons.extract_if(.., |_, lesson| lesson.is_over(now)) {
            lesson.end(stage, text!("practice-over"));
        }
        for (_, recording) in self
            .recordings
            .extract_if(.., |_, recording| recording.is_full())
        {
            recording.save(stage);
        }
    }

    /// Ends the lessons of those whose gestures have come to mean something, so that no trial nod is a vote.
    pub(crate) fn give_way(&mut self, stage: &mut Stage, is_answering: impl Fn(PlayerId) -> bool) {
        for (_, lesson) in self
            .lessons
            .extract_if(.., |&player, _| is_answering(player))
        {
            lesson.end(stage, text!("practice-interrupted"));
        }
    }

    pub(crate) fn close_all(&mut self, stage: &mut Stage) {
        self.lessons.clear();
        std::mem::take(&mut self.recordings)
            .into_values()
            .for_each(|recording| recording.save(stage));
    }

    pub(crate) fn watches(&self, player: PlayerId) -> bool {
        self.lessons.contains_key(&player) || self.recordings.contains_key(&player)
    }

    pub(crate) fn bar(&self, player: PlayerId) -> Option<&Bar> {
        self.lessons
            .get(&player)
            .map(Lesson::bar)
            .or_else(|| self.recordings.get(&player).map(Recording::bar))
    }
}

/// Whether the arguments say `stop`. Without it a command starts or stops, whichever is possible.
fn stops(arguments: &str) -> Result<bool, Text> {
    if arguments.is_empty() || STOP.is(arguments) {
        return Ok(!arguments.is_empty());
    }
    Err(text!(
        "command-unknown-verb",
        verb = arguments,
        verbs = Text::from(STOP)
    ))
}
