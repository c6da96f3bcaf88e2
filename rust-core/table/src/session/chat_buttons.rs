//! The game's buttons in chat, for a player who does not click the screen.

use madang_engine::{Color, Room, Stamp, Text, text};

use super::{TableSession, button_command};
use crate::{Button, Input, Looks, Seat};

impl<G: Looks> TableSession<G> {
    pub(super) fn buttons(&self, seat: Seat) -> Vec<Button<G::Spot>> {
        G::buttons(
            &self.state.game.view(Some(seat)),
            &self.chairs[seat.0].draft,
        )
    }

    pub(super) fn offer_buttons(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(player) = self.player_of(seat) else {
            return;
        };
        if self.chairs[seat.0].clicks_screen {
            return;
        }
        let buttons = self.buttons(seat);
        let repeats = G::INFO.policies.repeats_buttons;
        if buttons.is_empty() || !repeats && self.stamp_of(seat, &buttons).is_some() {
            return;
        }

        let mut line = Vec::new();
        if !repeats {
            line.extend(G::status(&self.state.game.view(Some(seat))));
        }
        let stamp = Stamp(room.now());
        for (number, button) in (1..).zip(&buttons) {
            let command = stamp.on_with(&button_command(G::INFO.label), &format!("{number}"));
            line.push(button.label.clone().color(Color::Yellow).button(command));
        }
        room.tell(player, Text::join(line, " "));
        self.chairs[seat.0].chat_buttons = Some((stamp, buttons));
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
    fn stamp_of(&self, seat: Seat, buttons: &[Button<G::Spot>]) -> Option<Stamp> {
        let (stamp, offered) = self.chairs[seat.0].chat_buttons.as_ref()?;
        (offered == buttons).then_some(*stamp)
    }
}
