//! What a part of the server tells the doctor.

use madang_engine::Text;

/// One line of `/madang doctor`.
pub(crate) enum Finding {
    Good(Text),
    /// Worth knowing, but not wrong.
    Note(Text),
    Bad(Text),
}
