//! The truth about each member, which the servers only ever glimpse.

use madang_base::Obstacle;
use serenity::model::id::ChannelId;

use crate::deafening::{Failure, Presence, Time};

/// The bot may never deafen here.
pub(super) const FORBIDDEN: ChannelId = ChannelId::new(3);
pub(super) const GENERAL: ChannelId = ChannelId::new(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deafener {
    Server(usize),
    Moderator,
    /// A moderator who acted while a server was about to deafen, or owed an undeafen. Discord keeps
    /// one flag for both, so no bot could tell whose it is.
    RacingModerator,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) in_guild: bool,
    pub(super) channel: Option<ChannelId>,
    pub(super) deafened_by: Option<Deafener>,
    pub(super) seen_hearing_at: Option<Time>,
    pub(super) edited_at: Time,
}

impl Member {
    pub(super) const IN_VOICE: Self = Self {
        in_guild: true,
        channel: Some(GENERAL),
        deafened_by: None,
        seen_hearing_at: None,
        edited_at: Time::ZERO,
    };

    pub(super) fn presence(&self) -> Presence {
        Presence {
            channel: self.channel,
            deaf: self.deafened_by.is_some(),
        }
    }

    pub(super) fn look(&mut self, now: Time) -> Result<bool, Failure> {
        if !self.in_guild {
            return Err(Failure::Refused(Obstacle::NotMember));
        }
        if self.deafened_by.is_none() {
            self.seen_hearing_at = Some(now);
        }
        Ok(self.deafened_by.is_some())
    }

    pub(super) fn may_edit(&self, permitted: bool) -> Result<(), Failure> {
        Err(Failure::Refused(match self.channel {
            _ if !self.in_guild => Obstacle::NotMember,
            None => Obstacle::NotInVoice,
            Some(channel) if channel == FORBIDDEN || !permitted => Obstacle::NoPermission,
            Some(_) => return Ok(()),
        }))
    }
}
