//! What each side tells the other once, at the start.

use serde::Serialize;

/// What a host registers on the engine's behalf.
#[derive(Clone, Debug, Serialize)]
pub struct Declarations {
    /// Every label, each taking the rest of the line as it is. The engine checks permissions
    /// itself.
    pub commands: Vec<DeclaredCommand>,
    /// The permissions to look up whenever an event or a question carries
    /// [`Permissions`](super::Permissions).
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
    pub name: String,
    /// A line for permission plugins.
    pub description: String,
    /// Whether everyone has it by default, or only operators.
    pub everyone: bool,
}
