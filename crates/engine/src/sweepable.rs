//! The least that the engine has to know of a game.

use std::slice;
use std::time::Duration;

use wording_model::{Failure, Refusal, RefusalKind, Shrinker, Spent};

use crate::answer::Answer;
use crate::coverage::Coverage;
use crate::judge::Judgement;

/// Why a run cannot go on. None of these is a verdict on a solver.
#[derive(Debug, thiserror::Error)]
pub enum Halt {
    /// The user asked for it.
    #[error("interrupted")]
    Interrupted,
    /// The game is at fault: its rules are broken, or its judges disagree.
    #[error("{0}")]
    Game(String),
    /// The subject cannot be run at all.
    #[error("{}", .0.message)]
    Subject(Refusal),
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Interrupted => Self::interrupted(),
            Halt::Game(message) => Self::new(RefusalKind::Oracle, message),
            Halt::Subject(refusal) => refusal,
        }
    }
}

/// Judges the positions of one game, and knows how to simplify them.
pub trait Sweepable: Sync {
    /// `Ord` says which of two is the simpler counterexample. The `Default` value is only a buffer.
    type Position: Clone + Default + Ord + Send + Sync;

    /// Appends a judgement for each position. Returns the processor time that they took when they
    /// were first worked out, if that is enough to be rationed.
    fn judge(
        &self,
        batch: &[Self::Position],
        judgements: &mut Vec<Judgement>,
    ) -> Result<Duration, Halt>;

    /// Offers the shrinker positions that are simpler than its best.
    fn shrink(&self, shrinker: &mut Shrinker<'_, Self::Position>) -> Result<(), Spent>;

    /// Roughly how much work it is to copy and solve a position, with 1 for a small one.
    fn weight(&self, position: &Self::Position) -> usize;

    /// How large a position is, in the unit that reports use.
    fn size(&self, position: &Self::Position) -> usize;

    /// What is wrong with an answer that is not the very one in the judgement. It may still be right:
    /// as text, or as one of several.
    fn fault(
        &self,
        _: &Self::Position,
        judgement: &Judgement,
        answer: &Answer,
    ) -> Result<Option<Failure>, Halt> {
        Ok(match (judgement, answer) {
            (Judgement::Unjudged, _) => None,
            (_, Answer::Value(value)) => Some(Failure::wrong_answer(value.clone())),
            _ => Some(Failure::wrong_answer(answer.to_string().into())),
        })
    }

    /// Counts a position that a subject has met.
    #[inline]
    fn cover(&self, position: &Self::Position, judgement: &Judgement, coverage: &mut Coverage) {
        coverage.count(judgement, self.size(position));
    }

    /// Judges a position again in an independent way, and returns whether there is one that reaches
    /// it. If the two ways disagree, that is a [`Halt::Game`].
    fn cross_check(&self, _: &Self::Position) -> Result<bool, Halt> {
        Ok(false)
    }

    /// The same position as it would be read from a file, with nothing left of an earlier one.
    fn rebuild(&self, position: &Self::Position) -> Self::Position {
        position.clone()
    }

    /// Whether a position that the shrinker was offered keeps the rules that its type does not.
    fn is_valid(&self, _: &Self::Position) -> Result<bool, Halt> {
        Ok(true)
    }

    /// Each test of a position that has several, as a position of its own.
    fn split(&self, _: &Self::Position) -> Vec<Self::Position> {
        Vec::new()
    }

    /// [`judge`](Self::judge) for one position.
    fn judge_one(&self, position: &Self::Position) -> Result<Judgement, Halt> {
        let mut judgements = Vec::with_capacity(1);
        self.judge(slice::from_ref(position), &mut judgements)?;
        Ok(judgements.remove(0))
    }
}
