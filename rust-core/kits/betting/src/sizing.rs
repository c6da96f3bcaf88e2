//! How much each bet comes to, and whether the table takes it.

use madang_engine::{Text, text};
use madang_table::Seat;

use super::action::{Action, Size};
use super::betting::{Betting, Limit};

impl Betting {
    /// The number that a move goes by, on its button and in the log: what a call costs, or what a
    /// bet or a raise comes to in this round.
    pub(super) fn amount(&self, seat: Seat, action: &Action) -> Option<u32> {
        match *action {
            Action::Call => Some(self.owed(seat)),
            Action::Bet(size) => match self.total(seat, size) {
                Ok(total) if total <= self.level => Some(self.owed(seat)),
                Ok(total) => Some(total),
                Err(_) => Some(self.nominal(seat, size)),
            },
            _ => None,
        }
    }

    /// What a seat's bet in this round would come to, or why it may not make it.
    pub(super) fn total(&self, seat: Seat, size: Size) -> Result<u32, Text> {
        let sizes = self.limit.sizes();
        if !(sizes.contains(&size) || matches!(size, Size::To(_)) && self.limit != Limit::Korean) {
            let calls = Text::join(sizes.iter().map(|&size| Action::Bet(size).label()), ", ");
            return Err(text!("cards-not-offered", calls = calls));
        }
        let stake = &self[seat];
        let level = self.level;
        let all = stake.bet + stake.chips;
        let least = level + self.raise;
        let pot_limit = least.max(self.nominal(seat, Size::Pot));
        let total = match size {
            Size::Ping if level > 0 => return Err(text!("cards-ping-late")),
            Size::Double if level == 0 => return Err(text!("cards-nothing-to-double")),
            _ => self.nominal(seat, size),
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
        } else if self.limit == Limit::Pot && total > pot_limit {
            Err(text!("cards-over-pot", most = pot_limit))
        } else {
            Ok(total)
        }
    }

    /// What a size stands for, whether or not the seat may bet it.
    fn nominal(&self, seat: Seat, size: Size) -> u32 {
        let stake = &self[seat];
        let called = self.pot() + self.level - stake.bet;
        match size {
            Size::Ping | Size::Min => self.level + self.raise,
            Size::Double => 2 * self.level,
            Size::Quarter => self.level + called / 4,
            Size::Half => self.level + called / 2,
            Size::Pot => self.level + called,
            Size::AllIn => stake.bet + stake.chips,
            Size::To(total) => total,
        }
    }
}
