//! The end of a game. The table stays up for a while, to be looked at and to offer a rematch.

use madang_engine::{Color, Room, Sound, Text, Tick, Ticks, text};

use super::TableSession;
use super::chair::Occupant;
use crate::{Looks, Outcome};

const LINGER: Ticks = Ticks::seconds(180);
/// In bytes. A client disconnects on a text of twice that.
const LONGEST_EXPORT: usize = 30_000;

pub(super) struct Ending {
    pub(super) outcome: Outcome,
    /// When the table is cleared away.
    pub(super) until: Tick,
}

impl<G: Looks> TableSession<G> {
    pub(super) fn end(&mut self, room: &mut Room<'_>, outcome: Outcome) {
        self.cancel_ballot(room);
        let outcome = self.with_leavers_last(outcome);
        self.keep_result(room, &outcome);

        let rematch = format!("{} rematch", G::INFO.label.en);
        let rematch = text!("table-rematch").color(Color::Green).button(rematch);
        let copy = self.copy_button(&outcome);
        for player in room.present() {
            let Some(seat) = self.seat_of(player) else {
                continue;
            };
            let sound = if outcome.winners.contains(&seat) {
                Sound::Fanfare
            } else {
                Sound::Attention
            };
            let mut buttons = Vec::new();
            if self.chat_reader(room, seat).is_some() {
                buttons.extend([rematch.clone(), room.leave_button()]);
            }
            buttons.extend(copy.clone());
            if !buttons.is_empty() {
                room.tell(player, Text::join(buttons, " "));
            }
            room.sound(player, sound);
        }

        for seat in self.seats() {
            self.stop_clock(seat, room.now());
            let chair = &mut self.chairs[seat.0];
            chair.has_offered = false;
            chair.clear_turn();
        }
        self.ending = Some(Ending {
            outcome,
            until: room.now() + LINGER,
        });
    }

    /// Copies the game's record: in its own format if it has one, or as moves for `madang table`.
    fn copy_button(&self, outcome: &Outcome) -> Option<Text> {
        let names = self.chairs.iter().map(|chair| match &chair.occupant {
            Occupant::Player { name, .. } => name.clone(),
            Occupant::Bot(_) => "Madang".to_owned(),
        });
        let names: Vec<_> = names.collect();
        let (label, contents) = match self.state.game.export(&names, Some(outcome)) {
            Some(export) => {
                let format = export.extension.to_uppercase();
                (text!("table-copy", format = format), export.contents)
            }
            None if G::INFO.policies.shares_moves => {
                let moves: Vec<_> = self.record.iter().map(|(_, it)| it.as_str()).collect();
                (text!("table-copy-moves"), moves.join(" "))
            }
            None => return None,
        };
        if contents.is_empty() || contents.len() > LONGEST_EXPORT {
            return None;
        }
        let label = Text::join([Text::literal("["), label, Text::literal("]")], "");
        Some(label.color(Color::Yellow).bold().copies(contents))
    }
}
