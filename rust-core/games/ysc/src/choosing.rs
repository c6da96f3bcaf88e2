//! Choosing a word: the target is deafened, the others talk, one proposes, and they vote.

use madang_engine::{
    Ballot, Bar, BarColor, Color, Hearing, Obstacle, PlayerId, Room, RoomEvent, Sound, Text, Tick,
    Timer, Title, Verdict, text,
};

use super::dealing::warn_of_repeat;
use super::headset;
use super::phase::Phase;
use super::seats::Seats;
use super::settings::{DEAFEN_WAIT, TALK, TALK_WARNING};
use super::word::Word;

pub(super) struct Choosing {
    pub(super) target: PlayerId,
    /// Why the target can hear, if they can.
    obstacle: Option<Obstacle>,
    stage: Stage,
}

enum Stage {
    /// Discord has yet to confirm the deafen, so nobody should speak.
    Deafening {
        until: Option<Tick>,
    },
    Talking(Talk),
}

struct Talk {
    limit: Option<Timer>,
    warning: Option<Tick>,
    /// The word that is being voted on.
    proposal: Option<Word>,
}

impl Choosing {
    pub(super) fn begin(room: &mut Room<'_>, target: PlayerId) -> Self {
        room.announce_without(target, text!("ysc-choosing", target = room.name(target)));
        room.tell(target, text!("ysc-choosing-yours"));
        room.sound(target, Sound::Attention);
        let until = room
            .settings()
            .limit(&DEAFEN_WAIT)
            .map(|wait| room.now() + wait);
        Self {
            target,
            obstacle: None,
            stage: Stage::Deafening { until },
        }
    }

    /// Whether all who could choose a word for `target` are idle.
    pub(super) fn is_left_to_the_idle(room: &Room<'_>, target: PlayerId) -> bool {
        let mut others = room.present();
        others.retain(|&player| player != target);
        !others.is_empty() && others.iter().all(|&player| room.is_idle(player))
    }

    /// The talk has ended with no word. A target who cannot hear needs telling.
    pub(super) fn break_off(&self, room: &mut Room<'_>) {
        if self.obstacle.is_some() {
            let news = text!("ysc-headset-on").color(Color::Green);
            room.hint(self.target, &news);
            room.tell(self.target, news);
        }
    }

    pub(super) fn step(
        &mut self,
        room: &mut Room<'_>,
        seats: &mut Seats,
        event: RoomEvent<'_>,
    ) -> Option<Phase> {
        let chosen = match (event, &mut self.stage) {
            (RoomEvent::Hearing { hearing, .. }, _) => {
                self.on_hearing(room, hearing);
                None
            }
            (RoomEvent::Deadline, Stage::Deafening { .. }) => {
                self.on_hearing(room, Hearing::Hears(Obstacle::Unreachable));
                None
            }
            (RoomEvent::Deadline, Stage::Talking(talk)) => talk.on_time(room, seats, self.target),
            (RoomEvent::Verdict { verdict, .. }, Stage::Talking(talk)) => {
                talk.on_verdict(room, seats, self.target, verdict)
            }
            _ => None,
        }?;
        room.announce_without(
            self.target,
            text!(
                "ysc-chosen",
                target = room.name(self.target),
                word = chosen.text()
            ),
        );
        // Chat moves straight on to the next target, so the news also stays above the hotbar.
        let news = text!(if self.obstacle.is_some() {
            "ysc-chosen-headset"
        } else {
            "ysc-chosen-yours"
        })
        .color(Color::Green);
        room.hint(self.target, &news);
        room.tell(self.target, news);
        room.sound_for_all(Sound::Success);
        seats[self.target].word = Some(chosen);
        Some(Phase::next(room, seats))
    }

    pub(super) fn propose(
        &mut self,
        room: &mut Room<'_>,
        seats: &Seats,
        player: PlayerId,
        text: &str,
    ) -> Result<(), Text> {
        match &mut self.stage {
            _ if player == self.target => Err(text!("ysc-target-cannot-propose")),
            Stage::Deafening { .. } => {
                Err(text!("ysc-not-deaf-yet", target = room.name(self.target)))
            }
            Stage::Talking(Talk {
                proposal: Some(_), ..
            }) => Err(text!("ysc-ballot-open")),
            Stage::Talking(talk) => {
                let word = Word::new(text)?;
                let news = text!(
                    "ysc-proposed",
                    player = room.name(player),
                    word = word.text()
                );
                for reader in room.present() {
                    if reader == player {
                        room.tell(reader, text!("ysc-proposed-yours", word = word.text()));
                    } else if reader != self.target {
                        room.tell(reader, news.clone());
                    }
                }
                warn_of_repeat(room, seats, self.target, &word);
                let question = text!("ysc-word-question", word = word.text());
                room.open_ballot(Ballot::about(self.target, question));
                talk.proposal = Some(word);
                Ok(())
            }
        }
    }

    fn on_hearing(&mut self, room: &mut Room<'_>, hearing: Hearing) {
        let obstacle = match hearing {
            Hearing::Deaf => None,
            Hearing::Moved => {
                let news = text!("ysc-moved", target = room.name(self.target));
                return room.announce_without(self.target, news);
            }
            Hearing::Hears(obstacle) => Some(obstacle),
        };
        if obstacle != self.obstacle {
            headset::announce(room, self.target, obstacle);
        }
        self.obstacle = obstacle;
        if let Stage::Deafening { .. } = self.stage {
            self.stage = Stage::Talking(Talk::open(room));
            for player in room.present() {
                self.brief(room, player);
            }
        }
    }

    pub(super) fn brief(&self, room: &mut Room<'_>, player: PlayerId) {
        if player != self.target && matches!(self.stage, Stage::Talking(_)) {
            let tag = text!("ysc-tag");
            let example = tag
                .clone()
                .color(Color::Green)
                .bold()
                .suggests(tag.and(Text::default()));
            let message = if self.obstacle.is_some() {
                "ysc-talk-headset"
            } else {
                "ysc-talk"
            };
            room.tell(
                player,
                text!(message, target = room.name(self.target), tag = example),
            );
        }
    }

    pub(super) fn deadline(&self) -> Option<Tick> {
        match &self.stage {
            Stage::Deafening { until } => *until,
            // An open ballot finishes first.
            Stage::Talking(talk) if talk.proposal.is_some() => talk.warning,
            Stage::Talking(talk) => talk.warning.or(talk.limit.map(|limit| limit.end)),
        }
    }

    pub(super) fn title(&self, player: PlayerId) -> Option<Title> {
        let title = if self.obstacle.is_some() {
            text!("ysc-title-headset")
        } else {
            text!("ysc-title-deaf")
        };
        (player == self.target).then(|| Title {
            title,
            subtitle: text!("ysc-subtitle-choosing").color(Color::Gray),
        })
    }

    pub(super) fn bar(&self, seats: &Seats, player: PlayerId) -> Bar {
        let (message, timer) = match &self.stage {
            Stage::Deafening { .. } => ("ysc-bar-deafening", None),
            Stage::Talking(talk) => ("ysc-bar-choosing", talk.limit),
        };
        let text = if player == self.target {
            text!(format!("{message}-yours"))
        } else {
            text!(message, target = seats[self.target].name())
        };
        Bar {
            text,
            color: BarColor::Purple,
            timer,
        }
    }
}

impl Talk {
    fn open(room: &Room<'_>) -> Self {
        let limit = room
            .settings()
            .limit(&TALK)
            .map(|length| Timer::start(room.now(), length));
        let warning = limit
            .zip(room.settings().limit(&TALK_WARNING))
            .filter(|(limit, notice)| *notice < limit.length);
        Self {
            limit,
            warning: warning.map(|(limit, notice)| limit.end - notice),
            proposal: None,
        }
    }

    fn on_time(&mut self, room: &mut Room<'_>, seats: &Seats, target: PlayerId) -> Option<Word> {
        let left = self.limit?.end - room.now();
        if self
            .warning
            .take_if(|warning| *warning <= room.now())
            .is_some()
        {
            room.announce_without(
                target,
                text!("ysc-hurry", seconds = left.as_seconds()).color(Color::Yellow),
            );
        }
        if left.0 > 0 || self.proposal.is_some() {
            return None;
        }
        room.announce_without(target, text!("ysc-out-of-time"));
        // It may be one that somebody has already: avoiding those would tell each player what
        // their own is not.
        Some(seats.deck.draw(room, &[]))
    }

    fn on_verdict(
        &mut self,
        room: &mut Room<'_>,
        seats: &Seats,
        target: PlayerId,
        verdict: Verdict,
    ) -> Option<Word> {
        let word = self.proposal.take()?;
        let message = match verdict {
            Verdict::Passed => return Some(word),
            Verdict::Rejected => "ysc-word-rejected",
            Verdict::Undecided => "ysc-word-undecided",
        };
        room.announce_without(target, text!(message, word = word.text()));
        self.on_time(room, seats, target)
    }
}
