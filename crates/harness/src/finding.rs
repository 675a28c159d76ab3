use std::fmt;

use wording_engine::Counterexample;
use wording_model::Value;

/// What a solver did with a position that it failed on.
pub type Failure = wording_model::Failure<bool>;

/// A counterexample, after shrinking.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding<G> {
    /// The simplest position found that the solver fails on.
    pub position: G,
    /// The true answer.
    pub alice_wins: bool,
    /// What the solver did instead.
    pub failure: Failure,
    /// Whether the shrinker ran out of ideas rather than of budget: none of its passes leads from
    /// here to a simpler position that fails alike. One may still exist.
    pub locally_minimal: bool,
}

impl<G> Finding<G> {
    pub(crate) fn of(found: Counterexample<G>) -> Self {
        Self {
            position: found.position,
            alice_wins: found.expected == Some(true.into()),
            failure: found.failure.map(|answer| answer == Value::Bool(true)),
            locally_minimal: found.locally_minimal,
        }
    }
}

impl<G: fmt::Debug> fmt::Display for Finding<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: expected {}, got ", self.position, self.alice_wins)?;
        match self.failure.answer {
            Some(answer) => write!(f, "{answer}")?,
            None => write!(f, "a {}", self.failure.verdict.name())?,
        }
        match self.failure.detail.as_str() {
            "" => Ok(()),
            detail => write!(f, " ({detail})"),
        }
    }
}

impl<G: fmt::Debug> std::error::Error for Finding<G> {}
