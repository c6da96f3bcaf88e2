//! What a player can do about their own head: practise, set their sensitivity, and record it for a
//! bug report.

mod graph;
mod lesson;
mod recording;
mod sensitivity;

use std::collections::{BTreeMap, BTreeSet};

use lesson::Lesson;
use recording::Recording;

use crate::context::Context;
use crate::heads::Heads;
use crate::{Arguments, Bar, Command, Name, PlayerId, Record, RecordKey, Text, text};

const STOP: Name = Name::new("stop", "중단");

/// One of this folder's commands.
#[derive(Clone, Copy)]
pub(crate) enum PracticeCommand {
    Practice,
    Sensitivity,
    Record,
}

impl PracticeCommand {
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
    pub(crate) fn run_command(
        &mut self,
        context: &mut Context,
        player: PlayerId,
        answering: bool,
        command: PracticeCommand,
        arguments: &str,
    ) -> Result<(), Text> {
        match command {
            PracticeCommand::Practice => match (stops(arguments)?, self.lessons.remove(&player)) {
                (_, Some(lesson)) => lesson.end(context, text!("practice-over")),
                (true, None) => return Err(text!("practice-none")),
                (false, None) if answering => return Err(text!("practice-in-game")),
                (false, None) => {
                    self.lessons.insert(player, Lesson::begin(context, player));
                }
            },
            PracticeCommand::Record => match (stops(arguments)?, self.recordings.remove(&player)) {
                (_, Some(recording)) => recording.save(context),
                (true, None) => return Err(text!("record-none")),
                (false, None) => {
                    self.recordings
                        .insert(player, Recording::begin(context, player));
                }
            },
            PracticeCommand::Sensitivity if arguments.is_empty() => {
                sensitivity::show(context, player)
            }
            PracticeCommand::Sensitivity => {
                sensitivity::choose(context, player, arguments)?;
                self.awaited.remove(&player);
            }
        }
        Ok(())
    }

    pub(crate) fn arrive(&mut self, context: &mut Context, player: PlayerId) {
        self.awaited.insert(player);
        sensitivity::load(context, player);
    }

    pub(crate) fn loaded(
        &mut self,
        context: &mut Context,
        key: &RecordKey,
        record: Option<&Record>,
    ) {
        if let Some(player) = sensitivity::owner(key)
            && self.awaited.remove(&player)
        {
            sensitivity::restore(context, player, record);
        }
    }

    pub(crate) fn depart(&mut self, context: &mut Context, player: PlayerId) {
        self.awaited.remove(&player);
        self.lessons.remove(&player);
        if let Some(recording) = self.recordings.remove(&player) {
            recording.save(context);
        }
    }

    pub(crate) fn tick(&mut self, context: &mut Context, heads: &Heads) {
        let now = context.now;
        for (&player, lesson) in &mut self.lessons {
            if let Some(sample) = heads.sample_of(player) {
                lesson.follow(context, sample);
            }
        }
        for (&player, recording) in &mut self.recordings {
            if let Some(sample) = heads.sample_of(player) {
                recording.add(sample);
            }
        }
        for (_, lesson) in self.lessons.extract_if(.., |_, lesson| lesson.is_over(now)) {
            lesson.end(context, text!("practice-over"));
        }
        for (_, recording) in self
            .recordings
            .extract_if(.., |_, recording| recording.is_full())
        {
            recording.save(context);
        }
    }

    /// Ends the lessons of those whose gestures have come to mean something, so that no trial nod
    /// is a vote.
    pub(crate) fn interrupt_lessons(
        &mut self,
        context: &mut Context,
        is_answering: impl Fn(PlayerId) -> bool,
    ) {
        for (_, lesson) in self
            .lessons
            .extract_if(.., |&player, _| is_answering(player))
        {
            lesson.end(context, text!("practice-interrupted"));
        }
    }

    pub(crate) fn close_all(&mut self, context: &mut Context) {
        self.lessons.clear();
        for recording in std::mem::take(&mut self.recordings).into_values() {
            recording.save(context);
        }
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
