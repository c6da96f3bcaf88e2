//! The weekly council: what it tables, how it means to vote, and how it does.

use std::cmp::Ordering;

use madang_table::Dice;

use super::DECIDED;
use crate::content::{Bench, Bill, Content, Id, Member};
use crate::terms::{Term, Vote};

pub(crate) const SEATS: usize = Bench::Board.seats() + Bench::Branch.seats();
/// So many hostile members table an impeachment.
pub(crate) const IMPEACHERS: usize = 9;

/// What each member thinks of the director, by seat.
pub(crate) type Favours = [i8; SEATS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Impeachment,
    Bill(Id<Bill>),
}

/// A motion on the table, with each seat's vote: predicted at first, and then final.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Meeting {
    pub(crate) motion: Motion,
    pub(crate) votes: [Vote; SEATS],
}

/// The board in its standing order, and then the branch heads whom the draw brings.
pub(super) fn appoint(content: &Content, dice: &mut Dice) -> Vec<Id<Member>> {
    let bench = |&bench: &Bench| {
        let mut members = content.members.those(|member| member.bench == bench);
        dice.shuffle(&mut members);
        members.truncate(bench.seats());
        members.sort_by_key(|&id| (content.members[id].faction as u8, id.index()));
        members
    };
    Bench::ALL.iter().flat_map(bench).collect()
}

pub(crate) fn hostile(favours: &Favours) -> usize {
    favours.iter().filter(|&&favour| favour <= -DECIDED).count()
}

impl Motion {
    /// The vote that the director wants.
    pub(crate) fn wanted(self, content: &Content) -> Vote {
        if matches!(self, Self::Bill(bill) if content.bills[bill].lose.is_empty()) {
            Vote::For
        } else {
            Vote::Against
        }
    }

    pub(crate) fn unwanted(self, content: &Content) -> Vote {
        if self.wanted(content) == Vote::For {
            Vote::Against
        } else {
            Vote::For
        }
    }
}

impl Meeting {
    /// A motion that was `carried` over comes before any new bill, and gives way to an impeachment.
    pub(super) fn open(
        content: &Content,
        favours: &Favours,
        carried: &mut Vec<Motion>,
        dice: &mut Dice,
    ) -> Self {
        let allies = favours.iter().filter(|&&favour| favour >= DECIDED).count();
        let enemies = hostile(favours);
        let motion = if enemies >= IMPEACHERS {
            carried.pop_if(|motion| *motion == Motion::Impeachment);
            Motion::Impeachment
        } else {
            carried.pop().unwrap_or_else(|| {
                let bills = content
                    .bills
                    .those(|bill| bill.lose.is_empty() == (allies >= enemies));
                Motion::Bill(bills[dice.below(bills.len())])
            })
        };
        let votes = favours.map(|favour| match favour {
            DECIDED.. => motion.wanted(content),
            _ if favour <= -DECIDED => motion.unwanted(content),
            _ => Vote::Undecided,
        });
        Self { motion, votes }
    }

    pub(crate) fn count(&self, vote: Vote) -> usize {
        self.votes.iter().filter(|&&cast| cast == vote).count()
    }

    pub(crate) fn passes(&self) -> bool {
        self.count(Vote::For) > self.count(Vote::Against)
    }

    /// The seats that a bribe could turn, best first: the mildest opponents, and then the coolest
    /// of the undecided.
    pub(super) fn buyable(&self, content: &Content, favours: &Favours) -> Vec<usize> {
        let is_open = |&seat: &usize| {
            [self.motion.unwanted(content), Vote::Undecided].contains(&self.votes[seat])
        };
        let mut seats: Vec<_> = (0..SEATS).filter(is_open).collect();
        seats.sort_by_key(|&seat| {
            if self.votes[seat] == Vote::Undecided {
                (1, favours[seat])
            } else {
                (0, -favours[seat])
            }
        });
        seats
    }

    pub(super) fn bribe(&mut self, content: &Content, favours: &Favours, dice: &mut Dice) {
        for seat in self
            .buyable(content, favours)
            .into_iter()
            .take(1 + dice.below(2))
        {
            self.votes[seat] = self.motion.wanted(content);
        }
    }

    pub(super) fn audit(&mut self, content: &Content) {
        let hostile = self.motion.unwanted(content);
        for vote in self.votes.iter_mut().filter(|vote| **vote == hostile) {
            *vote = Vote::Abstains;
        }
    }

    /// The undecided follow their favour, and toss a coin if they have none.
    pub(super) fn divide(&mut self, content: &Content, favours: &Favours, dice: &mut Dice) {
        for (vote, favour) in self
            .votes
            .iter_mut()
            .zip(favours)
            .filter(|(vote, _)| **vote == Vote::Undecided)
        {
            let friendly = match favour.cmp(&0) {
                Ordering::Equal => dice.below(2) == 0,
                leaning => leaning.is_gt(),
            };
            *vote = if friendly {
                self.motion.wanted(content)
            } else {
                self.motion.unwanted(content)
            };
        }
    }
}
