//! What Madang keeps: links and their codes, the undeafens it owes, records and results. It lives in an SQLite file, or
//! in a MySQL or MariaDB database that several servers share. It knows no game, and reads no wall clock.
//!
//! Every call is one transaction: when it returns `Ok`, what it wrote is on disk. A call that fails may be repeated.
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

mod codes;
mod connection;
mod debts;
mod error;
mod links;
mod location;
mod outage;
mod players;
mod records;
mod results;
mod schema;
mod store;

pub use codes::{LinkCode, Redeemed};
pub use debts::{Debt, DebtState};
pub use error::Error;
pub use links::{Imported, Links, Snowflake};
pub use location::{Location, MySqlUrl, UrlError};
pub use results::{Finished, Leader, Tally};
pub use store::Store;
