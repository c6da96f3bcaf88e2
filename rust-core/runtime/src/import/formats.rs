//! The two formats of link files. Each reader adds to [`Pairs`], and returns the numbers of the
//! entries it skipped.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use madang_engine::PlayerId;
use madang_store::Snowflake;
use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::Value;

/// Links, one to one. A later link displaces an earlier one on either side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairs {
    accounts: BTreeMap<PlayerId, Snowflake>,
    players: HashMap<Snowflake, PlayerId>,
}

#[derive(Clone, Copy)]
enum Id {
    Player(PlayerId),
    Account(Snowflake),
}

impl Id {
    fn parse(word: &str) -> Option<Self> {
        let word = word.trim();
        // Discord's ids have had at least 17 digits since it opened, so a shorter one was cut off.
        let account = word
            .parse::<Snowflake>()
            .ok()
            .filter(|account| account.ilog10() >= 16);
        account.map(Self::Account).or_else(|| {
            word.get(..36)
                .unwrap_or(word)
                .parse()
                .ok()
                .map(Self::Player)
        })
    }
}

impl Pairs {
    /// Every link, by player.
    pub fn to_vec(&self) -> Vec<(PlayerId, Snowflake)> {
        self.accounts
            .iter()
            .map(|(&player, &account)| (player, account))
            .collect()
    }

    /// Links a player and an account, given in either order.
    fn link(&mut self, first: &str, second: &str) -> Option<()> {
        let ((Id::Player(player), Id::Account(account))
        | (Id::Account(account), Id::Player(player))) = (Id::parse(first)?, Id::parse(second)?)
        else {
            return None;
        };
        self.unlink(Id::Player(player));
        self.unlink(Id::Account(account));
        self.accounts.insert(player, account);
        self.players.insert(account, player);
        Some(())
    }

    fn unlink(&mut self, id: Id) {
        let player = match id {
            Id::Player(player) => Some(player),
            Id::Account(account) => self.players.get(&account).copied(),
        };
        if let Some(account) = player.and_then(|player| self.accounts.remove(&player)) {
            self.players.remove(&account);
        }
    }

    fn replay(&mut self, line: &str) -> Option<()> {
        let mut words = line.trim_start_matches('-').split_whitespace();
        if !line.starts_with('-') {
            return self.link(words.next()?, words.next()?);
        }
        let named: Vec<_> = words.take(2).filter_map(Id::parse).collect();
        for &id in &named {
            self.unlink(id);
        }
        (!named.is_empty()).then_some(())
    }
}

/// DiscordSRV's `accounts.aof`: a line `<account> <player>` links, and one that begins with `-`
/// unlinks each id on it.
pub fn read_journal(text: &str, pairs: &mut Pairs) -> Vec<usize> {
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    lines
        .filter(|(_, line)| pairs.replay(line).is_none())
        .map(|(number, _)| number)
        .collect()
}

/// A flat JSON object of accounts and players, either way round. A blank text has no links.
///
/// # Errors
/// The text is no such object, and nothing was taken from it.
pub fn read_json(text: &str, pairs: &mut Pairs) -> serde_json::Result<Vec<usize>> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let entries = json.deserialize_map(InOrder)?;
    json.end()?;
    let skipped = (1..)
        .zip(entries)
        .filter(|(_, (key, value))| pairs.link(key, value).is_none());
    Ok(skipped.map(|(number, _)| number).collect())
}

/// Reads an object's entries in the file's order, which a map would lose.
struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(String, String)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of links")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = object.next_entry::<String, Value>()? {
            entries.push((
                key,
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned),
            ));
        }
        Ok(entries)
    }
}
