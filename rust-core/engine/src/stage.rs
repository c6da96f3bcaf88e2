//! What every part of the engine works on: the time, the players, and this tick's output.

use std::collections::BTreeMap;

use rand_chacha::ChaCha12Rng;

use crate::player::Player;
use crate::{Abilities, Component, Config, Effect, PlayerId, Request, Sender, Sound, Text, Tick};

pub(crate) struct Stage {
    pub(crate) now: Tick,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) config: Config,
    pub(crate) abilities: Abilities,
    pub(crate) rng: ChaCha12Rng,
    pub(crate) effects: Vec<Effect>,
    pub(crate) requests: Vec<Request>,
    /// Something happened in this tick, so whatever is derived from the state must be derived again.
    pub(crate) changed: bool,
}

impl Stage {
    /// `text` as `reader` sees it, if they are there to see it.
    pub(crate) fn render(&self, reader: Sender, text: &Text) -> Option<Component> {
        let language = match reader {
            Sender::Player(player) => self.players.get(&player)?.language,
            Sender::Console => self.config.console_language(),
        };
        Some(self.config.catalogue.render(text, language, self.abilities))
    }

    pub(crate) fn tell(&mut self, to: impl Into<Sender>, text: &Text) {
        let to = to.into();
        self.effects.extend(self.render(to, text).map(|text| Effect::Message { to, text }));
    }

    pub(crate) fn action_bar(&mut self, player: PlayerId, text: &Text) {
        self.effects.extend(self.render(player.into(), text).map(|text| Effect::ActionBar { player, text }));
    }

    pub(crate) fn sound(&mut self, player: PlayerId, sound: Sound) {
        if self.players.contains_key(&player) {
            self.effects.push(sound.effect(player));
        }
    }

    pub(crate) fn online(&self) -> Vec<PlayerId> {
        self.players.keys().copied().collect()
    }
}
