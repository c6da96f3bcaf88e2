//! `/games` and `/<game> rules`: a menu that belongs to no room. It is on the player's screen, over
//! any game's, and in chat where there can be no screen.
//!
//! An `Order` moves a `Visit` to a `Location`, which is worked out into a `Page` for `screen`
//! or `chat` to show.

mod chat;
mod choices;
mod order;
mod page;
mod screen;
mod situation;
mod visit;

use std::collections::BTreeMap;

pub(crate) use order::{COMMAND, WORDS, rules_command};
use order::{GameOrder, Order};
pub(crate) use screen::rules_picture;
use situation::Chosen;
pub(crate) use situation::{Situation, is_shown};
use visit::Visit;

use crate::command::page_number;
use crate::context::Context;
use crate::party::Parties;
use crate::room::{Role, Rooms};
use crate::{GameInfo, Messages, PlayerId, Screen, Sender, Text, text};

pub(crate) const MESSAGES: Messages = Messages {
    ko: include_str!("lang/ko.ftl"),
    en: include_str!("lang/en.ftl"),
};

#[derive(Default)]
pub(crate) struct Menus {
    open: BTreeMap<PlayerId, Visit>,
    /// It is kept until they quit, so that the next game can be like the last.
    chosen: BTreeMap<PlayerId, Chosen>,
}

impl Menus {
    /// Carries out `/games`. Rooms are opened and changed by the game's own command, so this may
    /// give a line to be run as if the sender had typed it.
    pub(crate) fn run_command(
        &mut self,
        context: &mut Context,
        sender: Sender,
        situation: Situation,
        arguments: &str,
    ) -> Result<Option<String>, Text> {
        let order = Order::read(arguments, &situation.games)?;
        self.run_order(context, sender, situation, order)
    }

    /// Carries out `/<game> rules`.
    pub(crate) fn show_rules(
        &mut self,
        context: &mut Context,
        sender: Sender,
        situation: Situation,
        info: &'static GameInfo,
        arguments: &str,
    ) -> Result<(), Text> {
        let page = match arguments {
            "" => None,
            number => Some(page_number(Some(number))?),
        };
        if situation.game(info).is_none() {
            return Err(text!("menu-not-offered", game = info.name()));
        }
        self.run_order(context, sender, situation, Order::Rules(info, page))?;
        Ok(())
    }

    fn run_order(
        &mut self,
        context: &mut Context,
        sender: Sender,
        situation: Situation,
        order: Order<'_>,
    ) -> Result<Option<String>, Text> {
        let Sender::Player(player) = sender else {
            let mut visit = Visit::new(context, situation);
            visit.go(order);
            visit.show(context, sender, &Chosen::new());
            return Ok(None);
        };
        let mut line = None;
        match order {
            Order::Close => {
                self.close(context, player);
                return Ok(None);
            }
            Order::Game(info, order) => line = self.choose(player, &situation, info, order)?,
            _ => {}
        }
        // A bare command starts afresh, and so tries the screen again.
        let is_bare = matches!(order, Order::Home | Order::Rules(_, None));
        let mut visit = match self.open.remove(&player) {
            Some(visit) if !is_bare && !visit.is_over(context.now) => {
                visit.renewed(context.now, situation)
            }
            _ => Visit::new(context, situation),
        };
        visit.go(order);
        // What the line leads to is told by the room.
        if line.is_none() || visit.is_on_screen() {
            visit.show(context, sender, self.chosen.entry(player).or_default());
        }
        self.open.insert(player, visit);
        Ok(line)
    }

    /// Changes what a player has chosen, and gives the line that opens or changes their room.
    fn choose(
        &mut self,
        player: PlayerId,
        situation: &Situation,
        info: &'static GameInfo,
        order: GameOrder<'_>,
    ) -> Result<Option<String>, Text> {
        let game = situation.game(info).expect("the order was read from these");
        let chosen = self.chosen.entry(player).or_default();
        let old = situation.choices(info, chosen);
        let command = |choices: &str| Some(format!("{} {choices}", info.label.en));
        let new = match order {
            GameOrder::Show { .. } | GameOrder::Type("") => return Ok(None),
            GameOrder::Open => return Ok(command(old)),
            GameOrder::Choose { option, value } => {
                choices::choose(game.as_ref(), old, option, value)?
            }
            GameOrder::Type(words) => choices::add(game.as_ref(), old, words)?,
        };
        let line = match situation.recruiting(info).map(|room| room.role) {
            None => None,
            Some(Role::Host) if new == old => None,
            Some(Role::Host) => command(&new),
            Some(_) => return Err(text!("menu-host-only")),
        };
        chosen.insert(info.id, new);
        Ok(line)
    }

    /// Closes the menus that have been quiet for too long.
    pub(crate) fn tick(&mut self, context: &mut Context) {
        let count = self.open.len();
        self.open.retain(|_, visit| !visit.is_over(context.now));
        context.changed |= self.open.len() < count;
    }

    /// Closes the menus of those whose game has begun, and has the rest follow their rooms.
    pub(crate) fn sync(&mut self, context: &mut Context, rooms: &Rooms, parties: &Parties) {
        self.open.retain(|&player, visit| {
            let situation = Situation::of(context, rooms, parties, player.into());
            let chosen = self.chosen.entry(player).or_default();
            visit.follow(context, player, situation, chosen)
        });
    }

    pub(crate) fn screen_of(&self, player: PlayerId) -> Option<&Screen> {
        self.open.get(&player)?.screen()
    }

    pub(crate) fn screens(&self) -> impl Iterator<Item = (PlayerId, &Screen)> {
        self.open
            .iter()
            .filter_map(|(&player, visit)| Some((player, visit.screen()?)))
    }

    /// Goes on in chat, with `reason` above the hotbar.
    pub(crate) fn move_to_chat(&mut self, context: &mut Context, player: PlayerId, reason: &Text) {
        if let Some(visit) = self.open.get_mut(&player)
            && visit.is_on_screen()
        {
            visit.move_to_chat();
            visit.show(
                context,
                player.into(),
                self.chosen.entry(player).or_default(),
            );
            context.action_bar(player, reason);
            context.changed = true;
        }
    }

    pub(crate) fn close(&mut self, context: &mut Context, player: PlayerId) {
        context.changed |= self.open.remove(&player).is_some();
    }

    pub(crate) fn depart(&mut self, player: PlayerId) {
        self.open.remove(&player);
        self.chosen.remove(&player);
    }
}
