//! Commands: their declarations, and reading, completing and explaining what players type.

mod chat_box;
mod complete;
mod help;
mod spec;
mod stamp;
mod table;
mod throttle;

pub(crate) use chat_box::{ChatBox, page_number};
pub use spec::{Arguments, Command};
pub use stamp::Stamp;
pub(crate) use table::{Commands, Handler};
pub(crate) use throttle::Throttle;
