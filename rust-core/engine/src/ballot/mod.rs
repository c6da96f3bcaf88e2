//! Ballots: a question put to some players, who answer with their heads.

mod ballot_box;
mod open_ballot;
mod rule;

pub use ballot_box::Tally;
pub(crate) use open_ballot::{NO, OpenBallot, YES};
pub use rule::{BallotRule, Verdict};

use crate::{PlayerId, Text, Ticks};

/// A question for [`Room::open_ballot`](crate::Room::open_ballot).
#[derive(Clone, Debug)]
pub struct Ballot {
    /// What the voters are asked. Nobody else sees anything of the ballot.
    pub question: Text,
    /// Who is asked.
    pub voters: Voters,
    /// What it takes to pass.
    pub rule: BallotRule,
    /// Whether each voter is shown only their own answer. A secret ballot never ends early,
    /// whatever its rule, since that would tell how the others voted.
    pub is_secret: bool,
    /// How long it stays open. With none, that is the owner's limit for ballots; and where the
    /// owner has set none, a ballot that never ends early ends once everyone has answered.
    pub length: Option<Ticks>,
}

impl Ballot {
    /// An open ballot of everyone present, by [consensus](BallotRule::Consensus).
    pub fn new(question: Text) -> Self {
        Self {
            question,
            voters: Voters::Present,
            rule: BallotRule::Consensus,
            is_secret: false,
            length: None,
        }
    }

    /// The same, of everyone present but `subject`.
    pub fn about(subject: PlayerId, question: Text) -> Self {
        Self {
            voters: Voters::PresentExcept(subject),
            ..Self::new(question)
        }
    }
}

/// The members whom a ballot asks. Unless it is secret, the idle are left out while anyone else is
/// left to ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Voters {
    /// Whoever is online at each moment. While nobody is, the clock stands still.
    Present,
    /// The same, without this one.
    PresentExcept(PlayerId),
    /// These, for as long as they are members. One who is away still counts, and keeps any answer.
    /// With none of them left, the ballot is undecided at once.
    Only(Vec<PlayerId>),
}
