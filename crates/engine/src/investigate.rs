//! From a failure to a counterexample that can be trusted: confirm it, shrink it, confirm what is
//! left, and have the oracle's answer checked.

use std::ops::ControlFlow;
use std::slice;
use std::time::{Duration, Instant};

use wording_call::{Failure, Value, Verdict};

use crate::compare::{Judged, compare};
use crate::referee::{Halt, Judgement, Referee};
use crate::shrinker::{Spent, shrink};
use crate::subject::Subject;

/// A failure has to recur on this many fresh starts, or on as many as fit in this time. A solver that
/// tosses a coin gets through five only once in 32 times.
const CONFIRMATIONS: usize = 5;
const CONFIRMATION_TIME: Duration = Duration::from_millis(1_500);
/// While shrinking a timeout or a memory failure, each attempt may cost a whole limit.
const COSTLY_ATTEMPTS: usize = 5;
/// A process gets no attempt at shrinking after this long.
const SHRINK_TIME: Duration = Duration::from_secs(8);
/// Nor after this long without a lighter case, if the case is too heavy for anyone to read.
const PATIENCE: Duration = Duration::from_millis(1_500);
const HEAVY: usize = 400;

/// A position that a subject fails on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample<P> {
    /// The simplest one that was found.
    pub position: P,
    /// The true answer. A crash or a timeout needs none.
    pub expected: Option<Value>,
    /// What the subject did instead.
    pub failure: Failure,
    /// Whether the shrinker ran out of passes rather than of budget.
    pub locally_minimal: bool,
    /// Whether a second judge has borne the true answer out.
    pub cross_checked: bool,
}

impl<P> Counterexample<P> {
    /// The same, with its position as another type.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Counterexample<Q> {
        let Self { position, expected, failure, locally_minimal, cross_checked } = self;
        let position = convert(position);
        Counterexample { position, expected, failure, locally_minimal, cross_checked }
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
        let (position, mut dispute) = (self.referee.rebuild(position), None);
        let (position, failure, locally_minimal) = match self.confirm(&position)? {
            Some(failure) if self.shrinks => self.reduce(position, failure, &mut dispute)?,
            Some(failure) => (position, failure, false),
            None if seen.verdict == Verdict::Timeout => return Ok(None),
            None => (position, unstable(seen), false),
        };
        let expected = self.referee.judge_one(&position)?.answer().cloned();
        let cross_checked = expected.is_some() && self.referee.cross_check(&position)?;
        let found = Counterexample { position, expected, failure, locally_minimal, cross_checked };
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
        for afresh in [is_costly(&failure), true] {
            let (shrunk, last, minimal) = self.shrink(&position, &failure, afresh, dispute)?;
            let shrunk = self.referee.rebuild(&shrunk);
            if is_costly(&last) {
                return Ok((shrunk, last, minimal));
            }
            match self.confirm(&shrunk) {
                Ok(Some(confirmed)) => return Ok((shrunk, confirmed, minimal)),
                Ok(None) => {}
                Err(Halt::Interrupted) => return Ok((shrunk, last, false)),
                Err(halt) => return Err(halt),
            }
        }
        Ok((position, unstable(failure), false))
    }

    /// If the run is interrupted, what has been reached stands.
    fn shrink(
        &self,
        position: &R::Position,
        failure: &Failure,
        afresh: bool,
        dispute: &mut Option<Halt>,
    ) -> Result<Shrunk<R::Position>, Halt> {
        let (referee, is_process) = (self.referee, self.subject.is_process());
        let (mut last, mut halt) = (failure.clone(), None);
        let mut clock = ShrinkClock::start(referee.weight(position), is_costly(failure));
        // A plain wrong answer has no cause, and needs no line to show it.
        let with_line = !failure.cause.is_empty();
        let mut attempt = |candidate: &R::Position| -> Result<Option<bool>, Halt> {
            if is_process && clock.is_up() {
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
            if with_line && !is_process && dispute.is_none() {
                let by_minimax = matches!(judgement, Judgement::Minimax(_));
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

    /// The failure as fresh starts show it, if every one of them fails.
    fn confirm(&self, position: &R::Position) -> Result<Option<Failure>, Halt> {
        let (judgement, start) = (self.referee.judge_one(position)?, Instant::now());
        let mut confirmed = None;
        for _ in 0..if self.shrinks { CONFIRMATIONS } else { 1 } {
            self.subject.restart();
            confirmed = self.probe(position, &judgement, true)?;
            if confirmed.is_none() || start.elapsed() > CONFIRMATION_TIME {
                break;
            }
        }
        Ok(confirmed)
    }

    /// How the subject fails on one position, if it does.
    fn probe(
        &self,
        position: &R::Position,
        judgement: &Judgement,
        with_line: bool,
    ) -> Result<Option<Failure>, Halt> {
        let (positions, judgements) = (slice::from_ref(position), slice::from_ref(judgement));
        let (judged, mut found) = (Judged { positions, judgements }, None);
        compare(
            self.subject,
            &judged,
            |_| with_line,
            &mut Vec::new(),
            |_, mut failure| {
                if failure.cause.is_empty() {
                    failure.detail = self.subject.printed();
                }
                found = Some(failure);
                ControlFlow::Break(())
            },
        )?;
        Ok(found)
    }
}

/// Ends the shrinking of a process's failure in good time. A function has only the shrinker's own
/// budget, so that its findings never depend on a clock.
struct ShrinkClock {
    start: Instant,
    costly: bool,
    attempts: usize,
    /// The least weight that has failed, and since when.
    lightest: (usize, Instant),
}

impl ShrinkClock {
    fn start(weight: usize, costly: bool) -> Self {
        let start = Instant::now();
        Self { start, costly, attempts: 0, lightest: (weight, start) }
    }

    fn reached(&mut self, weight: usize) {
        if weight < self.lightest.0 {
            self.lightest = (weight, Instant::now());
        }
    }

    fn is_up(&self) -> bool {
        let stalled = match self.costly {
            true => self.attempts >= COSTLY_ATTEMPTS,
            false => self.lightest.0 > HEAVY && self.lightest.1.elapsed() > PATIENCE,
        };
        stalled || self.start.elapsed() > SHRINK_TIME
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
