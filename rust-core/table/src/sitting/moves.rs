//! The three ways to make a move: by clicking the screen, by typing it, and by a button in chat.

use madang_engine::{Color, Language, Room, Sound, Stamp, Text, text};

use super::{Sitting, button_command};
use crate::panel::Courtesy;
use crate::{Button, Seat, TableGame};

/// How many moves can be taken back, one after another.
const REMEMBERED: usize = 16;

impl<G: TableGame> Sitting<G> {
    pub(super) fn pick(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        spot: Option<&str>,
    ) -> Result<(), Text> {
        let was_resigning = std::mem::take(&mut self.chairs[seat.0].is_resigning);
        match spot.and_then(Courtesy::with_id) {
            // A slip of the mouse must not lose the game.
            Some(Courtesy::Resign) if !was_resigning => {
                self.chairs[seat.0].is_resigning = true;
                return Ok(());
            }
            Some(courtesy) => return self.ask(room, seat, courtesy),
            None => self.may_move(seat)?,
        }
        let spot = spot.ok_or_else(|| text!("table-nothing-there"))?;
        let mut picked = self.chairs[seat.0].picked.clone();
        match G::pick(&self.game.view(Some(seat)), &mut picked, spot)? {
            Some(typed) => self.play_typed(room, seat, &typed),
            None => {
                self.chairs[seat.0].picked = picked;
                self.chairs[seat.0]
                    .player()
                    .into_iter()
                    .for_each(|player| room.sound(player, Sound::Tick));
                Ok(())
            }
        }
    }

    pub(super) fn play_typed(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        typed: &str,
    ) -> Result<(), Text> {
        self.may_move(seat)?;
        if typed.is_empty() {
            let examples = self
                .game
                .actions(seat)
                .into_iter()
                .take(8)
                .map(|action| Text::literal(action.to_string()));
            return Err(text!(
                "table-which-move",
                moves = Text::join(examples, ", ")
            ));
        }
        let view = self.game.view(Some(seat));
        let action = G::parse(&view, typed).or_else(|malformed| {
            let mut picked = self.chairs[seat.0].picked.clone();
            let button = self
                .button_saying(room, seat, typed)
                .ok_or(malformed.clone())?;
            G::parse(
                &view,
                &G::pick(&view, &mut picked, &button.spot)?.ok_or(malformed)?,
            )
        })?;
        self.play(room, seat, &action)
    }

    /// The one button that has `word` on it, in either language.
    fn button_saying(&self, room: &Room<'_>, seat: Seat, word: &str) -> Option<Button> {
        let says = |button: &Button, language| {
            let label = room.say(&button.label, language);
            label
                .split([' ', '(', ')'])
                .chain([label.as_str()])
                .any(|part| part.eq_ignore_ascii_case(word))
        };
        let mut buttons = self.buttons(seat);
        buttons.retain(|button| says(button, Language::Korean) || says(button, Language::English));
        buttons.pop().filter(|_| buttons.is_empty())
    }

    pub(super) fn play(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        action: &G::Action,
    ) -> Result<(), Text> {
        let before = G::KIND.open.then(|| self.game.clone());
        self.game.apply(seat, action)?;
        self.earlier.extend(before);
        if self.earlier.len() > REMEMBERED {
            self.earlier.pop_front();
        }
        self.record.push((seat, action.to_string()));
        let ends_turn = !G::continues_turn(action);
        if ends_turn {
            for chair in &mut self.chairs {
                chair.has_offered = false;
            }
        }
        self.chairs[seat.0].is_resigning = false;
        room.sound_for_all(Sound::Move);
        self.carry_on(room, ends_turn.then_some(seat));
        Ok(())
    }

    /// `arguments` is a button's number, from 1, and then the stamp of its line if it was clicked in chat.
    pub(super) fn press(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        arguments: &str,
    ) -> Result<(), Text> {
        let (number, stamp) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let buttons = self.buttons(seat);
        let offered = self.chairs[seat.0]
            .chat_buttons
            .as_ref()
            .filter(|(_, offered)| *offered == buttons);
        Stamp::check(stamp, offered.map(|&(stamp, _)| stamp))?;
        self.may_move(seat)?;
        let button = number
            .parse::<usize>()
            .ok()
            .and_then(|number| buttons.get(number.checked_sub(1)?));
        let button = button.ok_or_else(|| text!("table-no-button", count = buttons.len()))?;
        let moment = self.moment;
        self.pick(room, seat, Some(&button.spot))?;
        if self.moment == moment {
            self.offer_buttons(room, seat);
        }
        Ok(())
    }

    /// Puts a seat's buttons in its chat. A board game's, such as a pass, are not repeated at every move.
    pub(super) fn offer_buttons(&mut self, room: &mut Room<'_>, seat: Seat) {
        let Some(player) = self.chairs[seat.0]
            .player()
            .filter(|_| !self.chairs[seat.0].clicks_screen)
        else {
            return;
        };
        let buttons = self.buttons(seat);
        let (stamp, offered) = (Stamp(room.now()), &mut self.chairs[seat.0].chat_buttons);
        if buttons.is_empty()
            || G::KIND.open
                && offered
                    .as_ref()
                    .is_some_and(|(_, offered)| *offered == buttons)
        {
            return;
        }
        *offered = Some((stamp, buttons.clone()));
        let line =
            |number: usize| stamp.on_with(&button_command(G::KIND.label), &number.to_string());
        let buttons = (1..)
            .zip(buttons)
            .map(|(number, button)| button.label.color(Color::Yellow).button(line(number)));
        // A board game's buttons change with its phase, which its status explains.
        let status = G::KIND
            .open
            .then(|| G::status(&self.game.view(Some(seat))))
            .flatten();
        room.tell(player, Text::join(status.into_iter().chain(buttons), " "));
    }

    fn buttons(&self, seat: Seat) -> Vec<Button> {
        G::buttons(&self.game.view(Some(seat)), &self.chairs[seat.0].picked)
    }

    fn may_move(&self, seat: Seat) -> Result<(), Text> {
        self.is_on()?;
        // At cards a seat that is not awaited may have a claim to make, or have folded: the rules know which.
        let may = !G::KIND.open
            || self.chairs[seat.0].awaited_since.is_some()
            || !self.game.actions(seat).is_empty();
        if may {
            Ok(())
        } else {
            Err(text!("table-not-your-turn"))
        }
    }
}
