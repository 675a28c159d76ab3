//! What the cases of a run were like. A report may claim this much, and no more.

use std::mem;
use std::time::Duration;

use wording_model::Value;

use crate::answer::Answer;
use crate::hardness::Extremes;
use crate::judge::{JudgeKind, Judgement};

/// The cases that every subject of a run has met. Each test of a position counts as one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    /// The cases whose answers were compared with the truth.
    pub compared: u64,
    /// Those of them that minimax judged.
    pub by_minimax: u64,
    /// Those of them that Grundy numbers judged.
    pub by_grundy: u64,
    /// Those of them that a rules file's `solve` judged. A reference judged the rest.
    pub by_solve: u64,
    /// Those of them whose answer is `true`, without those that `solve` judged.
    pub true_answers: u64,
    /// The cases that were run although nothing could judge them.
    pub unjudged: u64,
    /// Those of them on which `accept` could not rule.
    pub undecided: u64,
    /// The lines of play that the oracle went through.
    pub lines_verified: u64,
    /// The greatest size of all.
    pub largest: usize,
    /// The most tests in one position, if any had several.
    pub most_tests: usize,
    /// The processor time that judging them took.
    pub oracle_time: Duration,
    /// Where the cases lay that a search judged, in a game that measures them.
    pub within_minimax: Region,
    /// Where those lay that another judge did.
    pub beyond_minimax: Region,
    /// Where the unjudged ones lay.
    pub beyond_judges: Region,
    /// How hard those of the compared cases were that have been measured.
    pub extremes: Extremes,
}

/// How large some cases were, on each of a game's axes. It is empty if there were none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// The measures of the smallest of them.
    pub smallest: Vec<u64>,
    /// The measures of the largest.
    pub largest: Vec<u64>,
    /// The greatest measure on each axis, which no one case need have.
    pub greatest: Vec<u64>,
}

/// Cases are ordered by the product of their measures.
fn volume(measures: &[u64]) -> f64 {
    measures.iter().map(|&measure| (measure as f64).ln_1p()).sum()
}

impl Region {
    /// Widens it to take in a case with these measures.
    pub fn include(&mut self, measures: &[u64]) {
        if self.greatest.is_empty() || volume(measures) < volume(&self.smallest) {
            self.smallest = measures.to_vec();
        }
        if self.greatest.is_empty() || volume(measures) > volume(&self.largest) {
            self.largest = measures.to_vec();
        }
        self.raise(measures);
    }

    /// The least region that takes in both.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        let mut both = self.clone();
        if !other.greatest.is_empty() {
            both.include(&other.smallest);
            both.include(&other.largest);
            both.raise(&other.greatest);
        }
        both
    }

    fn raise(&mut self, measures: &[u64]) {
        self.greatest.resize(measures.len(), 0);
        for (greatest, &measure) in self.greatest.iter_mut().zip(measures) {
            *greatest = measure.max(*greatest);
        }
    }
}

impl Coverage {
    /// The cases that were run.
    pub fn positions(&self) -> u64 {
        self.compared + self.unjudged
    }

    /// Where the compared cases lay. A game that measures none has one axis, its size.
    pub fn compared_region(&self) -> Region {
        let mut region = self.within_minimax.and(&self.beyond_minimax);
        if region.greatest.is_empty() && self.compared > 0 {
            region.include(&[self.largest as u64]);
        }
        region
    }

    /// The compared cases that a reference judged.
    pub fn by_reference(&self) -> u64 {
        self.compared - self.by_minimax - self.by_grundy - self.by_solve
    }

    /// The same for `solve` itself, which has not been compared with anything where it was the judge.
    #[must_use]
    pub fn without_solve(mut self) -> Self {
        if self.by_solve > 0 {
            self.compared -= self.by_solve;
            self.unjudged += mem::take(&mut self.by_solve);
            self.beyond_judges = self.beyond_judges.and(&mem::take(&mut self.beyond_minimax));
        }
        self
    }

    /// Takes in one case.
    #[inline]
    pub fn count(&mut self, judgement: &Judgement, size: usize) {
        self.largest = self.largest.max(size);
        let Judgement::By(kind, answer) = judgement else {
            self.unjudged += 1;
            return;
        };
        self.compared += 1;
        self.by_minimax += u64::from(*kind == JudgeKind::Minimax);
        self.by_grundy += u64::from(*kind == JudgeKind::Grundy);
        self.by_solve += u64::from(*kind == JudgeKind::Solve);
        let is_true = matches!(answer, Answer::Value(Value::Bool(true)));
        self.true_answers += u64::from(is_true && *kind != JudgeKind::Solve);
    }

    /// Takes in the cases of another run.
    pub fn add(&mut self, other: &Self) {
        self.compared += other.compared;
        self.by_minimax += other.by_minimax;
        self.by_grundy += other.by_grundy;
        self.extremes.add(&other.extremes);
        self.by_solve += other.by_solve;
        self.true_answers += other.true_answers;
        self.unjudged += other.unjudged;
        self.undecided += other.undecided;
        self.lines_verified += other.lines_verified;
        self.largest = self.largest.max(other.largest);
        self.most_tests = self.most_tests.max(other.most_tests);
        self.oracle_time += other.oracle_time;
        self.within_minimax = self.within_minimax.and(&other.within_minimax);
        self.beyond_minimax = self.beyond_minimax.and(&other.beyond_minimax);
        self.beyond_judges = self.beyond_judges.and(&other.beyond_judges);
    }
}
