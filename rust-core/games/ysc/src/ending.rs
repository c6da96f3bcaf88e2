//! The end: the ranking, or the words alone when the game is cut short before anyone has a place.

use madang_engine::{Color, Room, Sound, Standing, Text, text};

use super::seats::{Fate, Seat, Seats};

/// Ends a game in which nobody is left guessing, or nobody but the idle.
pub(super) fn finish(room: &mut Room<'_>, seats: &Seats) {
    rank(room, seats);
    room.announce(text!("ysc-again", again = room.again_button()));
    room.sound_for_all(Sound::Fanfare);
    room.close();
}

/// Tells the room every word that was chosen. Those who have found theirs keep their places.
pub(super) fn cut_short(room: &mut Room<'_>, seats: &Seats) {
    if seats.iter().any(Seat::has_succeeded) {
        rank(room, seats);
    } else {
        for seat in seats.iter().filter(|seat| seat.word.is_some()) {
            room.announce(revealed(seat));
        }
    }
    write_to_the_absent(room, seats);
}

/// Announces the ranking and keeps it. It goes by order of success, and everyone else shares the
/// last place, which is never the first.
fn rank(room: &mut Room<'_>, seats: &Seats) {
    let unfinished = seats.iter().filter(|seat| seat.is_guessing());
    let (succeeded, others): (Vec<_>, Vec<_>) = seats
        .retired()
        .chain(unfinished)
        .partition(|seat| seat.has_succeeded());
    let has_winner = !succeeded.is_empty();
    let last = if has_winner {
        succeeded.len() + 1
    } else {
        others.len()
    };
    let mut ranking: Vec<(&Seat, u32)> = succeeded.into_iter().zip(1..).collect();
    ranking.extend(others.into_iter().map(|seat| (seat, last as u32)));

    room.announce(text!("ysc-ranking").color(Color::Gold).bold());
    for &(seat, place) in &ranking {
        room.announce(ranking_line(seat, place));
    }

    let standings = ranking.into_iter().map(|(seat, place)| Standing {
        player: seat.player,
        name: seat.plain_name.clone(),
        place,
        won: place == 1,
    });
    room.keep_result(standings.collect(), has_winner);
}

fn ranking_line(seat: &Seat, place: u32) -> Text {
    let record = text!("ysc-record", turns = seat.turns, wrong = seat.wrong_guesses);
    let record = record.color(Color::Gray);
    let message = match seat.fate {
        Some(Fate::Succeeded) => "ysc-rank",
        Some(Fate::Left) => "ysc-rank-left",
        Some(Fate::GaveUp) => "ysc-rank-gave-up",
        None => return Text::join([Text::literal("–"), revealed(seat), record], " "),
    };
    text!(
        message,
        place = place,
        player = seat.name(),
        word = seat.word_text(),
        record = record
    )
}

fn revealed(seat: &Seat) -> Text {
    text!(
        "ysc-revealed",
        player = seat.name(),
        word = seat.word_text()
    )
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
