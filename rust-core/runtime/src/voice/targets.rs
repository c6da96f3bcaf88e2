//! Whose Discord account is whose, and so which accounts should be deaf or mute. It is all in
//! memory: the tick and the login check never wait for the database, and neither does an undeafen.

use std::collections::BTreeMap;
use std::sync::Arc;

use madang_discord::{Discord, Notice, UserId, Wanted};
use madang_engine::{Answer, Color, Hearing, Obstacle, PlayerId, Voice, text};
use madang_store::{Links, Snowflake};
use parking_lot::Mutex;

use crate::mailbox::Mailbox;
use crate::roster::Roster;

pub(super) struct Targets {
    /// Answers are posted under this lock, so that they reach the engine in order.
    state: Mutex<State>,
    mailbox: Arc<Mailbox>,
}

#[derive(Default)]
struct State {
    /// `None` until the database has answered once.
    links: Option<Links>,
    bot: Option<Discord>,
    voices: BTreeMap<PlayerId, Voice>,
    /// The players who should be deaf, each with the account that the bot was given, or why there
    /// is none.
    deaf: BTreeMap<PlayerId, Result<Snowflake, Obstacle>>,
}

impl Targets {
    pub(super) fn new(mailbox: Arc<Mailbox>) -> Self {
        Self {
            state: Mutex::default(),
            mailbox,
        }
    }

    pub(super) fn account(&self, player: PlayerId) -> Option<Snowflake> {
        self.state.lock().account(player)
    }

    pub(super) fn bot(&self) -> Option<Discord> {
        self.state.lock().bot.clone()
    }

    /// Which state of the links is known, if any is.
    pub(super) fn links_revision(&self) -> Option<i64> {
        self.state.lock().links.as_ref().map(|links| links.revision)
    }

    /// Tells the engine whether a player is linked.
    pub(super) fn announce_link(&self, player: PlayerId) {
        let state = self.state.lock();
        let linked = state.account(player).is_some();
        self.mailbox.post(Answer::Linked { player, linked });
    }

    pub(super) fn set_voices(&self, voices: BTreeMap<PlayerId, Voice>) {
        let mut state = self.state.lock();
        state.voices = voices;
        self.refresh(&mut state);
    }

    /// Passes the bot's news on, under the name that the engine knows.
    pub(super) fn forward(&self, Notice { user, hearing }: Notice) {
        let state = self.state.lock();
        for (&player, &target) in &state.deaf {
            if target == Ok(user.into()) {
                self.mailbox.post(Answer::Hearing { player, hearing });
            }
        }
    }

    /// Puts `bot` in charge of the targets, and returns the one that was.
    pub(super) fn replace_bot(&self, bot: Option<Discord>) -> Option<Discord> {
        let mut state = self.state.lock();
        let old = std::mem::replace(&mut state.bot, bot);
        self.refresh(&mut state);
        old
    }

    /// Takes a newer reading of the links, and tells those whom it concerns, on whichever server
    /// the change was made.
    pub(super) fn replace_links(&self, links: Links, roster: &Roster) {
        let mut state = self.state.lock();
        let old = state.links.replace(links);
        for online in roster.online() {
            let player = online.id;
            let before = old.as_ref().and_then(|old| old.accounts.get(&player));
            let now = state.account(player);
            if before.copied() == now {
                continue;
            }
            let linked = now.is_some();
            self.mailbox.post(Answer::Linked { player, linked });
            if old.is_some() {
                let news = if linked {
                    text!("link-done").color(Color::Green)
                } else {
                    text!("unlink-done")
                };
                self.mailbox.tell(player, news.notice());
            }
        }
        self.refresh(&mut state);
        // Unlocked before `old` is freed, which for a large community takes a while.
        drop(state);
    }

    /// Works the accounts out anew, after a change of the voices, the bot or the links.
    fn refresh(&self, state: &mut State) {
        let mut deaf = BTreeMap::new();
        let mut wanted = Wanted::default();
        for (&player, voice) in &state.voices {
            let target = state.target(player);
            if voice.deaf {
                deaf.insert(player, target);
                wanted.deaf.extend(target.map(UserId::from));
            }
            if voice.mute {
                wanted.mute.extend(target.map(UserId::from));
            }
        }
        for (&player, &target) in &deaf {
            if let Err(obstacle) = target
                && state.deaf.get(&player) != Some(&target)
            {
                let hearing = Hearing::Hears(obstacle);
                self.mailbox.post(Answer::Hearing { player, hearing });
            }
        }
        if let Some(bot) = &state.bot {
            bot.want(wanted);
        }
        state.deaf = deaf;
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
