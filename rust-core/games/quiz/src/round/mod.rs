//! One song: it plays, hints come, and everyone who names it scores.

mod chat;
mod guesses;
mod playback;
mod reveal;

use std::collections::BTreeMap;
use std::sync::Arc;

use madang_engine::{
    Ballot, Bar, BarColor, Color, Gesture, Gestured, PlayerId, Room, RoomEvent, Stamp, Text, Tick,
    Ticks, Timer, Verdict, View, text,
};

pub(super) use self::chat::relay;
use self::guesses::Guesses;
use self::playback::Playback;
pub(super) use self::reveal::Reveal;
use super::answer::Answers;
use super::contest::Contest;
use super::hint::Hint;
use super::{SKIP, podium};
use crate::song::Song;

/// By the number of hints so far.
const POINTS: [u32; 4] = [5, 4, 3, 2];
const FIRST_BONUS: u32 = 2;
/// To finish typing after the last note.
const GRACE: Ticks = Ticks::seconds(4);
const SHORTEST: Ticks = Ticks::seconds(20);

pub(super) struct Round {
    song: Song,
    answers: Arc<Answers>,
    playback: Playback,
    timer: Timer,
    hints: usize,
    /// Of every member.
    guesses: BTreeMap<PlayerId, Guesses>,
    /// How many guesses have been made.
    attempts: usize,
    /// Those who have named it, in that order, and their points for it.
    solvers: Vec<(PlayerId, u32)>,
    /// Those who have asked to skip it, which each may do once.
    skippers: Vec<PlayerId>,
    is_voting: bool,
}

impl Round {
    pub(super) fn begin(room: &mut Room<'_>, contest: &Contest, song: Song) -> Self {
        let round = Self {
            answers: Arc::new(Answers::of(&song)),
            playback: Playback::start(room, contest, &song),
            timer: Timer::start(room.now(), Ticks(song.length.0 + GRACE.0).max(SHORTEST)),
            song,
            hints: 0,
            guesses: room
                .members()
                .map(|(player, _)| (player, Guesses::default()))
                .collect(),
            attempts: 0,
            solvers: Vec::new(),
            skippers: Vec::new(),
            is_voting: false,
        };
        let skip = text!("quiz-skip-button")
            .color(Color::Gray)
            .button(round.stamp().on(&SKIP));
        let (number, rounds) = contest.round();
        let message = if contest.counts_double() {
            "quiz-round-double"
        } else {
            "quiz-round"
        };
        room.announce(text!(message, round = number, rounds = rounds, skip = skip));
        round
    }

    fn began(&self) -> Tick {
        self.timer.end - self.timer.length
    }

    fn stamp(&self) -> Stamp {
        Stamp(self.began())
    }

    pub(super) fn deadline(&self) -> Tick {
        let guesses = self.guesses.values().filter_map(Guesses::due);
        guesses.fold(self.next_hint(), Tick::min)
    }

    /// The hints divide the time equally. After the last, this is the end.
    fn next_hint(&self) -> Tick {
        self.began() + Ticks(self.timer.length.0 * (self.hints as u32 + 1) / POINTS.len() as u32)
    }

    pub(super) fn step(
        &mut self,
        room: &mut Room<'_>,
        contest: &mut Contest,
        event: RoomEvent<'_>,
    ) -> Result<Option<Reveal>, Text> {
        let mut is_over = false;
        match event {
            RoomEvent::Deadline => {
                self.judge_guesses(room, contest, Some(room.now()));
                if self.next_hint() <= room.now() {
                    match Hint::ALL.get(self.hints) {
                        Some(&hint) => self.give(room, contest, hint),
                        None => is_over = true,
                    }
                }
            }
            RoomEvent::Command {
                player, arguments, ..
            } => {
                Stamp::check(arguments, Some(self.stamp()))?;
                is_over = room.present() == [player];
                if !is_over {
                    self.propose_skip(room, player)?;
                }
            }
            RoomEvent::Gesture(Gestured {
                player,
                gesture: Gesture::Nod,
                began,
            }) if began >= self.began() => {
                self.propose_skip(room, player).ok();
            }
            RoomEvent::Verdict { verdict, .. } => {
                self.is_voting = false;
                is_over = verdict == Verdict::Passed;
                room.announce(text!(if is_over {
                    "quiz-skipped"
                } else {
                    "quiz-not-skipped"
                }));
            }
            RoomEvent::Away(player) => self.playback.lose(player),
            RoomEvent::Left(player) => _ = self.guesses.remove(&player),
            RoomEvent::Closing => {
                self.judge_guesses(room, contest, None);
                reveal::announce(room, &self.song);
                podium::list(room, contest);
                return Ok(None);
            }
            _ => {}
        }
        let present = room.present();
        is_over |= !present.is_empty() && present.into_iter().all(|player| self.has_solved(player));
        if !is_over {
            return Ok(None);
        }
        self.judge_guesses(room, contest, None);
        Ok(Some(Reveal::begin(room, contest, self)))
    }

    fn has_solved(&self, player: PlayerId) -> bool {
        self.solvers.iter().any(|&(solver, _)| solver == player)
    }

    fn worth(&self, contest: &Contest, hints: usize) -> u32 {
        let bonus = if self.solvers.is_empty() {
            FIRST_BONUS
        } else {
            0
        };
        (POINTS[hints] + bonus) * if contest.counts_double() { 2 } else { 1 }
    }

    fn give(&mut self, room: &mut Room<'_>, contest: &Contest, hint: Hint) {
        self.hints += 1;
        room.announce(text!("quiz-hint", hint = hint.of(&self.song)));
        // A clip of a second or two is a game of its own, and is played again with each hint.
        self.playback.again_if_over(room, contest, &self.song);
    }

    fn propose_skip(&mut self, room: &mut Room<'_>, player: PlayerId) -> Result<(), Text> {
        if !self.is_voting {
            if self.skippers.contains(&player) {
                return Err(text!("quiz-skip-once"));
            }
            self.skippers.push(player);
            self.is_voting = true;
            room.open_ballot(Ballot::new(text!("quiz-skip-question")));
        }
        room.count_nod(player);
        Ok(())
    }

    pub(super) fn view(&self, contest: &Contest, player: PlayerId) -> View {
        let (round, rounds) = contest.round();
        let hint = Hint::ALL[..self.hints]
            .last()
            .map_or_else(|| text!("quiz-bar-no-hint"), |hint| hint.of(&self.song));
        let (text, color) = match self.has_solved(player) {
            true => (
                text!("quiz-bar-solved", round = round, rounds = rounds),
                BarColor::Green,
            ),
            false => (
                text!(
                    "quiz-bar",
                    round = round,
                    rounds = rounds,
                    hint = hint,
                    points = self.worth(contest, self.hints)
                ),
                BarColor::Purple,
            ),
        };
        View {
            bar: Some(Bar {
                text,
                color,
                timer: Some(self.timer),
            }),
            ..self.playback.view(player)
        }
    }
}
