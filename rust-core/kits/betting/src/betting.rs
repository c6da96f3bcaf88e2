//! Everyone's chips, and one round of betting.

use std::ops::{Index, IndexMut};

use madang_engine::{Text, text};
use madang_table::Seat;
use serde::{Deserialize, Serialize};

use super::action::{Action, Size};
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
    pub(super) fn new(seats: usize, chips: u32, unit: u32, limit: Limit) -> Self {
        let stakes = vec![
            Stake {
                chips,
                ..Stake::default()
            };
            seats
        ];
        Self {
            stakes,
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

    /// The moves of the seat whose turn it is.
    pub(super) fn actions(&self, seat: Seat) -> Vec<Action> {
        let stay = if self.owed(seat) == 0 {
            Action::Check
        } else {
            Action::Call
        };
        let sizes = self
            .limit
            .sizes()
            .iter()
            .filter(|&&size| self.total(seat, size).is_ok());
        [Action::Fold, stay]
            .into_iter()
            .chain(sizes.map(|&size| Action::Bet(size)))
            .collect()
    }

    /// Plays the move of the seat whose turn it is.
    pub(super) fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Text> {
        let owed = self.owed(seat);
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

    /// Ends the round, and hands back the part of a bet that nobody matched. Only the `last` word
    /// stays on show.
    pub(super) fn close_round(&mut self, last: Option<Seat>) {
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
            if stake.live && last != Some(seat) {
                stake.said = None;
            }
        }
        for stake in &mut self.stakes {
            stake.bet = 0;
            stake.faced = None;
        }
        self.level = 0;
        self.raise = self.unit;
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

    /// What a seat's bet in this round would come to, or why it may not make it.
    fn total(&self, seat: Seat, size: Size) -> Result<u32, Text> {
        let sizes = self.limit.sizes();
        if !(sizes.contains(&size) || matches!(size, Size::To(_)) && self.limit != Limit::Korean) {
            let calls = Text::join(sizes.iter().map(|&size| Action::Bet(size).label()), ", ");
            return Err(text!("cards-not-offered", calls = calls));
        }
        let stake = &self[seat];
        let level = self.level;
        let all = stake.bet + stake.chips;
        let least = level + self.raise;
        let called = self.pot() + level - stake.bet;
        let total = match size {
            Size::Ping if level > 0 => return Err(text!("cards-ping-late")),
            Size::Double if level == 0 => return Err(text!("cards-nothing-to-double")),
            Size::Ping | Size::Min => least,
            Size::Double => 2 * level,
            Size::Quarter => level + called / 4,
            Size::Half => level + called / 2,
            Size::Pot => level + called,
            Size::AllIn => all,
            Size::To(total) => total,
        };
        if total == all && all <= level {
            Ok(all)
        } else if self
            .rivals(seat)
            .all(|rival| rival.bet + rival.chips <= level)
        {
            // All in against less is a call: the rest would only come back.
            if size == Size::AllIn && stake.bet < level {
                Ok(level)
            } else {
                Err(text!("cards-nobody-to-raise"))
            }
        } else if stake.faced.is_some_and(|faced| level - faced < self.raise) {
            Err(text!("cards-not-reopened"))
        } else if total > all {
            Err(text!("cards-too-few-chips", total = total, all = all))
        } else if total < least.min(all) {
            Err(text!("cards-too-small", total = total, least = least))
        } else if self.limit == Limit::Pot && total > least.max(level + called) {
            Err(text!("cards-over-pot", most = least.max(level + called)))
        } else {
            Ok(total)
        }
    }

    fn pay(&mut self, seat: Seat, amount: u32) {
        let stake = &mut self[seat];
        let amount = amount.min(stake.chips);
        stake.chips -= amount;
        stake.bet += amount;
        stake.staked += amount;
    }

    fn rivals(&self, seat: Seat) -> impl Iterator<Item = &Stake> {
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
