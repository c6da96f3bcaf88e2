//! Noticing that a player has left their keyboard, and that they are back.

use super::Engine;
use crate::{Event, PlayerId, Sender, Sound, Text, Tick, Ticks, text};

/// After typing `away`, a player has this long to let go of the mouse.
const LEAVING: Ticks = Ticks::seconds(5);
/// Only someone who has been still for this long can be marked away by another.
const STILL: Ticks = Ticks::seconds(20);
/// They may only be thinking, so they have this long to stir. A host could fold a rival otherwise.
const WARNING: Ticks = Ticks::seconds(10);

impl Engine {
    /// Wakes whoever caused `event`, before the event itself has any effect.
    pub(super) fn note_act(&mut self, event: &Event) {
        if let Event::Chat { player, .. }
        | Event::Click { player, .. }
        | Event::Press { player, .. }
        | Event::Command {
            sender: Sender::Player(player),
            ..
        } = *event
            && self.context.players.contains_key(&player)
        {
            self.wake(player);
        }
    }

    pub(super) fn wake_those_who_moved(&mut self) {
        let idlers = self.context.idleness.idlers();
        let moved: Vec<_> = idlers
            .filter(|&(player, until)| self.heads.has_turned_after(player, until))
            .collect();
        for (player, _) in moved {
            self.wake(player);
        }
    }

    /// Marks those who missed a turn without stirring.
    pub(super) fn judge_missed_turns(&mut self) {
        let warned_by = self.context.now - WARNING;
        self.context.idleness.suspect_those_warned_by(warned_by);
        while let Some((player, since)) = self.context.idleness.next_suspect() {
            if self.context.players.contains_key(&player) && self.is_still(player, since) {
                self.mark_idle(player, self.context.now);
            }
        }
    }

    /// `/GAME away`, of a player whom the sender may name.
    pub(super) fn mark_away(&mut self, sender: Sender, player: PlayerId) -> Result<(), Text> {
        let now = self.context.now;
        if sender == player.into() {
            self.mark_idle(player, now + LEAVING);
            return Ok(());
        }
        let name = Text::name(&self.context.players[&player].name);
        if !self.is_still(player, now - STILL) {
            return Err(text!("idle-has-moved", player = name));
        }
        let seconds = WARNING.as_seconds();
        if self.context.idleness.warn(player, now) {
            let warning = text!("idle-warning", seconds = seconds);
            self.context.tell(player, &warning.notice());
            self.context.sound(player, Sound::Attention);
        }
        let done = text!("idle-warned", player = name, seconds = seconds);
        self.context.tell(sender, &done.notice());
        Ok(())
    }

    fn is_still(&self, player: PlayerId, since: Tick) -> bool {
        !self.heads.has_turned_after(player, since)
            && !self.context.idleness.has_acted_after(player, since)
    }

    fn mark_idle(&mut self, player: PlayerId, ignore_head_until: Tick) {
        if self.context.idleness.mark(player, ignore_head_until) {
            self.context.changed = true;
            self.context.tell(player, &text!("idle-you").notice());
            self.rooms.idle(&mut self.context, player);
        }
    }

    fn wake(&mut self, player: PlayerId) {
        if self.context.idleness.note_act(player, self.context.now) {
            self.context.changed = true;
            self.context.tell(player, &text!("idle-you-back").notice());
            self.rooms.wake(&mut self.context, player);
            self.parties
                .wake(&mut self.context, &mut self.rooms, player);
        }
    }
}
