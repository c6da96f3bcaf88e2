//! The order in which a party is seated: it says who meets whom, and who is left over.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::state::Party;
use crate::PlayerId;
use crate::context::Context;

/// Among so many draws there is nearly always one in which no pair has met before, if there can be.
const DRAWS: usize = 30;

impl Party {
    /// By chance, except that those who have been left over most are sure of a seat.
    pub(super) fn draw_order(&self, context: &mut Context, players: &[PlayerId]) -> Vec<PlayerId> {
        let mut members: Vec<_> = self.members.iter().collect();
        members.retain(|member| players.contains(&member.player));
        members.shuffle(&mut context.rng);
        members.sort_by_key(|member| Reverse(member.times_left_over));
        members.iter().map(|member| member.player).collect()
    }

    /// The same players, and the same one left over, in the pairs that have met least.
    pub(super) fn least_repeating_order(
        &self,
        context: &mut Context,
        mut order: Vec<PlayerId>,
    ) -> Vec<PlayerId> {
        let seated = order.len() / 2 * 2;
        let meetings = |order: &[PlayerId]| -> u32 {
            pairs(order)
                .filter_map(|pair| self.meetings.get(&pair))
                .sum()
        };
        let mut best = order.clone();
        for _ in 0..DRAWS {
            order[..seated].shuffle(&mut context.rng);
            if meetings(&order) < meetings(&best) {
                best.clone_from(&order);
            }
        }
        best
    }

    pub(super) fn note_pairs(&mut self, order: &[PlayerId]) {
        for pair in pairs(order) {
            *self.meetings.entry(pair).or_default() += 1;
        }
    }
}

fn pairs(order: &[PlayerId]) -> impl Iterator<Item = [PlayerId; 2]> {
    let pairs = order.chunks_exact(2);
    pairs.map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
}
