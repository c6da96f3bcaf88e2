//! Any table game behind one type, for the registry and the command line.

use std::marker::PhantomData;
use std::sync::Arc;

use madang_engine::{Catalogue, Game, Language, Sight, Text, text};
use madang_render::Picture;

use crate::panel::Tableau;
use crate::{Export, Kind, Looks, Opponent, Outcome, Seat, Setup};

/// A whole game.
pub trait TableGame: Looks + Opponent {}

impl<G: Looks + Opponent> TableGame for G {}

/// The registry's entry for a game.
pub fn table<G: TableGame>() -> Arc<dyn Table> {
    Arc::new(Entry::<G>(PhantomData))
}

/// A kind of table game.
pub trait Table: Game {
    /// Its names, modes and options.
    fn kind(&self) -> &'static Kind;

    /// A new game of it.
    ///
    /// # Errors
    /// What is wrong with the set-up.
    fn set_up(&self, setup: &Setup) -> Result<Box<dyn Position>, Text>;
}

/// A game with nobody at it, moved by typed moves for whichever seat is awaited first. Pauses take no time.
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

pub(crate) struct Entry<G>(PhantomData<G>);

impl<G: TableGame> Table for Entry<G> {
    fn kind(&self) -> &'static Kind {
        G::KIND
    }

    fn set_up(&self, setup: &Setup) -> Result<Box<dyn Position>, Text> {
        Ok(Box::new(Unattended(G::set_up(setup)?)))
    }
}

struct Unattended<G>(G);

impl<G: TableGame> Unattended<G> {
    fn mover(&self) -> Option<Seat> {
        self.0.awaited().first().copied()
    }

    /// The game once any pause is over. A picture is taken before that, so that it can show a showdown.
    fn resumed(&self) -> Self {
        let mut game = self.0.clone();
        while game.pause().is_some() {
            game.go_on();
        }
        Self(game)
    }
}

impl<G: TableGame> Position for Unattended<G> {
    fn legal(&self) -> Vec<String> {
        let this = self.resumed();
        this.mover()
            .into_iter()
            .flat_map(|seat| this.0.actions(seat))
            .map(|action| action.to_string())
            .collect()
    }

    fn play(&mut self, typed: &str) -> Result<(), Text> {
        *self = self.resumed();
        let seat = self.mover().ok_or_else(|| text!("table-over"))?;
        let action = G::parse(&self.0.view(Some(seat)), typed)?;
        self.0.apply(seat, &action)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.0.perft(depth)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn export(&self, names: &[String]) -> Option<Export> {
        self.0.export(names, self.0.outcome().as_ref())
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
        let tableau = Tableau::new(&self.0, Some(seat), names, self.0.outcome());
        tableau.draw(&Sight {
            catalogue,
            language,
            pointed: None,
            now: madang_engine::Tick::default(),
        })
    }
}
