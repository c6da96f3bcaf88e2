//! The objectives about games that have ended.

use super::board::{Board, Holder};
use super::objective::{Objective, SERVER};
use crate::context::Context;
use crate::rewards::Finish;
use crate::{Abilities, PlayerId, Request};

const FINISHED: Objective = Objective::new("madang.finished", &[SERVER]);
const RANK: Objective = Objective::new("madang.rank", &[SERVER]);
const PRIZE: Objective = Objective::new("madang.prize", &[SERVER]);
const GAME: Objective = Objective {
    games: true,
    ..Objective::new("madang.game", &[SERVER])
};
const WINS: Objective = Objective::of_players("madang.wins");

/// How many games an online player has won, here or before.
#[derive(Default)]
pub(crate) struct Wins {
    /// `None` until storage has said.
    total: Option<u32>,
    /// That of the one answer which covers every win so far, once it has been asked for.
    ticket: Option<u64>,
}

impl Wins {
    pub(crate) fn add_one(&mut self) {
        self.total = self.total.map(|total| total.saturating_add(1));
        self.ticket = None;
    }

    pub(crate) fn loaded(&mut self, ticket: u64, total: u32) {
        if self.ticket == Some(ticket) {
            self.total = Some(total);
        }
    }
}

pub(super) struct Results {
    /// Each game's id and number.
    games: Vec<(&'static str, i32)>,
    /// Those that have not reached the board yet, each with the place that it is rewarded for.
    finishes: Vec<(Finish, Option<u32>)>,
    last_ticket: u64,
}

impl Results {
    pub(super) fn objectives(host: Abilities) -> [Objective; 5] {
        [FINISHED.counted_on(host), RANK, PRIZE, GAME, WINS]
    }

    pub(super) fn new(ids: &[&'static str]) -> Self {
        Self {
            games: ids.iter().map(|&id| (id, number_of(id))).collect(),
            finishes: Vec::new(),
            last_ticket: 0,
        }
    }

    pub(super) fn add(&mut self, finish: Finish, prize: Option<u32>) {
        self.finishes.push((finish, prize));
    }

    pub(super) fn sync(&mut self, context: &mut Context, board: &mut Board, is_complete: bool) {
        if board.exists(&GAME) {
            for &(id, number) in &self.games {
                board.set(context, &GAME, Holder::Game(id), number);
            }
        }
        if board.exists(&WINS) {
            for player in context.online() {
                self.publish_wins(context, board, player);
            }
        }
        if !is_complete {
            return;
        }
        for (finish, prize) in self.finishes.drain(..) {
            let player = finish.player;
            board.set_once(context, &RANK, player, finish.place.cast_signed());
            board.set_once(context, &PRIZE, player, prize.unwrap_or(0).cast_signed());
            board.set_once(context, &GAME, player, number_of(finish.game));
            board.add(context, &FINISHED, player);
        }
    }

    fn publish_wins(&mut self, context: &mut Context, board: &mut Board, player: PlayerId) {
        let Some(online) = context.players.get_mut(&player) else {
            return;
        };
        if online.wins.ticket.is_none() {
            self.last_ticket += 1;
            let ticket = self.last_ticket;
            online.wins.ticket = Some(ticket);
            context.requests.push(Request::CountWins { player, ticket });
        }
        if let Some(total) = online.wins.total {
            board.set(context, &WINS, player, total.try_into().unwrap_or(i32::MAX));
        }
    }
}

/// What a game is called on the board. Packs keep it, so it follows from the id alone, and this
/// function must never change. It is the upper 31 bits of FNV-1a.
fn number_of(id: &str) -> i32 {
    let mut hash: u32 = 0x811C_9DC5;
    for byte in id.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    (hash >> 1).cast_signed()
}
