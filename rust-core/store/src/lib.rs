//! What Madang keeps: links and their codes, the undeafens it owes, rooms, records and results. It
//! lives in an SQLite file, or in a MySQL or MariaDB database that several servers share. It knows
//! no game, and reads no wall clock.
//!
//! There are two ways to write. A call on the [`Store`] is one transaction, for what must not
//! happen unless the database has it: a debt or a link. What a game produces cannot wait for the
//! database, so it is a [`Change`] given to the [`WriteQueue`], which puts it in a local journal at
//! once.
//!
//! ```
//! use madang_store::{Location, Store};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let store = Store::new(Location::File(folder.path().join("madang.db")), "lobby");
//! assert!(store.links().await?.accounts.is_empty());
//! store.close().await;
//! # Ok(())
//! # }
//! ```

#![forbid(unsafe_code)]

mod change;
mod codes;
mod connection;
mod debts;
mod error;
mod journal;
mod leaders;
mod links;
mod location;
mod outage;
mod players;
mod queue;
mod records;
mod results;
mod rooms;
mod schema;
mod servers;
mod store;
mod unreadable;

pub use change::Change;
pub use codes::{LinkCode, Redeemed};
pub use debts::{Debt, DebtState, Restraint};
pub use error::{Error, TlsFault};
pub use leaders::{Day, Leader, Period};
pub use links::{Imported, Links, Snowflake};
pub use location::{Location, MySqlUrl, UrlError};
pub use queue::{JournalState, WriteQueue};
pub use results::{Finished, Tally};
pub use store::Store;
pub use unreadable::{Item, Unreadable, set_aside};
