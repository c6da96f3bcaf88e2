//! What can be typed after `/games`. Every spot on the menu and every button in chat is named by
//! the line that it stands for, so nothing can be clicked that cannot be typed.

use std::sync::Arc;

use crate::command::page_number;
use crate::{Arguments, Command, Game, GameInfo, Name, Text, text};

pub(crate) const COMMAND: Command = Command::new("games", Name::new("games", "게임"))
    .taking(Arguments::Game)
    .on_console();

const CHAT: Name = Name::new("chat", "채팅");
const CLOSE: Name = Name::new("close", "닫기");
const PLAYERS: Name = Name::new("players", "인원");
const ALL: Name = Name::new("all", "전체");
const OPTION: Name = Name::new("option", "설정");
const OPEN: Name = Name::new("open", "열기");

/// The words that may follow `/games`, besides a game or a page.
pub(crate) const WORDS: [Name; 4] = [PLAYERS, ALL, CHAT, CLOSE];

/// `/<game> rules`.
pub(crate) fn rules_command(info: &GameInfo) -> Command {
    Command::new("rules", info.label)
        .verb("rules", "규칙")
        .taking(Arguments::Anything)
        .on_console()
}

/// Pages, options and values are counted from 0 here, and from 1 as they are typed.
#[derive(Clone, Copy)]
pub(super) enum Order<'a> {
    /// Nothing follows the command.
    Home,
    Chat,
    Close,
    List {
        page: usize,
    },
    /// Puts the games first that suit so many.
    HeadCount(Option<usize>),
    Game(&'static GameInfo, GameOrder<'a>),
    /// With no page, it is the bare command.
    Rules(&'static GameInfo, Option<usize>),
}

#[derive(Clone, Copy)]
pub(super) enum GameOrder<'a> {
    Show {
        option: usize,
    },
    Choose {
        option: usize,
        value: usize,
    },
    /// Words as they would follow the game's own command.
    Type(&'a str),
    Open,
}

impl<'a> Order<'a> {
    pub(super) fn read(arguments: &'a str, games: &[Arc<dyn Game>]) -> Result<Self, Text> {
        let (first, rest) = arguments
            .split_once(char::is_whitespace)
            .unwrap_or((arguments, ""));
        let rest = rest.trim();
        if let Some(game) = games.iter().find(|game| game.info().label.is(first)) {
            return Ok(Self::Game(game.info(), GameOrder::read(rest)?));
        }
        match first {
            "" => Ok(Self::Home),
            word if CHAT.is(word) => Ok(Self::Chat),
            word if CLOSE.is(word) => Ok(Self::Close),
            word if ALL.is(word) => Ok(Self::HeadCount(None)),
            word if PLAYERS.is(word) => match rest.parse() {
                Ok(count @ 1..) => Ok(Self::HeadCount(Some(count))),
                _ => Err(text!("menu-no-head-count")),
            },
            word => match page_number(Some(word)) {
                Ok(page) => Ok(Self::List { page }),
                Err(_) => Err(text!("menu-no-game", word = word)),
            },
        }
    }

    /// The line to type, in English and with no slash.
    pub(super) fn line(self) -> String {
        let words = match self {
            Self::Home => return COMMAND.label.en.to_owned(),
            Self::Chat => CHAT.en.to_owned(),
            Self::Close => CLOSE.en.to_owned(),
            Self::List { page } => (page + 1).to_string(),
            Self::HeadCount(None) => ALL.en.to_owned(),
            Self::HeadCount(Some(count)) => format!("{} {count}", PLAYERS.en),
            Self::Game(info, order) => format!("{} {}", info.label.en, order.words()),
            Self::Rules(info, None) => return format!("{} rules", info.label.en),
            Self::Rules(info, Some(page)) => {
                return format!("{} rules {}", info.label.en, page + 1);
            }
        };
        format!("{} {}", COMMAND.label.en, words.trim_end())
    }

    /// A game's page as it first appears.
    pub(super) fn game(info: &'static GameInfo) -> Self {
        Self::Game(info, GameOrder::Type(""))
    }
}

impl<'a> GameOrder<'a> {
    fn read(arguments: &'a str) -> Result<Self, Text> {
        let mut words = arguments.split_whitespace();
        match words.next() {
            Some(word) if OPEN.is(word) => Ok(Self::Open),
            Some(word) if OPTION.is(word) => {
                let option = page_number(words.next())?;
                match words.next() {
                    None => Ok(Self::Show { option }),
                    value => Ok(Self::Choose {
                        option,
                        value: page_number(value)?,
                    }),
                }
            }
            _ => Ok(Self::Type(arguments)),
        }
    }

    fn words(self) -> String {
        match self {
            Self::Show { option } => format!("{} {}", OPTION.en, option + 1),
            Self::Choose { option, value } => format!("{} {} {}", OPTION.en, option + 1, value + 1),
            Self::Type(words) => words.to_owned(),
            Self::Open => OPEN.en.to_owned(),
        }
    }
}
