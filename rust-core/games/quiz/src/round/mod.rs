//! One song: it plays, hints come, and everyone who names it scores.

mod chat;
mod guesses;
mod playback;
mod reveal;

use std::collections::BTreeMap;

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
use crate::song::{Song, Track};

/// By the number of hints so far.
const POINTS: [u32; 4] = [5, 4, 3, 2];
const FIRST_BONUS: u32 = 2;
const ARTIST_POINTS: u32 = 2;
/// To finish typing after the last note.
const GRACE: Ticks = Ticks::seconds(4);
const SHORTEST: Ticks = Ticks::seconds(20);

pub(super) struct Round {
    track: Track,
    answers: Answers,
    /// If the artist scores, and the song has one.
    artist: Option<Answers>,
    playback: Playback,
    timer: Timer,
    hints: usize,
    /// Of every member who was there when it began.
    guesses: BTreeMap<PlayerId, Guesses>,
    /// How many guesses have been made.
    attempts: usize,
    /// Those who have named it, and those who have named its artist.
    solvers: Vec<PlayerId>,
    artist_solvers: Vec<PlayerId>,
    /// Those who have asked to skip it, which each may do once.
    skippers: Vec<PlayerId>,
    is_voting: bool,
}

impl Round {
    pub(super) fn begin(room: &mut Room<'_>, contest: &Contest, track: Track) -> Self {
        let song = &track.song;
        let asks_artist = contest.choices.artist_scores && !song.artist.is_empty();
        let round = Self {
            answers: Answers::of(song),
            artist: asks_artist.then(|| Answers::of_artist(&song.artist)),
            playback: Playback::start(room, contest, &track),
            timer: Timer::start(room.now(), Ticks(track.length.0 + GRACE.0).max(SHORTEST)),
            track,
            hints: 0,
            guesses: room
                .members()
                .map(|(player, _)| (player, Guesses::default()))
                .collect(),
            attempts: 0,
            solvers: Vec::new(),
            artist_solvers: Vec::new(),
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
                        None => {
                            self.report_missing(room, contest);
                            is_over = true;
                        }
                    }
                }
            }
            RoomEvent::Command {
                player, arguments, ..
            } => {
                Stamp::check(arguments, Some(self.stamp()))?;
                self.require_dealt_in(player)?;
                is_over = self.awaited(room) == [player];
                if !is_over {
                    self.propose_skip(room, player)?;
                }
            }
            RoomEvent::Gesture(Gestured {
                player,
                gesture: Gesture::Nod,
                began,
            }) if began >= self.began() && self.guesses.contains_key(&player) => {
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
            RoomEvent::Left(player) => {
                self.playback.lose(player);
                self.guesses.remove(&player);
            }
            RoomEvent::Joined(player) => room.tell(player, text!("quiz-from-next-song")),
            RoomEvent::Closing => {
                self.judge_guesses(room, contest, None);
                reveal::announce(room, &self.track.song);
                podium::list(room, contest);
                return Ok(None);
            }
            _ => {}
        }
        let awaited = self.awaited(room);
        is_over |= !awaited.is_empty() && awaited.iter().all(|&it| self.is_done(contest, it));
        if !is_over {
            return Ok(None);
        }
        self.judge_guesses(room, contest, None);
        Ok(Some(Reveal::begin(room, contest, self)))
    }

    fn require_dealt_in(&self, player: PlayerId) -> Result<(), Text> {
        if self.guesses.contains_key(&player) {
            Ok(())
        } else {
            Err(text!("quiz-from-next-song"))
        }
    }

    /// Those who are playing this song.
    fn awaited(&self, room: &Room<'_>) -> Vec<PlayerId> {
        let mut players = room.active();
        players.retain(|player| self.guesses.contains_key(player));
        players
    }

    /// Silence is no sign of absence when nobody knows the song, and after the last one nobody
    /// waits.
    fn report_missing(&self, room: &mut Room<'_>, contest: &Contest) {
        if self.solvers.is_empty() || contest.upcoming().is_none() {
            return;
        }
        for player in self.awaited(room) {
            if !self.has_title(contest, player) {
                room.missed_turn(player, self.began());
            }
        }
    }

    fn has_title(&self, contest: &Contest, player: PlayerId) -> bool {
        is_on_side_of(contest, player, &self.solvers)
    }

    /// Or is not asked for one.
    fn has_artist(&self, contest: &Contest, player: PlayerId) -> bool {
        self.artist.is_none() || is_on_side_of(contest, player, &self.artist_solvers)
    }

    fn is_done(&self, contest: &Contest, player: PlayerId) -> bool {
        self.has_title(contest, player) && self.has_artist(contest, player)
    }

    /// It names no artist who scores.
    fn hint(&self, hint: Hint) -> Text {
        match self.artist {
            Some(_) => hint.of(&Song {
                artist: String::new(),
                ..self.track.song.clone()
            }),
            None => hint.of(&self.track.song),
        }
    }

    fn worth(&self, contest: &Contest, hints: usize) -> u32 {
        let bonus = if self.solvers.is_empty() {
            FIRST_BONUS
        } else {
            0
        };
        (POINTS[hints] + bonus) * factor(contest)
    }

    fn give(&mut self, room: &mut Room<'_>, contest: &Contest, hint: Hint) {
        self.hints += 1;
        room.announce(text!("quiz-hint", hint = self.hint(hint)));
        // A clip of a second or two is a game of its own, and is played again with each hint.
        self.playback.again_if_over(room, contest, &self.track);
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
        let hint = Hint::ALL[..self.hints].last();
        let hint = hint.map_or_else(|| text!("quiz-bar-no-hint"), |&it| self.hint(it));
        let mut points = self.worth(contest, self.hints);
        let (message, color) = if !self.guesses.contains_key(&player) {
            ("quiz-bar-watching", BarColor::White)
        } else if self.is_done(contest, player) {
            ("quiz-bar-solved", BarColor::Green)
        } else if self.has_title(contest, player) {
            points = artist_worth(contest);
            ("quiz-bar-artist", BarColor::Yellow)
        } else {
            ("quiz-bar", BarColor::Purple)
        };
        View {
            bar: Some(Bar {
                text: text!(
                    message,
                    round = round,
                    rounds = rounds,
                    hint = hint,
                    points = points
                ),
                color,
                timer: Some(self.timer),
            }),
            ..self.playback.view(contest, player)
        }
    }
}

fn factor(contest: &Contest) -> u32 {
    if contest.counts_double() { 2 } else { 1 }
}

fn artist_worth(contest: &Contest) -> u32 {
    ARTIST_POINTS * factor(contest)
}

fn is_on_side_of(contest: &Contest, player: PlayerId, others: &[PlayerId]) -> bool {
    others
        .iter()
        .any(|&it| contest[it].is_with(&contest[player]))
}
