//! Drawing a word of the room's topic.

use madang_engine::{Color, Language, Room, Text, text};
use rand::seq::IndexedRandom;

use super::{BUILT_IN, List, Lists, TOPICS, Topic};
use crate::choices::Subject;
use crate::settings::EXTRA_WORDS;
use crate::word::{Word, fold};

/// Repeats are avoided only while this many other words are left. With fewer, a player could work
/// out their own word from everyone else's.
const SPARE: usize = 10;

/// The words that a room draws from. They are fixed when its game begins, but for
/// `ysc.extra-words`.
pub(crate) struct Deck {
    words: Vec<Word>,
    has_extra_words: bool,
}

impl Deck {
    /// Tells the room its topic, if it chose one.
    pub(crate) fn open(room: &mut Room<'_>, subject: &Subject) -> Self {
        let lists = room.content::<Lists>();
        let owners = |is_wanted: &dyn Fn(&List) -> bool| {
            let lists = lists.0.iter().filter(|list| is_wanted(list));
            lists
                .flat_map(|list| list.words.clone())
                .collect::<Vec<_>>()
        };
        let (words, name) = match subject {
            Subject::Anything => (Vec::new(), Text::default()),
            Subject::Topic(index) => {
                let mut words = BUILT_IN[*index].words.clone();
                words.extend(owners(&|list| Topic::called(&list.name) == Some(*index)));
                (words, TOPICS[*index].name())
            }
            Subject::Server => (owners(&|_| true), text!("ysc-topic-server")),
            Subject::List(name) => {
                let is_named = |list: &List| fold(&list.name) == fold(name);
                let list = lists.0.iter().find(|list| is_named(list));
                (
                    owners(&is_named),
                    Text::literal(list.map_or("", |it| &it.name)),
                )
            }
        };
        let has_extra_words = *subject == Subject::Server && !extra_words(room).is_empty();
        if !words.is_empty() || has_extra_words {
            room.announce(text!("ysc-topic", topic = name.color(Color::Gold)));
            return Self {
                words,
                has_extra_words,
            };
        }
        if *subject != Subject::Anything {
            room.announce(no_such_list(&lists).color(Color::Yellow));
        }
        let mut words = built_in_for(room);
        words.extend(owners(&|_| true));
        Self {
            words,
            has_extra_words: true,
        }
    }

    /// Any word but those that are `taken`, if there are enough others.
    pub(crate) fn draw(&self, room: &mut Room<'_>, taken: &[&Word]) -> Word {
        let extra = if self.has_extra_words {
            extra_words(room)
        } else {
            Vec::new()
        };
        let mut words: Vec<_> = self.words.iter().chain(&extra).collect();
        if words.is_empty() {
            // The owner has taken away the extra words since the game began.
            words.extend(BUILT_IN.iter().flat_map(|list| &list.words));
        }
        let is_free = |word: &&Word| taken.iter().all(|it| it.as_str() != word.as_str());
        let free: Vec<_> = words.iter().copied().filter(is_free).collect();
        let words = if free.len() >= SPARE { free } else { words };
        (*words.choose(room.rng()).expect("no deck is empty")).clone()
    }
}

fn extra_words(room: &Room<'_>) -> Vec<Word> {
    let typed = room.settings().list(&EXTRA_WORDS).into_iter();
    typed.filter_map(|word| Word::new(&word).ok()).collect()
}

/// Without what only Koreans would know, unless half of the room reads Korean.
fn built_in_for(room: &Room<'_>) -> Vec<Word> {
    let present = room.present();
    let reads_korean = |player: &&_| room.language(**player) == Some(Language::Korean);
    let is_korean = 2 * present.iter().filter(reads_korean).count() >= present.len();
    let mut words = Vec::new();
    for (topic, list) in TOPICS.iter().zip(BUILT_IN.iter()) {
        let known = if is_korean {
            list.words.len()
        } else {
            topic.known_abroad()
        };
        words.extend_from_slice(&list.words[..known]);
    }
    words
}

fn no_such_list(lists: &Lists) -> Text {
    if lists.0.is_empty() {
        return text!("ysc-no-lists");
    }
    let names = lists.0.iter().map(|list| Text::literal(&list.name));
    text!("ysc-no-such-list", lists = Text::join(names, ", "))
}
