//! The user's own solution as a judge: the file's `solve`, or a reference.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use wording_engine::{Halt, Judge, JudgeKind, Opinion};
use wording_inputs::Input;
use wording_model::{Failure, Verdict};

use super::Meter;
use super::ceiling::Ceiling;
use crate::cache::Cache;
use crate::cases::OWN_TIME_IF_GIVEN;
use crate::position::Test;
use crate::rulebook::Rulebook;

/// A solution that is believed.
pub trait Trusted: Meter {
    /// What messages call it.
    fn name(&self) -> &str;

    fn kind(&self) -> JudgeKind;

    /// Makes it forget the inputs so far.
    fn restart(&self);

    /// Appends its opinions in order, each within `time`. If it has none, it stops there and says why.
    fn solve(
        &self,
        inputs: &[&Input],
        time: Duration,
        opinions: &mut Vec<Opinion>,
    ) -> Result<Option<Failure>, Halt>;
}

pub struct OwnJudge {
    book: Arc<Rulebook>,
    pub solution: Arc<dyn Trusted>,
    /// Each with the time that was allowed for it.
    opinions: Cache<(Opinion, Duration)>,
    ceiling: Ceiling<Duration>,
    has_failed: AtomicBool,
}

impl OwnJudge {
    pub fn new(book: &Arc<Rulebook>, solution: Arc<dyn Trusted>) -> Arc<Self> {
        Arc::new(Self {
            book: Arc::clone(book),
            solution,
            opinions: Cache::default(),
            ceiling: Ceiling::default(),
            has_failed: AtomicBool::new(false),
        })
    }

    /// A brute force is slow on large inputs, and one with fixed arrays crashes on them.
    fn time_for(&self, test: &Test) -> Duration {
        let measures = || self.book.description.measure(&test.input);
        test.budget.own / self.ceiling.divisor(measures, test.budget.own)
    }

    fn consult(&self, tests: &[&Test]) -> Result<Vec<(Opinion, Duration)>, Halt> {
        let mut opinions = Vec::new();
        while let open @ [first, ..] = &tests[opinions.len()..] {
            let time = self.time_for(first);
            let together = open[1..]
                .iter()
                .take_while(|test| !test.budget.is_alone && self.time_for(test) == time);
            let inputs: Vec<&Input> =
                [first].into_iter().chain(together).map(|test| &test.input).collect();
            if first.budget.is_alone {
                self.solution.restart();
            }
            let mut solve = || self.solution.solve(&inputs, time, &mut opinions);
            let is_patient = time > OWN_TIME_IF_GIVEN;
            if let Some(failure) = if is_patient { self.with_progress(solve)? } else { solve()? } {
                self.excuse(tests[opinions.len()], &failure)?;
                let time = if failure.verdict == Verdict::Timeout { time } else { time / 10 };
                opinions.push(Opinion { answer: None, time });
            }
        }
        Ok(opinions.into_iter().zip(tests.iter().map(|test| test.budget.own)).collect())
    }

    /// Tells the user now and then that a long wait is no hang.
    fn with_progress<T>(&self, work: impl FnOnce() -> T) -> T {
        const PERIOD: Duration = Duration::from_secs(10);
        let (working, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut waited = Duration::ZERO;
                while ended.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                    waited += PERIOD;
                    let name = self.solution.name();
                    (self.book.file.note)(&format!(
                        "{name} is still judging a case, after {waited:?}"
                    ));
                }
            });
            let _working = working;
            work()
        })
    }

    /// Halts if the failure is a fault, and not a limit of the solution.
    fn excuse(&self, test: &Test, failure: &Failure) -> Result<(), Halt> {
        let name = self.solution.name();
        let what = failure.message();
        let is_slow = matches!(failure.verdict, Verdict::Timeout | Verdict::Memory);
        if !is_slow && !test.budget.may_be_too_large {
            return Err(self.book.blame(&format!("{name} fails: {what}"), &test.input));
        }
        if is_slow {
            self.ceiling.lower(self.book.description.measure(&test.input), test.budget.own);
        } else if !self.has_failed.swap(true, Ordering::Relaxed) {
            let fault = self.book.blame(what, &test.input);
            (self.book.file.note)(&format!("{name} leaves cases unjudged: {fault}"));
        }
        Ok(())
    }
}

impl Judge<Test> for OwnJudge {
    fn name(&self) -> &str {
        self.solution.name()
    }

    fn kind(&self) -> JudgeKind {
        self.solution.kind()
    }

    fn may_try(&self, test: &Test) -> bool {
        !test.budget.own.is_zero()
    }

    fn judge(&self, batch: &[&Test]) -> Result<Vec<Opinion>, Halt> {
        let known = self.opinions.get(
            batch,
            |test| (&test.input, test.budget.is_alone),
            |test, (opinion, allowed)| opinion.answer.is_some() || *allowed >= test.budget.own,
            |tests| self.consult(tests),
        )?;
        Ok(known.into_iter().map(|(opinion, _)| opinion).collect())
    }
}
