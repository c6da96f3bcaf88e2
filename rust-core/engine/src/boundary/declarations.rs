//! What each side tells the other once, at the start.

use serde::{Deserialize, Serialize};

/// What a host registers on the engine's behalf.
#[derive(Clone, Debug, Serialize)]
pub struct Declarations {
    /// Every label, each taking the rest of the line as it is. The engine checks permissions
    /// itself.
    pub commands: Vec<DeclaredCommand>,
    /// The permissions to look up whenever an event or a question carries [`Permissions`].
    pub permissions: Vec<DeclaredPermission>,
    /// The plugin channels whose messages to forward, and on which the engine may send.
    pub channels: Vec<&'static str>,
}

/// One label, such as `games` or `게임`.
#[derive(Clone, Debug, Serialize)]
pub struct DeclaredCommand {
    /// The label, with no slash.
    pub name: &'static str,
    /// A line for the host's own help.
    pub description: String,
}

/// One permission node.
#[derive(Clone, Debug, Serialize)]
pub struct DeclaredPermission {
    /// The node.
    pub name: Permission,
    /// A line for permission plugins.
    pub description: String,
    /// Whether everyone has it by default, or only operators.
    pub everyone: bool,
}

/// What a command needs of its sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Permission {
    /// Playing.
    #[serde(rename = "madang.play")]
    Play,
    /// Running the server.
    #[serde(rename = "madang.admin")]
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

/// The permissions that someone holds: a list of nodes on the wire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<Permission>")]
pub struct Permissions {
    play: bool,
    admin: bool,
}

impl Permissions {
    /// An ordinary player's.
    pub const PLAYER: Self = Self {
        play: true,
        admin: false,
    };
    /// An operator's.
    pub const ADMIN: Self = Self {
        play: true,
        admin: true,
    };

    /// Whether `permission` is among them.
    pub fn allow(self, permission: Permission) -> bool {
        match permission {
            Permission::Play => self.play,
            Permission::Admin => self.admin,
        }
    }
}

impl From<Vec<Permission>> for Permissions {
    fn from(held: Vec<Permission>) -> Self {
        Self {
            play: held.contains(&Permission::Play),
            admin: held.contains(&Permission::Admin),
        }
    }
}
