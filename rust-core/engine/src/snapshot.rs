//! The state that questions are answered from, on any thread, while the engine gets on with its
//! tick.

use std::sync::Arc;

use crate::chat::Routes;
use crate::command::Commands;
use crate::scoreboard::ObjectiveName;
use crate::{Delivery, Permissions, PlayerId, Sender};

/// How things stood at the end of a tick.
pub struct Snapshot {
    pub(crate) commands: Arc<Commands>,
    pub(crate) names: Arc<[String]>,
    pub(crate) chat: Routes,
    pub(crate) objectives: Vec<(ObjectiveName, bool)>,
}

impl Snapshot {
    /// Whom the host may show this line.
    pub fn delivery(&self, speaker: PlayerId, line: &str) -> Delivery {
        self.chat.delivery(speaker, line)
    }

    /// What the last word of a command could become.
    pub fn complete(&self, sender: Sender, permissions: &Permissions, line: &str) -> Vec<String> {
        self.commands
            .complete(sender, permissions, line, &self.names)
    }

    /// Madang's objectives, and whether a datapack has created each. Most games' own are listed
    /// only if it has.
    pub fn objectives(&self) -> Vec<(String, bool)> {
        let objectives = self.objectives.iter();
        objectives
            .map(|&(name, exists)| (name.to_string(), exists))
            .collect()
    }
}
