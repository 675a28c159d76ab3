//! What a stretch of cases was like, and who failed on it.

use wording_call::{Failure, Value};

use crate::referee::{Halt, Judgement};

/// What the positions of a run were like. Every subject met each of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// The positions whose answers were compared with the truth.
    pub compared: u64,
    /// Those of them that minimax judged. The game's reference judged the rest.
    pub by_minimax: u64,
    /// Those of them whose answer is `true`.
    pub true_answers: u64,
    /// The positions that were run although nothing could judge them.
    pub unjudged: u64,
    /// The lines that the oracle went through.
    pub lines_verified: u64,
    /// The greatest size of all.
    pub largest: usize,
    /// The greatest size that was compared.
    pub largest_compared: usize,
    /// The greatest size that minimax judged.
    pub largest_by_minimax: usize,
}

impl Coverage {
    /// The positions that were run.
    pub fn positions(&self) -> u64 {
        self.compared + self.unjudged
    }

    /// Takes in the positions of another run.
    #[inline]
    pub fn add(&mut self, other: Self) {
        self.compared += other.compared;
        self.by_minimax += other.by_minimax;
        self.true_answers += other.true_answers;
        self.unjudged += other.unjudged;
        self.lines_verified += other.lines_verified;
        self.largest = self.largest.max(other.largest);
        self.largest_compared = self.largest_compared.max(other.largest_compared);
        self.largest_by_minimax = self.largest_by_minimax.max(other.largest_by_minimax);
    }

    #[inline]
    pub(crate) fn of(judgement: &Judgement, size: usize) -> Self {
        let (compared, by_minimax) =
            (judgement.answer().is_some(), matches!(judgement, Judgement::Minimax(_)));
        Self {
            compared: compared.into(),
            by_minimax: by_minimax.into(),
            true_answers: matches!(judgement.answer(), Some(Value::Bool(true))).into(),
            unjudged: (!compared).into(),
            lines_verified: 0,
            largest: size,
            largest_compared: if compared { size } else { 0 },
            largest_by_minimax: if by_minimax { size } else { 0 },
        }
    }
}

/// The results for one block of cases.
pub(crate) struct Tally<P> {
    /// Where the cases that are done end, which may be before the block does.
    pub end: u64,
    pub coverage: Coverage,
    /// For each subject, its number of failures and the first of them.
    pub misses: Vec<(u64, Option<Miss<P>>)>,
    pub halt: Option<Halt>,
}

pub(crate) struct Miss<P> {
    pub case: u64,
    pub position: P,
    pub failure: Failure,
}
