//! Who is online, whose Discord account is whose, and so which accounts should be deaf. It is all in memory: the tick
//! and the login check never wait for the database, and neither does an undeafen.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use madang_discord::{Discord, Notice, UserId};
use madang_engine::{Answer, Color, Event, Hearing, Obstacle, Permissions, PlayerId, Text, text};
use madang_store::{Links, Snowflake};
use parking_lot::Mutex;

use super::Mailbox;

pub(crate) struct People {
    state: Mutex<State>,
    mailbox: Arc<Mailbox>,
}

/// A player who is online.
#[derive(Clone)]
pub(crate) struct Guest {
    pub(crate) name: String,
    pub(crate) locale: String,
    pub(crate) permissions: Permissions,
    /// What they connected to.
    pub(crate) host: Option<String>,
}

#[derive(Default)]
struct State {
    online: BTreeMap<PlayerId, Guest>,
    /// `None` until the database has answered once.
    links: Option<Links>,
    bot: Option<Discord>,
    /// The players who should be deaf, each with the account that the bot was given, or why there is none.
    targets: BTreeMap<PlayerId, Result<Snowflake, Obstacle>>,
}

impl People {
    pub(super) fn new(mailbox: Arc<Mailbox>) -> Self {
        Self {
            state: Mutex::default(),
            mailbox,
        }
    }

    pub(crate) fn online(&self) -> Vec<(PlayerId, Guest)> {
        self.state
            .lock()
            .online
            .iter()
            .map(|(&player, guest)| (player, guest.clone()))
            .collect()
    }

    /// The name of a player who is online.
    pub(crate) fn name(&self, player: PlayerId) -> Option<String> {
        self.state
            .lock()
            .online
            .get(&player)
            .map(|guest| guest.name.clone())
    }

    pub(crate) fn account(&self, player: PlayerId) -> Option<Snowflake> {
        self.state.lock().account(player)
    }

    /// What to call a Discord user: by their player's name while that is online, or by their id.
    pub(crate) fn describe(&self, user: UserId) -> Text {
        let state = self.state.lock();
        let mut online = state.online.iter();
        match online.find(|&(&player, _)| state.account(player) == Some(user.into())) {
            Some((_, guest)) => Text::literal(&guest.name),
            None => text!("undeafen-account", id = user.to_string()),
        }
    }

    pub(crate) fn bot(&self) -> Option<Discord> {
        self.state.lock().bot.clone()
    }

    /// Which state of the links is known, if any is.
    pub(crate) fn links_revision(&self) -> Option<i64> {
        self.state.lock().links.as_ref().map(|links| links.revision)
    }

    pub(super) fn notice(&self, event: &Event) {
        match event {
            Event::Join {
                player,
                name,
                locale,
                permissions,
                host,
            } => {
                let mut state = self.state.lock();
                let guest = Guest {
                    name: name.clone(),
                    locale: locale.clone(),
                    permissions: *permissions,
                    host: host.clone(),
                };
                state.online.insert(*player, guest);
                self.mailbox.post(Answer::Linked {
                    player: *player,
                    linked: state.account(*player).is_some(),
                });
            }
            Event::Locale { player, locale } => {
                self.state
                    .lock()
                    .online
                    .entry(*player)
                    .and_modify(|guest| guest.locale.clone_from(locale));
            }
            Event::Quit { player } => _ = self.state.lock().online.remove(player),
            _ => {}
        }
    }

    pub(super) fn deafen(&self, players: BTreeSet<PlayerId>) {
        self.aim(&mut self.state.lock(), players);
    }

    /// Passes the bot's news on, under the name that the engine knows.
    pub(super) fn hear(&self, Notice { user, hearing }: Notice) {
        let state = self.state.lock();
        for (&player, _) in state
            .targets
            .iter()
            .filter(|(_, target)| **target == Ok(user.into()))
        {
            self.mailbox.post(Answer::Hearing { player, hearing });
        }
    }

    /// Puts `bot` in charge of the targets, and returns the one that was.
    pub(super) fn replace_bot(&self, bot: Option<Discord>) -> Option<Discord> {
        let mut state = self.state.lock();
        let old = std::mem::replace(&mut state.bot, bot);
        self.aim_again(&mut state);
        old
    }

    /// Takes a newer reading of the links, and tells those whom it concerns, on whichever server the change was made.
    pub(super) fn replace_links(&self, links: Links) {
        let mut state = self.state.lock();
        let old = state.links.replace(links);
        for &player in state.online.keys() {
            let (before, now) = (
                old.as_ref()
                    .and_then(|old| old.accounts.get(&player).copied()),
                state.account(player),
            );
            if before != now {
                self.mailbox.post(Answer::Linked {
                    player,
                    linked: now.is_some(),
                });
                if old.is_some() {
                    let news = if now.is_some() {
                        text!("link-done").color(Color::Green)
                    } else {
                        text!("unlink-done")
                    };
                    self.mailbox.tell(player, news.notice());
                }
            }
        }
        self.aim_again(&mut state);
        // Unlocked before `old` is freed, which for a large community takes a while.
        drop(state);
    }

    fn aim_again(&self, state: &mut State) {
        let players = state.targets.keys().copied().collect();
        self.aim(state, players);
    }

    fn aim(&self, state: &mut State, players: BTreeSet<PlayerId>) {
        let targets: BTreeMap<_, _> = players
            .into_iter()
            .map(|player| (player, state.target(player)))
            .collect();
        if targets == state.targets {
            return;
        }
        for (&player, &target) in &targets {
            if let Err(obstacle) = target
                && state.targets.get(&player) != Some(&target)
            {
                self.mailbox.post(Answer::Hearing {
                    player,
                    hearing: Hearing::Hears(obstacle),
                });
            }
        }
        if let Some(bot) = &state.bot {
            bot.deafen(
                targets
                    .values()
                    .flatten()
                    .map(|&account| account.into())
                    .collect(),
            );
        }
        state.targets = targets;
    }
}

impl State {
    fn account(&self, player: PlayerId) -> Option<Snowflake> {
        self.links.as_ref()?.accounts.get(&player).copied()
    }

    fn target(&self, player: PlayerId) -> Result<Snowflake, Obstacle> {
        self.bot.as_ref().ok_or(Obstacle::NoDiscord)?;
        self.links.as_ref().ok_or(Obstacle::NoRecord)?;
        self.account(player).ok_or(Obstacle::NotLinked)
    }
}
