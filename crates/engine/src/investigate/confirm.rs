//! Runs a subject on one position again, to tell a failure that recurs from one that does not.

use std::ops::ControlFlow;
use std::slice;
use std::time::{Duration, Instant};

use wording_model::{Cause, Failure, Verdict};

use super::Investigation;
use crate::compare::Judged;
use crate::judge::Judgement;
use crate::sweepable::{Halt, Sweepable};

/// A failure has to recur on this many fresh starts, or on as many as fit in this time. A solver that
/// tosses a coin gets through five only once in 32 times.
const CONFIRMATIONS: usize = 5;
const CONFIRMATION_TIME: Duration = Duration::from_millis(1_500);
/// Starts are slow. Fewer will do for an answer that comes so many times in a row, within this time.
const CONFIRMATIONS_IF_STEADY: usize = 2;
const REPETITIONS: usize = 8;
const REPETITION_TIME: Duration = Duration::from_millis(200);
/// The tests of a counterexample are run one at a time, if it has no more than this.
const FEW_TESTS: usize = 8;

impl<G: Sweepable> Investigation<'_, G> {
    /// The failure as fresh starts show it, if there are enough of them to believe it.
    pub(super) fn confirm_in_full(
        &self,
        position: &G::Position,
        failure: &Failure,
    ) -> Result<Option<Failure>, Halt> {
        let is_steady = self.is_steady(position, failure)?;
        self.confirm(position, if is_steady { CONFIRMATIONS_IF_STEADY } else { CONFIRMATIONS })
    }

    /// Whether the subject gives the same wrong answer again and again, without a fresh start.
    fn is_steady(&self, position: &G::Position, failure: &Failure) -> Result<bool, Halt> {
        if failure.verdict != Verdict::WrongAnswer {
            return Ok(false);
        }
        let judgement = self.game.judge_one(position)?;
        let start = Instant::now();
        for _ in 0..REPETITIONS {
            let again = self.probe(position, &judgement, true)?;
            if start.elapsed() > REPETITION_TIME
                || again.is_none_or(|again| again.answer != failure.answer)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The failure as so many fresh starts show it, if every one of them fails.
    pub(super) fn confirm(
        &self,
        position: &G::Position,
        starts: usize,
    ) -> Result<Option<Failure>, Halt> {
        let judgement = self.game.judge_one(position)?;
        let start = Instant::now();
        let mut confirmed = None;
        for _ in 0..starts {
            self.subject.restart();
            confirmed = self.probe(position, &judgement, true)?;
            if confirmed.is_none() || start.elapsed() > CONFIRMATION_TIME {
                break;
            }
        }
        Ok(confirmed)
    }

    /// Whether a position has a few tests, and the subject passes each on a fresh start.
    pub(super) fn passes_each_test(&self, position: &G::Position) -> Result<bool, Halt> {
        let tests = self.game.split(position);
        if !(2..=FEW_TESTS).contains(&tests.len()) {
            return Ok(false);
        }
        for test in &tests {
            match self.confirm(test, 1) {
                Ok(None) => {}
                Ok(Some(_)) | Err(Halt::Interrupted) => return Ok(false),
                Err(halt) => return Err(halt),
            }
        }
        Ok(true)
    }

    /// How the subject fails on one position, if it does.
    pub(super) fn probe(
        &self,
        position: &G::Position,
        judgement: &Judgement,
        with_line: bool,
    ) -> Result<Option<Failure>, Halt> {
        let judged = Judged {
            game: self.game,
            positions: slice::from_ref(position),
            judgements: slice::from_ref(judgement),
        };
        let mut found = None;
        let failed = |_, mut failure: Failure| {
            if failure.cause == Cause::Plain && failure.detail.is_empty() {
                failure.detail = self.subject.printed();
            }
            found = Some(failure);
            ControlFlow::Break(())
        };
        judged.compare(self.subject, |_| with_line, &mut Vec::new(), failed)?;
        Ok(found)
    }
}
