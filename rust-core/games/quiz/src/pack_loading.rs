//! Before a song that needs a new resource pack: it reaches the players, and whoever will not hear
//! is told why.

use madang_engine::{Color, PackStatus, PlayerId, Room, Text, Timer, text};

use super::contest::Contest;
use super::phase::Phase;
use super::settings::PACK_WAIT;

pub(super) struct PackLoading {
    pub(super) timer: Timer,
    /// Those whose client has not answered.
    awaited: Vec<PlayerId>,
}

impl PackLoading {
    /// What leads up to the upcoming song. Only a quiz on exported packs has more than one.
    pub(super) fn begin(room: &mut Room<'_>, contest: &mut Contest) -> Phase {
        let pack = contest.upcoming().map(|track| track.pack.clone());
        let Some(pack) = pack.filter(|it| contest.pack.as_ref() != Some(it)) else {
            return Phase::countdown(room);
        };
        // Whoever has just played still has the pack.
        let present = room.present().into_iter();
        contest.hearing = present.filter(|&it| room.has_pack(it, &pack)).collect();
        contest.pack = Some(pack);
        let mut awaited = room.active();
        awaited.retain(|player| !contest.hearing.contains(player));
        if awaited.is_empty() {
            return Phase::countdown(room);
        }
        Phase::PackLoading(Self {
            timer: Timer::start(room.now(), room.settings().time(&PACK_WAIT)),
            awaited,
        })
    }

    /// Stops waiting for one player.
    pub(super) fn excuse(&mut self, room: &Room<'_>, player: PlayerId) -> Option<Phase> {
        self.awaited.retain(|&awaited| awaited != player);
        self.awaited.is_empty().then(|| Phase::countdown(room))
    }

    pub(super) fn give_up(&self, room: &mut Room<'_>) -> Phase {
        for &player in &self.awaited {
            warn(room, player, text!("quiz-pack-late"));
            room.missed_turn(player, self.timer.end - self.timer.length);
        }
        Phase::countdown(room)
    }

    pub(super) fn progress(&self, contest: &Contest) -> Text {
        let names = self
            .awaited
            .iter()
            .take(3)
            .map(|&player| Text::name(&contest[player].name));
        let more = (self.awaited.len() > 3).then(|| Text::literal("…"));
        text!(
            "quiz-bar-loading",
            players = Text::join(names.chain(more), ", ")
        )
    }
}

/// A client has finished with the pack, which it may do at any point of the quiz.
pub(super) fn note(
    room: &mut Room<'_>,
    contest: &mut Contest,
    player: PlayerId,
    status: PackStatus,
    is_awaited: bool,
) {
    match status {
        PackStatus::Loaded => {
            contest.hearing.insert(player);
            if !is_awaited && contest.round().0 > 0 && contest.upcoming().is_some() {
                room.tell(player, text!("quiz-pack-arrived"));
            }
        }
        PackStatus::Declined if room.sees_video(player) => {
            room.tell(
                player,
                text!("quiz-pack-declined").and(text!("quiz-pack-mod-instead")),
            );
        }
        PackStatus::Declined => warn(room, player, text!("quiz-pack-declined")),
        PackStatus::Failed => warn(room, player, text!("quiz-pack-failed")),
    }
}

fn warn(room: &mut Room<'_>, player: PlayerId, why: Text) {
    if room.sees_video(player) {
        // The mod downloads from where the pack did not come.
        return room.tell(
            player,
            why.and(text!("quiz-pack-mod-may")).color(Color::Yellow),
        );
    }
    room.tell(
        player,
        why.and(text!("quiz-pack-hints-only")).color(Color::Yellow),
    );
    if room.allows(player, "no-pack") {
        let news = text!("quiz-cannot-hear", player = room.name(player));
        room.announce_without(player, news.color(Color::Gray));
    }
}
