use std::sync::Arc;

use crate::{Utterance, Value};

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
    /// No judge knows the answer, and another solution gives one that rules its own out.
    Disagreement,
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
            Self::Disagreement => "disagreement",
        }
    }
}

/// What tells failures with one verdict apart. Shrinking keeps the verdict and the cause the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// There is no more to it than the verdict and the answer.
    Plain,
    /// The answer is right, but the game that the solver plays out is not perfect.
    ImperfectLine,
    /// What a runtime, a sanitizer or an opponent calls it, such as a signal's name. Raw text.
    Named(String),
}

impl Cause {
    /// It in a few words, or none for a plain one.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Plain => "",
            Self::ImperfectLine => "imperfect line",
            Self::Named(name) => name,
        }
    }
}

impl<T: Into<String>> From<T> for Cause {
    fn from(name: T) -> Self {
        Self::Named(name.into())
    }
}

/// What a solver did with a position that it failed on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure<A = Value> {
    /// The way in which it failed.
    pub verdict: Verdict,
    /// Its answer, if it gave one.
    pub answer: Option<A>,
    /// What sets it apart from others with that verdict.
    pub cause: Cause,
    /// The solver's own message, if any. Raw text: it may hold terminal escapes.
    pub detail: String,
    /// What a whole program printed, if that is what is wrong. Raw text.
    pub output: Option<String>,
    /// One pointer wide, since every call of a solver returns room for a failure.
    transcript: Option<Arc<Vec<Utterance>>>,
}

impl<A> Failure<A> {
    /// A failure with no answer.
    pub fn new(verdict: Verdict, cause: impl Into<Cause>, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            answer: None,
            cause: cause.into(),
            detail: detail.into(),
            output: None,
            transcript: None,
        }
    }

    /// An answer that the oracle does not share.
    pub fn wrong_answer(answer: A) -> Self {
        Self { answer: Some(answer), ..Self::new(Verdict::WrongAnswer, Cause::Plain, "") }
    }

    /// Its detail, or if it has none its cause.
    pub fn message(&self) -> &str {
        if self.detail.is_empty() { self.cause.as_str() } else { &self.detail }
    }

    /// If it played against the judge, all that was said up to the failure.
    pub fn transcript(&self) -> &[Utterance] {
        self.transcript.as_ref().map_or(&[], |lines| lines)
    }

    /// The same failure, at the end of a conversation.
    #[must_use]
    pub fn after(self, transcript: Vec<Utterance>) -> Self {
        Self { transcript: Some(Arc::new(transcript)), ..self }
    }

    /// Whether both have the same verdict and the same cause.
    pub fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.cause == other.cause
    }

    /// The same failure, with its answer as another type.
    pub fn map<B>(self, convert: impl FnOnce(A) -> B) -> Failure<B> {
        let Self { verdict, answer, cause, detail, output, transcript } = self;
        Failure { verdict, answer: answer.map(convert), cause, detail, output, transcript }
    }
}
