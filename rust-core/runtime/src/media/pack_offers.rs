//! What became of the resource pack that each player was last offered, for the doctor.

use std::collections::BTreeMap;
use std::net::IpAddr;

use madang_engine::{PackStatus, PlayerId};
use parking_lot::Mutex;

#[derive(Default)]
pub(super) struct PackOffers(Mutex<BTreeMap<PlayerId, Offer>>);

struct Offer {
    id: u128,
    url: String,
    /// The player's name and their client's word.
    outcome: Option<(String, PackStatus)>,
}

impl PackOffers {
    pub(super) fn note_offer(&self, player: PlayerId, id: u128, url: String) {
        let outcome = None;
        self.0.lock().insert(player, Offer { id, url, outcome });
    }

    /// Other plugins offer packs too, and the outcomes of those are ignored.
    pub(super) fn note_outcome(
        &self,
        player: PlayerId,
        name: String,
        id: u128,
        status: PackStatus,
    ) {
        if let Some(offer) = self.0.lock().get_mut(&player)
            && offer.id == id
        {
            offer.outcome.get_or_insert((name, status));
        }
    }

    /// The names of those whose pack came to this, if there are any.
    pub(super) fn players_with(&self, status: PackStatus) -> Option<String> {
        let offers = self.0.lock();
        let outcomes = offers.values().filter_map(|offer| offer.outcome.as_ref());
        let names: Vec<_> = outcomes
            .filter(|(_, its)| *its == status)
            .map(|(name, _)| name.as_str())
            .collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// The host of a failed download, if it is one that no friend elsewhere could reach.
    pub(super) fn private_host(&self) -> Option<String> {
        let offers = self.0.lock();
        let failed = offers
            .values()
            .filter(|offer| matches!(offer.outcome, Some((_, PackStatus::Failed))));
        let mut hosts =
            failed.filter_map(|offer| Some(offer.url.strip_prefix("http://")?.rsplit_once(':')?.0));
        hosts.find(|host| is_private(host)).map(str::to_owned)
    }
}

fn is_private(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse() {
        Ok(IpAddr::V4(address)) => {
            address.is_private() || address.is_loopback() || address.is_link_local()
        }
        Ok(IpAddr::V6(address)) => {
            address.is_unique_local() || address.is_loopback() || address.is_unicast_link_local()
        }
        Err(_) => host == "localhost",
    }
}
