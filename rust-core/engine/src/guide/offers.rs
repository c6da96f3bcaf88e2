//! Offering a game's rules to a first-timer: once for each game and player, across restarts.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::menu::rules_command;
use crate::room::Places;
use crate::{Color, Game, GameInfo, Language, PlayerId, Record, RecordKey, Request, text};

/// The record is the ids of the games, with spaces between them.
const KIND: &str = "rules-offered";
const VERSION: u32 = 1;

pub(crate) struct Offers {
    /// The ids of the games that have a guide.
    guided: BTreeSet<&'static str>,
    readers: FxHashMap<PlayerId, Reader>,
}

#[derive(Default)]
struct Reader {
    /// The games whose rules they have read or been offered.
    known: BTreeSet<String>,
    /// Until their record has come, and for good if a newer version wrote it, they are offered
    /// nothing and nothing is stored.
    is_loaded: bool,
}

impl Offers {
    pub(crate) fn new(games: &[Arc<dyn Game>]) -> Self {
        let guided = games.iter().filter(|game| game.guide().is_some());
        Self {
            guided: guided.map(|game| game.info().id).collect(),
            readers: FxHashMap::default(),
        }
    }

    pub(crate) fn arrive(&mut self, context: &mut Context, player: PlayerId) {
        if !self.guided.is_empty() {
            self.readers.insert(player, Reader::default());
            context.requests.push(Request::Load { key: key(player) });
        }
    }

    pub(crate) fn depart(&mut self, player: PlayerId) {
        self.readers.remove(&player);
    }

    pub(crate) fn loaded(
        &mut self,
        context: &mut Context,
        key: &RecordKey,
        record: Option<&Record>,
    ) {
        if key.kind == KIND
            && record.is_none_or(|record| record.version == VERSION)
            && let Ok(player) = key.name.parse()
            && let Some(reader) = self.readers.get_mut(&player)
        {
            let has_read_meanwhile = !reader.known.is_empty();
            let stored = record.map_or("", |record| &record.data);
            reader
                .known
                .extend(stored.split_whitespace().map(str::to_owned));
            reader.is_loaded = true;
            if has_read_meanwhile {
                reader.store(context, player);
            }
        }
    }

    /// Notes that a player has found a game's rules by themselves.
    pub(crate) fn read(&mut self, context: &mut Context, player: PlayerId, info: &GameInfo) {
        if let Some(reader) = self.readers.get_mut(&player)
            && reader.known.insert(info.id.to_owned())
            && reader.is_loaded
        {
            reader.store(context, player);
        }
    }

    /// Offers the rules to whoever is in a game's room for the first time.
    pub(crate) fn sync(&mut self, context: &mut Context, places: &Places<'_>) {
        for (&player, place) in places {
            let info = place.info;
            if let Some(reader) = self.readers.get(&player)
                && reader.is_loaded
                && !reader.known.contains(info.id)
                && self.guided.contains(info.id)
            {
                let command = rules_command(info);
                let button = text!("rules-offer-button").color(Color::Yellow);
                let offer = text!(
                    "rules-offer",
                    button = button.button(command.words(Language::English)),
                    command = command.usage().color(Color::Gray)
                );
                context.tell(player, &offer.notice());
                self.read(context, player, info);
            }
        }
    }
}

impl Reader {
    fn store(&self, context: &mut Context, player: PlayerId) {
        let ids: Vec<_> = self.known.iter().map(String::as_str).collect();
        let record = Record {
            version: VERSION,
            data: ids.join(" "),
        };
        let key = key(player);
        context.requests.push(Request::Save { key, record });
    }
}

fn key(player: PlayerId) -> RecordKey {
    RecordKey {
        kind: KIND,
        name: player.to_string(),
    }
}
