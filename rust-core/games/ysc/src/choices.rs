//! What may be typed after `/ysc`: a mode and a topic.

use madang_engine::{Language, MenuOption, MenuValue, Name, Text, text};

use super::INFO;
use super::lists::{TOPICS, Topic};

const CLASSIC: Name = Name::new("classic", "기본");
const QUICK: Name = Name::new("quick", "스피드");
const ANYTHING: Name = Name::new("anything", "자유");
const SERVER: Name = Name::new("server", "우리서버");
/// `list=friends` is the owner's `words/friends.csv`.
const LIST: Name = Name::new("list", "목록");

#[derive(Default)]
pub(super) struct Choices {
    /// Whether the words are dealt, and not chosen by the players.
    pub(super) is_quick: bool,
    pub(super) subject: Subject,
}

/// What the words are about.
#[derive(Default, PartialEq, Eq)]
pub(super) enum Subject {
    #[default]
    Anything,
    /// An index into the [`TOPICS`].
    Topic(usize),
    /// All of the owner's words.
    Server,
    /// The owner's list of this name. Whether there is one shows when the game begins.
    List(String),
}

impl Choices {
    /// A later word wins.
    ///
    /// # Errors
    /// What could have been typed instead.
    pub(super) fn read(typed: &str) -> Result<Self, Text> {
        let mut choices = Self::default();
        for word in typed.split_whitespace() {
            if CLASSIC.is(word) || QUICK.is(word) {
                choices.is_quick = QUICK.is(word);
            } else {
                choices.subject = Subject::called(word).ok_or_else(|| not_a_choice(word))?;
            }
        }
        Ok(choices)
    }

    /// It goes out with the invitation, so it holds nothing that the host typed.
    pub(super) fn game_name(&self) -> Text {
        let game = if self.is_quick {
            text!("ysc-name-quick")
        } else {
            INFO.name()
        };
        match self.subject {
            Subject::Anything => game,
            _ => text!(
                "ysc-name-with-topic",
                game = game,
                topic = self.subject.label()
            ),
        }
    }

    pub(super) fn menu(&self) -> Vec<MenuOption> {
        let value = |label, word: Name| MenuValue {
            label,
            word: word.en.to_owned(),
        };
        let mode = MenuOption {
            name: text!("ysc-option-mode"),
            values: vec![
                value(text!("ysc-mode-classic"), CLASSIC),
                value(text!("ysc-mode-quick"), QUICK),
            ],
            chosen: usize::from(self.is_quick),
        };
        let chosen = subjects().position(|(subject, _)| subject == self.subject);
        let topic = MenuOption {
            name: text!("ysc-option-topic"),
            values: subjects()
                .map(|(it, word)| value(it.label(), word))
                .collect(),
            // One of the owner's lists shows as all of them, which come last.
            chosen: chosen.unwrap_or(subjects().count() - 1),
        };
        vec![mode, topic]
    }
}

impl Subject {
    fn called(word: &str) -> Option<Self> {
        match word.split_once('=') {
            Some((key, name)) if LIST.is(key) && !name.is_empty() => Some(Self::List(name.into())),
            _ if ANYTHING.is(word) => Some(Self::Anything),
            _ if SERVER.is(word) => Some(Self::Server),
            _ => Topic::called(word).map(Self::Topic),
        }
    }

    fn label(&self) -> Text {
        match self {
            Self::Anything => text!("ysc-topic-anything"),
            Self::Topic(index) => TOPICS[*index].name(),
            Self::Server | Self::List(_) => text!("ysc-topic-server"),
        }
    }
}

/// Each that one word chooses, with that word.
fn subjects() -> impl Iterator<Item = (Subject, Name)> {
    let topics = (0..TOPICS.len()).map(|index| (Subject::Topic(index), TOPICS[index].word));
    [(Subject::Anything, ANYTHING)]
        .into_iter()
        .chain(topics)
        .chain([(Subject::Server, SERVER)])
}

fn words() -> impl Iterator<Item = Name> {
    [QUICK, CLASSIC]
        .into_iter()
        .chain(subjects().map(|(_, word)| word))
}

pub(super) fn completions(language: Language) -> Vec<String> {
    words()
        .map(|word| word.spelt(language).to_owned())
        .collect()
}

fn not_a_choice(word: &str) -> Text {
    let choices = Text::join(words().map(Text::from), ", ");
    text!("ysc-not-a-choice", word = word, choices = choices)
}
