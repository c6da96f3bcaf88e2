//! Signing in to a real MySQL, with TLS and without.

use std::process::Command;

use madang_store::Store;

use crate::database_server::{Brand, Database, Server};
use crate::harness::location;

/// `Err` holds the line that the owner would read.
async fn connect(url: &str) -> Result<(), String> {
    let store = Store::new(location(url), "lobby");
    let outcome = store.probe().await;
    outcome.map_err(|error| store.location().explain(&error))
}

#[tokio::test]
async fn a_first_sign_in_needs_no_tls() {
    let Some(database) = Database::create(Brand::MySql) else {
        return;
    };
    // Once a user has signed in, MySQL remembers them and asks for no key exchange.
    database.server.add_user("newcomer").unwrap();
    let url = database.url().replace("//madang:", "//newcomer:");
    assert_eq!(connect(&format!("{url}?ssl-mode=disabled")).await, Ok(()));
}

#[tokio::test]
async fn mysqls_own_certificate_is_verified_as_the_manual_says() {
    let Some(database) = Database::create(Brand::MySql) else {
        return;
    };
    let url = database.url();
    let authority = database.server.folder.join("data/ca.pem");
    let authority = format!("ssl-ca={}", authority.display());
    let verified = connect(&format!("{url}?ssl-mode=verify_ca&{authority}")).await;
    assert_eq!(verified, Ok(()));

    let by_name = connect(&format!("{url}?ssl-mode=verify_identity&{authority}")).await;
    let line = by_name.unwrap_err();
    assert!(line.contains("write ssl-mode=verify_ca"), "{line}");

    let without_authority = connect(&format!("{url}?ssl-mode=verify_ca")).await;
    let line = without_authority.unwrap_err();
    assert!(line.contains("ssl-ca=FILE"), "{line}");
}

#[tokio::test]
async fn a_version_1_certificate_is_named_with_a_remedy_that_works() {
    let Some(server) = Server::start(Brand::MySql) else {
        return;
    };
    // OpenSSL makes version 1 by itself until 3.2, and from then on when asked.
    let script = r#"old="req -config /dev/null -key server-key.pem -subj /CN=old -out server-cert.pem"
        openssl $old -new -x509v1 || openssl $old -new -x509"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script]);
    let made = shell.current_dir(server.folder.join("data")).output();
    assert!(made.unwrap().status.success());
    let database = Database::on(Box::leak(Box::new(server)));
    database.sql("ALTER INSTANCE RELOAD TLS");

    let url = database.url();
    let line = connect(&url).await.unwrap_err();
    assert!(line.contains("X.509 version 1"), "{line}");
    assert!(line.contains("?ssl-mode=disabled"), "{line}");
    assert_eq!(connect(&format!("{url}?ssl-mode=disabled")).await, Ok(()));
}
