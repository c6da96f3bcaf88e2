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
pub(super) enum Audience {
    /// Whoever joins later, too.
    AllBut(BTreeSet<PlayerId>),
    Only(BTreeSet<PlayerId>),
}

pub(super) struct Screening {
    pub(super) audience: Audience,
    pub(super) showing: Showing,
}

/// A showing that someone has asked for.
pub(super) struct Booking {
    pub(super) audience: Audience,
    pub(super) sender: Sender,
    pub(super) from_ms: u64,
}

/// No player is in the audience of two screenings, or of two bookings.
#[derive(Default)]
pub(crate) struct VideoSync {
    pub(super) screenings: Vec<Screening>,
    /// Those whose file is being looked for. What is on stays on meanwhile, so a mistyped name ends nothing.
    bookings: Vec<(Source, Booking)>,
    /// What the media service is working on, which may take it minutes.
    sought: Vec<Source>,
}

impl Audience {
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
        !self.screenings.is_empty() || !self.bookings.is_empty()
    }

    /// A datapack asks that everyone see a row of the quiz list.
    pub(crate) fn play_song(&mut self, context: &mut Context, number: u32) {
        if context.config.settings.flag(&VIDEO_ENABLED) {
            let booking = Booking {
                audience: Audience::EVERYONE,
                sender: Sender::Console,
                from_ms: 0,
            };
            self.book(context, Source::Song(number), booking);
        }
    }

    pub(crate) fn stop_all(&mut self) {
        self.dismiss(&Audience::EVERYONE);
    }

    pub(super) fn book(&mut self, context: &mut Context, source: Source, booking: Booking) {
        context.requests.push(Request::Locate(source.clone()));
        self.sought.push(source.clone());
        self.bookings
            .retain_mut(|(_, earlier)| earlier.audience.dismiss(&booking.audience));
        self.bookings.push((source, booking));
    }

    pub(super) fn dismiss(&mut self, leaving: &Audience) {
        self.screenings
            .retain_mut(|screening| screening.audience.dismiss(leaving));
        self.bookings
            .retain_mut(|(_, booking)| booking.audience.dismiss(leaving));
    }

    pub(crate) fn located(
        &mut self,
        context: &mut Context,
        found: &Source,
        clip: &Result<Clip, Text>,
    ) {
        self.sought.retain(|source| source != found);
        while let Some(index) = self.bookings.iter().position(|(source, _)| source == found) {
            let (_, booking) = self.bookings.remove(index);
            let sender = booking.sender;
            if let Err(reason) = clip
                .clone()
                .and_then(|clip| self.start_clip(context, clip, booking))
            {
                context.tell(sender, &reason.refusal());
            }
        }
    }

    /// Starts `clip` in place of whatever its audience was watching, and tells whoever asked for it.
    pub(super) fn start_clip(
        &mut self,
        context: &mut Context,
        mut clip: Clip,
        booking: Booking,
    ) -> Result<(), Text> {
        let Booking {
            audience,
            sender,
            from_ms,
        } = booking;
        clip.start_ms = clip.start_ms.saturating_add(from_ms);
        let showing = Showing::new(clip, context.now_ms + LEAD_MS);
        if showing.is_over(context.now_ms) {
            return Err(text!("video-past-the-end"));
        }
        let present = context
            .players
            .iter()
            .filter(|(id, _)| audience.has(**id))
            .map(|(_, player)| player);
        let (with, without): (Vec<_>, Vec<_>) = present.partition(|player| player.viewer.is_some());
        let mut news = text!("video-playing", count = with.len());
        if !without.is_empty() {
            let names = Text::join(without.iter().map(|player| Text::name(&player.name)), ", ");
            news = news.and(text!("video-without-mod", players = names));
        }
        context.tell(sender, &news.notice());
        self.dismiss(&audience);
        self.screenings.push(Screening { audience, showing });
        Ok(())
    }

    pub(crate) fn tick(&mut self, context: &mut Context) {
        let before = self.screenings.len();
        self.screenings
            .retain(|screening| !screening.showing.is_over(context.now_ms));
        context.changed |= self.screenings.len() != before;
        let is_unwanted =
            |sought: &mut Source| self.bookings.iter().all(|(source, _)| source != sought);
        context.requests.extend(
            self.sought
                .extract_if(.., is_unwanted)
                .map(Request::Abandon),
        );
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.screenings.is_empty() && self.sought.is_empty()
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

    /// Tells each viewer what they should be seeing, if it is news. Their own game's clip comes before any other.
    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>) {
        let enabled = context.config.settings.flag(&VIDEO_ENABLED);
        if !enabled {
            self.stop_all();
        }
        for (&id, player) in &mut context.players {
            let Some(viewer) = &mut player.viewer else {
                continue;
            };
            let mut programme = places
                .get(&id)
                .filter(|_| enabled)
                .map(|place| place.view.video.clone());
            let programme = programme.get_or_insert_default();
            programme.showing = programme
                .showing
                .take()
                .or_else(|| self.showing_for(id).cloned());
            let is_news = viewer
                .told
                .as_ref()
                .map_or(enabled, |told| told != programme);
            if is_news {
                let programme = viewer.told.insert(programme.clone()).clone();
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
                .screenings
                .iter()
                .find(|screening| screening.audience.has(player))?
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
