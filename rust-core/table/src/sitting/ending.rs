//! The end of a game. The table stays up for a while, to be looked at and to offer a rematch.

use madang_engine::{Color, Room, Sound, Text, Tick, Ticks, text};

use super::Sitting;
use super::chair::Sitter;
use crate::{Export, Outcome, Seat, TableGame};

const LINGER: Ticks = Ticks::seconds(180);
/// In bytes. A client disconnects on a text of twice that.
const LONGEST_EXPORT: usize = 30_000;

pub(super) struct Ending {
    pub(super) outcome: Outcome,
    /// When the table is cleared away.
    pub(super) until: Tick,
}

impl<G: TableGame> Sitting<G> {
    /// Takes a seat out of the game. `why` is a message about `$player`.
    pub(super) fn give_up(&mut self, room: &mut Room<'_>, seat: Seat, why: &'static str) {
        self.withdraw_offer(room);
        if self.ending.is_some() {
            return;
        }
        if std::mem::replace(&mut self.chairs[seat.0].has_withdrawn, true) {
            // They are no longer a member, and must not be called back to the game after a restart.
            return self.shelve(room);
        }
        let reason = text!(why, player = self.chairs[seat.0].name());
        if self.game.withdraw(seat) {
            room.announce(reason);
            self.carry_on(room, Some(seat));
        } else {
            let last = self.chairs.len() as u32;
            self.end(
                room,
                Outcome {
                    places: self
                        .seats()
                        .map(|it| if it == seat { last } else { 1 })
                        .collect(),
                    reason,
                },
            );
        }
    }

    pub(super) fn end(&mut self, room: &mut Room<'_>, outcome: Outcome) {
        self.withdraw_offer(room);
        self.keep_result(room, &outcome);
        let again = text!("table-rematch")
            .color(Color::Green)
            .button(format!("{} rematch", G::KIND.label.en));
        let buttons = Text::join(
            [again, room.leave_button()]
                .into_iter()
                .chain(self.copy_button(&outcome)),
            " ",
        );
        let winners = outcome.winners();
        for player in room.present() {
            let Some(seat) = self.seat_of(player) else {
                continue;
            };
            let sound = if winners.contains(&seat) {
                Sound::Fanfare
            } else {
                Sound::Attention
            };
            room.tell(player, buttons.clone());
            room.sound(player, sound);
        }
        for chair in &mut self.chairs {
            chair.awaited_since = None;
            chair.has_offered = false;
            chair.picked.clear();
        }
        self.ending = Some(Ending {
            outcome,
            until: room.now() + LINGER,
        });
    }

    /// Copies the game's record: in its own format if it has one, and otherwise as moves for `madang table`.
    fn copy_button(&self, outcome: &Outcome) -> Option<Text> {
        let names = self.chairs.iter().map(|chair| match &chair.sitter {
            Sitter::Player { name, .. } => name.clone(),
            Sitter::Bot(_) => "Madang".to_owned(),
        });
        let moves = || {
            self.record
                .iter()
                .map(|(_, typed)| typed.as_str())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let (label, contents) = match self.game.export(&names.collect::<Vec<_>>(), Some(outcome)) {
            Some(Export {
                extension,
                contents,
            }) => (
                text!("table-copy", format = extension.to_uppercase()),
                contents,
            ),
            None if G::KIND.open => (text!("table-copy-moves"), moves()),
            None => return None,
        };
        let label = Text::join([Text::literal("["), label, Text::literal("]")], "")
            .color(Color::Yellow)
            .bold();
        (1..=LONGEST_EXPORT)
            .contains(&contents.len())
            .then(|| label.copies(contents))
    }
}
