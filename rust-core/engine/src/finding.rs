//! What a game or a service tells the doctor.

use crate::Text;

/// One line of `/madang doctor`.
#[derive(Clone, Debug)]
pub enum Finding {
    /// All is well.
    Good(Text),
    /// Worth knowing, but not wrong.
    Note(Text),
    /// Something to fix, and how.
    Bad(Text),
}
