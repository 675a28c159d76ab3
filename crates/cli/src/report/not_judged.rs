//! What looks like a solution and got no verdict.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct NotJudged {
    /// `PATH:LINE`, under the key that a result has for it.
    #[serde(rename = "solver")]
    pub place: String,
    pub reason: String,
    /// Whether it should have had a verdict, so that the run is incomplete without one.
    #[serde(rename = "fails_run")]
    pub is_error: bool,
    /// Whether nothing but its signature speaks for it.
    #[serde(skip)]
    pub is_doubt: bool,
}

impl fmt::Display for NotJudged {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.reason)
    }
}
