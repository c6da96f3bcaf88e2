//! Keeping chat from giving a word away.
//!
//! Nothing here may depend on a speaker's own word, or they could find it by trying lines and seeing what becomes of
//! them. So only *other* players' words make a line private, and nobody's own line is ever masked.

use std::collections::HashMap;
use std::sync::Arc;

use madang_engine::{ChatFilter, Color, PlayerId, Room, Text, text};

use super::seats::Seats;

/// While a word is being chosen every line is private; later, those that hold another player's secret. Someone who has
/// left is held only to the secrets that they know, so that they cannot try lines to find the rest.
pub(super) fn filter(seats: &Seats, choosing: bool) -> ChatFilter {
    let secrets: Vec<_> = seats
        .iter()
        .filter_map(|seat| Some((seat.player, seat.secret()?.clone())))
        .collect();
    let leavers: HashMap<_, _> = seats
        .iter()
        .filter_map(|seat| Some((seat.player, seat.left_knowing.clone()?)))
        .collect();
    Arc::new(move |speaker, line| match leavers.get(&speaker) {
        Some(known) => secrets
            .iter()
            .any(|(owner, word)| known.contains(owner) && word.is_in(line)),
        None => {
            choosing
                || secrets
                    .iter()
                    .any(|(owner, word)| *owner != speaker && word.is_in(line))
        }
    })
}

/// Passes a private line on to the room: not to the player who is `deafened`, and with each reader's own word masked.
pub(super) fn relay(
    room: &mut Room<'_>,
    seats: &Seats,
    deafened: Option<PlayerId>,
    speaker: PlayerId,
    line: &str,
) {
    for reader in room.present() {
        let seen = match seats[reader].secret() {
            _ if reader == speaker => line.to_owned(),
            _ if Some(reader) == deafened => continue,
            Some(word) => word.masked_in(line),
            None => line.to_owned(),
        };
        let tag = text!("ysc-chat-tag").color(Color::Gray);
        room.show(
            reader,
            &tag.and(Text::literal(format!(
                "<{}> {seen}",
                seats[speaker].plain_name
            ))),
        );
    }
}
