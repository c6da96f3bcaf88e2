//! The limits on connections. An open port is found by strangers, and a tunnel keeps connections
//! open for later. Neither may use up the game's files or keep a player waiting, so an idle
//! connection gives way to a new one.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::task::{AbortHandle, JoinSet};

const MOST: usize = 256;
const MOST_FOR_EACH_PEER: usize = 32;
/// A download counts as idle once it has made no progress for this long.
const STALLED: Duration = Duration::from_secs(3);

/// From when a connection counts as idle. One that has asked for nothing does from the start.
#[derive(Clone)]
pub(super) struct Activity(Arc<Mutex<Instant>>);

impl Activity {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    pub(super) fn note_progress(&self) {
        *self.0.lock() = Instant::now() + STALLED;
    }

    fn idle_from(&self) -> Instant {
        *self.0.lock()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Admission {
    Granted,
    /// The peer has its share, and all of them are downloading.
    Refused,
    /// So many are downloading that it has to wait.
    Later,
}

/// Dropping it closes them all.
#[derive(Default)]
pub(super) struct Connections {
    tasks: JoinSet<()>,
    open: Vec<Connection>,
}

struct Connection {
    peer: Option<IpAddr>,
    activity: Activity,
    task: AbortHandle,
}

impl Connections {
    /// Makes room for one more from `address`, if that can be done.
    pub(super) fn admit(&mut self, address: IpAddr) -> Admission {
        while self.tasks.try_join_next().is_some() {}
        self.open.retain(|it| !it.task.is_finished());
        let peer = peer_of(address);
        let is_its_own = |it: &Connection| peer.is_some() && it.peer == peer;
        let share = self.open.iter().filter(|it| is_its_own(it)).count();
        if share >= MOST_FOR_EACH_PEER && !self.close_idlest(is_its_own) {
            Admission::Refused
        } else if self.open.len() >= MOST && !self.close_idlest(|_| true) {
            Admission::Later
        } else {
            Admission::Granted
        }
    }

    pub(super) fn spawn(
        &mut self,
        address: IpAddr,
        activity: Activity,
        serve: impl Future<Output = ()> + Send + 'static,
    ) {
        self.open.push(Connection {
            peer: peer_of(address),
            activity,
            task: self.tasks.spawn(serve),
        });
    }

    /// Says whether any of these was idle.
    fn close_idlest(&mut self, among: impl Fn(&Connection) -> bool) -> bool {
        let candidates = self.open.iter().enumerate().filter(|(_, it)| among(it));
        let idlest = candidates.map(|(index, it)| (it.activity.idle_from(), index));
        match idlest.min() {
            Some((idle_from, index)) if idle_from <= Instant::now() => {
                self.open.remove(index).task.abort();
                true
            }
            _ => false,
        }
    }
}

/// Whose share a connection counts against.
fn peer_of(address: IpAddr) -> Option<IpAddr> {
    match address.to_canonical() {
        // A proxy on this machine speaks for everyone.
        address if address.is_loopback() => None,
        // One household has a whole /64.
        IpAddr::V6(address) => {
            Some(Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into())
        }
        address => Some(address),
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use super::{Activity, Admission, Connections, Duration, Instant};

    /// How many of `count` connections from `address` are let in.
    fn connect(connections: &mut Connections, address: &str, count: usize, busy: bool) -> usize {
        let address = address.parse().unwrap();
        let mut admitted = 0;
        while admitted < count && connections.admit(address) == Admission::Granted {
            let activity = Activity::new();
            if busy {
                *activity.0.lock() = Instant::now() + Duration::from_secs(3600);
            }
            connections.spawn(address, activity, pending());
            admitted += 1;
        }
        admitted
    }

    #[tokio::test]
    async fn one_peer_cannot_take_every_connection() {
        let mut connections = Connections::default();
        let peers = [
            "203.0.113.1",
            "::ffff:203.0.113.1",
            "2001:db8::1",
            "2001:db8::2",
            "127.0.0.1",
        ];
        let admitted = peers.map(|peer| connect(&mut connections, peer, 300, true));
        assert_eq!(admitted, [32, 0, 32, 0, 192]);
    }

    #[tokio::test]
    async fn idle_connections_give_way_and_downloads_do_not() {
        for (tunnel, share) in [("172.17.0.1", 32), ("127.0.0.1", 256)] {
            let mut connections = Connections::default();
            assert_eq!(connect(&mut connections, tunnel, 5, true), 5);
            assert_eq!(connect(&mut connections, tunnel, 1000, false), 1000);
            assert_eq!(connect(&mut connections, tunnel, 1000, true), share - 5);
        }
    }
}
