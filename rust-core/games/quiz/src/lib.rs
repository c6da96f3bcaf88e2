//! The music quiz (음악퀴즈): a few seconds of a song play, and everyone races to type its title.
//!
//! The songs of the owner's `list` are cut by the `library`, and arrive as a resource pack
//! (`pack_loading`). In each `round` a line of chat is an `answer` or talk, and every `hint` lowers
//! the points, until the last song leads to the `podium`.

#![forbid(unsafe_code)]

mod answer;
mod contest;
mod hint;
mod keys;
mod library;
mod list;
mod pack_loading;
mod phase;
mod podium;
mod recent;
mod round;
mod settings;
mod song;
mod titles;

use std::sync::Arc;

pub use library::{FOLDER, ListReport, check_list};
pub use list::{Entry, FIRST_LIST, ListRow, read_list};
use madang_engine::{
    ChatRules, Command, Game, GameInfo, Language, LobbyRules, MediaLibrary, Messages, Name,
    PackControl, Play, PlayerId, Room, RoomEvent, Setting, Stamp, Text, Tick, View, text,
};

use self::contest::Contest;
use self::library::{AlbumNews, Library};
use self::phase::Phase;
use self::titles::Titles;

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
        room.announce(text!("quiz-intro"));
        let library = self.library.clone();
        room.work_with_media(move |media, report| library.deliver_album(media, report));
        Box::new(Match {
            contest: Contest::new(room),
            titles: Arc::default(),
            phase: Phase::Preparing(None),
        })
    }

    fn lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        let name = settings::chosen_rounds(choices)?.map_or_else(
            || INFO.name(),
            |songs| text!("quiz-name-with", songs = songs),
        );
        Ok(LobbyRules {
            name,
            players: INFO.players.clone(),
            quorum: 1,
            notes: Vec::new(),
        })
    }

    fn choices(&self, _: Language) -> Vec<String> {
        ["5", "10", "20"].map(str::to_owned).into()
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
    titles: Arc<Titles>,
    phase: Phase,
}

impl Play for Match {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        let is_listening = matches!(self.phase, Phase::Listening(_));
        match event {
            RoomEvent::Loaded { record, .. } => self.contest.recent.recall(record),
            RoomEvent::Pack { player, status } => {
                pack_loading::note(room, &mut self.contest, player, status)
            }
            RoomEvent::Away(player) => _ = self.contest.hearing.remove(&player),
            RoomEvent::Left(player) => self.contest[player].has_left = true,
            RoomEvent::Worked(news) => {
                if let Some(AlbumNews::Ready(album)) = news.downcast_ref() {
                    self.titles = Arc::new(Titles::of(&album.songs));
                }
            }
            RoomEvent::Chat { player, line } => match &mut self.phase {
                Phase::Listening(round) => round.hear(room.now(), &self.titles, player, line)?,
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
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        self.phase.deadline()
    }

    fn view(&self, player: PlayerId) -> View {
        let mut view = self.phase.view(&self.contest, player);
        view.score = self.contest[player].points.cast_signed();
        view.round = self.contest.round();
        view.music.pack.clone_from(&self.contest.pack);
        view.video.next = self
            .contest
            .upcoming()
            .and_then(|song| song.clip_for(self.contest.hearing.contains(&player)));
        view
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        match &self.phase {
            Phase::Listening(round) => Some(round.filter(&self.titles)),
            _ => None,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Podium(_))
    }
}
