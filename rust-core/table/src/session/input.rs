//! From a click, a stroke or a typed move to an action, and playing it.

use std::mem::take;
use std::sync::Arc;

use madang_engine::{Language, Room, ScreenClick, Sound, Text, text};

use super::TableSession;
use crate::looks::ShownButton;
use crate::screen::{Courtesy, is_for_reading};
use crate::{BOARD, ButtonState, Input, Looks, Pixel, Seat, Waiting};

/// How many moves can be taken back, one after another.
const MOST_UNDONE: usize = 16;
/// How many moves are suggested to someone who has typed none.
const EXAMPLES: usize = 8;
const TICK_MS: u32 = 50;

impl<G: Looks> TableSession<G> {
    pub(super) fn click(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        click: ScreenClick<'_>,
    ) -> Result<(), Text> {
        let chair = &mut self.chairs[seat.0];
        let was_resigning = take(&mut chair.is_resigning);
        match click.spot.and_then(Courtesy::with_id) {
            // A slip of the mouse must not lose the game.
            Some(Courtesy::Resign) if !was_resigning => {
                chair.is_resigning = true;
                return Ok(());
            }
            Some(courtesy) => return self.ask(room, seat, courtesy),
            None if click.spot.is_some_and(is_for_reading) => return Ok(()),
            None => {}
        }

        // Losing a race is never punished, and nobody wins one that they have not seen.
        let is_current = click.tag == self.wait.tag;
        if !is_current && (self.state.waiting.is_race() || self.wait.last_race == Some(click.tag)) {
            return Ok(());
        }
        let input = match click.spot.and_then(|name| name.parse().ok()) {
            Some(spot) if !BOARD.contains(click.pixel) => Input::Button(spot),
            spot => Input::Click {
                spot,
                pixel: click.pixel,
            },
        };
        let reaction_ms = u32::try_from(click.reaction_ms).unwrap_or(u32::MAX);
        self.take_input(room, seat, input, is_current.then_some(reaction_ms))
    }

    pub(super) fn stroke(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        points: &[Pixel],
        is_finished: bool,
    ) -> Result<(), Text> {
        // The end of a stroke may arrive after the pen has been taken away.
        let view = self.state.game.view(Some(seat));
        if self.ending.is_some() || G::pen(&view, &self.chairs[seat.0].draft).is_none() {
            return Ok(());
        }
        let input = Input::Stroke {
            points,
            is_finished,
        };
        self.take_input(room, seat, input, None)
    }

    /// A refused input leaves the draft as it was.
    pub(super) fn take_input(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        input: Input<'_, G::Spot>,
        reaction_ms: Option<u32>,
    ) -> Result<(), Text> {
        self.check_may_act(room, seat)?;
        let is_pick = matches!(input, Input::Click { .. } | Input::Button(_));
        let view = self.state.game.view(Some(seat));
        if let Input::Button(spot) = &input
            && G::button_state(&view, spot) == ButtonState::Disabled
        {
            let is_awaited = self.state.awaited().contains(&seat);
            return Err(text!(if is_awaited {
                "table-button-disabled"
            } else {
                "table-not-your-turn"
            }));
        }
        let mut draft = self.chairs[seat.0].draft.clone();
        let action = G::input(&view, &mut draft, input)?;
        let old = std::mem::replace(&mut self.chairs[seat.0].draft, draft);
        if let Some(action) = action {
            let played = self.play(room, seat, &action, reaction_ms);
            if played.is_err() {
                self.chairs[seat.0].draft = old;
            }
            return played;
        }
        // Microphones carry sound, so a secret window has none of the table's.
        if let Some(player) = self.player_of(seat)
            && is_pick
            && !self.state.waiting.is_secret()
        {
            room.sound(player, Sound::Tick);
        }
        Ok(())
    }

    pub(super) fn play_typed(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        typed: &str,
    ) -> Result<(), Text> {
        self.check_may_act(room, seat)?;
        if typed.is_empty() {
            let examples = self.state.game.actions(seat).into_iter().take(EXAMPLES);
            let examples = examples.map(|action| Text::literal(action.to_string()));
            let moves = Text::join(examples, ", ");
            return Err(text!("table-which-move", moves = moves));
        }
        match G::parse(&self.state.game.view(Some(seat)), typed) {
            Ok(action) => self.play(room, seat, &action, None),
            Err(malformed) => {
                let button = self.button_saying(room, seat, typed).ok_or(malformed)?;
                self.take_input(room, seat, Input::Button(button.spot), None)
            }
        }
    }

    /// The one button that has `word` on it, in either language.
    fn button_saying(
        &self,
        room: &Room<'_>,
        seat: Seat,
        word: &str,
    ) -> Option<ShownButton<G::Spot>> {
        let says = |button: &ShownButton<G::Spot>, language| {
            let label = room.say(&button.label, language);
            let mut parts = label.split([' ', '(', ')']).chain([label.as_str()]);
            parts.any(|part| part.eq_ignore_ascii_case(word))
        };
        let mut buttons = self.buttons(seat);
        buttons.retain(|button| says(button, Language::Korean) || says(button, Language::English));
        let [button] = buttons.try_into().ok()?;
        Some(button)
    }

    /// With no `reaction_ms`, the time since the wait began stands in for it.
    pub(super) fn play(
        &mut self,
        room: &mut Room<'_>,
        seat: Seat,
        action: &G::Action,
        reaction_ms: Option<u32>,
    ) -> Result<(), Text> {
        let waited_ms = (room.now() - self.wait.since).0.saturating_mul(TICK_MS);
        let before = G::INFO.policies.allows_undo.then(|| self.state.clone());
        let is_turn = matches!(self.state.waiting, Waiting::Turn(_));
        let is_aside = self.state.is_aside(seat, action);
        let step = self
            .state
            .apply(seat, action, reaction_ms.unwrap_or(waited_ms))?;
        if is_aside {
            self.after_aside(room, &step);
            return Ok(());
        }

        let ends_turn = !G::continues_turn(action);
        if ends_turn && is_turn {
            self.press_clock(seat, room.now());
        }
        // There is no end to the strokes and guesses that a window can take.
        if is_turn || ends_turn || step.is_new_wait {
            Arc::make_mut(&mut self.record).push((seat, action.to_string()));
            self.earlier.extend(before);
            if self.earlier.len() > MOST_UNDONE {
                self.earlier.pop_front();
            }
        }
        if ends_turn && step.is_new_wait {
            for chair in &mut self.chairs {
                chair.has_offered = false;
            }
        }
        let chair = &mut self.chairs[seat.0];
        chair.is_resigning = false;
        chair.cooldown_end = room.now() + G::cooldown(action);
        self.after_step(room, &step, ends_turn.then_some(seat));
        Ok(())
    }

    /// Each refusal here depends only on what this seat knows.
    pub(super) fn check_may_act(&self, room: &Room<'_>, seat: Seat) -> Result<(), Text> {
        self.check_not_over()?;
        if self.taken_over.contains(&seat) {
            return Err(text!("table-already-out", leave = room.leave_button()));
        }
        if room.now() < self.chairs[seat.0].cooldown_end {
            return Err(text!("table-too-soon"));
        }
        if G::INFO.policies.refuses_out_of_turn
            && !self.state.waiting.seats().contains(&seat)
            && self.state.game.actions(seat).is_empty()
            && self.state.game.asides(seat).is_empty()
        {
            return Err(text!("table-not-your-turn"));
        }
        Ok(())
    }
}
