//! What becomes of a line that the host has hidden.

use super::{Routes, relay};
use crate::context::Context;
use crate::room::Rooms;
use crate::{PlayerId, Text, text};

/// Hands the line to its game, or relays it. The rooms may have moved on since the host asked.
pub(crate) fn on_hidden(
    context: &mut Context,
    rooms: &mut Rooms,
    speaker: PlayerId,
    line: &str,
) -> Result<(), Text> {
    let membership = rooms.membership(speaker);
    let claimant = rooms.games().iter().find(|game| game.claims(line));
    if let Some(claimant) = claimant.map(|game| game.info()) {
        return match membership {
            Some(own) if own.info.id == claimant.id => rooms.chat(context, speaker, line),
            _ => Err(text!("chat-not-playing", game = claimant.name())),
        };
    }

    let routes = Routes::new(rooms, context.abilities);
    let was_taken = !routes.needs_relay(speaker, line) || routes.is_taken(speaker, line);
    if was_taken && membership.is_some_and(|own| own.is_playing) {
        return rooms.chat(context, speaker, line);
    }
    // They left as the line was on its way, and it was meant for the room alone.
    if was_taken && routes.has_left(speaker) {
        return Err(text!("chat-after-leaving"));
    }
    // The host cannot filter it, or its game ended as it was on its way and has no secrets now.
    relay::to_server(context, speaker, line, &routes.kept_from(speaker, line));
    Ok(())
}
