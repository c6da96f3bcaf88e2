//! The main pot and the side pots, and how they are shared out.

use madang_table::Seat;
use serde::{Deserialize, Serialize};

use super::Verdict;
use super::betting::Betting;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Pot {
    pub(super) chips: u32,
    /// Who can win it: at least one seat.
    pub(super) seats: Vec<Seat>,
}

impl Betting {
    /// All the chips in the middle.
    pub(super) fn pot(&self) -> u32 {
        self.stakes
            .iter()
            .map(|stake| stake.staked)
            .chain(self.carried.iter().map(|pot| pot.chips))
            .sum()
    }

    /// The carried pots, the main pot, and a side pot above each all-in.
    pub(super) fn pots(&self) -> Vec<Pot> {
        let live = self.live_from(Seat(0));
        let mut caps: Vec<_> = live.iter().map(|&seat| self[seat].staked).collect();
        caps.sort_unstable();
        caps.dedup();
        let mut pots = self.carried.clone();
        let mut taken = 0;
        for &cap in &caps {
            // A seat that left the table may have bet more than anyone who stayed.
            let reach = if caps.last() == Some(&cap) {
                u32::MAX
            } else {
                cap
            };
            let chips = self
                .stakes
                .iter()
                .map(|stake| stake.staked.min(reach))
                .sum::<u32>()
                - taken;
            let seats = live
                .iter()
                .copied()
                .filter(|&seat| self[seat].staked >= cap)
                .collect();
            pots.extend((chips > 0).then_some(Pot { chips, seats }));
            taken += chips;
        }
        pots
    }

    /// Pays or carries over each pot as `judge` says, and gives what each seat won. Odd chips go to
    /// the high half, and then to the winners named first.
    pub(super) fn share_out(&mut self, judge: impl Fn(&[Seat]) -> Verdict) -> Vec<u32> {
        let pots = self.pots();
        let mut won = vec![0; self.stakes.len()];
        self.carried.clear();
        for Pot { chips, seats } in pots {
            match if seats.len() == 1 {
                Verdict::Won(vec![seats])
            } else {
                judge(&seats)
            } {
                Verdict::Redeal(seats) => self.carried.push(Pot { chips, seats }),
                Verdict::Won(parts) => {
                    if self.winner.is_none() && self.carried.is_empty() {
                        self.winner = parts.iter().flatten().next().copied();
                    }
                    for (winners, chips) in parts.iter().zip(split(chips, parts.len())) {
                        for (seat, share) in winners.iter().zip(split(chips, winners.len())) {
                            won[seat.0] += share;
                        }
                    }
                }
            }
        }
        for (stake, won) in self.stakes.iter_mut().zip(&won) {
            stake.chips += won;
            stake.staked = 0;
        }
        won
    }

    /// The last seat with a claim to a carried pot keeps it, whatever that seat does next.
    pub(super) fn give_up_carried(&mut self, seat: Seat) {
        for pot in self.carried.iter_mut().filter(|pot| pot.seats.len() > 1) {
            pot.seats.retain(|&other| other != seat);
        }
    }
}

fn split(chips: u32, ways: usize) -> impl Iterator<Item = u32> {
    let ways = ways as u32;
    (0..ways).map(move |place| chips / ways + u32::from(place < chips % ways))
}
