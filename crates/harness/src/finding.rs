use std::fmt;

/// The way in which a solver failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It disagreed with the oracle, or gave no answer.
    WrongAnswer,
    /// It panicked, threw or was killed by a signal.
    Crash,
    /// It exceeded the time limit.
    Timeout,
    /// It exceeded the memory limit.
    Memory,
    /// It exceeded the output limit.
    Output,
    /// Its answer depends on earlier cases, or changes between runs.
    Unstable,
}

impl Verdict {
    /// The name used in reports, such as `wrong-answer`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::Output => "output",
            Self::Unstable => "unstable",
        }
    }
}

/// What a solver did with a position that it failed on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The way in which it failed.
    pub verdict: Verdict,
    /// Its answer, if it gave one.
    pub answer: Option<bool>,
    /// What tells failures with one verdict apart, such as a signal's name. Empty for a plain wrong
    /// answer. Shrinking keeps the verdict and the cause the same.
    pub cause: String,
    /// The solver's own message, if any.
    pub detail: String,
}

impl Failure {
    #[doc(hidden)]
    pub fn new(verdict: Verdict, cause: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { verdict, answer: None, cause: cause.into(), detail: detail.into() }
    }

    #[doc(hidden)]
    pub fn wrong_answer(answer: bool) -> Self {
        Self { answer: Some(answer), ..Self::new(Verdict::WrongAnswer, "", "") }
    }

    #[doc(hidden)]
    pub fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.cause == other.cause
    }
}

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
    #[doc(hidden)]
    pub fn unshrunk(position: G, alice_wins: bool, failure: Failure) -> Self {
        Self { position, alice_wins, failure, locally_minimal: false }
    }

    #[doc(hidden)]
    pub fn map<H>(self, convert: impl FnOnce(G) -> H) -> Finding<H> {
        let Self { position, alice_wins, failure, locally_minimal } = self;
        Finding { position: convert(position), alice_wins, failure, locally_minimal }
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
