//! The state that questions are answered from, on any thread, while the engine gets on with its tick.

use std::sync::Arc;

use crate::command::Commands;
use crate::engine::LONGEST_LINE;
use crate::{ChatFilter, Game, Permissions, PlayerId, Sender};

/// How things stood at the end of a tick.
pub struct Snapshot {
    pub(crate) commands: Arc<Commands>,
    pub(crate) names: Arc<[String]>,
    pub(crate) games_in_play: Vec<Arc<dyn Game>>,
    pub(crate) chat_filters: Vec<(PlayerId, ChatFilter)>,
    pub(crate) objectives: Vec<(&'static str, bool)>,
}

impl Snapshot {
    /// Whether the host must keep this line from everyone.
    pub fn hides_chat(&self, player: PlayerId, line: &str) -> bool {
        // A line too long to be worth searching is hidden, and then refused.
        let hides =
            |filter: &ChatFilter| line.chars().count() > LONGEST_LINE || filter(player, line);
        self.games_in_play.iter().any(|game| game.claims(line))
            || self
                .chat_filters
                .iter()
                .any(|(speaker, filter)| *speaker == player && hides(filter))
    }

    /// What the last word of a command could become.
    pub fn complete(&self, sender: Sender, permissions: Permissions, line: &str) -> Vec<String> {
        self.commands
            .complete(sender, permissions, line, &self.names)
    }

    /// Every objective that Madang knows, and whether a datapack has created it.
    pub fn objectives(&self) -> Vec<(&'static str, bool)> {
        self.objectives.clone()
    }
}
