//! Chat while a song plays: talk is left alone, and a line that names a song is a guess.

use std::sync::Arc;

use madang_engine::{ChatRules, Color, PlayerId, Room, Sound, Text, Tick, Ticks, text};

use super::Round;
use super::guesses::{Attempt, PAUSE};
use crate::answer::{Guess, Typed};
use crate::contest::Contest;
use crate::titles::{Named, Titles};

struct Spoilers {
    titles: Arc<Titles>,
    players: Vec<PlayerId>,
}

impl ChatRules for Spoilers {
    fn takes(&self, _: PlayerId, line: &str) -> bool {
        self.titles.named_in(&Typed::new(line)) != Named::Nothing
    }

    /// Any title of the list: were only the right one missing, an outsider could send them all.
    fn keeps_from(&self, speaker: PlayerId, line: &str) -> Vec<PlayerId> {
        if self.takes(speaker, line) {
            self.players.clone()
        } else {
            Vec::new()
        }
    }
}

impl Round {
    pub(crate) fn filter(&self, titles: &Arc<Titles>) -> Arc<dyn ChatRules> {
        Arc::new(Spoilers {
            titles: titles.clone(),
            players: self.guesses.keys().copied().collect(),
        })
    }

    /// Takes a player's line as a guess, to be judged in a moment.
    pub(crate) fn hear(
        &mut self,
        now: Tick,
        titles: &Titles,
        player: PlayerId,
        line: &str,
    ) -> Result<(), Text> {
        if titles.named_in(&Typed::new(line)) == Named::SeveralSongs {
            return Err(text!("quiz-one-title"));
        }
        self.attempts += 1;
        self.guesses.entry(player).or_default().add(Attempt {
            order: self.attempts,
            line: line.to_owned(),
            said: now,
            hints: self.hints,
        });
        Ok(())
    }

    /// Judges the guesses that are due by `time`, or else all of them, in the order of their
    /// saying.
    pub(super) fn judge_guesses(
        &mut self,
        room: &mut Room<'_>,
        contest: &mut Contest,
        time: Option<Tick>,
    ) {
        let mut attempts = Vec::new();
        for (&player, guesses) in &mut self.guesses {
            let Some(due) = guesses.due() else { continue };
            if time.is_some_and(|time| time < due) {
                continue;
            }
            match guesses.take() {
                Some(taken) => attempts.extend(taken.into_iter().map(|it| (player, it))),
                None => {
                    let refusal = text!("quiz-too-fast", seconds = PAUSE.as_seconds());
                    room.show(player, &refusal.refusal());
                }
            }
        }
        attempts.sort_by_key(|(_, attempt)| attempt.order);
        for (player, attempt) in attempts {
            self.judge(room, contest, player, &attempt);
        }
    }

    fn judge(
        &mut self,
        room: &mut Room<'_>,
        contest: &mut Contest,
        player: PlayerId,
        attempt: &Attempt,
    ) {
        match self.answers.judge(&Typed::new(&attempt.line)) {
            Guess::Wrong => relay(room, player, &attempt.line),
            _ if self.has_solved(player) => {
                room.tell(player, text!("quiz-no-spoilers").color(Color::Gray));
            }
            Guess::Close => {
                room.sound(player, Sound::Tick);
                room.tell(player, text!("quiz-close").color(Color::Yellow));
            }
            Guess::Right => self.score(room, contest, player, attempt),
        }
    }

    fn score(
        &mut self,
        room: &mut Room<'_>,
        contest: &mut Contest,
        player: PlayerId,
        attempt: &Attempt,
    ) {
        let points = self.worth(contest, attempt.hints);
        self.solvers.push((player, points));
        contest[player].points += points;
        contest[player].named += 1;

        let tenths = (attempt.said - self.began()).0 * 10 / Ticks::seconds(1).0;
        let seconds = format!("{}.{}", tenths / 10, tenths % 10);
        let message = if self.solvers.len() == 1 {
            "quiz-solved-first"
        } else {
            "quiz-solved"
        };
        let name = room.name(player);
        let news = text!(message, player = name, seconds = seconds, points = points);
        room.announce(news.color(Color::Green));
        room.sound(player, Sound::Success);
    }
}

/// Shows every player a line that gives nothing away.
pub(crate) fn relay(room: &mut Room<'_>, speaker: PlayerId, line: &str) {
    let readers = room.present().into_iter().map(|reader| (reader, line));
    room.relay(speaker, None, readers);
}
