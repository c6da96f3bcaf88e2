//! What is stored for each player: the run, the chronicle, the scars, the codex and their
//! preferences, each apart.

mod run;

use std::collections::BTreeMap;

use madang_engine::{Record, Text, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use self::run::SavedRun;
use super::content::{Content, Line};
use super::rules::{Deed, Motion};
use super::terms::{Intervention, Term, Turn, Vote, terms};

/// A stored format.
pub(super) trait Kept: Serialize + DeserializeOwned {
    const KIND: &'static str;
    const VERSION: u32 = 1;

    fn record(&self) -> Record {
        Record {
            version: Self::VERSION,
            data: serde_json::to_string(self).expect("records are plain data"),
        }
    }

    fn open(record: &Record) -> Result<Self, Unreadable> {
        if record.version > Self::VERSION {
            return Err(Unreadable::Newer);
        }
        serde_json::from_str(&record.data).map_err(|_| Unreadable::Damaged)
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Unreadable {
    Newer,
    Damaged,
}

/// The endings that a player has come to, by id. One that the content has lost stays, in case it
/// comes back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Codex {
    pub(super) endings: BTreeMap<String, Reached>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Reached {
    pub(super) times: u32,
    /// The most signatures of a run that ended so.
    pub(super) longest: u32,
}

/// The narrative tags that a player's runs have left, by id.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Scars {
    pub(super) left: BTreeMap<String, Left>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Left {
    pub(super) times: u32,
    /// When the latest run left it, if that one did.
    pub(super) week: Option<u32>,
}

/// The decisions of the latest run. It keeps its own words, since a ledger must not change with the
/// content.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Chronicle {
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) week: u32,
    #[serde(flatten)]
    pub(super) matter: Matter,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "what", rename_all = "kebab-case")]
pub(super) enum Matter {
    Signed {
        title: Line,
        turn: Turn,
        choice: Line,
    },
    SteppedIn {
        how: Intervention,
    },
    /// On an impeachment, if there is no bill.
    Voted {
        bill: Option<Line>,
        ayes: usize,
        noes: usize,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Preferences {
    /// Those that are switched on.
    pub(super) on: Vec<Preference>,
    /// [`Preference::Chat`] counts only with this, since older records have it on for everyone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chose_chat: bool,
}

terms! {
    /// A switch on the settings screen.
    Preference { Chat = "chat", Sound = "sound", Wide = "wide", Lessons = "lessons" }
}

impl Kept for Codex {
    const KIND: &'static str = "director-codex";
}

impl Kept for Scars {
    const KIND: &'static str = "director-scars";
}

impl Kept for Chronicle {
    const KIND: &'static str = "director-chronicle";
}

impl Kept for Preferences {
    const KIND: &'static str = "director-preferences";
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            on: vec![Preference::Sound, Preference::Lessons],
            chose_chat: false,
        }
    }
}

impl Preferences {
    pub(super) fn has(&self, preference: Preference) -> bool {
        self.on.contains(&preference) && (preference != Preference::Chat || self.chose_chat)
    }

    pub(super) fn set(&mut self, preference: Preference, on: bool) {
        self.on.retain(|&other| other != preference);
        self.on.extend(on.then_some(preference));
        self.chose_chat |= preference == Preference::Chat;
    }
}

impl Matter {
    /// None for a deed that was nobody's decision.
    pub(super) fn of(content: &Content, deed: &Deed) -> Option<Self> {
        Some(match deed {
            &Deed::Signed(card, turn) => {
                let card = &content.cards[card];
                Self::Signed {
                    title: card.title.clone(),
                    turn,
                    choice: card.side(turn)?.label.clone(),
                }
            }
            &Deed::SteppedIn(how) => Self::SteppedIn { how },
            Deed::Voted(meeting) => Self::Voted {
                bill: if let Motion::Bill(id) = meeting.motion {
                    Some(content.bills[id].title.clone())
                } else {
                    None
                },
                ayes: meeting.count(Vote::For),
                noes: meeting.count(Vote::Against),
            },
            Deed::Scarred(_) | Deed::Phase(_) | Deed::Piped(_) => return None,
        })
    }

    /// What it was about, and what was decided.
    pub(super) fn words(&self) -> (Text, Text) {
        match self {
            Self::Signed { title, choice, .. } => (title.text(), choice.text()),
            Self::SteppedIn { how } => (text!("director-stepped-in"), how.name()),
            Self::Voted { bill, ayes, noes } => (
                bill.as_ref()
                    .map_or_else(|| text!("director-impeachment"), Line::text),
                text!(
                    if ayes > noes {
                        "director-passed"
                    } else {
                        "director-failed"
                    },
                    ayes = *ayes,
                    noes = *noes
                ),
            ),
        }
    }
}
