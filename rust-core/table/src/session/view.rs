//! What one seat, or a spectator, is shown.

use madang_engine::View;

use super::TableSession;
use crate::screen::{SeatState, TableScreen};
use crate::{Looks, Seat};

impl<G: Looks> TableSession<G> {
    pub(super) fn view_of(&self, viewer: Option<Seat>) -> View {
        View {
            screen: Some(self.screen(viewer).into_screen().tagged(self.wait.tag)),
            bar: self.ending.is_none().then(|| self.bar(viewer)),
            voice: self.comms(viewer).voice,
            ..View::default()
        }
    }

    fn screen(&self, viewer: Option<Seat>) -> TableScreen<G> {
        let outcome = self.ending.as_ref().map(|ending| ending.outcome.clone());
        let mut screen = TableScreen::new(&self.state, viewer, self.names(), &self.record, outcome);
        screen.motions = self.motions[viewer.map_or(self.chairs.len(), |seat| seat.0)].clone();
        screen.notice = self.notice(viewer).map(|notice| notice.text.clone());
        for seat in self.seats() {
            screen.seats[seat.0] = SeatState {
                clock: self.shown_clock(seat),
                absence: self.chairs[seat.0].mark(),
            };
        }
        if let Some(seat) = viewer {
            let chair = &self.chairs[seat.0];
            screen.draft = chair.draft.clone();
            screen.is_resigning = chair.is_resigning;
            screen.has_withdrawn = chair.has_withdrawn;
            screen.refused = self.refused_courtesies(seat);
        }
        screen
    }
}
