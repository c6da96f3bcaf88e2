//! The rules of a game: a pure value, with no players, clock or screen in it.

use std::fmt::{Debug, Display};

use madang_engine::{Messages, Text, Ticks};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Elapsed, Log, Opponent, Outcome, Setup, TableInfo, Waiting};

/// No table has more seats.
pub const MOST_SEATS: usize = 12;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    /// Every seat of a table of `seats`.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats).map(Self)
    }

    /// The other seats of a table of `seats`, clockwise from this one.
    pub fn others(self, seats: usize) -> impl Iterator<Item = Self> {
        (1..seats).map(move |step| Self((self.0 + step) % seats))
    }

    /// The next seat clockwise at a table of `seats`.
    pub const fn next(self, seats: usize) -> Self {
        Self((self.0 + 1) % seats)
    }
}

/// A game's record, in the format that other programs read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// Such as `pgn`.
    pub extension: &'static str,
    /// The file.
    pub contents: String,
}

/// A game in progress. Its serde form is what is stored, under [`TableInfo::version`].
pub trait Rules: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its names, modes, options and policies.
    const INFO: &'static TableInfo;

    /// Messages that it shares with other games, besides the table's.
    const SHARED_MESSAGES: &'static [Messages] = &[];

    /// Who fills empty seats and takes over a leaver's. Without one, a game needs people for all
    /// of its seats.
    const OPPONENT: Option<Opponent<Self>> = None;

    /// A move. It displays as it is typed: one word.
    type Action: Clone + PartialEq + Debug + Display + Send + Sync + 'static;

    /// Something that has happened. The last few are stored with the game, for its log.
    type Event: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// All that one seat, or a spectator, may know. Looks and opponents get this, never the state.
    type View: Clone + PartialEq + Send + Sync + 'static;

    /// A new game.
    ///
    /// # Errors
    /// What is wrong with the position, or with the options taken together.
    fn set_up(setup: &Setup, log: &mut Log<Self::Event>) -> Result<Self, Text>;

    /// Reads a typed move, legal or not.
    ///
    /// # Errors
    /// How a move is written.
    fn parse(view: &Self::View, typed: &str) -> Result<Self::Action, Text>;

    /// What the game waits for.
    fn waiting(&self) -> Waiting;

    /// What a seat may do now. Where there are too many to list, as with amounts, strokes and
    /// guesses, these are examples, and the game's conformance test says which others are legal.
    fn actions(&self, seat: Seat) -> Vec<Self::Action>;

    /// What a seat may do now besides its [actions](Self::actions), whether or not it is awaited:
    /// fold in advance, sit out, buy more chips. [`Self::apply`] takes these too, but they are no
    /// moves. No opponent picks one, and unless the game then waits for something else, every
    /// clock runs on.
    fn asides(&self, _seat: Seat) -> Vec<Self::Action> {
        Vec::new()
    }

    /// Plays a move. Any seat may try one at any time.
    ///
    /// # Errors
    /// Why it is not legal. The state is then unchanged.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        log: &mut Log<Self::Event>,
    ) -> Result<(), Text>;

    /// Goes on after a pause, a window or a ballot. A game of nothing but turns is never asked to.
    fn advance(&mut self, _elapsed: Elapsed, _log: &mut Log<Self::Event>) {}

    /// What a seat knows, or with `None` a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// Whether an action is only a part of its seat's turn: the clock runs on, the draft is kept,
    /// and in a window it is not the seat's answer.
    fn continues_turn(_action: &Self::Action) -> bool {
        false
    }

    /// How long a seat must wait after an action before it may act again, as after a wrong guess.
    fn cooldown(_action: &Self::Action) -> Ticks {
        Ticks(0)
    }

    /// The number of the team that everyone knows a seat to play for.
    fn team(&self, _seat: Seat) -> Option<usize> {
        None
    }

    /// What is played for a seat whose turn has run out, such as a fold. With none, see
    /// [`Self::out_of_time`].
    fn when_late(&self, _seat: Seat) -> Option<Self::Action> {
        None
    }

    /// How the game ends when a seat's time is up, if not as though that seat had resigned.
    fn out_of_time(&self, _seat: Seat) -> Option<Outcome> {
        None
    }

    /// Each seat's place if the game is stopped now, where places can be earned before the end.
    fn places_so_far(&self) -> Option<Vec<u32>> {
        None
    }

    /// Takes out a seat that resigns or leaves, and says whether the game has a rule for that. If
    /// not, the seat comes last, and the table plays it for as long as two sides remain.
    fn withdraw(&mut self, _seat: Seat, _log: &mut Log<Self::Event>) -> bool {
        false
    }

    /// Whether a latecomer may take `seat` now. It is either the one after the last, within the
    /// mode's limit, or one that was [withdrawn](Self::withdraw). Someone who left is offered only
    /// their own old seat, for as long as nobody else has taken it.
    fn takes_latecomer(&self, _seat: Seat) -> bool {
        false
    }

    /// Gives a latecomer such a seat, to be dealt in when the rules allow. Nothing that only its
    /// last player knew may stay in its view.
    fn seat_latecomer(&mut self, _seat: Seat, _log: &mut Log<Self::Event>) {}

    /// Turns the stored form of `version` into that of the next version. It is called for each
    /// version from the stored one up to [`TableInfo::version`].
    fn upgrade(_version: u32, _stored: Value) -> Option<Value> {
        None
    }

    /// The record of the game so far, given each seat's name and how it ended, which may have been
    /// by resignation.
    fn export(&self, _names: &[String], _outcome: Option<&Outcome>) -> Option<Export> {
        None
    }

    /// The number of sequences of `depth` moves, by which move generators are compared.
    fn perft(&self, depth: u32) -> u64 {
        let Some(deeper) = depth.checked_sub(1) else {
            return 1;
        };
        let Some(&seat) = self.waiting().seats().first() else {
            return 0;
        };
        let actions = self.actions(seat);
        if deeper == 0 {
            return actions.len() as u64;
        }
        let mut count = 0;
        for action in &actions {
            let mut next = self.clone();
            if next.apply(seat, action, &mut Log::default()).is_ok() {
                count += next.perft(deeper);
            }
        }
        count
    }
}

/// Whether two seats play against each other, as far as anyone can tell.
pub(crate) fn are_rivals(game: &impl Rules, one: Seat, other: Seat) -> bool {
    one != other && (game.team(one).is_none() || game.team(one) != game.team(other))
}
