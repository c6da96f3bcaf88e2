//! What someone may do, as their host's permissions say.

use serde::Deserialize;

use crate::GameInfo;

/// Followed by a game's id, it is the node that lets someone play or watch that game.
const GAME_NODES: &str = "madang.game.";

/// What a command needs of its sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// Playing.
    Play,
    /// Running the server.
    Admin,
}

impl Permission {
    pub(crate) fn node(self) -> &'static str {
        match self {
            Self::Play => "madang.play",
            Self::Admin => "madang.admin",
        }
    }
}

impl GameInfo {
    pub(crate) fn permission_node(&self) -> String {
        format!("{GAME_NODES}{}", self.id)
    }
}

/// The permissions that someone holds. On the wire they are a list of nodes, with `-` before each
/// that is not held. Of those that are left out, only the games' are held.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Permissions {
    play: bool,
    admin: bool,
    /// By id.
    withheld_games: Vec<String>,
}

impl Permissions {
    /// An ordinary player's.
    pub const PLAYER: Self = Self {
        play: true,
        admin: false,
        withheld_games: Vec::new(),
    };
    /// An operator's.
    pub const ADMIN: Self = Self {
        play: true,
        admin: true,
        withheld_games: Vec::new(),
    };

    /// These, but for the node of the game with this id.
    #[must_use]
    pub fn without_game(mut self, id: &str) -> Self {
        self.withheld_games.push(id.to_owned());
        self
    }

    /// Whether `permission` is among them.
    pub fn allow(&self, permission: Permission) -> bool {
        match permission {
            Permission::Play => self.play,
            Permission::Admin => self.admin,
        }
    }

    /// Whether a game's own node is among them.
    pub(crate) fn allow_game(&self, info: &GameInfo) -> bool {
        self.withheld_games.iter().all(|id| id != info.id)
    }
}

impl From<Vec<String>> for Permissions {
    fn from(nodes: Vec<String>) -> Self {
        let holds = |permission: Permission| nodes.iter().any(|node| node == permission.node());
        let withheld_games = nodes
            .iter()
            .filter_map(|node| node.strip_prefix('-')?.strip_prefix(GAME_NODES));
        Self {
            play: holds(Permission::Play),
            admin: holds(Permission::Admin),
            withheld_games: withheld_games.map(str::to_owned).collect(),
        }
    }
}
