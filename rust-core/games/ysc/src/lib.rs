//! The Yang Se-chan game (양세찬 게임): the others choose your word while you cannot hear, and you find
//! it by asking.
//!
//! One player at a time is the *target*. First each has a word chosen for them ([`choosing`]), or
//! all are dealt one ([`dealing`]) from the [`lists`]; then they take turns at asking ([`turn`]),
//! and the others vote on each answer that is shouted ([`judging`]), until nobody is left guessing
//! ([`ending`]). [`secrecy`] keeps a word from its owner.

#![forbid(unsafe_code)]

mod choices;
mod choosing;
mod dealing;
mod ending;
mod guide;
mod headset;
mod judging;
mod lists;
mod phase;
mod play;
mod proposal;
mod seats;
mod secrecy;
mod settings;
mod turn;
mod word;

use std::sync::Arc;

use madang_engine::{
    Arguments, Command, Content, Game, GameInfo, Guide, Language, LobbyRules, MenuOption, Messages,
    Name, Play, Room, Text,
};

use self::choices::Choices;
use self::play::Match;

const LABEL: Name = Name::new("ysc", "양세찬게임");
const GIVE_UP: Command = Command::new("ysc-giveup", LABEL).verb("giveup", "포기");
const GUESS: Command = Command::new("ysc-guess", Name::new("guess", "정답"));
const PASS: Command = Command::new("ysc-pass", Name::new("pass", "넘기기"));
const SUGGEST: Command =
    Command::new("ysc-suggest", Name::new("suggest", "제안")).taking(Arguments::Anything);
const WORDS: Command = Command::new("ysc-words", LABEL).verb("words", "제시어");

static INFO: GameInfo = GameInfo {
    id: "ysc",
    label: LABEL,
    players: 2..=32,
    deafens: true,
    objective: Some("madang.ysc"),
    commands: &[SUGGEST, GUESS, PASS, WORDS, GIVE_UP],
    settings: &settings::ALL,
    messages: Messages {
        ko: include_str!("../lang/ko.ftl"),
        en: include_str!("../lang/en.ftl"),
    },
};

/// The game, for the registry.
pub fn game() -> Arc<dyn Game> {
    Arc::new(YangSeChan)
}

struct YangSeChan;

impl Game for YangSeChan {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn start(&self, room: &mut Room<'_>) -> Box<dyn Play> {
        let choices = Choices::read(room.choices()).unwrap_or_default();
        Box::new(Match::begin(room, &choices))
    }

    fn lobby_rules(&self, choices: &str) -> Result<LobbyRules, Text> {
        let choices = Choices::read(choices)?;
        Ok(LobbyRules {
            name: choices.game_name(),
            deafens: !choices.is_quick,
            ..LobbyRules::of(&INFO)
        })
    }

    fn choices(&self, language: Language) -> Vec<String> {
        choices::completions(language)
    }

    fn menu_options(&self, choices: &str) -> Vec<MenuOption> {
        Choices::read(choices).unwrap_or_default().menu()
    }

    fn guide(&self) -> Option<&'static Guide> {
        Some(&guide::GUIDE)
    }

    fn has_audience(&self) -> bool {
        true
    }

    fn content(&self) -> Option<&'static Content> {
        Some(&lists::CONTENT)
    }

    fn claims(&self, line: &str) -> bool {
        proposal::read(line).is_some()
    }
}
