//! A solution on the test bench: comparing its answers, confirming a failure, and shrinking it.

use std::time::{Duration, Instant};

use wording_game::{Limits, Position};
use wording_harness::engine::{BuiltIn, shrink};
use wording_harness::{Failure, Finding, Spent, Verdict};
use wording_runner::{Error, Fault, FaultKind, Program, Run};

/// The fresh processes in which a failure has to recur, or as many as start within this time.
const CONFIRMATIONS: usize = 5;
const CONFIRMATION_TIME: Duration = Duration::from_millis(1_500);
/// While shrinking a timeout or a memory failure, each attempt may cost a whole limit.
const COSTLY_ATTEMPTS: usize = 5;
/// No attempt at shrinking starts after this long.
const SHRINK_TIME: Duration = Duration::from_secs(8);
/// Nor after this long without a lighter case, if the case is too heavy for anyone to read.
const PATIENCE: Duration = Duration::from_millis(1_500);
const HEAVY: usize = 400;

pub struct Bench {
    program: Program,
    limits: Limits,
    timeout: Duration,
}

impl Bench {
    pub fn new(program: Program, limits: Limits, timeout: Duration) -> Self {
        Self { program, limits, timeout }
    }

    /// Runs cases until one fails. Returns the number that passed, and the failure, either
    /// confirmed or called unstable.
    pub fn run<G: BuiltIn>(
        &mut self,
        positions: &[G],
    ) -> Result<(usize, Option<Finding<G>>), Error> {
        let mut passed = 0;
        while let Some((offset, failure)) = self.first_failure(&positions[passed..])? {
            passed += offset;
            let position = &positions[passed];
            let start = Instant::now();
            let failure = match self.confirm(position)? {
                Some(confirmed) => confirmed,
                // A case that takes nearly the whole limit may fall on either side of it.
                None if failure.verdict == Verdict::Timeout
                    && start.elapsed() > self.timeout / 2 =>
                {
                    passed += 1;
                    continue;
                }
                None => unstable(failure),
            };
            return Ok((
                passed,
                Some(Finding::unshrunk(position.clone(), position.alice_wins(), failure)),
            ));
        }
        Ok((positions.len(), None))
    }

    /// Shrinks a confirmed failure. If the run is interrupted, what has been reached stands.
    pub fn reduce<G: BuiltIn>(&mut self, suspect: Finding<G>) -> Finding<G> {
        if suspect.failure.verdict == Verdict::Unstable {
            return suspect;
        }
        // One long-lived process is far quicker, but state left in it can lead the shrinker astray.
        for fresh in [false, true] {
            let mut finding = self.shrink(&suspect, fresh);
            if is_costly(&finding.failure) {
                return finding;
            }
            match self.confirm(&finding.position) {
                Ok(Some(confirmed)) => finding.failure = confirmed,
                Ok(None) => continue,
                Err(_) => {}
            }
            return finding;
        }
        Finding::unshrunk(suspect.position, suspect.alice_wins, unstable(suspect.failure))
    }

    fn shrink<G: BuiltIn>(&mut self, suspect: &Finding<G>, fresh: bool) -> Finding<G> {
        let (costly, start, mut attempts) = (is_costly(&suspect.failure), Instant::now(), 0);
        let (mut weight, mut since) = (suspect.position.weight(), start);
        shrink(suspect.position.clone(), suspect.failure.clone(), |candidate| {
            if !candidate.within(self.limits) {
                return Ok(None);
            }
            attempts += 1;
            let stalled = !costly && weight > HEAVY && since.elapsed() > PATIENCE;
            if stalled || (costly && attempts > COSTLY_ATTEMPTS) || start.elapsed() > SHRINK_TIME {
                return Err(Spent);
            }
            if fresh || costly {
                self.program.restart();
            }
            let failure = self.judge(candidate).map_err(|_| Spent)?;
            if candidate.weight() < weight
                && failure.as_ref().is_some_and(|f| f.is_like(&suspect.failure))
            {
                (weight, since) = (candidate.weight(), Instant::now());
            }
            Ok(failure)
        })
    }

    /// The failure as fresh processes show it, if every one of them fails too.
    fn confirm<G: BuiltIn>(&mut self, position: &G) -> Result<Option<Failure>, Error> {
        let (mut confirmed, start) = (None, Instant::now());
        for _ in 0..CONFIRMATIONS {
            self.program.restart();
            confirmed = self.judge(position)?;
            if confirmed.is_none() || start.elapsed() > CONFIRMATION_TIME {
                break;
            }
        }
        Ok(confirmed)
    }

    fn judge<G: BuiltIn>(&mut self, position: &G) -> Result<Option<Failure>, Error> {
        Ok(self.first_failure(std::slice::from_ref(position))?.map(|(_, failure)| failure))
    }

    fn first_failure<G: BuiltIn>(
        &mut self,
        positions: &[G],
    ) -> Result<Option<(usize, Failure)>, Error> {
        if positions.is_empty() {
            return Ok(None);
        }
        let cases: Vec<Position> = positions.iter().cloned().map(Into::into).collect();
        let Run { answers, fault, printed } = self.program.run(&cases)?;
        let wrong = answers.iter().zip(positions).position(|(&answer, p)| answer != p.alice_wins());
        let Some(index) = wrong else {
            return Ok(fault.map(|fault| (answers.len(), failure(fault))));
        };
        let mut failure = Failure::wrong_answer(answers[index]);
        if positions.len() == 1 {
            failure.detail = printed;
        }
        Ok(Some((index, failure)))
    }
}

fn failure(fault: Fault) -> Failure {
    let verdict = match fault.kind {
        FaultKind::Crash => Verdict::Crash,
        FaultKind::Timeout => Verdict::Timeout,
        FaultKind::Memory => Verdict::Memory,
        FaultKind::Output => Verdict::Output,
        FaultKind::NoAnswer => Verdict::WrongAnswer,
    };
    Failure::new(verdict, fault.cause, fault.detail)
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
