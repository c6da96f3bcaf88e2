//! Chat while a song plays: talk is left alone, and a line that names a song is a guess.

use std::sync::Arc;

use madang_engine::{ChatRules, Color, PlayerId, Room, Sound, Text, Tick, Ticks, text};

use super::guesses::{Attempt, PAUSE};
use super::{Round, artist_worth};
use crate::answer::{Guess, Typed};
use crate::contest::Contest;
use crate::names::Names;
use crate::titles::Named;

struct Spoilers {
    names: Arc<Names>,
    players: Vec<PlayerId>,
}

impl ChatRules for Spoilers {
    fn takes(&self, _: PlayerId, line: &str) -> bool {
        self.names.named_in(line) != Named::Nothing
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
    pub(crate) fn filter(&self, contest: &Contest) -> Arc<dyn ChatRules> {
        Arc::new(Spoilers {
            names: contest.album.names.clone(),
            players: contest.members().map(|it| it.player).collect(),
        })
    }

    /// Takes a player's line as a guess, to be judged in a moment.
    pub(crate) fn hear(
        &mut self,
        now: Tick,
        contest: &Contest,
        player: PlayerId,
        line: &str,
    ) -> Result<(), Text> {
        let Some(guesses) = self.guesses.get_mut(&player) else {
            return Err(text!("quiz-next-song"));
        };
        if contest.album.names.named_in(line) == Named::SeveralSongs {
            return Err(text!("quiz-one-title"));
        }
        self.attempts += 1;
        guesses.add(Attempt {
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
        let line = Typed::new(&attempt.line);
        let title = self.answers.judge(&line);
        let artist = self
            .artist
            .as_ref()
            .map_or(Guess::Wrong, |it| it.judge(&line));
        if title.max(artist) == Guess::Wrong {
            return relay(room, player, &attempt.line);
        }
        let if_wanted = |guess, is_had| if is_had { Guess::Wrong } else { guess };
        let title = if_wanted(title, self.has_title(contest, player));
        let artist = if_wanted(artist, self.has_artist(contest, player));
        if title == Guess::Right {
            self.score(room, contest, player, attempt);
        }
        if artist == Guess::Right {
            self.score_artist(room, contest, player);
        }
        match title.max(artist) {
            Guess::Right => room.sound(player, Sound::Success),
            Guess::Close => {
                let message = match title {
                    Guess::Close => "quiz-close",
                    _ => "quiz-close-artist",
                };
                room.sound(player, Sound::Tick);
                room.tell(player, text!(message).color(Color::Yellow));
            }
            Guess::Wrong => room.tell(player, text!("quiz-no-spoilers").color(Color::Gray)),
        }
    }

    fn score_artist(&mut self, room: &mut Room<'_>, contest: &mut Contest, player: PlayerId) {
        let points = artist_worth(contest);
        self.artist_solvers.push(player);
        contest[player].points += points;
        let name = scorer(room, contest, player);
        let news = text!("quiz-solved-artist", player = name, points = points);
        room.announce(news.color(Color::Green));
    }

    fn score(
        &mut self,
        room: &mut Room<'_>,
        contest: &mut Contest,
        player: PlayerId,
        attempt: &Attempt,
    ) {
        let points = self.worth(contest, attempt.hints);
        self.solvers.push(player);
        contest[player].points += points;
        contest[player].named += 1;

        let tenths = (attempt.said - self.began()).0 * 10 / Ticks::seconds(1).0;
        let seconds = format!("{}.{}", tenths / 10, tenths % 10);
        let message = if self.solvers.len() == 1 {
            "quiz-solved-first"
        } else {
            "quiz-solved"
        };
        let name = scorer(room, contest, player);
        let news = text!(message, player = name, seconds = seconds, points = points);
        room.announce(news.color(Color::Green));
    }
}

fn scorer(room: &Room<'_>, contest: &Contest, player: PlayerId) -> Text {
    match contest[player].team {
        Some(team) => team.name().and(room.name(player)),
        None => room.name(player),
    }
}

/// Shows every player a line that gives nothing away.
pub(crate) fn relay(room: &mut Room<'_>, speaker: PlayerId, line: &str) {
    let readers = room.present().into_iter().map(|reader| (reader, line));
    room.relay(speaker, None, readers);
}
