//! The music quiz (음악퀴즈): a few seconds of a song play, and everyone races to type its title.
//!
//! The `library` draws songs from the owner's files and `list`, and they arrive as a resource pack
//! (`pack_loading`). In each `round` a line of chat is an `answer` or talk, and every `hint` lowers
//! the points, until the last song leads to the `podium`.

#![forbid(unsafe_code)]

mod answer;
mod audition;
mod choices;
mod contest;
mod guide;
mod hint;
mod keys;
mod library;
mod list;
mod names;
mod pack_loading;
mod phase;
mod podium;
mod recent;
mod round;
mod settings;
mod sidebar;
mod song;
mod team;
mod theme;
mod titles;

use std::sync::Arc;

pub use library::{FOLDER, ListReport, check_list};
pub use list::{Entry, FIRST_LIST, List, ListRow, ListedFiles, read_list};
use madang_engine::{
    ChatRules, Command, Game, GameInfo, Guide, Language, LobbyRules, MediaLibrary, MenuOption,
    Messages, Name, PackControl, Play, PlayerId, Room, RoomEvent, Setting, Sidebar, Stamp, Text,
    Tick, View, text,
};

use self::audition::{AUDITION, Audition};
use self::choices::Choices;
use self::contest::Contest;
use self::library::Library;
use self::phase::Phase;

const LABEL: Name = Name::new("musicquiz", "음악퀴즈");
const SKIP: Command = Command::new("quiz-skip", LABEL).verb("skip", "건너뛰기");

static INFO: GameInfo = GameInfo {
    id: "quiz",
    label: LABEL,
    players: 1..=64,
    deafens: false,
    objective: Some("madang.quiz"),
    commands: &[SKIP],
    settings: &settings::ALL,
    messages: Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    },
};

/// The game, for the registry.
pub fn game() -> Arc<dyn Game> {
    Arc::new(MusicQuiz {
        library: Arc::default(),
    })
}

struct MusicQuiz {
    library: Arc<Library>,
}

impl Game for MusicQuiz {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        if let Some(album) = self.library.audition(room.choices())
            && let [listener] = room.present()[..]
        {
            return Box::new(Audition::begin(room, listener, album));
        }
        let choices = Choices::read(room.choices()).unwrap_or_default();
        room.announce(text!("quiz-intro"));
        for (is_chosen, rule) in [
            (choices.intro, "quiz-rule-intro"),
            (choices.artist_scores, "quiz-rule-artist"),
            (choices.teams > 0, "quiz-rule-teams"),
        ] {
            if is_chosen {
                room.announce(text!(rule));
            }
        }
        Box::new(Match {
            contest: Contest::new(room, choices),
            phase: Phase::first(room, self.library.clone()),
            sidebar: None,
        })
    }

    fn lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        if self.library.audition(choices).is_some() {
            return Ok(Audition::lobby_rules());
        } else if choices.starts_with(AUDITION) {
            return Err(text!("button-stale"));
        }
        Choices::read(choices)?.lobby_rules(&self.library.themes())
    }

    fn choices(&self, language: Language) -> Vec<String> {
        choices::words(language, &self.library.themes())
    }

    fn menu_options(&self, choices: &str) -> Vec<MenuOption> {
        let choices = Choices::read(choices).unwrap_or_default();
        choices.menu(&self.library.themes())
    }

    fn guide(&self) -> Option<&'static Guide> {
        Some(&guide::GUIDE)
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn switch(&self) -> Option<&'static Setting> {
        Some(&settings::ENABLED)
    }

    fn media_library(&self) -> Option<Arc<dyn MediaLibrary>> {
        Some(self.library.clone())
    }

    fn pack_control(&self) -> Option<PackControl> {
        // A pack without `madang.quiz` expects another mod to judge its answers, and is not told
        // that one is here.
        Some(PackControl {
            announced_in: Some("mq_chat_mod"),
        })
    }
}

/// One quiz, from the first download to the podium.
struct Match {
    contest: Contest,
    phase: Phase,
    sidebar: Option<Arc<Sidebar>>,
}

impl Play for Match {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        let is_listening = matches!(self.phase, Phase::Listening(_));
        match event {
            RoomEvent::Loaded { record, .. } => self.contest.recent.recall(record),
            RoomEvent::Pack { player, status } => {
                let is_awaited = matches!(self.phase, Phase::PackLoading(_));
                pack_loading::note(room, &mut self.contest, player, status, is_awaited);
            }
            RoomEvent::Away(player) => _ = self.contest.hearing.remove(&player),
            RoomEvent::Left(player) => {
                self.contest.hearing.remove(&player);
                self.contest[player].has_left = true;
            }
            RoomEvent::Joined(player) => {
                self.contest.enter(room, player);
                room.tell(player, text!("quiz-intro"));
                if let Some(team) = self.contest[player].team {
                    room.tell(player, text!("quiz-your-team", team = team.name()));
                }
            }
            RoomEvent::Chat { player, line } => match &mut self.phase {
                Phase::Listening(round) => round.hear(room.now(), &self.contest, player, line)?,
                // The round ended as the line was on its way. It gives nothing away now.
                _ => round::relay(room, player, line),
            },
            RoomEvent::Command { arguments, .. } if !is_listening => {
                Stamp::check(arguments, None)?;
                return Err(text!("quiz-nothing-to-skip"));
            }
            _ => {}
        }
        if let Some(next) = self.phase.step(room, &mut self.contest, event)? {
            self.phase = next;
        }
        self.sidebar = sidebar::of(room, &self.contest);
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        self.phase.deadline()
    }

    fn view(&self, player: PlayerId) -> View {
        let mut view = self.phase.view(&self.contest, player);
        let member = self.contest.member(player);
        view.score = member.map_or(0, |it| self.contest.points(it).cast_signed());
        view.sidebar.clone_from(&self.sidebar);
        view.round = self.contest.round();
        view.music.pack.clone_from(&self.contest.pack);
        if member.is_some()
            && let Some(track) = self.contest.upcoming()
        {
            view.video.next = track.clip_for(self.contest.hearing.contains(&player));
        }
        view
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        match &self.phase {
            Phase::Listening(round) => Some(round.filter(&self.contest)),
            _ => None,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Podium(_))
    }

    fn takes_latecomers(&self) -> bool {
        self.contest.round().0 == 0 || self.contest.upcoming().is_some()
    }

    fn plays_short_handed(&self) -> bool {
        true
    }
}
