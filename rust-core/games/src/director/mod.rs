//! Director.

pub(crate) fn game() -> Option<std::sync::Arc<dyn madang_engine::Game>> {
    None
}
