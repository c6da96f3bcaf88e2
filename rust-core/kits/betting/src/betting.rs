//! Everyone's chips, and one round of betting.

use std::ops::{Index, IndexMut};

use madang_engine::{Text, text};
use madang_table::Seat;
use serde::{Deserialize, Serialize};

use super::action::{Action, Size};
use super::event::Word;
use super::pots::Pot;

/// Which bets a table takes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    /// The Korean calls, and no other amount.
    Korean,
    /// Any amount up to the size of the pot.
    Pot,
    /// Any amount.
    None,
}

impl Limit {
    pub(super) fn sizes(self) -> &'static [Size] {
        match self {
            Self::Korean => &[
                Size::Ping,
                Size::Double,
                Size::Quarter,
                Size::Half,
                Size::AllIn,
            ],
            Self::Pot | Self::None => &[Size::Min, Size::Half, Size::Pot, Size::AllIn],
        }
    }
}

/// One seat's chips, and its part in the hand.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stake {
    /// Not yet bet.
    pub(super) chips: u32,
    /// Bet in this round.
    pub(super) bet: u32,
    /// Bet in this hand, this round included.
    pub(super) staked: u32,
    /// Dealt in, and not folded.
    pub(super) live: bool,
    /// The level that it left the betting at, if it has spoken in this round.
    pub(super) faced: Option<u32>,
    pub(super) said: Option<Said>,
    /// The [amount](Betting::amount) that went with it, until the round ends.
    pub(super) named: u32,
}

impl Stake {
    pub(super) fn word(&self) -> Option<Word> {
        Some(Word {
            said: self.said?,
            amount: self.named,
            is_all_in: self.chips == 0,
        })
    }
}

/// A seat's last move, as the table heard it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Said {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    Korean(Size),
    Drew(usize),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Betting {
    pub(super) stakes: Vec<Stake>,
    pub(super) limit: Limit,
    /// The smallest bet: the big blind, or the ante.
    pub(super) unit: u32,
    /// The bet to match.
    pub(super) level: u32,
    /// The last full raise, which the next must equal.
    pub(super) raise: u32,
    /// Pots that a re-deal is to settle.
    pub(super) carried: Vec<Pot>,
    /// Who has won the main pot of this hand.
    pub(super) winner: Option<Seat>,
}

impl Betting {
    /// With no seats yet.
    pub(super) fn new(unit: u32, limit: Limit) -> Self {
        Self {
            stakes: Vec::new(),
            limit,
            unit,
            level: 0,
            raise: unit,
            carried: Vec::new(),
            winner: None,
        }
    }

    /// Deals these seats in, and the rest out.
    pub(super) fn seat(&mut self, seats: &[Seat]) {
        for (seat, stake) in self.stakes.iter_mut().enumerate() {
            *stake = Stake {
                chips: stake.chips,
                live: seats.contains(&Seat(seat)),
                ..Stake::default()
            };
        }
    }

    pub(super) fn post_antes(&mut self) {
        for seat in self.live_from(Seat(0)) {
            self.pay(seat, self.unit);
            self[seat].bet = 0;
        }
    }

    /// A short big blind still sets the full price of a call.
    pub(super) fn post_blinds(&mut self, small: Seat, big: Seat) {
        self.pay(small, self.unit / 2);
        self.pay(big, self.unit);
        self.level = self.unit;
    }

    /// The seats still in the hand, clockwise from `first`, which may be one past the last seat.
    pub(super) fn live_from(&self, first: Seat) -> Vec<Seat> {
        let seats = self.stakes.len();
        (0..seats)
            .map(|step| Seat((first.0 + step) % seats))
            .filter(|&seat| self[seat].live)
            .collect()
    }

    /// The next to speak, looking clockwise from `first`. With none, the round is over.
    pub(super) fn next_from(&self, first: Seat) -> Option<Seat> {
        self.live_from(first).into_iter().find(|&seat| {
            let stake = &self[seat];
            let must_speak = if self.rivals(seat).any(|rival| rival.chips > 0) {
                stake.faced.is_none() || stake.bet < self.level
            } else {
                self.rivals(seat).any(|rival| rival.bet > stake.bet)
            };
            stake.chips > 0 && must_speak
        })
    }

    /// What a call costs.
    pub(super) fn owed(&self, seat: Seat) -> u32 {
        (self.level - self[seat].bet).min(self[seat].chips)
    }

    pub(super) fn check_or_call(&self, seat: Seat) -> Action {
        match self.owed(seat) {
            0 => Action::Check,
            _ => Action::Call,
        }
    }

    pub(super) fn check_or_fold(&self, seat: Seat) -> Action {
        match self.owed(seat) {
            0 => Action::Check,
            _ => Action::Fold,
        }
    }

    /// The moves of the seat whose turn it is.
    pub(super) fn actions(&self, seat: Seat) -> Vec<Action> {
        let sizes = self
            .limit
            .sizes()
            .iter()
            .filter(|&&size| self.total(seat, size).is_ok());
        [Action::Fold, self.check_or_call(seat)]
            .into_iter()
            .chain(sizes.map(|&size| Action::Bet(size)))
            .collect()
    }

    /// Plays the move of the seat whose turn it is.
    pub(super) fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Text> {
        let owed = self.owed(seat);
        let amount = self.amount(seat, action);
        let said = match *action {
            Action::Fold => Said::Fold,
            Action::Check if owed > 0 => return Err(text!("cards-cannot-check", owed = owed)),
            Action::Check => Said::Check,
            Action::Call if owed == 0 => return Err(text!("cards-nothing-to-call")),
            Action::Call => {
                self.pay(seat, owed);
                Said::Call
            }
            Action::Bet(size) => self.bet(seat, size)?,
            _ => return Err(text!("cards-now-bet")),
        };
        // What was said in the round before has been on show until now.
        for stake in &mut self.stakes {
            if stake.live && stake.faced.is_none() {
                stake.said = None;
            }
        }
        self[seat].faced = Some(self.level);
        self[seat].said = Some(said);
        self[seat].named = amount.unwrap_or(0);
        if said == Said::Fold {
            self.fold(seat);
        }
        Ok(())
    }

    pub(super) fn fold(&mut self, seat: Seat) {
        self[seat].live = false;
        self[seat].said = Some(Said::Fold);
        self.give_up_carried(seat);
    }

    /// Ends the round. It hands back the part of a bet that nobody matched, and gives whose that
    /// was and how much. Only the `last` word stays on show.
    pub(super) fn close_round(&mut self, last: Option<Seat>) -> Option<(Seat, u32)> {
        let mut returned = None;
        for seat in (0..self.stakes.len()).map(Seat) {
            let others = self
                .stakes
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != seat.0);
            let matched = others.map(|(_, other)| other.staked).max().unwrap_or(0);
            let stake = &mut self[seat];
            let unmatched = stake.staked.saturating_sub(matched).min(stake.bet);
            stake.chips += unmatched;
            stake.staked -= unmatched;
            if unmatched > 0 {
                returned = Some((seat, unmatched));
            }
            if stake.live && last != Some(seat) {
                stake.said = None;
            }
        }
        for stake in &mut self.stakes {
            stake.bet = 0;
            stake.named = 0;
            stake.faced = None;
        }
        self.level = 0;
        self.raise = self.unit;
        returned
    }

    fn bet(&mut self, seat: Seat, size: Size) -> Result<Said, Text> {
        let total = self.total(seat, size)?;
        let said = match self.limit {
            _ if total <= self.level => Said::Call,
            Limit::Korean => Said::Korean(size),
            _ if self.level == 0 => Said::Bet,
            _ => Said::Raise,
        };
        self.pay(seat, total - self[seat].bet);
        self.raise = self.raise.max(total.saturating_sub(self.level));
        self.level = self.level.max(total);
        Ok(said)
    }

    fn pay(&mut self, seat: Seat, amount: u32) {
        let stake = &mut self[seat];
        let amount = amount.min(stake.chips);
        stake.chips -= amount;
        stake.bet += amount;
        stake.staked += amount;
    }

    pub(super) fn rivals(&self, seat: Seat) -> impl Iterator<Item = &Stake> {
        self.stakes
            .iter()
            .enumerate()
            .filter(move |(other, stake)| *other != seat.0 && stake.live)
            .map(|(_, it)| it)
    }
}

impl Index<Seat> for Betting {
    type Output = Stake;

    fn index(&self, seat: Seat) -> &Stake {
        &self.stakes[seat.0]
    }
}

impl IndexMut<Seat> for Betting {
    fn index_mut(&mut self, seat: Seat) -> &mut Stake {
        &mut self.stakes[seat.0]
    }
}
