//! Where a quiz stands, and what leads from there to the next thing.

use std::sync::Arc;

use madang_engine::{
    Bar, BarColor, Color, PlayerId, Room, RoomEvent, Text, Tick, Ticks, Timer, Title, View, text,
};
use rand::Rng;

use super::contest::Contest;
use super::library::{AlbumNews, Library, Order};
use super::pack_loading::PackLoading;
use super::podium::{self, Podium};
use super::round::{Reveal, Round};
use super::settings::ROUNDS;

/// A silence, so that nobody takes the end of one song for the start of the next.
const COUNTDOWN: Ticks = Ticks::seconds(2);
const STORAGE_WAIT: Ticks = Ticks::seconds(1);

pub(super) enum Phase {
    /// Storage has until then to say which songs were played lately.
    Recalling(Tick, Arc<Library>),
    /// The server is cutting the songs, and has done so many of so many.
    Preparing(Option<(usize, usize)>),
    PackLoading(PackLoading),
    Countdown(Tick),
    Listening(Box<Round>),
    Reveal(Box<Reveal>),
    Podium(Podium),
}

impl Phase {
    pub(super) fn first(room: &Room<'_>, library: Arc<Library>) -> Self {
        Self::Recalling(room.now() + STORAGE_WAIT, library)
    }

    fn preparing(room: &mut Room<'_>, contest: &Contest, library: Arc<Library>) -> Self {
        let usual_rounds = room.settings().number(&ROUNDS);
        let order = Order {
            choices: contest.choices.clone(),
            rounds: contest.choices.rounds.unwrap_or(usual_rounds) as usize,
            recent: contest.recent.titles(),
            seed: room.rng().random(),
        };
        room.work_with_media(move |media, report| library.deliver_album(&order, media, report));
        Self::Preparing(None)
    }

    pub(super) fn countdown(room: &Room<'_>) -> Self {
        Self::Countdown(room.now() + COUNTDOWN)
    }

    pub(super) fn step(
        &mut self,
        room: &mut Room<'_>,
        contest: &mut Contest,
        event: RoomEvent<'_>,
    ) -> Result<Option<Self>, Text> {
        match event {
            RoomEvent::Closing if contest.has_leader() && !matches!(self, Self::Podium(_)) => {
                podium::keep_result(room, contest);
            }
            // The last to go has outlasted the others, and forfeits nothing.
            RoomEvent::Left(player) if room.members().next().is_none() => {
                contest[player].has_left = false;
            }
            _ => {}
        }
        Ok(match (self, event) {
            (Self::Recalling(_, library), RoomEvent::Loaded { .. } | RoomEvent::Deadline) => {
                Some(Self::preparing(room, contest, library.clone()))
            }
            (Self::Preparing(_), RoomEvent::Worked(news)) => match news.downcast_ref() {
                None => None,
                Some(&AlbumNews::Underway { done, total }) => {
                    Some(Self::Preparing(Some((done, total))))
                }
                Some(AlbumNews::Ready(album)) => {
                    contest.album = album.clone();
                    Some(PackLoading::begin(room, contest))
                }
                Some(AlbumNews::Failed(reason)) => {
                    room.announce(
                        text!("quiz-cannot-start", reason = reason.clone()).color(Color::Red),
                    );
                    room.close();
                    None
                }
            },
            (
                Self::PackLoading(check),
                RoomEvent::Pack { player, .. }
                | RoomEvent::Away(player)
                | RoomEvent::Idle(player)
                | RoomEvent::Left(player),
            ) => check.excuse(room, player),
            (Self::PackLoading(check), RoomEvent::Deadline) => Some(check.give_up(room)),
            (Self::Countdown(_), RoomEvent::Deadline) => Some(match contest.advance(room) {
                Some(track) => Self::Listening(Box::new(Round::begin(room, contest, track))),
                None => Self::Podium(Podium::begin(room, contest)),
            }),
            (Self::Listening(round), _) => {
                let reveal = round.step(room, contest, event)?;
                reveal.map(|it| Self::Reveal(Box::new(it)))
            }
            (Self::Reveal(_), RoomEvent::Deadline) if contest.upcoming().is_some() => {
                Some(PackLoading::begin(room, contest))
            }
            (Self::Reveal(_), RoomEvent::Deadline) => {
                Some(Self::Podium(Podium::begin(room, contest)))
            }
            (Self::Podium(_), RoomEvent::Deadline) => {
                room.close();
                None
            }
            (Self::Reveal(reveal), RoomEvent::Away(player) | RoomEvent::Left(player)) => {
                reveal.playback.lose(player);
                None
            }
            (Self::PackLoading(_) | Self::Countdown(_) | Self::Reveal(_), RoomEvent::Closing) => {
                podium::list(room, contest);
                None
            }
            _ => None,
        })
    }

    pub(super) fn deadline(&self) -> Option<Tick> {
        match self {
            Self::Preparing(_) => None,
            Self::PackLoading(check) => Some(check.timer.end),
            Self::Recalling(end, _) | Self::Countdown(end) => Some(*end),
            Self::Listening(round) => Some(round.deadline()),
            Self::Reveal(reveal) => Some(reveal.end),
            Self::Podium(podium) => Some(podium.end),
        }
    }

    pub(super) fn view(&self, contest: &Contest, player: PlayerId) -> View {
        let waiting = |text, timer: Option<Timer>| View {
            bar: Some(Bar {
                text,
                color: BarColor::Blue,
                timer,
            }),
            ..View::default()
        };
        match self {
            Self::Recalling(..) | Self::Preparing(None) => {
                waiting(text!("quiz-bar-preparing"), None)
            }
            &Self::Preparing(Some((done, total))) => {
                waiting(text!("quiz-bar-cutting", done = done, total = total), None)
            }
            Self::PackLoading(check) => waiting(check.progress(contest), Some(check.timer)),
            Self::Countdown(_) => {
                let (played, rounds) = contest.round();
                let title = text!("quiz-title-round", round = played + 1, rounds = rounds)
                    .color(Color::Aqua);
                View {
                    title: Some(Title {
                        title,
                        subtitle: text!("quiz-subtitle-round"),
                    }),
                    ..View::default()
                }
            }
            Self::Listening(round) => round.view(contest, player),
            Self::Reveal(reveal) => reveal.view(contest, player),
            Self::Podium(podium) => View {
                title: Some(podium.title.clone()),
                ..View::default()
            },
        }
    }
}
