//! `/madang open GAME PLAYERS [choices]`, for an admin, the console, a command block or an NPC.

use std::collections::BTreeSet;

use super::{Rooms, refusal_of};
use crate::context::Context;
use crate::{Arguments, Command, Language, Permission, PlayerId, Sender, Text, text};

pub(crate) const OPEN_FOR_OTHERS: Command = Command::madang("open", "열기")
    .taking(Arguments::GameThenPlayers)
    .for_admins()
    .on_console();

impl Rooms {
    /// Starts the game at once. For one player, such as whoever clicked an NPC, it opens a room as
    /// if they had typed the game's command.
    pub(crate) fn open_for_others(
        &mut self,
        context: &mut Context,
        sender: Sender,
        arguments: &str,
    ) -> Result<(), Text> {
        let usage = || text!("open-usage", command = OPEN_FOR_OTHERS.usage());
        let mut words = arguments.split_whitespace().peekable();
        let label = words.next().ok_or_else(usage)?;
        let mut infos = self.games.iter().map(|game| game.info());
        let Some(info) = infos.find(|info| info.label.is(label) || info.id == label) else {
            let labels = self.games.iter().map(|game| game.info().label);
            let labels = labels.map(|label| Text::literal(label.spelt(Language::English)));
            let games = Text::join(labels, ", ");
            return Err(text!("command-unknown-verb", verb = label, verbs = games));
        };
        let game = self.game_on_offer(context, info)?;
        let mut players = players_named(context, sender, words.next().ok_or_else(usage)?)?;
        while let Some(Ok(more)) = words.peek().map(|it| players_named(context, sender, it)) {
            players.extend(more);
            words.next();
        }
        let mut seen = BTreeSet::new();
        players.retain(|&player| seen.insert(player));
        if let Some(&name) = words.peek()
            && game.choices(Language::English).is_empty()
        {
            return Err(text!("open-not-online", name = name));
        }
        let choices = words.collect::<Vec<_>>().join(" ");

        if let [host] = players[..] {
            self.open(context, info, host, true, &choices)?;
        } else {
            let seating = self.seat_all(context, info, &choices, &players, None)?;
            for (player, why) in seating.refused {
                context.tell(sender, &refusal_of(context, player, why).notice());
            }
        }
        context.tell(sender, &text!("open-done", game = info.name()).notice());
        Ok(())
    }
}

/// The players of a word such as `Ann,Bo`, `@a` or `@s`.
fn players_named(context: &Context, sender: Sender, word: &str) -> Result<Vec<PlayerId>, Text> {
    let mut players = Vec::new();
    for name in word.split(',').filter(|name| !name.is_empty()) {
        let mut online = context.players.iter();
        match (name, sender) {
            ("@a", _) => {
                let allowed = online.filter(|(_, it)| it.permissions.allow(Permission::Play));
                players.extend(allowed.map(|(&id, _)| id));
            }
            ("@s", Sender::Player(player)) => players.push(player),
            _ if name.starts_with('@') => return Err(text!("open-selector", selector = word)),
            _ => match online.find(|(_, it)| it.name.eq_ignore_ascii_case(name)) {
                Some((&id, _)) => players.push(id),
                None => return Err(text!("open-not-online", name = name)),
            },
        }
    }
    Ok(players)
}
