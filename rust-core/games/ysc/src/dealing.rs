//! Who has which word: dealing them in the quick mode, listing them, and noticing repeats.

use madang_engine::{Color, PlayerId, Room, Sound, Text, text};

use super::lists::Lists;
use super::seats::{Seat, Seats};
use super::word::Word;

/// Gives a word to everyone who needs one, all at once.
pub(super) fn deal(room: &mut Room<'_>, seats: &mut Seats) {
    let wordless = seats.iter().filter(|seat| seat.needs_word());
    let wordless: Vec<_> = wordless.map(|seat| seat.player).collect();
    if wordless.is_empty() {
        return;
    }
    for player in wordless {
        let taken: Vec<_> = seats.iter().filter_map(|seat| seat.word.as_ref()).collect();
        let word = seats.deck.draw(room, &taken);
        seats[player].word = Some(word);
    }
    room.sound_for_all(Sound::Success);
    for reader in room.present() {
        room.tell(reader, list_for(seats, reader));
    }
}

/// Everyone's word, but the reader's own while they are still guessing.
pub(super) fn list_for(seats: &Seats, reader: PlayerId) -> Text {
    let entry = |seat: &Seat| {
        let word = match &seat.word {
            Some(_) if seat.player == reader && seat.is_guessing() => Text::literal("???"),
            Some(word) => word.text_with_aliases(),
            None => seat.word_text(),
        };
        text!("ysc-revealed", player = seat.name(), word = word)
    };
    let entries = seats.iter().filter(|seat| !seat.has_left).map(entry);
    text!("ysc-words", words = Text::join(entries, " · "))
}

/// Warns those who are choosing for `target` that somebody has `word` already. Its owner is not
/// warned, even of their own proposal, and sees just what they would for any other word.
pub(super) fn warn_of_repeat(room: &mut Room<'_>, seats: &Seats, target: PlayerId, word: &Word) {
    let lists = room.content::<Lists>();
    let word = lists.look_up(word);
    let has_it = |seat: &&Seat| {
        let own = seat.word.as_ref();
        !seat.has_left && own.is_some_and(|own| lists.look_up(own).shares_a_name_with(word))
    };
    let owners: Vec<_> = seats.iter().filter(has_it).collect();
    for reader in room.present().into_iter().filter(|&it| it != target) {
        if let Some(owner) = owners.iter().find(|seat| seat.player != reader) {
            let warning = text!("ysc-repeat", player = owner.name());
            room.tell(reader, warning.color(Color::Yellow));
        }
    }
}
