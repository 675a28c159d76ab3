//! From a failure to a counterexample that can be trusted: confirm it, shrink it, confirm what is
//! left, and have the oracle's answer checked.

use std::ops::ControlFlow;
use std::slice;
use std::time::{Duration, Instant};

use wording_call::{Failure, Verdict};

use crate::answer::Answer;
use crate::compare::Judged;
use crate::function::IMPERFECT_LINE;
use crate::judge::{Authority, Judgement};
use crate::referee::{Halt, Referee};
use crate::shrinker::{Spent, shrink};
use crate::subject::Subject;

/// A failure has to recur on this many fresh starts, or on as many as fit in this time. A solver that
/// tosses a coin gets through five only once in 32 times.
const CONFIRMATIONS: usize = 5;
const CONFIRMATION_TIME: Duration = Duration::from_millis(1_500);
/// Starts are slow. Fewer will do for an answer that comes so many times in a row, within this time.
const CONFIRMATIONS_IF_STEADY: usize = 2;
const REPETITIONS: usize = 8;
const REPETITION_TIME: Duration = Duration::from_millis(200);
/// While shrinking a timeout or a memory failure, each attempt may cost a whole limit.
const COSTLY_ATTEMPTS: usize = 5;
/// A case above this weight is too heavy for anyone to read. Shrinking it ends once this share of the
/// time has gone by without a lighter one.
const HEAVY: usize = 400;
const PATIENCE_SHARE: u32 = 5;
/// The tests of a counterexample are run one at a time, if it has no more than this.
const FEW_TESTS: usize = 8;

/// A position that a subject fails on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample<P> {
    /// The simplest one that was found.
    pub position: P,
    /// The true answer. A crash or a timeout needs none.
    pub expected: Option<Answer>,
    /// What the subject did instead.
    pub failure: Failure,
    /// Whether the shrinker ran out of passes rather than of budget.
    pub locally_minimal: bool,
    /// Whether a second judge has borne the true answer out.
    pub cross_checked: bool,
    /// Whether it has several tests, and the subject passes each of them alone.
    pub only_together: bool,
}

impl<P> Counterexample<P> {
    /// The same, with its position as another type.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Counterexample<Q> {
        let Self { position, expected, failure, locally_minimal, cross_checked, only_together } =
            self;
        let position = convert(position);
        Counterexample {
            position,
            expected,
            failure,
            locally_minimal,
            cross_checked,
            only_together,
        }
    }
}

pub(crate) struct Investigation<'a, R: Referee> {
    pub referee: &'a R,
    pub subject: &'a dyn Subject<R::Position>,
    /// The positions that the subject may be shown.
    pub admits: &'a dyn Fn(&R::Position) -> bool,
    pub shrinks: bool,
}

/// A position, how the subject fails on it, and whether it is locally minimal.
type Shrunk<P> = (P, Failure, bool);

impl<R: Referee> Investigation<'_, R> {
    /// The counterexample that a failure leads to. A timeout that does not recur leads to none: the
    /// machine stalled. Any other failure that does not recur is unstable.
    pub fn run(
        &self,
        position: &R::Position,
        seen: Failure,
    ) -> Result<Option<Counterexample<R::Position>>, Halt> {
        let position = self.referee.rebuild(position);
        let mut dispute = None;
        // A cheap failure is shrunk at once, since what it is shrunk to is confirmed in full.
        let at_once = self.shrinks && !is_costly(&seen);
        let confirmed = if at_once { Some(seen.clone()) } else { self.confirm(&position, 1)? };
        let (position, failure, locally_minimal) = match confirmed {
            Some(failure) if self.shrinks => self.reduce(position, failure, &mut dispute)?,
            Some(failure) => (position, failure, false),
            None if seen.verdict == Verdict::Timeout => return Ok(None),
            None => (position, unstable(seen), false),
        };
        let expected = self.referee.judge_one(&position)?.into_answer();
        let cross_checked = expected.is_some() && self.referee.cross_check(&position)?;
        let only_together =
            failure.verdict != Verdict::Unstable && self.passes_each_test(&position)?;
        let found = Counterexample {
            position,
            expected,
            failure,
            locally_minimal,
            cross_checked,
            only_together,
        };
        dispute.map_or(Ok(Some(found)), Err)
    }

    fn reduce(
        &self,
        position: R::Position,
        failure: Failure,
        dispute: &mut Option<Halt>,
    ) -> Result<Shrunk<R::Position>, Halt> {
        // Starting afresh for every attempt is slow, so that waits until leftover state has led the
        // shrinker astray.
        if let Some(shrunk) = self.shrink_and_confirm(&position, &failure, false, dispute)? {
            return Ok(shrunk);
        }
        let shrunk = match self.confirm(&position, 1)? {
            Some(afresh) => self.shrink_and_confirm(&position, &afresh, true, dispute)?,
            None => None,
        };
        Ok(shrunk.unwrap_or_else(|| (position, unstable(failure), false)))
    }

    /// Gives nothing if fresh starts do not bear the shrunk case out.
    fn shrink_and_confirm(
        &self,
        position: &R::Position,
        failure: &Failure,
        afresh: bool,
        dispute: &mut Option<Halt>,
    ) -> Result<Option<Shrunk<R::Position>>, Halt> {
        let afresh = afresh || is_costly(failure);
        let (shrunk, last, minimal) = self.shrink(position, failure, afresh, dispute)?;
        let shrunk = self.referee.rebuild(&shrunk);
        if is_costly(&last) {
            return Ok(Some((shrunk, last, minimal)));
        }
        let starts = |is_steady| if is_steady { CONFIRMATIONS_IF_STEADY } else { CONFIRMATIONS };
        match self
            .is_steady(&shrunk, &last)
            .and_then(|is_steady| self.confirm(&shrunk, starts(is_steady)))
        {
            Ok(confirmed) => Ok(confirmed.map(|failure| (shrunk, failure, minimal))),
            Err(Halt::Interrupted) => Ok(Some((shrunk, last, false))),
            Err(halt) => Err(halt),
        }
    }

    /// If the run is interrupted, what has been reached stands.
    fn shrink(
        &self,
        position: &R::Position,
        failure: &Failure,
        afresh: bool,
        dispute: &mut Option<Halt>,
    ) -> Result<Shrunk<R::Position>, Halt> {
        let referee = self.referee;
        let mut last = failure.clone();
        let mut halt = None;
        let allowed = self.subject.pace().shrink_time;
        let mut clock = ShrinkClock::start(allowed, referee.weight(position), is_costly(failure));
        // A plain wrong answer has no cause, and needs no line to show it.
        let with_line = !failure.cause.is_empty();
        let mut attempt = |candidate: &R::Position| -> Result<Option<bool>, Halt> {
            if clock.is_up() {
                return Ok(None);
            }
            if !(self.admits)(candidate) || !referee.is_valid(candidate)? {
                return Ok(Some(false));
            }
            let rebuilt = afresh.then(|| referee.rebuild(candidate));
            let candidate = rebuilt.as_ref().unwrap_or(candidate);
            if afresh {
                self.subject.restart();
            }
            clock.attempts += 1;
            let judgement = referee.judge_one(candidate)?;
            let Some(found) = self.probe(candidate, &judgement, with_line)? else {
                return Ok(Some(false));
            };
            // A broken rule in the oracle can spoil a line where it spoils no answer. Its methods
            // then disagree on some other position that the shrinker comes by.
            if found.cause == IMPERFECT_LINE && dispute.is_none() {
                let by_minimax = matches!(judgement, Judgement::By(Authority::Minimax, _));
                *dispute = by_minimax.then(|| referee.cross_check(candidate).err()).flatten();
            }
            let alike = found.is_like(failure);
            if alike {
                clock.reached(referee.weight(candidate));
                last = found;
            }
            Ok(Some(alike))
        };
        let (shrunk, minimal) = shrink(
            position.clone(),
            |position| referee.weight(position),
            |shrinker| referee.shrink(shrinker),
            |candidate| {
                attempt(candidate).map_err(|why| halt = Some(why)).ok().flatten().ok_or(Spent)
            },
        );
        match halt {
            Some(halt @ Halt::Game(_)) => Err(halt),
            _ => Ok((shrunk, last, minimal)),
        }
    }

    /// Whether the subject gives the same wrong answer again and again, without a fresh start.
    fn is_steady(&self, position: &R::Position, failure: &Failure) -> Result<bool, Halt> {
        if failure.verdict != Verdict::WrongAnswer {
            return Ok(false);
        }
        let judgement = self.referee.judge_one(position)?;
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
    fn confirm(&self, position: &R::Position, starts: usize) -> Result<Option<Failure>, Halt> {
        let judgement = self.referee.judge_one(position)?;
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
    fn passes_each_test(&self, position: &R::Position) -> Result<bool, Halt> {
        let tests = self.referee.tests(position);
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
    fn probe(
        &self,
        position: &R::Position,
        judgement: &Judgement,
        with_line: bool,
    ) -> Result<Option<Failure>, Halt> {
        let judged = Judged {
            referee: self.referee,
            positions: slice::from_ref(position),
            judgements: slice::from_ref(judgement),
        };
        let mut found = None;
        let failed = |_, mut failure: Failure| {
            if failure.cause.is_empty() && failure.detail.is_empty() {
                failure.detail = self.subject.printed();
            }
            found = Some(failure);
            ControlFlow::Break(())
        };
        judged.compare(self.subject, |_| with_line, &mut Vec::new(), failed)?;
        Ok(found)
    }
}

/// Ends the shrinking of a failure within the time that the subject's pace allows.
struct ShrinkClock {
    start: Instant,
    allowed: Duration,
    costly: bool,
    attempts: usize,
    /// The least weight that has failed, and since when.
    lightest: (usize, Instant),
}

impl ShrinkClock {
    fn start(allowed: Duration, weight: usize, costly: bool) -> Self {
        let start = Instant::now();
        Self { start, allowed, costly, attempts: 0, lightest: (weight, start) }
    }

    fn reached(&mut self, weight: usize) {
        if weight < self.lightest.0 {
            self.lightest = (weight, Instant::now());
        }
    }

    fn is_up(&self) -> bool {
        let (weight, since) = self.lightest;
        let stalled = match self.costly {
            true => self.attempts >= COSTLY_ATTEMPTS,
            false => weight > HEAVY && since.elapsed() > self.allowed / PATIENCE_SHARE,
        };
        stalled || self.start.elapsed() > self.allowed
    }
}

fn unstable(mut failure: Failure) -> Failure {
    if failure.answer.is_none() && failure.cause.is_empty() {
        failure.cause = failure.verdict.name().to_owned();
    }
    failure.verdict = Verdict::Unstable;
    failure
}

fn is_costly(failure: &Failure) -> bool {
    matches!(failure.verdict, Verdict::Timeout | Verdict::Memory)
}
