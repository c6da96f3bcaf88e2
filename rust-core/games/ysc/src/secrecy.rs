//! Keeping chat from giving a word away.
//!
//! Nothing that a player sees of their own line may depend on their own word, or they could find it
//! by trying lines. So only *other* players' words make a line private, and nobody's own line is
//! ever masked.

use std::sync::Arc;

use madang_engine::{ChatRules, PlayerId, Room, text};

use super::seats::Seats;
use super::word::Word;

struct Secrets {
    /// The words that their owners have yet to find.
    words: Vec<(PlayerId, Word)>,
    choosing: bool,
}

impl ChatRules for Secrets {
    /// While a word is being chosen every line is private; later, those that hold another's word.
    fn takes(&self, member: PlayerId, line: &str) -> bool {
        self.choosing || !self.keeps_from(member, line).is_empty()
    }

    /// The target of a choice is deaf, which keeps every other line from them.
    fn keeps_from(&self, speaker: PlayerId, line: &str) -> Vec<PlayerId> {
        self.words
            .iter()
            .filter(|(owner, word)| *owner != speaker && word.is_in(line))
            .map(|&(owner, _)| owner)
            .collect()
    }
}

pub(super) fn filter(seats: &Seats, choosing: bool) -> Arc<dyn ChatRules> {
    let words = seats
        .iter()
        .filter_map(|seat| Some((seat.player, seat.secret()?.clone())))
        .collect();
    Arc::new(Secrets { words, choosing })
}

/// Passes a private line on to the room: not to the player who is `deafened`, and with each
/// reader's own word masked.
pub(super) fn relay(
    room: &mut Room<'_>,
    seats: &Seats,
    deafened: Option<PlayerId>,
    speaker: PlayerId,
    line: &str,
) {
    let mut readers = Vec::new();
    for seat in seats
        .iter()
        .filter(|seat| seat.is_in_the_know() || seat.player == speaker)
    {
        let seen = match seat.secret() {
            _ if seat.player == speaker => line.to_owned(),
            _ if Some(seat.player) == deafened => continue,
            Some(word) => word.masked_in(line),
            None => line.to_owned(),
        };
        readers.push((seat.player, seen));
    }
    room.relay(speaker, Some(text!("ysc-chat-tag")), readers);
}
