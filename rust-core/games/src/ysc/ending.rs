//! The end: the ranking, or the words alone when the game is cut short.

use madang_engine::{Color, Room, Sound, Standing, Text, text};

use super::seats::{Fate, Seat, Seats};

/// Announces the ranking and finishes the game. It goes by order of success; everyone else shares the last place.
pub(super) fn rank(room: &mut Room<'_>, seats: &Seats) {
    let (succeeded, others): (Vec<_>, Vec<_>) = seats
        .retired()
        .partition(|seat| seat.fate == Some(Fate::Succeeded));
    let mut places = 1..;
    let mut ranking: Vec<(&Seat, u32)> = succeeded.into_iter().zip(&mut places).collect();
    ranking.extend(others.into_iter().map(|seat| (seat, places.start)));

    room.announce(text!("ysc-ranking").color(Color::Gold).bold());
    for &(seat, place) in &ranking {
        let message = match seat.fate {
            Some(Fate::Succeeded) => "ysc-rank",
            Some(Fate::Left) => "ysc-rank-left",
            _ => "ysc-rank-gave-up",
        };
        let record =
            text!("ysc-record", turns = seat.turns, wrong = seat.wrong_guesses).color(Color::Gray);
        list(
            room,
            text!(
                message,
                place = place,
                player = seat.name(),
                word = seat.word_text(),
                record = record
            ),
        );
    }
    room.announce(text!("ysc-again", again = room.again_button()));
    room.sound_for_all(Sound::Fanfare);

    let standings = ranking.into_iter().map(|(seat, place)| {
        let won = place == 1 && seat.fate == Some(Fate::Succeeded);
        Standing {
            player: seat.player,
            name: seat.plain_name.clone(),
            place,
            won,
        }
    });
    room.finish(standings.collect());
}

/// Tells the room every word that was chosen.
pub(super) fn reveal(room: &mut Room<'_>, seats: &Seats) {
    for seat in seats.iter().filter(|seat| seat.word.is_some()) {
        list(
            room,
            text!(
                "ysc-revealed",
                player = seat.name(),
                word = seat.word_text()
            ),
        );
    }
    write_to_the_absent(room, seats);
}

/// Those who are offline at the end learn their word when they are back.
fn write_to_the_absent(room: &mut Room<'_>, seats: &Seats) {
    let present = room.present();
    for seat in seats.iter().filter(|seat| !present.contains(&seat.player)) {
        if let Some(word) = seat.secret() {
            room.post(seat.player, text!("ysc-your-word", word = word.text()));
        }
    }
}

fn list(room: &mut Room<'_>, item: Text) {
    let line = Text::literal(" ").and(item);
    room.present()
        .into_iter()
        .for_each(|player| room.show(player, &line));
}
