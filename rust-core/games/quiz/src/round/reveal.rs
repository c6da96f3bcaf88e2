//! The answer, shown while the song plays on.

use madang_engine::{Bar, BarColor, Color, PlayerId, Room, Sound, Text, Tick, Title, View, text};

use super::Round;
use super::playback::Playback;
use crate::contest::Contest;
use crate::hint::names;
use crate::keys::has_hangul;
use crate::settings::REVEAL;
use crate::song::Song;

/// In letters, of which a Korean one counts as two. A longer title runs off the sides of the
/// screen.
const WIDEST_TITLE: usize = 22;
/// How many of the leaders are named after each song.
const LEADERS: usize = 5;

pub(crate) struct Reveal {
    pub(crate) end: Tick,
    title: Title,
    pub(crate) playback: Playback,
}

impl Reveal {
    pub(super) fn begin(room: &mut Room<'_>, contest: &Contest, round: &Round) -> Self {
        room.cancel_ballot();
        announce(room, &round.track.song);
        if round.solvers.is_empty() {
            room.sound_for_all(Sound::No);
        }
        let leaders = contest.sides().into_iter().take(LEADERS);
        let leaders: Vec<_> = leaders
            .filter(|side| side.points > 0)
            .map(|side| side.name.and(Text::literal(side.points.to_string())))
            .collect();
        if !leaders.is_empty() && contest.upcoming().is_some() {
            room.announce(
                text!("quiz-leaders", leaders = Text::join(leaders, " · ")).color(Color::Gray),
            );
        }
        let mut playback = round.playback.clone();
        playback.again_if_over(room, contest, &round.track);
        Self {
            end: room.now() + room.settings().time(&REVEAL),
            title: title(&round.track.song),
            playback,
        }
    }

    pub(crate) fn view(&self, contest: &Contest, player: PlayerId) -> View {
        let mut sides = contest.sides().into_iter();
        let own = sides.find(|side| side.members.iter().any(|it| it.player == player));
        let bar = own.map(|side| {
            let message = if contest.choices.teams > 0 {
                "quiz-bar-team-standing"
            } else {
                "quiz-bar-standing"
            };
            Bar {
                text: text!(
                    message,
                    team = side.name,
                    place = side.place,
                    points = side.points
                ),
                color: BarColor::Yellow,
                timer: None,
            }
        });
        View {
            title: Some(self.title.clone()),
            bar,
            ..self.playback.view(contest, player)
        }
    }
}

pub(super) fn announce(room: &mut Room<'_>, song: &Song) {
    // With the name that the reader's hints were of.
    let [korean, other] = names(song).map(|name| {
        if name == song.title {
            name.to_owned()
        } else {
            format!("{} ({name})", song.title)
        }
    });
    let title = Text::bilingual(korean, other).color(Color::Gold).bold();
    let answer = if song.artist.is_empty() {
        title
    } else {
        text!("quiz-by", title = title, artist = &*song.artist)
    };
    room.announce(text!("quiz-answer", answer = answer));
}

fn title(song: &Song) -> Title {
    let lines = |name: &str| {
        let width: usize = name
            .chars()
            .map(|c| if c.len_utf8() > 2 { 2 } else { 1 })
            .sum();
        if width <= WIDEST_TITLE {
            [name.to_owned(), song.artist.clone()]
        } else {
            ["♪".to_owned(), name.to_owned()]
        }
    };
    let other = if has_hangul(&song.title) {
        names(song)[1]
    } else {
        &song.title
    };
    let [korean, korean_below] = lines(&song.title);
    let [other, other_below] = lines(other);
    Title {
        title: Text::bilingual(korean, other).color(Color::Gold),
        subtitle: Text::bilingual(korean_below, other_below),
    }
}
