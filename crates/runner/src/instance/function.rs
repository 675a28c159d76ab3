//! Calling a function on a pipelined batch.
//!
//! A driver replies to each case before it starts the next. So the count of replies always names
//! the running case, and its clock starts when that count changes.

use std::time::Instant;

use wording_call::{Answer, AnswerType, Value};

use super::clock::Clock;
use super::watch::{Stop, Watch};
use super::wire::{self, Message};
use crate::error::Error;
use crate::process::TICK;

/// With no more cases than this to go, a quick end matters more than few wake-ups.
const LAST_FEW: usize = 16;

impl Watch<'_> {
    /// Appends the answers to the cases, up to any stop.
    pub fn call(
        &mut self,
        cases: &[Vec<Value>],
        wanted: AnswerType,
        answers: &mut Vec<Answer>,
    ) -> Result<Option<Stop>, Error> {
        self.process.send(wire::encode(cases));
        let end = answers.len() + cases.len();
        let mut clock = Clock::start();
        let mut audit =
            Audit { at: Instant::now(), cleared: answers.len(), printed: 0, earlier: 0 };
        loop {
            self.workspace.check_interrupt()?;
            let ending = self.process.pump(end - answers.len() <= LAST_FEW)?;
            let before = answers.len();
            let mut failure = None;
            for message in wire::take(&mut self.process.replies)?.into_iter().take(end - before) {
                match message {
                    Message::Returned(_) if clock.is_late => failure = Some(self.timeout()),
                    Message::Returned(value) => match wire::answer(value, wanted) {
                        Ok(answer) => answers.push(answer),
                        Err(misfit) => failure = Some(misfit),
                    },
                    other => failure = Some(other.into_failure(wanted)),
                }
                if failure.is_some() {
                    break;
                }
            }
            if answers.len() > before {
                clock = Clock::start();
            }
            let replied = answers.len() + usize::from(failure.is_some());
            if answers.len() < end {
                failure = failure
                    .or_else(|| Some(self.death(ending?)))
                    .or_else(|| self.overdue(&mut clock));
            }

            let over = failure.is_some() || answers.len() == end;
            if !over && audit.at.elapsed() < TICK {
                continue;
            }
            let (memory, printed) = (self.process.sample_memory(), self.process.output.total());
            if let Some(failure) = self.excess(memory, printed - audit.earlier) {
                return Ok(Some(Stop::OverLimit { failure, cleared: audit.cleared }));
            }
            if over {
                self.is_idle = replied == end && ending.is_none();
                return Ok(failure.map(|failure| self.blame(failure, answers.len(), memory)));
            }
            audit.pass(answers.len(), printed);
        }
    }
}

/// The last time that memory and output were seen to be within their limits.
struct Audit {
    at: Instant,
    /// Cases answered by then.
    cleared: usize,
    /// Bytes printed by then.
    printed: u64,
    /// Bytes that were surely printed before the case after those began.
    earlier: u64,
}

impl Audit {
    fn pass(&mut self, answered: usize, printed: u64) {
        let earlier = if answered > self.cleared { self.printed } else { self.earlier };
        *self = Self { at: Instant::now(), cleared: answered, printed, earlier };
    }
}
