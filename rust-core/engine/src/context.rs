//! What every part of the engine works on: the time, the players, and this tick's output.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, SystemTime};

use rand::Rng;
use rand_chacha::ChaCha12Rng;

use crate::idle::Idleness;
use crate::party::PartyResult;
use crate::player::Player;
use crate::render_cache::RenderCache;
use crate::rewards::Finish;
use crate::{Abilities, Component, Config, Effect, PlayerId, Request, Sender, Sound, Text, Tick};

/// How many lines may wait for players who are offline, before the oldest is dropped.
const MOST_WAITING_LINES: usize = 256;

pub(crate) struct Context {
    pub(crate) now: Tick,
    /// The host's clock, for what must keep real time when the server lags.
    pub(crate) now_ms: u64,
    /// The date at the first tick, and the host's clock then.
    pub(crate) started_at: SystemTime,
    pub(crate) started_ms: u64,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) idleness: Idleness,
    pub(crate) config: Config,
    pub(crate) abilities: Abilities,
    pub(crate) rng: ChaCha12Rng,
    pub(crate) effects: Vec<Effect>,
    pub(crate) requests: Vec<Request>,
    pub(crate) rendered: RenderCache,
    /// Lines for players who are offline, oldest first.
    pub(crate) waiting_lines: VecDeque<(PlayerId, Text)>,
    /// What the parties have yet to hear of.
    pub(crate) party_results: Vec<PartyResult>,
    /// The games that players have finished in this tick.
    pub(crate) finishes: Vec<Finish>,
    /// Something happened in this tick, so whatever is derived from the state must be derived
    /// again.
    pub(crate) changed: bool,
}

impl Context {
    /// `text` as `reader` sees it, if they are there to see it.
    fn render(&mut self, reader: Sender, text: &Text) -> Option<Component> {
        let language = match reader {
            Sender::Player(player) => self.players.get(&player)?.language,
            Sender::Console => self.config.console_language(),
        };
        Some(self.rendered.get_or(text, language, || {
            self.config.catalogue.render(text, language, self.abilities)
        }))
    }

    pub(crate) fn tell(&mut self, to: impl Into<Sender>, text: &Text) {
        let to = to.into();
        let message = self
            .render(to, text)
            .map(|text| Effect::Message { to, text });
        self.effects.extend(message);
    }

    /// Tells a player now, or when they are next online.
    pub(crate) fn post(&mut self, player: PlayerId, text: Text) {
        if self.players.contains_key(&player) {
            return self.tell(player, &text);
        }
        if self.waiting_lines.len() == MOST_WAITING_LINES {
            self.waiting_lines.pop_front();
        }
        self.waiting_lines.push_back((player, text));
    }

    /// Delivers what has waited for players who are online again.
    pub(crate) fn send_waiting_lines(&mut self) {
        for (player, text) in std::mem::take(&mut self.waiting_lines) {
            self.post(player, text);
        }
    }

    pub(crate) fn action_bar(&mut self, player: PlayerId, text: &Text) {
        let line = self
            .render(player.into(), text)
            .map(|text| Effect::ActionBar { player, text });
        self.effects.extend(line);
    }

    pub(crate) fn sound(&mut self, player: PlayerId, sound: Sound) {
        if self.players.contains_key(&player) {
            self.effects.push(sound.effect(player));
        }
    }

    pub(crate) fn date(&self) -> SystemTime {
        self.started_at + Duration::from_millis(self.now_ms.saturating_sub(self.started_ms))
    }

    /// A name that nothing stored has yet.
    pub(crate) fn new_name(&mut self) -> String {
        format!("{:032x}", self.rng.random::<u128>())
    }

    pub(crate) fn online(&self) -> Vec<PlayerId> {
        self.players.keys().copied().collect()
    }
}
