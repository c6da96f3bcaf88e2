//! One suite for both databases: each scene runs on SQLite and on a real MariaDB.

#![allow(clippy::unwrap_used, reason = "a harness fails by panicking")]

/// Makes two tests of each `async fn(&Backend)`.
macro_rules! on_both {
    ($($scene:ident),* $(,)?) => {$(
        mod $scene {
            #[tokio::test]
            async fn sqlite() {
                super::$scene(&crate::harness::Backend::sqlite()).await;
            }

            #[tokio::test]
            async fn mariadb() {
                if let Some(backend) = crate::harness::Backend::mariadb() {
                    super::$scene(&backend).await;
                }
            }
        }
    )*};
}

mod crash;
mod debts;
mod harness;
mod links;
mod mariadb;
mod outage;
mod results;
mod schema;
