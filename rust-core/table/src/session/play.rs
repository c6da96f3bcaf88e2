//! A table as the engine drives it.

use std::sync::Arc;

use madang_engine::{ChatRules, Play, PlayerId, Room, RoomEvent, Stop, Text, Tick, View, text};

use super::TableSession;
use super::leavers::Departure;
use crate::Looks;
use crate::state::viewers;

impl<G: Looks> Play for TableSession<G> {
    fn step(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        self.now = room.now();
        let outcome = self.handle(room, event);
        self.follow_idleness(room);
        outcome
    }

    fn deadline(&self) -> Option<Tick> {
        let notices = viewers(self.chairs.len()).filter_map(|it| Some(self.notice(it)?.until));
        if let Some(ending) = &self.ending {
            return notices.chain([ending.until]).min();
        }
        let clocks = self.seats().filter_map(|seat| Some(self.clock(seat)?.end));
        let clocks = clocks.chain(self.seats().filter_map(|seat| self.idle_check_due(seat)));
        let bots = self.chairs.iter().filter_map(|chair| chair.bot_due);
        let others = [self.wait_end(), self.save_due, self.next_second()];
        let others = others.into_iter().flatten();
        clocks.chain(bots).chain(notices).chain(others).min()
    }

    fn view(&self, player: PlayerId) -> View {
        // One who left and now watches must not see the hand that a bot plays on.
        let seat = self.seat_of(player);
        self.view_of(seat.filter(|seat| !self.chairs[seat.0].has_left))
    }

    fn chat_rules(&self) -> Option<Arc<dyn ChatRules>> {
        self.chat_routes()
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn plays_short_handed(&self) -> bool {
        true
    }

    fn takes_latecomers(&self) -> bool {
        !self.vacancies().is_empty()
    }

    fn stop(&self) -> Stop {
        if self.is_practice() {
            Stop::AtOnce
        } else {
            Stop::Resignation
        }
    }
}

impl<G: Looks> TableSession<G> {
    fn handle(&mut self, room: &mut Room<'_>, event: RoomEvent<'_>) -> Result<(), Text> {
        let seat = |player| self.seat_of(player).ok_or_else(|| text!("table-no-seat"));
        match event {
            RoomEvent::Click(click) => {
                let seat = seat(click.player)?;
                if let Err(why) = self.click(room, seat, click) {
                    self.refuse_click(room, seat, why);
                }
            }
            RoomEvent::ScreenLost(player) => self.catch_up(room, seat(player)?),
            RoomEvent::Stroke {
                player,
                points,
                is_finished,
            } => self.stroke(room, seat(player)?, points, is_finished)?,
            RoomEvent::Chat { player, line } => self.chat(room, seat(player)?, line)?,
            RoomEvent::Gesture(gestured) => self.gesture(room, gestured)?,
            RoomEvent::Command {
                player,
                id,
                arguments,
            } => self.run_command(room, seat(player)?, id, arguments)?,
            RoomEvent::Resignation(player) => self.stop_by(room, seat(player)?)?,
            RoomEvent::Closing => self.keep_places_so_far(room),
            RoomEvent::Deadline => self.meet_deadline(room),
            RoomEvent::Worked(thought) => self.play_thought(room, thought),
            RoomEvent::Verdict { verdict, tally } => self.close_ballot(room, verdict, tally),
            RoomEvent::Away(player) => self.note_absence(room, seat(player)?),
            RoomEvent::Back(player) => self.note_return(room, seat(player)?),
            RoomEvent::Joined(player) => self.seat_latecomer(room, player)?,
            RoomEvent::Left(player) => self.give_up(room, seat(player)?, Departure::Left),
            _ => {}
        }
        Ok(())
    }
}
