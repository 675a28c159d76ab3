//! What an audit of stored cases adds to a report.

use serde::Serialize;

use crate::layout::place;

/// The counts of an audit.
#[derive(Clone, Default, Serialize)]
pub struct Entries {
    pub total: usize,
    pub invalid: usize,
    pub wrong: usize,
    /// The stated answers that were compared with the truth.
    #[serde(skip)]
    pub checked: usize,
    /// The places of the valid cases that came with no answer to check.
    #[serde(skip)]
    pub unanswered: Vec<String>,
}

/// A stored case that is invalid or states a wrong answer.
#[derive(Serialize)]
pub struct Flaw {
    pub file: String,
    pub line: Option<usize>,
    pub kind: FlawKind,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FlawKind {
    Invalid,
    Wrong,
}

impl Flaw {
    pub(super) fn place(&self) -> String {
        place(&self.file, self.line)
    }

    pub(super) fn describe(&self) -> String {
        let kind = if self.kind == FlawKind::Invalid { "invalid" } else { "wrong answer" };
        format!("{}: {kind}: {}", self.place(), self.message)
    }
}
