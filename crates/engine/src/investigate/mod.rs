//! From a failure to a counterexample that can be trusted: confirm it, shrink it, confirm what is
//! left, and have the oracle's answer checked.

mod clock;
mod confirm;

use wording_model::{Cause, Failure, Spent, Verdict, shrink};

pub(crate) use self::clock::ShrinkClock;
use crate::answer::Answer;
use crate::judge::{JudgeKind, Judgement};
use crate::subject::Subject;
use crate::sweepable::{Halt, Sweepable};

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

pub(crate) struct Investigation<'a, G: Sweepable> {
    pub game: &'a G,
    pub subject: &'a dyn Subject<G::Position>,
    /// The positions that the subject may be shown.
    pub admits: &'a dyn Fn(&G::Position) -> bool,
    pub shrinks: bool,
}

/// A position, how the subject fails on it, and whether it is locally minimal.
type Shrunk<P> = (P, Failure, bool);

impl<G: Sweepable> Investigation<'_, G> {
    /// The counterexample that a failure leads to. A timeout that does not recur leads to none: the
    /// machine stalled. Any other failure that does not recur is unstable.
    pub fn run(
        &self,
        position: &G::Position,
        seen: Failure,
    ) -> Result<Option<Counterexample<G::Position>>, Halt> {
        let position = self.game.rebuild(position);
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
        let expected = self.game.judge_one(&position)?.into_answer();
        let cross_checked = expected.is_some() && self.game.cross_check(&position)?;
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
        position: G::Position,
        failure: Failure,
        dispute: &mut Option<Halt>,
    ) -> Result<Shrunk<G::Position>, Halt> {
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
        position: &G::Position,
        failure: &Failure,
        afresh: bool,
        dispute: &mut Option<Halt>,
    ) -> Result<Option<Shrunk<G::Position>>, Halt> {
        let afresh = afresh || is_costly(failure);
        let (shrunk, last, minimal) = self.shrink(position, failure, afresh, dispute)?;
        let shrunk = self.game.rebuild(&shrunk);
        if is_costly(&last) {
            return Ok(Some((shrunk, last, minimal)));
        }
        match self.confirm_in_full(&shrunk, &last) {
            Ok(confirmed) => Ok(confirmed.map(|failure| (shrunk, failure, minimal))),
            Err(Halt::Interrupted) => Ok(Some((shrunk, last, false))),
            Err(halt) => Err(halt),
        }
    }

    /// If the run is interrupted, what has been reached stands.
    fn shrink(
        &self,
        position: &G::Position,
        failure: &Failure,
        afresh: bool,
        dispute: &mut Option<Halt>,
    ) -> Result<Shrunk<G::Position>, Halt> {
        let game = self.game;
        let mut last = failure.clone();
        let mut halt = None;
        let allowed = self.subject.pace().shrink_time;
        let mut clock = ShrinkClock::start(allowed, game.weight(position), is_costly(failure));
        // A plain wrong answer has no cause, and needs no line to show it.
        let with_line = failure.cause != Cause::Plain;
        let mut attempt = |candidate: &G::Position| -> Result<Option<bool>, Halt> {
            if clock.is_up() {
                return Ok(None);
            }
            if !(self.admits)(candidate) || !game.is_valid(candidate)? {
                return Ok(Some(false));
            }
            let rebuilt = afresh.then(|| game.rebuild(candidate));
            let candidate = rebuilt.as_ref().unwrap_or(candidate);
            if afresh {
                self.subject.restart();
            }
            clock.attempts += 1;
            let judgement = game.judge_one(candidate)?;
            let Some(found) = self.probe(candidate, &judgement, with_line)? else {
                return Ok(Some(false));
            };
            // A broken rule in the oracle can spoil a line where it spoils no answer. Its methods
            // then disagree on some other position that the shrinker comes by.
            if found.cause == Cause::ImperfectLine && dispute.is_none() {
                let by_minimax = matches!(judgement, Judgement::By(JudgeKind::Minimax, _));
                *dispute = by_minimax.then(|| game.cross_check(candidate).err()).flatten();
            }
            let alike = found.is_like(failure);
            if alike {
                clock.reached(game.weight(candidate));
                last = found;
            }
            Ok(Some(alike))
        };
        let (shrunk, minimal) = shrink(
            position.clone(),
            |position| game.weight(position),
            |shrinker| game.shrink(shrinker),
            |candidate| {
                attempt(candidate).map_err(|why| halt = Some(why)).ok().flatten().ok_or(Spent)
            },
        );
        match halt {
            Some(halt @ Halt::Game(_)) => Err(halt),
            _ => Ok((shrunk, last, minimal)),
        }
    }
}

fn unstable(mut failure: Failure) -> Failure {
    if failure.answer.is_none() && failure.cause == Cause::Plain {
        failure.cause = failure.verdict.name().into();
    }
    failure.verdict = Verdict::Unstable;
    failure
}

fn is_costly(failure: &Failure) -> bool {
    matches!(failure.verdict, Verdict::Timeout | Verdict::Memory)
}
