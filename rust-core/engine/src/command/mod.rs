//! Commands: their declarations, and reading, completing and explaining what players type.

mod spec;

pub use spec::{Arguments, Command, Name};
