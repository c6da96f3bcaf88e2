//! Another game, in whose room a player can be busy.

use std::sync::Arc;

use madang_engine::{Game, GameInfo, Messages, Name, Play, Room};

static INFO: GameInfo = GameInfo {
    id: "other",
    label: Name::new("other", "다른게임"),
    players: 2..=4,
    deafens: false,
    objective: None,
    commands: &[],
    settings: &[],
    messages: Messages {
        ko: "other-name = 다른 게임\nhelp-other = 다른 게임을 합니다.\n",
        en: "other-name = Another game\nhelp-other = Plays another game.\n",
    },
};

struct OtherGame;

pub(crate) fn game() -> Arc<dyn Game> {
    Arc::new(OtherGame)
}

impl Game for OtherGame {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, _: &mut Room<'_>) -> Box<dyn Play> {
        unreachable!("no test lets a second player join it")
    }
}
