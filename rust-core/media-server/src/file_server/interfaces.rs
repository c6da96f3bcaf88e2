//! The addresses that the HTTP server listens on.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use tokio::net::TcpListener;

/// Where a port is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interfaces {
    /// To this machine alone, in IPv4 and IPv6.
    Loopback,
    /// On this address alone.
    One(IpAddr),
    /// On every address.
    All,
}

impl Interfaces {
    /// At least one listener, all on the same port.
    pub(super) async fn bind(self, port: u16) -> io::Result<Vec<TcpListener>> {
        let [first, second]: [IpAddr; 2] = match self {
            Self::Loopback => [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()],
            Self::One(address) => return Ok(vec![TcpListener::bind((address, port)).await?]),
            Self::All => [Ipv6Addr::UNSPECIFIED.into(), Ipv4Addr::UNSPECIFIED.into()],
        };
        // A system may lack IPv6, or have its IPv6 socket take IPv4 too. So one of the two is
        // enough.
        let listener = match TcpListener::bind((first, port)).await {
            Err(cause) if cause.kind() != io::ErrorKind::AddrInUse => {
                TcpListener::bind((second, port)).await?
            }
            outcome => outcome?,
        };
        let address = listener.local_addr()?;
        match TcpListener::bind((second, address.port())).await {
            Ok(other) => Ok(vec![listener, other]),
            // On Windows an IPv6 socket takes no IPv4, so another program has the port for IPv4.
            Err(cause)
                if cfg!(windows)
                    && address.is_ipv6()
                    && cause.kind() == io::ErrorKind::AddrInUse =>
            {
                Err(cause)
            }
            Err(_) => Ok(vec![listener]),
        }
    }
}
