//! Who is online. It outlives an engine that panics, so that the next one can be told.

use std::collections::BTreeMap;

use madang_engine::{Event, Permission, Permissions, PlayerId};
use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Roster(Mutex<BTreeMap<PlayerId, OnlinePlayer>>);

#[derive(Clone)]
pub(crate) struct OnlinePlayer {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) locale: String,
    pub(crate) permissions: Permissions,
    /// What they connected to.
    pub(crate) host: Option<String>,
}

impl OnlinePlayer {
    pub(crate) fn is_admin(&self) -> bool {
        self.permissions.allow(Permission::Admin)
    }

    /// The event that tells a new engine of them.
    pub(crate) fn into_join(self) -> Event {
        Event::Join {
            player: self.id,
            name: self.name,
            locale: self.locale,
            permissions: self.permissions,
            host: self.host,
        }
    }
}

impl Roster {
    pub(crate) fn online(&self) -> Vec<OnlinePlayer> {
        self.0.lock().values().cloned().collect()
    }

    /// The name of a player who is online.
    pub(crate) fn name(&self, player: PlayerId) -> Option<String> {
        self.0.lock().get(&player).map(|online| online.name.clone())
    }

    pub(crate) fn notice(&self, event: &Event) {
        match event {
            Event::Join {
                player,
                name,
                locale,
                permissions,
                host,
            } => {
                let online = OnlinePlayer {
                    id: *player,
                    name: name.clone(),
                    locale: locale.clone(),
                    permissions: permissions.clone(),
                    host: host.clone(),
                };
                self.0.lock().insert(*player, online);
            }
            Event::Locale { player, locale } => {
                if let Some(online) = self.0.lock().get_mut(player) {
                    online.locale.clone_from(locale);
                }
            }
            Event::Quit { player } => {
                self.0.lock().remove(player);
            }
            _ => {}
        }
    }
}
