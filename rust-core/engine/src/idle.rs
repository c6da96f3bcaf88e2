//! Who is online but not at their keyboard. It belongs to the player, and so outlasts a game.

use std::collections::BTreeMap;

use crate::{PlayerId, Tick};

#[derive(Default)]
pub(crate) struct Idleness {
    /// Those who are idle, each with the last tick in which a turn of the head does not count.
    idle: BTreeMap<PlayerId, Tick>,
    /// When each player last typed or clicked.
    acted_at: BTreeMap<PlayerId, Tick>,
    /// Those who have just let their time run out, each with when it began.
    suspects: Vec<(PlayerId, Tick)>,
    /// Those whom someone else says are away, each with when they were told so.
    warned: BTreeMap<PlayerId, Tick>,
}

impl Idleness {
    pub(crate) fn is_idle(&self, player: PlayerId) -> bool {
        self.idle.contains_key(&player)
    }

    /// The idle, each with the last tick in which a turn of the head does not count.
    pub(crate) fn idlers(&self) -> impl Iterator<Item = (PlayerId, Tick)> {
        self.idle.iter().map(|(&player, &until)| (player, until))
    }

    /// Says whether this is news.
    pub(crate) fn mark(&mut self, player: PlayerId, ignore_head_until: Tick) -> bool {
        self.idle.insert(player, ignore_head_until).is_none()
    }

    /// Says whether they were idle until now.
    pub(crate) fn note_act(&mut self, player: PlayerId, now: Tick) -> bool {
        self.acted_at.insert(player, now);
        self.idle.remove(&player).is_some()
    }

    pub(crate) fn has_acted_after(&self, player: PlayerId, tick: Tick) -> bool {
        self.acted_at.get(&player).is_some_and(|&at| at > tick)
    }

    pub(crate) fn suspect(&mut self, player: PlayerId, since: Tick) {
        self.suspects.push((player, since));
    }

    /// Says whether this is news.
    pub(crate) fn warn(&mut self, player: PlayerId, now: Tick) -> bool {
        *self.warned.entry(player).or_insert(now) == now
    }

    /// Suspects those who were warned at `tick` or earlier.
    pub(crate) fn suspect_those_warned_by(&mut self, tick: Tick) {
        let due = self.warned.extract_if(.., |_, warned| *warned <= tick);
        self.suspects.extend(due);
    }

    pub(crate) fn next_suspect(&mut self) -> Option<(PlayerId, Tick)> {
        self.suspects.pop()
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.idle.remove(&player);
        self.acted_at.remove(&player);
        self.warned.remove(&player);
    }
}
