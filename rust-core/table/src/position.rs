//! Any table game with nobody at it, for the command line and benchmarks.

use std::sync::Arc;

use madang_engine::{Catalogue, Language, Sight, Text, Tick, text};
use madang_render::Picture;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::screen::{Courtesy, TableScreen};
use crate::state::GameState;
use crate::{Export, Looks, Outcome, Seat, Setup, Votes, Waiting};

/// How many waits in a row may pass with nobody to move.
const MOST_IDLE_WAITS: usize = 10_000;

/// A game moved by typed moves, each for the first seat that is awaited. When none is, pauses,
/// windows and ballots pass at once, and nobody votes.
pub trait Position {
    /// The legal moves.
    fn legal(&self) -> Vec<String>;

    /// Plays a move.
    ///
    /// # Errors
    /// Why it is malformed or illegal.
    fn play(&mut self, typed: &str) -> Result<(), Text>;

    /// See [`Rules::perft`](crate::Rules::perft).
    fn perft(&self, depth: u32) -> u64;

    /// How it ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Its record, if the game has a format for one.
    fn export(&self, names: &[String]) -> Option<Export>;

    /// The screen, four maps by three, of the seat to move.
    fn picture(&self, catalogue: &Catalogue, language: Language, names: &[String]) -> Picture;

    /// The screen of one seat.
    fn picture_for(
        &self,
        seat: Seat,
        catalogue: &Catalogue,
        language: Language,
        names: &[String],
    ) -> Picture;
}

#[derive(Clone)]
pub(crate) struct Unattended<G: Looks> {
    state: GameState<G>,
    record: Arc<Vec<(Seat, String)>>,
}

impl<G: Looks> Unattended<G> {
    pub(crate) fn set_up(setup: &Setup) -> Result<Self, Text> {
        let (state, _) = GameState::set_up(setup)?;
        Ok(Self {
            state,
            record: Arc::default(),
        })
    }

    fn mover(&self) -> Option<Seat> {
        self.state.awaited().first().copied()
    }

    /// The game once there is a move to make. A picture is taken before that, so that it can show a
    /// showdown.
    fn at_next_move(&self) -> Self {
        let mut next = self.clone();
        let mut lot = SmallRng::seed_from_u64(0);
        for _ in 0..MOST_IDLE_WAITS {
            if next.mover().is_some() || matches!(next.state.waiting, Waiting::Over(_)) {
                break;
            }
            next.state.advance(Votes::default(), &mut lot);
        }
        next
    }
}

impl<G: Looks> Position for Unattended<G> {
    fn legal(&self) -> Vec<String> {
        let next = self.at_next_move();
        let actions = next.mover().map(|seat| next.state.game.actions(seat));
        actions.iter().flatten().map(ToString::to_string).collect()
    }

    fn play(&mut self, typed: &str) -> Result<(), Text> {
        *self = self.at_next_move();
        let seat = self.mover().ok_or_else(|| text!("table-over"))?;
        let action = G::parse(&self.state.game.view(Some(seat)), typed)?;
        // Whoever is typed first has reacted first.
        let reaction_ms = self.state.answers.len() as u32;
        self.state.apply(seat, &action, reaction_ms)?;
        Arc::make_mut(&mut self.record).push((seat, action.to_string()));
        Ok(())
    }

    fn perft(&self, depth: u32) -> u64 {
        self.state.game.perft(depth)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.waiting.clone().outcome()
    }

    fn export(&self, names: &[String]) -> Option<Export> {
        self.state.game.export(names, self.outcome().as_ref())
    }

    fn picture(&self, catalogue: &Catalogue, language: Language, names: &[String]) -> Picture {
        self.picture_for(self.mover().unwrap_or(Seat(0)), catalogue, language, names)
    }

    fn picture_for(
        &self,
        seat: Seat,
        catalogue: &Catalogue,
        language: Language,
        names: &[String],
    ) -> Picture {
        let names = names.iter().map(Text::literal).collect();
        let mut screen =
            TableScreen::new(&self.state, Some(seat), names, &self.record, self.outcome());
        if self.record.iter().all(|&(mover, _)| mover != seat) {
            screen.refused.push(Courtesy::Undo);
        }
        screen.draw(&Sight {
            catalogue,
            language,
            pointed: None,
            now: Tick::default(),
        })
    }
}
