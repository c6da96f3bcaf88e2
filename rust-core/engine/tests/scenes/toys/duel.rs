//! A game for two that others may watch, and that is over when one resigns.

use madang_engine::{
    Game, GameInfo, Language, LobbyRules, Messages, Name, Play, PlayerId, Room, RoomEvent, Stop,
    Text, Tick, View,
};

/// In these, up to four play.
const MODES: [&str; 2] = ["melee", "brawl"];

static INFO: GameInfo = GameInfo {
    id: "duel",
    label: Name::new("duel", "결투"),
    players: 2..=4,
    deafens: false,
    objective: None,
    commands: &[],
    settings: &[],
    messages: Messages {
        ko: "duel-name = 결투\nhelp-duel = 결투를 시작합니다.\n",
        en: "duel-name = Duel\nhelp-duel = Starts a duel.\n",
    },
};

pub(super) struct Duel;

struct Bout {
    is_over: bool,
}

impl Game for Duel {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn choices(&self, _: Language) -> Vec<String> {
        MODES.map(str::to_owned).to_vec()
    }

    fn lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        if !choices.is_empty() && !MODES.contains(&choices) {
            return Err(Text::literal("Choose one mode."));
        }
        Ok(LobbyRules {
            name: Text::literal(format!("Duel {choices}")),
            players: if choices.is_empty() {
                2..=2
            } else {
                INFO.players.clone()
            },
            quorum: 2,
            deafens: false,
            has_screen: false,
            notes: Vec::new(),
        })
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn start(&self, _: &mut Room<'_>) -> Box<dyn Play> {
        Box::new(Bout { is_over: false })
    }
}

impl Play for Bout {
    fn step(&mut self, _: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        self.is_over |= matches!(event, RoomEvent::Resignation(_));
        Ok(())
    }

    fn deadline(&self) -> Option<Tick> {
        None
    }

    fn view(&self, _: PlayerId) -> View {
        View::default()
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn stop(&self) -> Stop {
        Stop::Resignation
    }
}
