//! Ids, ticks, secrets, records and text: all that a service needs of the engine.
//!
//! ```
//! use madang_base::{Catalogue, Language, Messages, text};
//!
//! let messages = Messages { ko: "hello = 안녕, { $name }", en: "hello = Hello, { $name }" };
//! let catalogue = Catalogue::new(&[messages], &[])?;
//! let greeting = text!("hello", name = "Yuna");
//! assert_eq!(catalogue.plain(&greeting, Language::English), "Hello, Yuna");
//! # Ok::<(), madang_base::MessageError>(())
//! ```

#![forbid(unsafe_code)]

mod abilities;
mod ids;
mod name;
mod record;
mod text;
mod time;
mod voice;

pub use abilities::Abilities;
pub use ids::{PlayerId, Secret, Sender};
pub use name::Name;
pub use record::{GameResult, Record, RecordKey, Standing};
pub use text::{
    Argument, Catalogue, Click, Color, Component, Language, MessageError, Messages, Override, Text,
    is_blank, one_line,
};
pub use time::{Tick, Ticks};
pub use voice::{Hearing, Obstacle, Voice};
