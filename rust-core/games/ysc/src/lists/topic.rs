//! The built-in topics.

use madang_engine::{Name, Text, text};

/// The words below this line of a file mean little to people elsewhere.
const KOREAN_PART: &str = "# Known in Korea";

pub(crate) struct Topic {
    /// What chooses it. The message `ysc-topic-<English spelling>` names it.
    pub(crate) word: Name,
    pub(super) file: &'static str,
}

macro_rules! topic {
    ($en:literal, $ko:literal) => {
        Topic {
            word: Name::new($en, $ko),
            file: include_str!(concat!("../../words/", $en, ".csv")),
        }
    };
}

pub(crate) const TOPICS: [Topic; 11] = [
    topic!("celebrities", "연예인"),
    topic!("characters", "캐릭터"),
    topic!("athletes", "운동선수"),
    topic!("history", "역사"),
    topic!("tales", "옛이야기"),
    topic!("minecraft", "마인크래프트"),
    topic!("animals", "동물"),
    topic!("food", "음식"),
    topic!("things", "사물"),
    topic!("jobs", "직업"),
    topic!("places", "장소"),
];

impl Topic {
    /// Its index among the [`TOPICS`].
    pub(crate) fn called(word: &str) -> Option<usize> {
        TOPICS.iter().position(|topic| topic.word.is(word))
    }

    pub(crate) fn name(&self) -> Text {
        text!(format!("ysc-topic-{}", self.word.en))
    }

    /// How many of its words, from the first, are known all over the world.
    pub(super) fn known_abroad(&self) -> usize {
        let rows = self.file.lines().skip(1);
        rows.take_while(|&line| line != KOREAN_PART).count()
    }
}
