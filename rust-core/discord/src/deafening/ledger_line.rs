//! What the ledger says about one user, and the write that brings it up to date.

use super::{LEDGER_REST, Time, Write};
use crate::{Claim, Standing, StorageDown};

#[derive(Debug)]
pub(super) struct LedgerLine {
    /// `None` after a failed write, which may or may not have been made.
    standing: Option<Standing>,
    writing: Option<Write>,
    pub(super) retry_at: Time,
}

impl Default for LedgerLine {
    fn default() -> Self {
        Self {
            standing: Some(Standing::Clear),
            writing: None,
            retry_at: Time::ZERO,
        }
    }
}

impl LedgerLine {
    pub(super) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(super) fn is_certain(&self) -> bool {
        self.standing.is_some() && !self.is_writing()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.says(Standing::Clear)
    }

    pub(super) fn says(&self, standing: Standing) -> bool {
        self.standing == Some(standing) && !self.is_writing()
    }

    pub(super) fn is_ready(&self, now: Time) -> bool {
        !self.is_writing() && now >= self.retry_at
    }

    /// Starts the write that leads to `goal`, if one is needed.
    pub(super) fn write(&mut self, goal: Standing) -> Option<Write> {
        self.writing = match goal {
            _ if self.says(goal) => None,
            Standing::Held => Some(Write::Record),
            Standing::Due => (!self.is_blank()).then_some(Write::MarkDue),
            Standing::Clear => Some(Write::Clear),
        };
        self.writing
    }

    /// Ends the write under way, and returns whether it was a record that did not come about.
    pub(super) fn written(&mut self, now: Time, result: Result<Claim, StorageDown>) -> bool {
        let Some(write) = self.writing.take() else {
            return false;
        };
        self.standing = result.ok().map(|claim| match (write, claim) {
            (Write::Record, Claim::Ours) => Standing::Held,
            (Write::MarkDue, _) => Standing::Due,
            (Write::Record, Claim::Taken) | (Write::Clear, _) => Standing::Clear,
        });
        let failed = result != Ok(Claim::Ours);
        if failed {
            self.retry_at = now + LEDGER_REST;
        }
        failed && write == Write::Record
    }

    /// Takes a listing's word for it, and returns whether the debt is news.
    pub(super) fn listed(&mut self, listed: bool) -> bool {
        let news = listed && self.is_blank();
        if news {
            self.standing = Some(Standing::Held);
        } else if !listed {
            self.standing = Some(Standing::Clear);
        }
        news
    }
}
