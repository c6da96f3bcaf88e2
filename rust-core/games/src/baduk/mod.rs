//! Baduk.

pub(crate) fn table() -> Option<std::sync::Arc<dyn madang_table::Table>> {
    None
}
