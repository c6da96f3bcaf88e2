//! One suite for every database: each scene runs on SQLite, on a real MariaDB and on a real MySQL.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

/// Makes three tests of each `async fn(&Backend)`.
macro_rules! on_all {
    ($($scene:ident),* $(,)?) => {$(
        mod $scene {
            use crate::database_server::Brand;
            use crate::harness::Backend;

            #[tokio::test]
            async fn sqlite() {
                super::$scene(&Backend::sqlite()).await;
            }

            #[tokio::test]
            async fn mariadb() {
                if let Some(backend) = Backend::server(Brand::MariaDb) {
                    super::$scene(&backend).await;
                }
            }

            #[tokio::test]
            async fn mysql() {
                if let Some(backend) = Backend::server(Brand::MySql) {
                    super::$scene(&backend).await;
                }
            }
        }
    )*};
}

mod contention;
mod crash;
mod database_server;
mod debts;
mod harness;
mod links;
mod migration;
mod outage;
mod queue;
mod results;
mod rooms;
mod schema;
mod sign_in;
mod unreadable;
