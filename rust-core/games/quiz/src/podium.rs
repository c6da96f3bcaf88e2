//! The end: the ranking in chat, and the winner on every screen.

use madang_engine::{Color, Room, Sound, Standing, Text, Tick, Title, text};

use super::contest::Contest;
use super::settings::REVEAL;

/// A quiz counts for the leaderboard from this many songs on.
const FEWEST_SONGS: u32 = 3;

pub(super) struct Podium {
    pub(super) end: Tick,
    pub(super) title: Title,
}

impl Podium {
    pub(super) fn begin(room: &mut Room<'_>, contest: &Contest) -> Self {
        list(room, contest);
        keep_result(room, contest);
        room.announce(text!("quiz-again", again = room.again_button()));
        room.sound_for_all(Sound::Fanfare);
        let sides = contest.sides();
        let best = sides.iter().filter(|it| it.place == 1 && it.points > 0);
        let best: Vec<_> = best.collect();

        let names = Text::join(best.iter().map(|it| it.name.clone()), ", ");
        let (title, subtitle) = match best[..] {
            [] => (text!("quiz-title-over"), text!("quiz-subtitle-nobody")),
            [winner] if !contest.has_rivals() => (
                text!("quiz-title-over"),
                text!("quiz-points", points = winner.points),
            ),
            [winner] => (names, text!("quiz-subtitle-winner", points = winner.points)),
            _ => (text!("quiz-title-tie"), names),
        };
        Self {
            end: room.now() + room.settings().time(&REVEAL),
            title: Title {
                title: title.color(Color::Gold),
                subtitle,
            },
        }
    }
}

/// Playing alone is practice: it is no win, and without a point it has no place either.
pub(super) fn keep_result(room: &mut Room<'_>, contest: &Contest) {
    let ranking = contest.ranking();
    let is_contest = contest.has_rivals();
    if !is_contest && !contest.has_leader() {
        return room.keep_result(Vec::new(), false);
    }
    let standings = ranking.into_iter().map(|(place, it)| Standing {
        player: it.player,
        name: it.name.clone(),
        place,
        won: is_contest && place == 1,
    });
    let (songs, _) = contest.round();
    let ranked = is_contest && contest.has_leader() && songs >= FEWEST_SONGS;
    room.keep_result(standings.collect(), ranked);
}

/// Announces how things stand, once a song has been played.
pub(super) fn list(room: &mut Room<'_>, contest: &Contest) {
    let (songs @ 1.., _) = contest.round() else {
        return;
    };
    if !contest.has_leader() {
        return room.announce(text!("room-nobody-first"));
    }
    room.announce(text!("quiz-ranking").color(Color::Gold).bold());
    for side in contest.sides() {
        let color = [Color::Gold, Color::White, Color::Yellow]
            .get(side.place as usize - 1)
            .copied()
            .unwrap_or(Color::Gray);
        let record = match side.members[..] {
            [it] if it.team.is_none() => text!("quiz-record", named = it.named, songs = songs),
            _ => {
                let shares = side
                    .members
                    .iter()
                    .map(|it| Text::name(&it.name).and(Text::literal(it.points.to_string())));
                text!("quiz-team-record", players = Text::join(shares, ", "))
            }
        };
        let line = text!(
            "quiz-rank",
            place = side.place,
            player = side.name,
            points = text!("quiz-points", points = side.points),
            record = record.color(Color::Gray)
        );
        let line = Text::literal(" ").and(line.color(color));
        for player in room.present() {
            room.show(player, &line);
        }
    }
}
