//! What an audit of stored cases adds to a report.

use serde::Serialize;

use crate::layout::place;

/// The counts of an audit.
#[derive(Clone, Copy, Serialize)]
pub struct Entries {
    pub total: usize,
    pub invalid: usize,
    pub wrong: usize,
    /// Valid cases that came with no answer to check.
    #[serde(skip)]
    pub unanswered: usize,
}

/// A stored case that is invalid or states a wrong answer.
#[derive(Serialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub kind: ProblemKind,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    Invalid,
    Wrong,
}

impl Problem {
    pub(super) fn place(&self) -> String {
        place(&self.file, self.line)
    }

    pub(super) fn describe(&self) -> String {
        let kind = if self.kind == ProblemKind::Invalid { "invalid" } else { "wrong answer" };
        format!("{}: {kind}: {}", self.place(), self.message)
    }
}
