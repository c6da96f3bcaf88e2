//! The end: the ranking in chat, and the winner on every screen.

use madang_engine::{Color, Room, Sound, Standing, Text, Tick, Title, text};

use super::settings::REVEAL;
use super::show::Show;

pub(super) struct Podium {
    pub(super) end: Tick,
    pub(super) title: Title,
}

impl Podium {
    /// Keeps the result. Playing alone is practice, and no win.
    pub(super) fn begin(room: &mut Room<'_>, show: &Show) -> Self {
        list(room, show);
        room.announce(text!("quiz-again", again = room.again_button()));
        room.sound_for_all(Sound::Fanfare);
        let ranking = show.ranking();
        let best: Vec<_> = ranking
            .iter()
            .filter(|&&(place, it)| place == 1 && it.points > 0)
            .map(|&(_, it)| it)
            .collect();
        let standings = ranking.iter().map(|&(place, it)| {
            let won = place == 1 && it.points > 0 && ranking.len() > 1;
            Standing {
                player: it.player,
                name: it.name.clone(),
                place,
                won,
            }
        });
        room.keep_result(standings.collect());

        let names = Text::join(best.iter().map(|it| Text::name(&it.name)), ", ");
        let (title, subtitle) = match best[..] {
            [] => (text!("quiz-title-over"), text!("quiz-subtitle-nobody")),
            [winner] if ranking.len() == 1 => (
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

/// Announces how things stand, once a song has been played.
pub(super) fn list(room: &mut Room<'_>, show: &Show) {
    let (songs @ 1.., _) = show.round() else {
        return;
    };
    room.announce(text!("quiz-ranking").color(Color::Gold).bold());
    for (place, it) in show.ranking().into_iter().filter(|(_, it)| !it.has_left) {
        let color = [Color::Gold, Color::White, Color::Yellow]
            .get(place as usize - 1)
            .copied()
            .unwrap_or(Color::Gray);
        let (points, record) = (
            text!("quiz-points", points = it.points),
            text!("quiz-record", named = it.named, songs = songs),
        );
        let line = text!(
            "quiz-rank",
            place = place,
            player = Text::name(&it.name),
            points = points,
            record = record.color(Color::Gray)
        );
        let line = Text::literal(" ").and(line.color(color));
        room.present()
            .into_iter()
            .for_each(|player| room.show(player, &line));
    }
}
