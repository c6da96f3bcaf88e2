//! Which games the owner offers, and who may play each.

use crate::config::DISABLED_GAMES;
use crate::context::Context;
use crate::{Game, GameInfo, Permission, PlayerId, Setting, Settings, Text, text};

impl Settings {
    /// The setting that turns `game` off, if one does.
    pub fn turning_off(&self, game: &dyn Game) -> Option<&'static Setting> {
        if self.disables(game.info()) {
            return Some(&DISABLED_GAMES);
        }
        game.switch().filter(|switch| !self.flag(switch))
    }

    pub(crate) fn disables(&self, info: &GameInfo) -> bool {
        self.list(&DISABLED_GAMES).iter().any(|id| id == info.id)
    }
}

impl Context {
    /// Whether a game is on offer.
    ///
    /// # Errors
    /// The refusal, which names the setting that turns it off.
    pub(crate) fn offers(&self, game: &dyn Game) -> Result<(), Text> {
        match self.config.settings.turning_off(game) {
            Some(setting) => Err(turned_off(game.info(), setting)),
            None => Ok(()),
        }
    }

    /// Whether a player may play or watch a game, provided that it is [on offer](Self::offers).
    ///
    /// # Errors
    /// The refusal for a player who lacks a permission, or is offline.
    pub(crate) fn may_play(&self, player: PlayerId, info: &GameInfo) -> Result<(), Text> {
        let Some(online) = self.players.get(&player) else {
            return Err(text!("command-players-only"));
        };
        let lacking = if !online.permissions.allow(Permission::Play) {
            Permission::Play.node().to_owned()
        } else if !online.permissions.allow_game(info) {
            info.permission_node()
        } else {
            return Ok(());
        };
        Err(text!("command-forbidden", permission = lacking))
    }
}

pub(crate) fn turned_off(info: &GameInfo, setting: &Setting) -> Text {
    text!("room-turned-off", game = info.name(), key = setting.key)
}
