//! What happens on a screen goes to the game or the menu that it shows.

use super::Engine;
use crate::screens::{Followed, Gaze, Panicked, Press};
use crate::{Done, PlayerId, Sender, Sound, Text, Tick, text};

impl Engine {
    pub(super) fn on_press(&mut self, player: PlayerId, gaze: &Gaze, at_ms: u64) {
        let outcome = match self.screens.press(player, gaze, at_ms) {
            None => return,
            Some(Press::Game(click)) => self.rooms.click(&mut self.context, click),
            Some(Press::Menu(line)) => self.run_menu_line(player, &line),
            Some(Press::BesideMenu) => return self.menus.close(&mut self.context, player),
        };
        if outcome.is_err() {
            self.context.sound(player, Sound::No);
        }
        self.report(player.into(), outcome);
    }

    /// A spot of the menu is named by the command that it stands for.
    fn run_menu_line(&mut self, id: PlayerId, line: &str) -> Result<(), Text> {
        let Some(player) = self.context.players.get(&id) else {
            return Ok(());
        };
        let permissions = player.permissions.clone();
        self.context.changed = true;
        self.run_command(id.into(), &permissions, line)?;
        self.context.sound(id, Sound::Tick);
        Ok(())
    }

    pub(super) fn on_painted(&mut self, player: PlayerId, shown: Tick, done: Done) {
        let context = &mut self.context;
        match self.screens.painted(context, player, shown, done) {
            Ok(()) => {}
            Err(Panicked::Room(room)) => self.rooms.crash(context, room),
            Err(Panicked::Menu) => {
                context.tell(Sender::Console, &text!("menu-broken-report"));
                self.menus
                    .move_to_chat(context, player, &text!("menu-broken"));
            }
        }
    }

    pub(super) fn on_followed(&mut self, followed: Followed) {
        let context = &mut self.context;
        for (player, part) in followed.strokes {
            self.rooms.stroke(context, player, &part);
        }
        for player in followed.lost {
            self.rooms.screen_lost(context, player);
        }
        for player in followed.abandoned_menus {
            self.menus.close(context, player);
        }
        for player in followed.unplaced_menus {
            self.menus
                .move_to_chat(context, player, &text!("menu-no-room"));
        }
    }
}
