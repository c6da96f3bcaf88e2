//! The showings that admins and datapacks start, and what each modded player has been told.

use std::collections::BTreeSet;

use super::{Clip, Programme, Showing, Source, ToClient, ToServer, VIDEO_CHANNEL};
use crate::config::VIDEO_ENABLED;
use crate::context::Context;
use crate::room::Places;
use crate::{Effect, PlayerId, Request, Sender, Text, Tick, text};

/// Time for clients to fetch and decode, so that they miss nothing of the start.
const LEAD_MS: u64 = 1000;

/// A player whose client has said hello.
#[derive(Default)]
pub(crate) struct Viewer {
    told: Option<Programme>,
    told_time: Option<Tick>,
}

#[derive(Clone)]
pub(super) enum Recipients {
    /// Whoever joins later, too.
    AllBut(BTreeSet<PlayerId>),
    Only(BTreeSet<PlayerId>),
}

pub(super) struct ActiveVideo {
    pub(super) recipients: Recipients,
    pub(super) showing: Showing,
}

/// A showing that someone has asked for.
pub(super) struct PendingVideo {
    pub(super) recipients: Recipients,
    pub(super) sender: Sender,
    pub(super) from_ms: u64,
}

/// No player is a recipient of two active videos, or of two pending ones.
#[derive(Default)]
pub(crate) struct VideoSync {
    pub(super) active: Vec<ActiveVideo>,
    /// Those whose file is being looked for. What is on stays on meanwhile, so a mistyped name ends
    /// nothing.
    pending: Vec<(Source, PendingVideo)>,
    /// What the media service is working on, which may take it minutes.
    sought: Vec<Source>,
}

impl Recipients {
    pub(super) const EVERYONE: Self = Self::AllBut(BTreeSet::new());

    pub(super) fn has(&self, player: PlayerId) -> bool {
        match self {
            Self::AllBut(others) => !others.contains(&player),
            Self::Only(players) => players.contains(&player),
        }
    }

    /// Lets some go, and says whether anyone is left.
    fn dismiss(&mut self, leaving: &Self) -> bool {
        *self = match (&*self, leaving) {
            (Self::AllBut(others), Self::Only(leaving)) => Self::AllBut(others | leaving),
            (Self::AllBut(others), Self::AllBut(staying)) => Self::Only(staying - others),
            (Self::Only(players), _) => Self::Only(
                players
                    .iter()
                    .copied()
                    .filter(|&id| !leaving.has(id))
                    .collect(),
            ),
        };
        !matches!(self, Self::Only(players) if players.is_empty())
    }
}

impl VideoSync {
    /// Whether anything is playing, paused or about to start.
    pub(crate) fn is_busy(&self) -> bool {
        !self.active.is_empty() || !self.pending.is_empty()
    }

    /// A datapack asks that everyone see the clip of this number.
    pub(crate) fn play_numbered(&mut self, context: &mut Context, number: u32) {
        if context.config.settings.flag(&VIDEO_ENABLED) {
            let pending = PendingVideo {
                recipients: Recipients::EVERYONE,
                sender: Sender::Console,
                from_ms: 0,
            };
            self.request(context, Source::Numbered(number), pending);
        }
    }

    pub(crate) fn stop_all(&mut self) {
        self.dismiss(&Recipients::EVERYONE);
    }

    pub(super) fn request(&mut self, context: &mut Context, source: Source, pending: PendingVideo) {
        context.requests.push(Request::Locate(source.clone()));
        self.sought.push(source.clone());
        self.pending
            .retain_mut(|(_, earlier)| earlier.recipients.dismiss(&pending.recipients));
        self.pending.push((source, pending));
    }

    pub(super) fn dismiss(&mut self, leaving: &Recipients) {
        self.active
            .retain_mut(|video| video.recipients.dismiss(leaving));
        self.pending
            .retain_mut(|(_, pending)| pending.recipients.dismiss(leaving));
    }

    pub(crate) fn located(
        &mut self,
        context: &mut Context,
        found: &Source,
        clip: &Result<Clip, Text>,
    ) {
        self.sought.retain(|source| source != found);
        while let Some(index) = self.pending.iter().position(|(source, _)| source == found) {
            let (_, pending) = self.pending.remove(index);
            let sender = pending.sender;
            if let Err(reason) = clip
                .clone()
                .and_then(|clip| self.start_clip(context, clip, pending))
            {
                context.tell(sender, &reason.refusal());
            }
        }
    }

    /// Starts `clip` in place of whatever its recipients were watching, and tells whoever asked for
    /// it.
    pub(super) fn start_clip(
        &mut self,
        context: &mut Context,
        mut clip: Clip,
        pending: PendingVideo,
    ) -> Result<(), Text> {
        let PendingVideo {
            recipients,
            sender,
            from_ms,
        } = pending;
        clip.start_ms = clip.start_ms.saturating_add(from_ms);
        let showing = Showing::new(clip, context.now_ms + LEAD_MS);
        if showing.is_over(context.now_ms) {
            return Err(text!("video-past-the-end"));
        }
        let present = context
            .players
            .iter()
            .filter(|(id, _)| recipients.has(**id))
            .map(|(_, player)| player);
        let (with, without): (Vec<_>, Vec<_>) = present.partition(|player| player.viewer.is_some());
        let mut news = text!("video-playing", count = with.len());
        if !without.is_empty() {
            let names = Text::join(without.iter().map(|player| Text::name(&player.name)), ", ");
            news = news.and(text!("video-without-mod", players = names));
        }
        context.tell(sender, &news.notice());
        self.dismiss(&recipients);
        self.active.push(ActiveVideo {
            recipients,
            showing,
        });
        Ok(())
    }

    pub(crate) fn tick(&mut self, context: &mut Context) {
        let before = self.active.len();
        self.active
            .retain(|video| !video.showing.is_over(context.now_ms));
        context.changed |= self.active.len() != before;
        let is_unwanted =
            |sought: &mut Source| self.pending.iter().all(|(source, _)| source != sought);
        context.requests.extend(
            self.sought
                .extract_if(.., is_unwanted)
                .map(Request::Abandon),
        );
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.active.is_empty() && self.sought.is_empty()
    }

    /// Answers a client's question about the time, at most once in a tick.
    pub(crate) fn on_payload(
        context: &mut Context,
        player: PlayerId,
        data: &[u8],
        received_ms: u64,
    ) {
        if let Ok(ToServer::AskTime { asked_ms }) = ToServer::decode(data)
            && let Some(viewer) = context
                .players
                .get_mut(&player)
                .and_then(|player| player.viewer.as_mut())
            && viewer.told_time.replace(context.now) != Some(context.now)
        {
            context.effects.push(send(
                player,
                &ToClient::Time {
                    asked_ms,
                    received_ms,
                    sent_ms: context.now_ms,
                },
            ));
        }
    }

    /// Tells each viewer what they should be seeing, if it is news. Their own game's clip comes
    /// before any other.
    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>) {
        let enabled = context.config.settings.flag(&VIDEO_ENABLED);
        if !enabled {
            self.stop_all();
        }
        for (&id, player) in &mut context.players {
            let Some(viewer) = &mut player.viewer else {
                continue;
            };
            let mut programme = match places.get(&id) {
                Some(place) if enabled => place.view.video.clone(),
                _ => Programme::default(),
            };
            programme.showing = programme
                .showing
                .take()
                .or_else(|| self.showing_for(id).cloned());
            let is_news = viewer
                .told
                .as_ref()
                .map_or(enabled, |told| *told != programme);
            if is_news {
                let programme = viewer.told.insert(programme).clone();
                context.effects.push(send(
                    id,
                    &ToClient::Programme {
                        sent_ms: context.now_ms,
                        programme,
                    },
                ));
            }
        }
    }

    fn showing_for(&self, player: PlayerId) -> Option<&Showing> {
        Some(
            &self
                .active
                .iter()
                .find(|video| video.recipients.has(player))?
                .showing,
        )
    }
}

fn send(player: PlayerId, message: &ToClient) -> Effect {
    Effect::Payload {
        player,
        channel: VIDEO_CHANNEL,
        data: message.encode(),
    }
}
