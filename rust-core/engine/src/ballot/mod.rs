//! Ballots: a question put to some players, who answer with their heads.

mod rule;
mod vote;

pub use rule::Verdict;
pub(crate) use vote::{NO, Vote, YES};
