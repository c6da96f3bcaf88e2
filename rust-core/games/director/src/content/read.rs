//! From files to [`Content`]: the built-in ones first, then the owner's, whose entries add to them
//! or replace them.

use std::sync::{Arc, LazyLock};

use madang_engine::{ContentFile, Text, text};
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::entry::{Entry, mistake};
use super::{Content, NamedList, cards, possible, world};

macro_rules! data {
    ($($name:literal),+) => {
        [$((concat!("built-in/", $name), include_str!(concat!("data/", $name)))),+]
    };
}

const BUILT_IN: [(&str, &str); 13] = data![
    "people.toml",
    "council.toml",
    "assets.toml",
    "lessons.toml",
    "daily.toml",
    "crises.toml",
    "operations.toml",
    "projects.toml",
    "strikes.toml",
    "news.toml",
    "scars.toml",
    "stories.toml",
    "endings.toml"
];

/// The entries of every file, sort by sort, each in the place of its item in its list.
#[derive(Default)]
pub(super) struct Drafts<'a> {
    people: Vec<Entry<'a>>,
    pub(super) members: Vec<Entry<'a>>,
    dispositions: Vec<Entry<'a>>,
    scars: Vec<Entry<'a>>,
    stories: Vec<Entry<'a>>,
    assets: Vec<Entry<'a>>,
    pub(super) bills: Vec<Entry<'a>>,
    pub(super) cards: Vec<Entry<'a>>,
    pub(super) endings: Vec<Entry<'a>>,
}

/// The content of a server whose owner has added nothing.
fn built_in() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        Arc::new(assemble(&[]).unwrap_or_else(|mistake| panic!("{}", crate::in_english(&mistake))))
    });
    CONTENT.clone()
}

/// # Errors
/// The first mistake, with its file and line.
pub(crate) fn read(owners: &[ContentFile]) -> Result<Arc<Content>, Text> {
    if owners.is_empty() {
        Ok(built_in())
    } else {
        assemble(owners).map(Arc::new)
    }
}

fn assemble(owners: &[ContentFile]) -> Result<Content, Text> {
    let ours = BUILT_IN.iter().map(|&(name, text)| ContentFile {
        name: name.to_owned(),
        text: text.to_owned(),
    });
    // Pasted text brings spaces that TOML does not know, and macOS brings Hangul in pieces that the
    // font lacks.
    let tidy = |text: &str| text.replace(['\u{A0}', '\u{3000}'], " ").nfc().collect();
    let theirs = owners.iter().map(|file| ContentFile {
        name: file.name.clone(),
        text: tidy(&file.text),
    });
    let files: Vec<_> = ours.chain(theirs).collect();
    let tables = files.iter().map(parse).collect::<Result<Vec<_>, _>>()?;

    let mut drafts = Drafts::default();
    for (file, table) in files.iter().zip(&tables) {
        drafts.add(&Entry::root(file, table))?;
    }
    let content = drafts.read()?;
    possible::check(&content, &drafts)?;
    Ok(content)
}

fn parse(file: &ContentFile) -> Result<DeTable<'_>, Text> {
    DeTable::parse(&file.text)
        .map(|table| table.into_inner())
        .map_err(|error| {
            let cause = text!(
                "director-bad-toml",
                cause = error.message().replace('\n', ", ")
            );
            mistake(file, error.span().map_or(0, |span| span.start), cause)
        })
}

impl<'a> Drafts<'a> {
    fn add(&mut self, root: &Entry<'a>) -> Result<(), Text> {
        let sorts = [
            ("card", &mut self.cards),
            ("asset", &mut self.assets),
            ("person", &mut self.people),
            ("member", &mut self.members),
            ("bill", &mut self.bills),
            ("disposition", &mut self.dispositions),
            ("scar", &mut self.scars),
            ("story", &mut self.stories),
            ("ending", &mut self.endings),
        ];
        for (sort, entries) in sorts.into_iter().filter(|(sort, _)| root.has(sort)) {
            for entry in root.table(sort)?.tables()? {
                match entries.iter_mut().find(|known| known.name == entry.name) {
                    Some(known) if is_ours(known) && !is_ours(&entry) => *known = entry,
                    Some(known) => return Err(twice(&entry, "", entry.name, known)),
                    None => entries.push(entry),
                }
            }
        }
        root.finish()
    }

    fn read(&self) -> Result<Content, Text> {
        let beats = self.beats()?;
        let mut content = Content {
            people: named_list(&self.people),
            members: named_list(&self.members),
            dispositions: named_list(&self.dispositions),
            scars: named_list(&self.scars),
            stories: named_list(&self.stories),
            beats: NamedList::naming(beats.iter().map(|&(beat, _)| beat)),
            assets: named_list(&self.assets),
            bills: named_list(&self.bills),
            cards: named_list(&self.cards),
            endings: named_list(&self.endings),
        };
        content.stories.items = each(&self.stories, |_| Ok(()))?;
        content.beats.items = beats
            .iter()
            .filter_map(|(_, story)| content.stories.find(story.name))
            .collect();
        content.people.items = each(&self.people, world::person)?;
        content.members.items = each(&self.members, world::member)?;
        content.dispositions.items = each(&self.dispositions, world::disposition)?;
        content.scars.items = each(&self.scars, world::scar)?;
        content.assets.items = each(&self.assets, world::asset)?;
        content.bills.items = each(&self.bills, world::bill)?;
        content.endings.items = each(&self.endings, |entry| world::ending(entry, &content))?;
        content.cards.items = each(&self.cards, |entry| cards::card(entry, &content))?;
        cards::mark_sequels(&mut content, &self.cards)?;
        Ok(content)
    }

    /// Every beat with its story. Beats, scars and dispositions are all tags, so no two may share a
    /// name.
    fn beats(&self) -> Result<Vec<(&'a str, &Entry<'a>)>, Text> {
        let mut beats = Vec::new();
        for story in &self.stories {
            beats.extend(story.words("beats")?.into_iter().map(|beat| (beat, story)));
        }
        let others = self
            .scars
            .iter()
            .chain(&self.dispositions)
            .map(|entry| (entry.name, entry));
        let mut tags: Vec<_> = others.chain(beats.iter().copied()).collect();
        tags.sort_by_key(|(_, entry)| !is_ours(entry));
        for (index, &(name, entry)) in tags.iter().enumerate() {
            if let Some((_, first)) = tags[..index].iter().find(|&&(known, _)| known == name) {
                return Err(twice(entry, "beats", name, first));
            }
        }
        Ok(beats)
    }
}

pub(super) fn is_ours(entry: &Entry<'_>) -> bool {
    BUILT_IN.iter().any(|&(name, _)| name == entry.file.name)
}

fn twice(entry: &Entry<'_>, key: &str, name: &str, first: &Entry<'_>) -> Text {
    entry.refuse(
        key,
        text!(
            "director-bad-twice",
            name = name,
            file = first.file.name.as_str()
        ),
    )
}

fn named_list<T>(entries: &[Entry<'_>]) -> NamedList<T> {
    NamedList::naming(entries.iter().map(|entry| entry.name))
}

fn each<'a, T>(
    entries: &[Entry<'a>],
    read: impl Fn(&Entry<'a>) -> Result<T, Text>,
) -> Result<Vec<T>, Text> {
    entries
        .iter()
        .map(|entry| read(entry).and_then(|item| entry.finish().map(|()| item)))
        .collect()
}
