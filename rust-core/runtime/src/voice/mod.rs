//! Everything that needs Discord: the bot, the links between players and accounts, and who is deaf.

mod bot;
mod bot_store;
mod channel;
mod links;
mod login;
mod refused_token;
mod report;
mod targets;

use std::collections::BTreeMap;
use std::sync::Arc;

use madang_discord::{ChannelId, Discord, Options, UserId};
use madang_engine::{Catalogue, Event, Language, Permission, PlayerId, Text, Voice, text};
use madang_store::{Snowflake, Store};
use parking_lot::RwLock;
use tokio::sync::{Mutex, Semaphore};

use self::targets::Targets;
use crate::folder::Folder;
use crate::mailbox::Mailbox;
use crate::roster::Roster;
use crate::tasks::Tasks;

/// How many codes for refused logins may be waiting to be stored.
const MOST_LOGIN_CODES: usize = 64;

/// This part's share of the config.
pub(crate) struct VoiceConfig {
    /// What the bot runs with, if there is to be one.
    pub(crate) bot: Option<Options>,
    /// Whether a player must be linked to join the server.
    pub(crate) login_needs_link: bool,
    /// Where invitations and results are posted, and in which language.
    pub(crate) channel: Option<ChannelId>,
    pub(crate) language: Language,
    pub(crate) catalogue: Arc<Catalogue>,
}

pub(crate) struct VoiceService {
    config: RwLock<Arc<VoiceConfig>>,
    targets: Targets,
    /// Held while links are read, so that an old reading cannot replace a newer one.
    reading_links: Mutex<()>,
    login_codes: Arc<Semaphore>,
    folder: Folder,
    store: Arc<Store>,
    roster: Arc<Roster>,
    mailbox: Arc<Mailbox>,
    tasks: Tasks,
}

impl VoiceService {
    pub(crate) fn new(
        config: VoiceConfig,
        folder: Folder,
        store: Arc<Store>,
        roster: Arc<Roster>,
        mailbox: Arc<Mailbox>,
    ) -> Arc<Self> {
        Arc::new(Self {
            config: RwLock::new(Arc::new(config)),
            targets: Targets::new(mailbox.clone()),
            reading_links: Mutex::default(),
            login_codes: Arc::new(Semaphore::new(MOST_LOGIN_CODES)),
            folder,
            store,
            roster,
            mailbox,
            tasks: Tasks::current(),
        })
    }

    /// Reads the links and starts the bot.
    pub(crate) async fn start(self: &Arc<Self>) {
        self.read_links().await;
        self.start_bot();
        self.tasks.spawn(self.clone().follow_links());
    }

    /// Takes a new config, and says whether it needed another bot.
    pub(crate) async fn reconfigure(self: &Arc<Self>, config: VoiceConfig) -> bool {
        let needs_other_bot = config.bot != self.config().bot;
        *self.config.write() = Arc::new(config);
        if needs_other_bot {
            // The old bot releases whom it can first. The new one finds the rest in the ledger.
            self.stop_bot().await;
            self.start_bot();
        } else if let Some(bot) = self.bot() {
            bot.use_catalogue(self.config().catalogue.clone());
        }
        needs_other_bot
    }

    /// Sees an event after the roster has, and before the engine does.
    pub(crate) fn notice(self: &Arc<Self>, event: &Event) {
        if let &Event::Join {
            player,
            ref permissions,
            ..
        } = event
        {
            self.targets.announce_link(player);
            if permissions.allow(Permission::Admin) {
                self.tasks
                    .spawn(self.clone().remind_of_refused_token(player));
            }
        }
    }

    /// Takes the engine's word on who should be deaf now.
    pub(crate) fn set_voices(&self, voices: &BTreeMap<PlayerId, Voice>) {
        self.targets.set_voices(voices.clone());
    }

    pub(crate) fn bot(&self) -> Option<Discord> {
        self.targets.bot()
    }

    pub(crate) fn account(&self, player: PlayerId) -> Option<Snowflake> {
        self.targets.account(player)
    }

    /// What to call a Discord user: by their player's name while that is online, or by their id.
    pub(crate) fn describe(&self, user: UserId) -> Text {
        for player in self.roster.online() {
            if self.account(player.id) == Some(user.into()) {
                return Text::literal(player.name);
            }
        }
        text!("undeafen-account", id = user.to_string())
    }

    fn config(&self) -> Arc<VoiceConfig> {
        self.config.read().clone()
    }
}
