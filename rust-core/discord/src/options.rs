//! What the bot is started with.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use madang_base::Secret;
use reqwest::Certificate;

use crate::{GuildId, rest};

/// The `[discord]` settings that the bot itself needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The bot's token.
    pub token: Secret,
    /// The guild to play in. Without it, the bot must be in `last_guild` or in exactly one.
    pub guild: Option<GuildId>,
    /// Where it played before, as [`Discord::next_guild`](crate::Discord::next_guild) said.
    pub last_guild: Option<GuildId>,
    /// A stand-in for Discord. With it, nothing addresses any other host.
    pub test_endpoint: Option<TestEndpoint>,
}

/// A loopback server that stands in for Discord, and the certificate it is trusted by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestEndpoint {
    pub(crate) address: SocketAddr,
    pub(crate) ca: Vec<u8>,
}

/// Why `discord.test-endpoint` or `discord.test-ca` is refused.
#[derive(Debug, thiserror::Error)]
pub enum EndpointError {
    /// The address is malformed or leaves this machine.
    #[error(
        "`discord.test-endpoint` must be a loopback address and port, such as 127.0.0.1:8443, not `{0}`"
    )]
    NotLoopback(String),
    /// The certificate's file cannot be read.
    #[error("`discord.test-ca`: cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file holds no certificate.
    #[error("`discord.test-ca`: {0} is not a PEM certificate")]
    NotCertificate(PathBuf),
}

impl TestEndpoint {
    /// Checks `address`, such as `127.0.0.1:8443`, and reads the PEM file `ca`.
    ///
    /// # Errors
    /// The address is not loopback, or the file is not a certificate.
    pub fn new(address: &str, ca: &Path) -> Result<Self, EndpointError> {
        let loopback = loopback(address, "https://")
            .ok_or_else(|| EndpointError::NotLoopback(address.to_owned()))?;
        let pem = fs::read(ca).map_err(|error| EndpointError::Unreadable(ca.to_owned(), error))?;
        let endpoint = Self {
            address: loopback,
            ca: pem,
        };
        let found = Certificate::from_pem_bundle(&endpoint.ca)
            .is_ok_and(|certificates| !certificates.is_empty());
        if !found || rest::client(Some(&endpoint)).is_err() {
            return Err(EndpointError::NotCertificate(ca.to_owned()));
        }
        Ok(endpoint)
    }
}

/// The address in `[scheme]host:port[/]`, if it is on this machine. No name is looked up.
pub(crate) fn loopback(url: &str, scheme: &str) -> Option<SocketAddr> {
    let address = url.trim().trim_start_matches(scheme).trim_end_matches('/');
    let address: SocketAddr = address
        .replacen("localhost:", "127.0.0.1:", 1)
        .parse()
        .ok()?;
    address.ip().is_loopback().then_some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_this_machine_are_loopback() {
        for url in [
            "127.0.0.1:8443",
            "https://127.0.0.1:8443/",
            "localhost:8443",
            "[::1]:8443",
        ] {
            assert_eq!(
                loopback(url, "https://").map(|address| address.port()),
                Some(8443),
                "{url}"
            );
        }
        for url in [
            "192.0.2.1:443",
            "0.0.0.0:443",
            "example.invalid:443",
            "127.0.0.1:1@example.invalid",
            "127.0.0.1",
        ] {
            assert_eq!(loopback(url, "https://"), None, "{url}");
        }
    }

    #[test]
    fn a_refusal_names_the_key() {
        let refusal = |address, ca: &str| {
            TestEndpoint::new(address, Path::new(ca))
                .unwrap_err()
                .to_string()
        };
        assert!(
            refusal("192.0.2.1:443", "Cargo.toml")
                .starts_with("`discord.test-endpoint` must be a loopback")
        );
        assert!(
            refusal("127.0.0.1:1", "missing.pem")
                .starts_with("`discord.test-ca`: cannot read missing.pem")
        );
        assert_eq!(
            refusal("127.0.0.1:1", "Cargo.toml"),
            "`discord.test-ca`: Cargo.toml is not a PEM certificate"
        );
    }
}
