//! The rules of a game: a pure value, with no players, clock or screen in it.

use std::fmt::{Debug, Display};

use madang_engine::{Messages, Text, Ticks, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Kind, Setup};

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Each seat's place, from 1. Teams and ties share one, and in a draw everyone has 1.
    pub places: Vec<u32>,
    /// Why, in a few words: checkmate, by 6.5 points.
    pub reason: Text,
}

impl Outcome {
    /// One of two seats has won.
    pub fn win(winner: Seat, reason: Text) -> Self {
        Self {
            places: if winner.0 == 0 {
                vec![1, 2]
            } else {
                vec![2, 1]
            },
            reason,
        }
    }

    /// Neither of two seats has.
    pub fn draw(reason: Text) -> Self {
        Self {
            places: vec![1, 1],
            reason,
        }
    }

    /// Those in first place, unless everyone is.
    pub(crate) fn winners(&self) -> Vec<Seat> {
        let first: Vec<_> = (0..self.places.len())
            .filter(|&seat| self.places[seat] == 1)
            .map(Seat)
            .collect();
        if first.len() < self.places.len() {
            first
        } else {
            Vec::new()
        }
    }

    /// Who has won, given each seat's name.
    pub(crate) fn headline(&self, names: &[Text]) -> Text {
        let winners: Vec<_> = self
            .winners()
            .iter()
            .filter_map(|seat| names.get(seat.0).cloned())
            .collect();
        if winners.is_empty() {
            text!("table-drawn")
        } else {
            text!("table-won", players = Text::join(winners, ", "))
        }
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

/// A game in progress. Its serde form is what is stored, under [`Kind::version`].
///
/// Any number of seats may have actions at once. Actions apply in order of arrival, which settles races and claims.
pub trait Rules: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its names, modes and options.
    const KIND: &'static Kind;

    /// Messages that it shares with other games, besides the table's.
    const SHARED_MESSAGES: &'static [Messages] = &[];

    /// A move. It displays as it is typed: one word.
    type Action: Clone + PartialEq + Debug + Display + Send + Sync + 'static;

    /// All that one seat, or a spectator, may know. Drawing and opponents get this and never the state.
    type View: Clone + PartialEq + Send + Sync + 'static;

    /// A new game.
    ///
    /// # Errors
    /// What is wrong with the position, or with the options taken together.
    fn set_up(setup: &Setup) -> Result<Self, Text>;

    /// Reads a typed move, legal or not.
    ///
    /// # Errors
    /// How a move is written.
    fn parse(view: &Self::View, typed: &str) -> Result<Self::Action, Text>;

    /// What a seat may do now. Where an action takes an amount, the usual amounts are enough.
    fn actions(&self, seat: Seat) -> Vec<Self::Action>;

    /// The seats that the game is waiting for, whose clocks run. None during a pause or when it is over.
    fn awaited(&self) -> Vec<Seat>;

    /// Plays a move.
    ///
    /// # Errors
    /// Why it is not legal. The state is then unchanged.
    fn apply(&mut self, seat: Seat, action: &Self::Action) -> Result<(), Text>;

    /// What a seat knows, or with `None` a spectator.
    fn view(&self, seat: Option<Seat>) -> Self::View;

    /// How it ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// How long to wait before [`Self::go_on`], when the game moves on by itself: a showdown to look at, the next deal.
    fn pause(&self) -> Option<Ticks> {
        None
    }

    /// Ends a pause.
    fn go_on(&mut self) {}

    /// Whether an action is only a part of its seat's turn, so that the clock runs on.
    fn continues_turn(_action: &Self::Action) -> bool {
        false
    }

    /// What is played for a seat whose time is up, such as a fold. With none, see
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

    /// Takes out a seat that resigns or leaves, and says whether the rules have dealt with it. If not, it has lost and
    /// the game is over.
    fn withdraw(&mut self, _seat: Seat) -> bool {
        false
    }

    /// The record of the game so far, given each seat's name and how it ended, which may have been by resignation.
    fn export(&self, _names: &[String], _outcome: Option<&Outcome>) -> Option<Export> {
        None
    }

    /// The number of sequences of `depth` moves, by which move generators are compared.
    fn perft(&self, depth: u32) -> u64 {
        let Some(deeper) = depth.checked_sub(1) else {
            return 1;
        };
        let Some(&seat) = self.awaited().first() else {
            return 0;
        };
        let actions = self.actions(seat);
        if deeper == 0 {
            return actions.len() as u64;
        }
        let count = |action| {
            let mut next = self.clone();
            next.apply(seat, action).map_or(0, |()| next.perft(deeper))
        };
        actions.iter().map(count).sum()
    }
}
