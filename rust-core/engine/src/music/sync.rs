//! What each client has been offered and is playing, brought into line with its player's view.

use std::net::Ipv6Addr;

use uuid::Uuid;

use super::{Cue, Music, Pack};
use crate::context::Context;
use crate::room::Places;
use crate::{Address, Component, Effect, PackStatus, PlayerId, Tick, Ticks, text};

/// A client stalls for seconds whenever its packs change. So a pack stays this long after its
/// player's last room, and playing again costs no reload.
const LINGER: Ticks = Ticks::seconds(30);

/// One client.
#[derive(Default)]
pub(crate) struct Listener {
    /// What it connected to, as it stands in a URL.
    host: Option<String>,
    offer: Option<Offer>,
    playing: Option<Cue>,
}

struct Offer {
    pack: Pack,
    id: Uuid,
    status: Option<PackStatus>,
    /// Set once its player is in no room.
    expires: Option<Tick>,
}

#[derive(Default)]
pub(crate) struct MusicSync {
    /// When the next pack is to be taken away.
    due: Option<Tick>,
}

impl MusicSync {
    pub(crate) fn tick(&self, context: &mut Context) {
        context.changed |= self.due.is_some_and(|due| due <= context.now);
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.due.is_none()
    }

    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>) {
        let Context {
            now,
            players,
            config,
            abilities,
            effects,
            ..
        } = context;
        for (&id, player) in players.iter_mut() {
            let wanted = places.get(&id).map(|place| &place.view.music);
            let prompt = || {
                config
                    .catalogue
                    .render(&text!("room-pack-prompt"), player.language, *abilities)
            };
            player.listener.load(id, wanted, *now, prompt, effects);
            player
                .listener
                .play(id, wanted.and_then(|music| music.playing.as_ref()), effects);
        }
        self.due = players
            .values()
            .filter_map(|player| player.listener.offer.as_ref()?.expires)
            .min();
    }

    /// Takes every pack away at once.
    pub(crate) fn shut_down(context: &mut Context) {
        for (&id, player) in &mut context.players {
            context.effects.extend(
                player
                    .listener
                    .offer
                    .take()
                    .map(|offer| Effect::RemovePack {
                        player: id,
                        id: offer.id,
                    }),
            );
        }
    }
}

impl Listener {
    /// `host` is whatever the client sent, to which mod loaders and proxies add their own marks.
    pub(crate) fn new(host: Option<&str>) -> Self {
        let is_foreign = |c: char| !c.is_alphanumeric() && !".-_:".contains(c);
        let host = host.and_then(|host| host.trim_start_matches('[').split(is_foreign).next());
        let host = host.and_then(|host| match host.parse::<Ipv6Addr>() {
            Ok(address) => Some(format!("[{address}]")),
            Err(_) => host
                .split(':')
                .next()
                .map(|name| name.trim_end_matches('.').to_owned()),
        });
        Self {
            host: host.filter(|host| !host.is_empty()),
            ..Self::default()
        }
    }

    pub(crate) fn has(&self, pack: &Pack) -> bool {
        self.offer
            .as_ref()
            .is_some_and(|offer| offer.pack == *pack && offer.status == Some(PackStatus::Loaded))
    }

    /// Takes the client's word on a pack, and says whether it is news about ours.
    pub(crate) fn report(&mut self, id: Uuid, status: PackStatus) -> bool {
        let offer = self
            .offer
            .as_mut()
            .filter(|offer| offer.id == id && offer.status.is_none());
        offer.map(|offer| offer.status = Some(status)).is_some()
    }

    fn load(
        &mut self,
        player: PlayerId,
        music: Option<&Music>,
        now: Tick,
        prompt: impl Fn() -> Component,
        effects: &mut Vec<Effect>,
    ) {
        let wanted = music.and_then(|music| music.pack.as_ref());
        let outdated = self.offer.take_if(|offer| {
            offer.expires = music
                .is_none()
                .then(|| offer.expires.unwrap_or(now + LINGER));
            // One that did not load is forgotten at once, so that the next room offers it again.
            let is_spent = offer.status != Some(PackStatus::Loaded)
                || offer.expires.is_some_and(|then| then <= now);
            wanted.map_or(is_spent, |pack| *pack != offer.pack)
        });
        effects.extend(outdated.map(|offer| Effect::RemovePack {
            player,
            id: offer.id,
        }));

        if let Some(pack) = wanted
            && self.offer.is_none()
        {
            let url = match &pack.address {
                Address::Url(url) => url.clone(),
                Address::Served { port, path } => {
                    format!(
                        "http://{}:{port}{path}",
                        self.host.as_deref().unwrap_or("localhost")
                    )
                }
            };
            // A client caches a pack under its id, so the same pack must always have the same one.
            let id = pack
                .sha1
                .get(..32)
                .and_then(|hex| hex.parse().ok())
                .unwrap_or_default();
            effects.push(Effect::OfferPack {
                player,
                id,
                url,
                sha1: pack.sha1.clone(),
                prompt: prompt(),
            });
            self.offer = Some(Offer {
                pack: pack.clone(),
                id,
                status: None,
                expires: None,
            });
        }
    }

    fn play(&mut self, player: PlayerId, wanted: Option<&Cue>, effects: &mut Vec<Effect>) {
        if self.playing.as_ref() != wanted {
            effects.extend(self.playing.take().map(|cue| Effect::StopMusic {
                player,
                sound: cue.sound,
            }));
            effects.extend(wanted.map(|cue| Effect::PlayMusic {
                player,
                sound: cue.sound.clone(),
            }));
            self.playing = wanted.cloned();
        }
    }
}
