//! What a search met, and found no solution in.

use std::fmt;

use serde::Serialize;

/// All that a search has passed over.
#[derive(Default)]
pub struct PassedOver {
    /// The files of folders that held no solution, or are hidden.
    pub skipped: Vec<String>,
    /// The folders that were not searched.
    pub hidden_folders: Vec<String>,
    /// The rows of datasets that are for other problems.
    pub skipped_rows: usize,
    /// What looks like a solution.
    pub not_judged: Vec<NotJudged>,
}

/// What looks like a solution and gets no verdict.
#[derive(Clone, Serialize)]
pub struct NotJudged {
    /// `PATH:LINE`, under the key that a result has for it.
    #[serde(rename = "solver")]
    pub place: String,
    /// Why it gets none.
    pub reason: String,
    /// Whether it should have had a verdict, so that the run is incomplete without one.
    #[serde(rename = "fails_run")]
    pub is_error: bool,
    /// Whether nothing but its signature speaks for it.
    #[serde(skip)]
    pub(crate) is_doubt: bool,
}

impl fmt::Display for NotJudged {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.reason)
    }
}
