//! What it takes for a ballot to pass.

/// What it takes for a ballot to pass. A voter's latest answer is the one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallotRule {
    /// It passes when more than half nod and nobody shakes, after a countdown that any shake stops.
    /// It is rejected as soon as more than half shake.
    Consensus,
    /// It never ends early. It passes if more than half nod, and is rejected otherwise.
    Majority,
    /// It passes as soon as everyone nods, and is rejected at the first shake.
    Unanimous,
}

/// How a ballot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The voters said yes.
    Passed,
    /// They said no.
    Rejected,
    /// They said neither in time.
    Undecided,
}

/// How many voters have given each answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) yes: usize,
    pub(crate) no: usize,
    pub(crate) unanswered: usize,
}

impl BallotRule {
    /// The verdict if the ballot ended now.
    pub(super) fn verdict(self, counts: Counts) -> Verdict {
        let voters = counts.yes + counts.no + counts.unanswered;
        let is_majority = |count: usize| 2 * count > voters;
        match self {
            Self::Consensus if is_majority(counts.no) => Verdict::Rejected,
            Self::Consensus if is_majority(counts.yes) && counts.no == 0 => Verdict::Passed,
            Self::Majority if is_majority(counts.yes) => Verdict::Passed,
            Self::Majority => Verdict::Rejected,
            Self::Unanimous if counts.no > 0 => Verdict::Rejected,
            Self::Unanimous if counts.yes == voters => Verdict::Passed,
            Self::Consensus | Self::Unanimous => Verdict::Undecided,
        }
    }
}
