//! Where a server may send a player's machine. Every request is checked here first, redirects
//! included.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, ToSocketAddrs};

use madang_engine::Address;
use reqwest::Url;

use crate::fault::Fault;

/// Everything in IPv4 that is not the public internet, as networks and their prefix lengths.
const NOT_PUBLIC: &[([u8; 4], u32)] = &[
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([224, 0, 0, 0], 3),
];

#[derive(Clone)]
pub(crate) struct Trust {
    /// The name that the player connected to.
    pub(crate) host: String,
    /// The other end of the game's own connection.
    pub(crate) address: IpAddr,
    /// The other hosts that the player has agreed to.
    pub(crate) allowed: BTreeSet<String>,
    /// A test has its own, to let a host on loopback stand for one on the internet.
    pub(crate) is_public: fn(IpAddr) -> bool,
}

impl Trust {
    pub(crate) fn new(host: String, address: IpAddr) -> Self {
        Self {
            host,
            address,
            allowed: BTreeSet::new(),
            is_public,
        }
    }

    pub(super) fn url(&self, address: &Address) -> Result<Url, Fault> {
        let url = match address {
            Address::Url(url) => url.parse(),
            // Any other path would become part of the host.
            Address::Served { path, .. } if !path.starts_with('/') => return Err(Fault::NotHttp),
            Address::Served { port, path } if self.host.contains(':') => {
                format!("http://[{}]:{port}{path}", self.address).parse()
            }
            Address::Served { port, path } => format!("http://{}:{port}{path}", self.host).parse(),
        };
        url.map_err(|_| Fault::NotHttp)
    }

    /// The only addresses that a request for `url` may connect to. A second look-up could answer
    /// differently, so the caller must use these.
    pub(super) fn check(
        &self,
        url: &Url,
        look_up: impl FnOnce(&str) -> Vec<IpAddr>,
    ) -> Result<Vec<IpAddr>, Fault> {
        if !["http", "https"].contains(&url.scheme()) {
            return Err(Fault::NotHttp);
        }
        let host = url.host_str().ok_or(Fault::NotHttp)?;
        let own = self.address.to_canonical();
        let found = match host.trim_matches(['[', ']']).parse() {
            Ok(literal) => vec![literal],
            Err(_) if host.eq_ignore_ascii_case(&self.host) => vec![own],
            Err(_) => look_up(host),
        };
        if found.iter().any(|address| address.to_canonical() == own) {
            // Through a tunnel or a proxy a remote server seems to be this machine, which has other
            // services to protect.
            let is_trusted =
                (self.is_public)(own) || is_served_by_madang(url) || self.allowed.contains(host);
            if is_trusted {
                Ok(vec![own])
            } else {
                Err(Fault::NeedsConsent(host.to_owned()))
            }
        } else if found.is_empty() {
            Err(Fault::Unreachable(host.to_owned()))
        } else if !found.iter().copied().all(self.is_public) {
            Err(Fault::Private(host.to_owned()))
        } else if self.allowed.contains(host) {
            Ok(found)
        } else {
            Err(Fault::NeedsConsent(host.to_owned()))
        }
    }
}

/// Whether it asks for nothing but a name such as Madang's HTTP server gives its files.
fn is_served_by_madang(url: &Url) -> bool {
    let name = url
        .path()
        .strip_prefix('/')
        .and_then(|name| name.split_once('.'));
    let is_ours = |(stem, extension): (&str, &str)| {
        stem.len() == 32
            && stem.bytes().all(|byte| byte.is_ascii_hexdigit())
            && ["mp4", "ogg"].contains(&extension)
    };
    name.is_some_and(is_ours)
        && url.query().is_none()
        && url.username().is_empty()
        && url.password().is_none()
}

/// The system's resolver.
pub(super) fn look_up(host: &str) -> Vec<IpAddr> {
    (host, 0)
        .to_socket_addrs()
        .into_iter()
        .flatten()
        .map(|socket| socket.ip())
        .collect()
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => !NOT_PUBLIC.iter().any(|&(network, prefix)| {
            (address.to_bits() ^ u32::from_be_bytes(network)).leading_zeros() >= prefix
        }),
        IpAddr::V6(address) => is_public_v6(address),
    }
}

fn is_public_v6(address: Ipv6Addr) -> bool {
    match address.segments() {
        // NAT64, behind which is an IPv4 address.
        [0x64, 0xFF9B, 0, 0, 0, 0, ..] => {
            is_public(Ipv4Addr::from_bits(address.to_bits() as u32).into())
        }
        // Teredo and 6to4, which tunnel to one.
        [0x2001, 0, ..] | [0x2002, ..] => false,
        [first, ..] => (0x2000..0x4000).contains(&first),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "0123456789abcdef0123456789abcdef.mp4";

    fn trust() -> Trust {
        let allowed = ["agreed.example".to_owned()].into();
        Trust {
            allowed,
            ..Trust::new("Play.Example".to_owned(), [192, 168, 0, 5].into())
        }
    }

    /// The check alone, with a resolver that answers `found`. Nothing is contacted.
    fn check(url: &str, found: &[&str]) -> Result<String, Fault> {
        let url = trust().url(&Address::Url(url.to_owned()))?;
        let addresses = trust().check(&url, |_| {
            found
                .iter()
                .map(|address| address.parse().unwrap())
                .collect()
        })?;
        Ok(format!("{addresses:?}"))
    }

    #[test]
    fn nothing_but_http_is_fetched() {
        for url in [
            "file:///a.mp4",
            "ftp://agreed.example/a",
            "data:video/mp4,a",
            "/a.mp4",
            "C:\\a.mp4",
            "\\\\pc\\a",
        ] {
            assert_eq!(check(url, &["203.0.113.1"]), Err(Fault::NotHttp), "{url}");
        }
        let smuggled = Address::Served {
            port: 80,
            path: "@other.example/".to_owned(),
        };
        assert_eq!(trust().url(&smuggled), Err(Fault::NotHttp));
    }

    #[test]
    fn a_private_address_is_refused_however_it_is_spelt_or_reached() {
        let v4 = "127.0.0.1 0.0.0.0 10.1.2.3 100.64.0.1 169.254.1.1 172.31.0.1 \
            192.168.0.1 224.0.0.1 255.255.255.255";
        let v6 = "::1 :: fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::";
        for address in v4.split(' ').chain(v6.split(' ')) {
            let refusal = Err(Fault::Private("agreed.example".to_owned()));
            assert_eq!(
                check("https://agreed.example/", &["203.0.113.1", address]),
                refusal,
                "{address}"
            );
        }
        for host in [
            "127.1",
            "2130706433",
            "0x7f.0.0.1",
            "[::1]",
            "[::ffff:7f00:1]",
            "play.example@10.0.0.1",
        ] {
            assert!(
                matches!(
                    check(&format!("http://{host}/"), &["203.0.113.1"]),
                    Err(Fault::Private(_))
                ),
                "{host}"
            );
        }
    }

    #[test]
    fn the_server_itself_needs_no_consent_and_is_pinned_to_the_games_own_connection() {
        let own = Ok("[192.168.0.5]".to_owned());
        assert_eq!(
            check(&format!("http://play.example:8123/{FILE}"), &["127.0.0.1"]),
            own
        );
        assert_eq!(
            check(
                &format!("http://alias.example/{FILE}"),
                &["127.0.0.1", "192.168.0.5"]
            ),
            own
        );
        let served = trust().url(&Address::Served {
            port: 8123,
            path: "/a".to_owned(),
        });
        assert_eq!(served.unwrap().as_str(), "http://play.example:8123/a");
    }

    #[test]
    fn anything_else_on_a_server_with_a_private_address_needs_consent() {
        for path in [
            "admin".to_owned(),
            format!("admin/{FILE}"),
            format!("{FILE}?do=1"),
            format!("{FILE}/admin"),
        ] {
            let refusal = Err(Fault::NeedsConsent("play.example".to_owned()));
            assert_eq!(
                check(&format!("http://play.example/{path}"), &[]),
                refusal,
                "{path}"
            );
        }
        assert!(check("http://agreed.example/admin", &["192.168.0.5"]).is_ok());
        let public = Trust::new("play.example".to_owned(), [203, 0, 113, 1].into());
        assert!(
            public
                .check(&"http://play.example/a.mp4".parse().unwrap(), |_| Vec::new(
                ))
                .is_ok()
        );
    }

    #[test]
    fn another_host_needs_consent() {
        assert_eq!(
            check("https://new.example/", &["172.32.0.1"]),
            Err(Fault::NeedsConsent("new.example".to_owned()))
        );
        assert_eq!(
            check("https://agreed.example/", &["2001:db8::1"]),
            Ok("[2001:db8::1]".to_owned())
        );
    }
}
