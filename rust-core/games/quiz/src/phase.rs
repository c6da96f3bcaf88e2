//! Where a quiz stands, and what leads from there to the next thing.

use madang_engine::{
    Bar, BarColor, Color, PlayerId, Room, RoomEvent, Text, Tick, Ticks, Timer, Title, View, text,
};

use super::library::AlbumNews;
use super::podium::{self, Podium};
use super::round::{Reveal, Round};
use super::show::Show;
use super::soundcheck::Soundcheck;

/// A silence, so that nobody takes the end of one song for the start of the next.
const COUNTDOWN: Ticks = Ticks::seconds(2);

pub(super) enum Phase {
    /// The server is cutting the songs, and has done so many of so many.
    Preparing(Option<(usize, usize)>),
    Soundcheck(Soundcheck),
    Countdown(Tick),
    Listening(Box<Round>),
    Reveal(Reveal),
    Podium(Podium),
}

impl Phase {
    pub(super) fn countdown(room: &Room<'_>) -> Self {
        Self::Countdown(room.now() + COUNTDOWN)
    }

    pub(super) fn step(
        &mut self,
        room: &mut Room<'_>,
        show: &mut Show,
        event: RoomEvent<'_>,
    ) -> Result<Option<Self>, Text> {
        match event {
            RoomEvent::Closing if show.has_leader() && !matches!(self, Self::Podium(_)) => {
                podium::keep_result(room, show);
            }
            // The last to go has outlasted the others, and forfeits nothing.
            RoomEvent::Left(player) if room.members().next().is_none() => {
                show[player].has_left = false;
            }
            _ => {}
        }
        Ok(match (self, event) {
            (Self::Preparing(_), RoomEvent::Worked(news)) => match news.downcast_ref() {
                None => None,
                Some(&AlbumNews::Underway { done, total }) => {
                    Some(Self::Preparing(Some((done, total))))
                }
                Some(AlbumNews::Ready(album)) => Some(Soundcheck::begin(room, show, album)),
                Some(AlbumNews::Failed(reason)) => {
                    room.announce(
                        text!("quiz-cannot-start", reason = reason.clone()).color(Color::Red),
                    );
                    room.close();
                    None
                }
            },
            (
                Self::Soundcheck(check),
                RoomEvent::Pack { player, .. } | RoomEvent::Away(player) | RoomEvent::Left(player),
            ) => check.excuse(room, player),
            (Self::Soundcheck(check), RoomEvent::Deadline) => Some(check.give_up(room)),
            (Self::Countdown(_), RoomEvent::Deadline) => Some(match show.advance(room) {
                Some(song) => Self::Listening(Box::new(Round::begin(room, show, song))),
                None => Self::Podium(Podium::begin(room, show)),
            }),
            (Self::Listening(round), _) => round.step(room, show, event)?.map(Self::Reveal),
            (Self::Reveal(_), RoomEvent::Deadline) if show.upcoming().is_some() => {
                Some(Self::countdown(room))
            }
            (Self::Reveal(_), RoomEvent::Deadline) => Some(Self::Podium(Podium::begin(room, show))),
            (Self::Podium(_), RoomEvent::Deadline) => {
                room.close();
                None
            }
            (Self::Countdown(_) | Self::Reveal(_), RoomEvent::Closing) => {
                podium::list(room, show);
                None
            }
            _ => None,
        })
    }

    pub(super) fn deadline(&self) -> Option<Tick> {
        match self {
            Self::Preparing(_) => None,
            Self::Soundcheck(check) => Some(check.timer.end),
            Self::Countdown(end) => Some(*end),
            Self::Listening(round) => Some(round.deadline()),
            Self::Reveal(reveal) => Some(reveal.end),
            Self::Podium(podium) => Some(podium.end),
        }
    }

    pub(super) fn view(&self, show: &Show, player: PlayerId) -> View {
        let waiting = |text, timer: Option<Timer>| View {
            bar: Some(Bar {
                text,
                color: BarColor::Blue,
                timer,
            }),
            ..View::default()
        };
        match self {
            Self::Preparing(None) => waiting(text!("quiz-bar-preparing"), None),
            &Self::Preparing(Some((done, total))) => {
                waiting(text!("quiz-bar-cutting", done = done, total = total), None)
            }
            Self::Soundcheck(check) => waiting(check.progress(show), Some(check.timer)),
            Self::Countdown(_) => {
                let (played, rounds) = show.round();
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
            Self::Listening(round) => round.view(show, player),
            Self::Reveal(reveal) => reveal.view(show, player),
            Self::Podium(podium) => View {
                title: Some(podium.title.clone()),
                ..View::default()
            },
        }
    }
}
