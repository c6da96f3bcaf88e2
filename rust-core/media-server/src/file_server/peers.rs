//! Each peer's share of the connections.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Weak};

const MOST_FOR_EACH: usize = 32;

#[derive(Default)]
pub(super) struct Peers(HashMap<IpAddr, Weak<()>>);

impl Peers {
    /// A place that is taken until it is dropped, unless this peer has had its share.
    pub(super) fn admit(&mut self, address: IpAddr) -> Option<Arc<()>> {
        let peer = match address.to_canonical() {
            // A proxy on this machine speaks for everyone.
            address if address.is_loopback() => return Some(Arc::default()),
            // One household has a whole /64.
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into()
            }
            address => address,
        };
        self.0.retain(|_, places| places.strong_count() > 0);
        let place = self
            .0
            .get(&peer)
            .and_then(Weak::upgrade)
            .unwrap_or_default();
        self.0.insert(peer, Arc::downgrade(&place));
        (Arc::strong_count(&place) <= MOST_FOR_EACH).then_some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::Peers;

    #[test]
    fn one_peer_cannot_take_every_connection() {
        let mut peers = Peers::default();
        let mut take = |address: &str| {
            (0..40)
                .filter_map(|_| peers.admit(address.parse().unwrap()))
                .collect::<Vec<_>>()
        };
        let held = [
            "203.0.113.1",
            "::ffff:203.0.113.1",
            "2001:db8::1",
            "2001:db8::2",
            "127.0.0.1",
        ]
        .map(&mut take);
        assert_eq!(held.map(|places| places.len()), [32, 0, 32, 0, 40]);
        assert_eq!(take("203.0.113.1").len(), 32);
    }
}
