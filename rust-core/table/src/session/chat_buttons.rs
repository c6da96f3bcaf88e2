//! The game's buttons in chat, for a player who follows the game there.

use madang_engine::{Color, Room, Stamp, Text, text};

use super::TableSession;
use super::commands::button_command;
use crate::looks::{ShownButton, shown_buttons};
use crate::{ButtonState, Input, Looks, Seat};

/// The last line of buttons that a player was sent.
pub(super) struct ChatButtons<S> {
    stamp: Stamp,
    buttons: Vec<ShownButton<S>>,
    /// The game was waiting for them.
    pub(super) is_for_turn: bool,
}

impl<G: Looks> TableSession<G> {
    pub(super) fn buttons(&self, seat: Seat) -> Vec<ShownButton<G::Spot>> {
        shown_buttons::<G>(
            &self.state.game.view(Some(seat)),
            &self.chairs[seat.0].draft,
            self.state.awaited().contains(&seat),
        )
    }

    /// Offers those that can be used now. Out of turn that is only for a seat which has no turn to
    /// come, as one that sits out: the rest would get a line after every move of their own.
    pub(super) fn offer_buttons(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(player) = self.chat_reader(room, seat) else {
            return;
        };
        if self.chairs[seat.0].has_withdrawn {
            return;
        }
        let buttons = self.buttons(seat);
        let is_for_turn = self.state.awaited().contains(&seat);
        let has_turn_to_come = buttons.iter().any(|it| it.state == ButtonState::InTurn);
        let repeats = is_for_turn && G::INFO.policies.repeats_buttons;
        if buttons.iter().all(|button| !button.is_usable)
            || !is_for_turn && has_turn_to_come
            || !repeats && self.stamp_of(seat, &buttons).is_some()
        {
            return;
        }

        let view = self.state.game.view(Some(seat));
        if is_for_turn && let Some(words) = G::in_words(&view, &self.names()) {
            room.tell(player, words);
        }
        let mut line = Vec::new();
        if !G::INFO.policies.repeats_buttons {
            line.extend(G::status(&view));
        }
        let stamp = Stamp(room.now());
        for (number, button) in (1..).zip(&buttons).filter(|(_, it)| it.is_usable) {
            let label = match button.state {
                ButtonState::Switch { is_on: true } => Text::literal("✔").and(button.label.clone()),
                _ => button.label.clone(),
            };
            let command = stamp.on_with(&button_command(G::INFO.label), &format!("{number}"));
            line.push(label.color(Color::Yellow).button(command));
        }
        room.tell(player, Text::join(line, " "));
        self.chairs[seat.0].chat_buttons = Some(ChatButtons {
            stamp,
            buttons,
            is_for_turn,
        });
    }

    /// `arguments` is a button's number, from 1, and then the stamp of its line if it was clicked.
    pub(super) fn press_chat_button(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        arguments: &str,
    ) -> Result<(), Text> {
        let (number, stamp) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let buttons = self.buttons(seat);
        Stamp::check(stamp, self.stamp_of(seat, &buttons))?;
        self.check_may_act(room, seat)?;
        let index = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        let Some(button) = index.and_then(|index| buttons.get(index)) else {
            return Err(text!("table-no-button", count = buttons.len()));
        };
        self.chairs[seat.0].is_resigning = false;
        let tag = self.wait.tag;
        self.take_input(room, seat, Input::Button(button.spot.clone()), None)?;
        if self.wait.tag == tag && !self.state.has_answered(seat) {
            self.offer_buttons(room, seat);
        }
        Ok(())
    }

    /// The stamp of the line that offered a seat these very buttons, if it was the last.
    fn stamp_of(&self, seat: Seat, buttons: &[ShownButton<G::Spot>]) -> Option<Stamp> {
        let line = self.chairs[seat.0].chat_buttons.as_ref()?;
        let is_same = |(old, new): (&ShownButton<_>, &ShownButton<_>)| {
            old.label == new.label && old.spot == new.spot && old.state == new.state
        };
        let are_same =
            line.buttons.len() == buttons.len() && line.buttons.iter().zip(buttons).all(is_same);
        are_same.then_some(line.stamp)
    }
}
