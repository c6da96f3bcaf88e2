//! Discord's rate limits, as its replies have described them. No I/O and no clock.
//!
//! serenity's limiter is not used. It counts reads and edits of members as one bucket where Discord
//! has two, and it waits inside a call, where nothing more urgent can pass and a deafen that is no
//! longer wanted cannot be taken back.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::GuildId;

/// Time since the start.
pub(crate) type Time = Duration;

/// How soon to ask again when only the reply to a call under way can make room.
const POLL: Duration = Duration::from_millis(100);
/// How long a call that hangs holds up the next in a bucket whose size is not known yet.
const PROBE: Duration = Duration::from_secs(1);

/// Calls that Discord counts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bucket {
    MemberReads(GuildId),
    MemberEdits(GuildId),
    /// Any other route, by a name of ours.
    Route(&'static str),
}

/// Which call goes first when a bucket is short of room, most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    /// It lets someone hear again.
    Release,
    /// A game or a person is waiting for it.
    Awaited,
    /// Nobody is waiting for it, so it leaves half of the bucket to the others.
    Routine,
}

/// What a reply says about its bucket.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quota {
    pub(crate) size: u32,
    pub(crate) remaining: u32,
    pub(crate) resets_after: Duration,
    /// The end of the window on Discord's clock. It only puts replies in order.
    pub(crate) window: Duration,
}

#[derive(Debug, Default)]
pub(crate) struct Limits {
    buckets: BTreeMap<Bucket, Usage>,
    all_blocked_until: Time,
}

#[derive(Debug, Default)]
struct Usage {
    /// The latest that Discord has said.
    quota: Option<Quota>,
    resets_at: Time,
    blocked_until: Time,
    under_way: u32,
    last_taken_at: Time,
}

impl Limits {
    /// When to try [`take`](Self::take): `now` if there is room.
    pub(crate) fn opens_at(&self, now: Time, bucket: Bucket, priority: Priority) -> Time {
        let opens_at = match self.buckets.get(&bucket) {
            Some(usage) => usage.opens_at(now, priority),
            None => now,
        };
        opens_at.max(self.all_blocked_until)
    }

    /// Takes room for one call, until [`finish`](Self::finish), or says when to try again.
    pub(crate) fn take(
        &mut self,
        now: Time,
        bucket: Bucket,
        priority: Priority,
    ) -> Result<(), Time> {
        let opens_at = self.opens_at(now, bucket, priority);
        if opens_at > now {
            return Err(opens_at);
        }
        let usage = self.usage(bucket);
        usage.under_way += 1;
        usage.last_taken_at = now;
        Ok(())
    }

    /// A call has been answered or given up.
    pub(crate) fn finish(&mut self, bucket: Bucket) {
        self.usage(bucket).under_way -= 1;
    }

    /// Takes in a reply's quota. Replies may come in any order.
    pub(crate) fn learn(&mut self, now: Time, bucket: Bucket, quota: Quota) {
        let usage = self.usage(bucket);
        let resets_at = now + quota.resets_after;
        match &mut usage.quota {
            Some(known) if now < usage.resets_at && quota.window < known.window => {}
            Some(known) if now < usage.resets_at && quota.window == known.window => {
                known.remaining = known.remaining.min(quota.remaining);
                usage.resets_at = usage.resets_at.min(resets_at);
            }
            _ => {
                usage.quota = Some(quota);
                usage.resets_at = resets_at;
            }
        }
    }

    /// Obeys a 429.
    pub(crate) fn block(&mut self, bucket: Bucket, until: Time) {
        let usage = self.usage(bucket);
        usage.blocked_until = usage.blocked_until.max(until);
    }

    /// Obeys a 429 of the global limit.
    pub(crate) fn block_all(&mut self, until: Time) {
        self.all_blocked_until = self.all_blocked_until.max(until);
    }

    fn usage(&mut self, bucket: Bucket) -> &mut Usage {
        self.buckets.entry(bucket).or_default()
    }
}

impl Usage {
    fn opens_at(&self, now: Time, priority: Priority) -> Time {
        if now < self.blocked_until {
            return self.blocked_until;
        }
        let Some(quota) = self.quota else {
            // Sizes are not documented, so calls go one at a time until a reply names it.
            let is_probing = self.under_way > 0 && now < self.last_taken_at + PROBE;
            return if is_probing { now + POLL } else { now };
        };
        let size = quota.size.max(1);
        let remaining = if now < self.resets_at {
            quota.remaining
        } else {
            size
        };
        let reserved = match priority {
            Priority::Release | Priority::Awaited => 0,
            Priority::Routine => size / 2,
        };
        if remaining <= reserved {
            self.resets_at
        } else if remaining - reserved <= self.under_way {
            now + POLL
        } else {
            now
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EDITS: Bucket = Bucket::MemberEdits(GuildId::new(1));
    const READS: Bucket = Bucket::MemberReads(GuildId::new(1));

    fn seconds(seconds: u64) -> Time {
        Time::from_secs(seconds)
    }

    fn quota(remaining: u32, window: u64) -> Quota {
        Quota {
            size: 8,
            remaining,
            resets_after: seconds(7),
            window: seconds(window),
        }
    }

    /// How many calls get room at `now`.
    fn room(limits: &mut Limits, now: Time, priority: Priority) -> usize {
        let mut taken = 0;
        while limits.take(now, EDITS, priority).is_ok() {
            taken += 1;
        }
        for _ in 0..taken {
            limits.finish(EDITS);
        }
        taken
    }

    #[test]
    fn one_call_finds_out_the_size() {
        let mut limits = Limits::default();
        assert_eq!(room(&mut limits, seconds(0), Priority::Release), 1);
        limits.learn(seconds(0), EDITS, quota(7, 100));
        assert_eq!(room(&mut limits, seconds(6), Priority::Release), 7);
        assert_eq!(room(&mut limits, seconds(7), Priority::Release), 8);
    }

    #[test]
    fn a_first_call_that_hangs_holds_up_the_next_for_a_second() {
        let mut limits = Limits::default();
        limits.take(seconds(0), EDITS, Priority::Awaited).unwrap();
        assert_eq!(room(&mut limits, seconds(1), Priority::Release), 1);
    }

    #[test]
    fn an_overtaken_reply_gives_no_room_back() {
        let mut limits = Limits::default();
        limits.learn(seconds(0), EDITS, quota(2, 100));
        limits.learn(seconds(0), EDITS, quota(3, 100));
        limits.learn(seconds(0), EDITS, quota(6, 93));
        assert_eq!(room(&mut limits, seconds(1), Priority::Release), 2);
    }

    #[test]
    fn routine_calls_leave_half() {
        let mut limits = Limits::default();
        limits.learn(seconds(0), EDITS, quota(6, 100));
        assert_eq!(room(&mut limits, seconds(1), Priority::Routine), 2);
    }

    #[test]
    fn a_429_blocks_its_own_bucket_unless_it_is_global() {
        let mut limits = Limits::default();
        let opens_at = |limits: &Limits| {
            [EDITS, READS].map(|bucket| limits.opens_at(seconds(0), bucket, Priority::Release))
        };
        limits.block(READS, seconds(9));
        assert_eq!(opens_at(&limits), [seconds(0), seconds(9)]);
        limits.block_all(seconds(4));
        assert_eq!(opens_at(&limits), [seconds(4), seconds(9)]);
    }
}
