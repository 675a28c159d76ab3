//! The least that the engine has to know of a game.

use std::error::Error;
use std::slice;

use wording_call::Value;

use crate::shrinker::{Shrinker, Spent};

/// The true answer for a position, and what found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Exhaustive minimax.
    Minimax(Value),
    /// A faster method, for a position that is too large for minimax.
    Reference(Value),
    /// Nothing could. A subject still has to answer, in time and without a crash.
    Unjudged,
}

impl Judgement {
    /// The true answer, if it is known.
    #[inline]
    pub fn answer(&self) -> Option<&Value> {
        match self {
            Self::Minimax(answer) | Self::Reference(answer) => Some(answer),
            Self::Unjudged => None,
        }
    }
}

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
    #[error("{0}")]
    Subject(Box<dyn Error + Send + Sync>),
}

/// Judges the positions of one game, and knows how to simplify them.
pub trait Referee: Sync {
    /// `Ord` says which of two is the simpler counterexample. The `Default` value is only a buffer.
    type Position: Clone + Default + Ord + Send + Sync;

    /// Appends a judgement for each position.
    fn judge(&self, batch: &[Self::Position], judgements: &mut Vec<Judgement>) -> Result<(), Halt>;

    /// Offers the shrinker positions that are simpler than its best.
    fn shrink(&self, shrinker: &mut Shrinker<'_, Self::Position>) -> Result<(), Spent>;

    /// Roughly how much work it is to copy and solve a position, with 1 for a small one.
    fn weight(&self, position: &Self::Position) -> usize;

    /// How large a position is, in the unit that reports use.
    fn size(&self, position: &Self::Position) -> usize;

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

    /// [`judge`](Self::judge) for one position.
    fn judge_one(&self, position: &Self::Position) -> Result<Judgement, Halt> {
        let mut judgements = Vec::with_capacity(1);
        self.judge(slice::from_ref(position), &mut judgements)?;
        Ok(judgements.remove(0))
    }
}
