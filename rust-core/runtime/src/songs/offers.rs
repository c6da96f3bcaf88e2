//! What became of the resource pack that each player was last offered, for the doctor.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;

use madang_engine::{Effect, Event, PackStatus, PlayerId};
use parking_lot::Mutex;

use crate::services::Services;

#[derive(Default)]
pub(crate) struct Offers(Mutex<BTreeMap<PlayerId, Offer>>);

struct Offer {
    id: u128,
    url: String,
    /// The player's name and their client's word.
    outcome: Option<(String, PackStatus)>,
}

impl Offers {
    pub(crate) fn notice(&self, effect: &Effect) {
        if let Effect::OfferPack {
            player, id, url, ..
        } = effect
        {
            self.0.lock().insert(
                *player,
                Offer {
                    id: id.as_u128(),
                    url: url.clone(),
                    outcome: None,
                },
            );
        }
    }

    /// The names of those whose pack came to this.
    pub(crate) fn players_with(&self, status: PackStatus) -> Vec<String> {
        let offers = self.0.lock();
        let outcomes = offers.values().filter_map(|offer| offer.outcome.clone());
        outcomes
            .filter(|(_, its)| *its == status)
            .map(|(name, _)| name)
            .collect()
    }

    /// The host of a failed download, if it is one that no friend elsewhere could reach.
    pub(crate) fn private_host(&self) -> Option<String> {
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

impl Services {
    /// Sees the events that bear on downloads.
    pub(crate) fn notice_pack(self: &Arc<Self>, event: &Event) {
        if let Event::Listening { address } = event {
            self.notice_listening(address.clone());
        }
        // Other plugins offer packs too.
        if let &Event::Pack { player, id, status } = event
            && let Some(name) = self.roster.name(player)
            && let Some(offer) = self
                .songs
                .offers
                .0
                .lock()
                .get_mut(&player)
                .filter(|offer| offer.id == id.as_u128())
        {
            offer.outcome.get_or_insert((name, status));
        }
    }
}
