//! What a player can ask for. A spot on the screen, a chat button and a typed command all spell it
//! the same way.

use madang_engine::{Arguments, Command, Name};

use super::records::Preference;
use super::rules::Action;
use super::terms::{Term, terms};

pub(super) const LABEL: Name = Name::new("director", "국장");

/// In the order of [`Action::ALL`].
const ACTIONS: &[Name] = &[
    Name::new("left", "왼쪽"),
    Name::new("right", "오른쪽"),
    Name::new("up", "위"),
    Name::new("bribe", "매수"),
    Name::new("books", "장부조작"),
    Name::new("audit", "내부감사"),
    Name::new("vote", "표결"),
    Name::new("next", "다음"),
];

/// In the order of [`Page`].
const PAGES: &[Name] = &[
    Name::new("title", "처음"),
    Name::new("desk", "집무실"),
    Name::new("codex", "도감"),
    Name::new("chronicle", "연대기"),
    Name::new("scars", "상흔"),
    Name::new("settings", "설정"),
];

/// In the order of [`Preference`].
const PREFERENCES: &[Name] = &[
    Name::new("chat", "채팅"),
    Name::new("sound", "소리"),
    Name::new("wide", "크게"),
    Name::new("lessons", "안내"),
];

const NEW: Command = Command::new("director-new", LABEL).verb("new", "새게임");
const SIGN: Command = Command::new("director-sign", LABEL)
    .verb("sign", "결재")
    .taking(Arguments::Words(ACTIONS.split_at(3).0));
const COUNCIL: Command = Command::new("director-council", LABEL)
    .verb("council", "평의회")
    .taking(Arguments::Words(ACTIONS.split_at(3).1));
const SHOW: Command = Command::new("director-show", LABEL)
    .verb("show", "보기")
    .taking(Arguments::Words(PAGES));
const SWITCH: Command = Command::new("director-switch", LABEL)
    .verb("switch", "전환")
    .taking(Arguments::Words(PREFERENCES));

pub(super) const COMMANDS: &[Command] = &[NEW, SIGN, COUNCIL, SHOW, SWITCH];

terms! {
    /// A screen. The desk shows whichever of the card, the council and the ending the run has come
    /// to.
    Page {
        Title = "title", Desk = "desk", Codex = "codex", Chronicle = "chronicle", Scars = "scars",
        Settings = "settings",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    /// Starts a run. Over one in progress, it has to be given twice running.
    New,
    Act(Action),
    /// With the entry or the leaf to open it at, counted from 1.
    Show(Page, Option<usize>),
    Switch(Preference),
}

impl Order {
    /// Reads such words as `left`, `도감 3` or `new`, in either language.
    pub(super) fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let word = words.next()?;
        let among = |names: &[Name]| names.iter().position(|name| name.is(word));
        let number = words.next().and_then(|number| number.parse().ok());
        if NEW.verb.is_some_and(|verb| verb.is(word)) {
            return Some(Self::New);
        }
        if let Some(index) = among(ACTIONS) {
            return Some(Self::Act(Action::ALL[index]));
        }
        if let Some(index) = among(PAGES) {
            return Some(Self::Show(Page::ALL[index], number));
        }
        let index = among(PREFERENCES)?;
        Some(Self::Switch(Preference::ALL[index]))
    }

    /// What [`Self::read`] reads, in English.
    pub(super) fn words(self) -> String {
        match self {
            Self::New => "new".to_owned(),
            Self::Act(action) => action.word().to_owned(),
            Self::Show(page, None) => page.word().to_owned(),
            Self::Show(page, Some(number)) => format!("{} {number}", page.word()),
            Self::Switch(preference) => preference.word().to_owned(),
        }
    }

    pub(super) fn command(self) -> Command {
        match self {
            Self::New => NEW,
            Self::Act(Action::Sign(_)) => SIGN,
            Self::Act(_) => COUNCIL,
            Self::Show(..) => SHOW,
            Self::Switch(_) => SWITCH,
        }
    }
}
