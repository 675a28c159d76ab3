//! Calling a function on a pipelined batch.
//!
//! A driver replies to each case before it starts the next. So the count of replies always names
//! the running case, and its clock starts when that count changes.

use std::time::Instant;

use wording_discover::Declaration;
use wording_model::{Type, Value};

use crate::error::Error;
use crate::instance::wire::Message;
use crate::instance::{Instance, Stop, answer, arguments};
use crate::process::{Clock, TICK};

/// With no more cases than this to go, a quick end matters more than few wake-ups.
const LAST_FEW: usize = 16;

impl Instance {
    /// Appends the answers to the cases, up to any stop.
    pub fn call(
        &mut self,
        cases: &[Vec<Value>],
        declaration: &Declaration,
        wanted: &Type,
        answers: &mut Vec<Value>,
    ) -> Result<Option<Stop>, Error> {
        self.process.send(arguments::encode(cases, &declaration.params));
        self.is_idle = false;
        let end = answers.len() + cases.len();
        let mut clock = Clock::start();
        let mut checkpoint =
            Checkpoint { at: Instant::now(), cleared: answers.len(), printed: 0, earlier: 0 };
        loop {
            let (messages, ending) = self.listen(end - answers.len() <= LAST_FEW)?;
            let before = answers.len();
            let read = |message| {
                answers.push(match message {
                    Message::Returned(_) if clock.is_late => return Err(self.timeout()),
                    Message::Returned(value) => {
                        answer::read(&value, wanted, &declaration.result, &mut self.notes)?
                    }
                    other => return Err(other.into_failure(wanted)),
                });
                Ok(())
            };
            let mut failure = messages.into_iter().take(end - before).try_for_each(read).err();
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
            if !over && checkpoint.at.elapsed() < TICK {
                continue;
            }
            let (memory, printed) = (self.process.sample_memory(), self.process.output.total());
            if let Some(failure) = self.excess(memory, printed - checkpoint.earlier) {
                return Ok(Some(Stop::OverLimit { failure, cleared: checkpoint.cleared }));
            }
            if over {
                self.is_idle = replied == end && ending.is_none();
                return Ok(failure.map(|failure| self.blame(failure, answers.len(), memory)));
            }
            checkpoint.pass(answers.len(), printed);
        }
    }
}

/// The last time that memory and output were seen to be within their limits.
struct Checkpoint {
    at: Instant,
    /// Cases answered by then.
    cleared: usize,
    /// Bytes printed by then.
    printed: u64,
    /// Bytes that were surely printed before the case after those began.
    earlier: u64,
}

impl Checkpoint {
    fn pass(&mut self, answered: usize, printed: u64) {
        let earlier = if answered > self.cleared { self.printed } else { self.earlier };
        *self = Self { at: Instant::now(), cleared: answered, printed, earlier };
    }
}
