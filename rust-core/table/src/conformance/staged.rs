//! The real table, begun at a given state and watched from inside.

use std::sync::{Arc, Mutex};

use madang_engine::{
    ChatRules, Game, GameInfo, Language, LobbyRules, Messages, Play, PlayerId, Record, Room,
    RoomEvent, Stop, Text, Tick, View,
};

use crate::session::TableSession;
use crate::state::GameState;
use crate::{Looks, Table, table};

/// How far a staged game has come.
pub(super) struct Progress<G> {
    pub(super) game: G,
    /// When each wait so far began.
    pub(super) waits: Vec<Tick>,
    pub(super) is_over: bool,
}

pub(super) struct Staged<G: Looks> {
    table: Arc<dyn Table>,
    /// With none, the game begins as usual.
    start: Option<GameState<G>>,
    /// The one player who is given a screen, since painting is dear.
    viewer: PlayerId,
    pub(super) progress: Arc<Mutex<Option<Progress<G>>>>,
}

impl<G: Looks> Staged<G> {
    pub(super) fn new(start: Option<GameState<G>>, viewer: PlayerId) -> Self {
        Self {
            table: table::<G>(),
            start,
            viewer,
            progress: Arc::default(),
        }
    }

    fn watch(&self, session: TableSession<G>) -> Box<dyn Play> {
        let watched = Watched {
            session,
            viewer: self.viewer,
            progress: Arc::clone(&self.progress),
        };
        watched.report();
        Box::new(watched)
    }
}

impl<G: Looks> Game for Staged<G> {
    fn info(&self) -> &'static GameInfo {
        self.table.info()
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        self.watch(match &self.start {
            Some(state) => TableSession::take_up(room, state.clone()),
            None => TableSession::begin(room),
        })
    }

    fn lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        self.table.lobby_rules(choices)
    }

    fn choices(&self, language: Language) -> Vec<String> {
        self.table.choices(language)
    }

    fn has_audience(&self) -> bool {
        self.table.has_audience()
    }

    fn resume(&self, room: &mut Room<'_>, record: &Record) -> Option<Box<dyn Play>> {
        Some(self.watch(TableSession::resume(room, record)?))
    }

    fn shared_messages(&self) -> Vec<Messages> {
        self.table.shared_messages()
    }
}

struct Watched<G: Looks> {
    session: TableSession<G>,
    viewer: PlayerId,
    progress: Arc<Mutex<Option<Progress<G>>>>,
}

impl<G: Looks> Watched<G> {
    fn report(&self) {
        let (game, since) = self.session.progress();
        let mut progress = self.progress.lock().expect("no test has failed");
        let mut waits = progress.take().map(|it| it.waits).unwrap_or_default();
        if waits.last() != Some(&since) {
            waits.push(since);
        }
        *progress = Some(Progress {
            game: game.clone(),
            waits,
            is_over: self.session.is_over(),
        });
    }
}

impl<G: Looks> Play for Watched<G> {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        let result = self.session.step(room, event);
        self.report();
        result
    }

    fn deadline(&self) -> Option<Tick> {
        self.session.deadline()
    }

    fn view(&self, player: PlayerId) -> View {
        let mut view = self.session.view(player);
        if player != self.viewer {
            view.screen = None;
        }
        view
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        self.session.chat_rules()
    }

    fn is_over(&self) -> bool {
        self.session.is_over()
    }

    fn plays_short_handed(&self) -> bool {
        self.session.plays_short_handed()
    }

    fn takes_latecomers(&self) -> bool {
        self.session.takes_latecomers()
    }

    fn stop(&self) -> Stop {
        self.session.stop()
    }
}
