//! Calling a function on a pipelined batch.
//!
//! A driver replies to each case before it starts the next. So the count of replies always names
//! the running case, and its clock starts when that count changes.

use std::time::Instant;

use wording_game::Position;

use super::blame::Clock;
use super::wire::{self, Reply};
use super::{Session, Setback};
use crate::Error;
use crate::process::{Process, TICK};

/// With no more cases than this to go, a quick end matters more than few wake-ups.
const LAST_FEW: usize = 16;

impl Session {
    pub(super) fn call_function(
        &mut self,
        process: &mut Process,
        cases: &[Position],
        answers: &mut Vec<bool>,
    ) -> Result<Option<Setback>, Error> {
        process.send(wire::encode(cases));
        let end = answers.len() + cases.len();
        let mut clock = Clock::start();
        let mut audit =
            Audit { at: Instant::now(), cleared: answers.len(), printed: 0, earlier: 0 };
        loop {
            self.request.check_interrupt()?;
            let exit = process.pump(end - answers.len() <= LAST_FEW)?;
            let before = answers.len();
            let mut fault = None;
            for reply in wire::take_replies(&mut process.replies).into_iter().take(end - before) {
                match reply {
                    Reply::Answer(_) if clock.late => fault = Some(self.timeout()),
                    Reply::Answer(answer) => answers.push(answer),
                    Reply::Unloadable(message) => return Err(Error::Load(message)),
                    Reply::Fault(thrown) => fault = Some(thrown),
                    _ => fault = Some(wire::garbled()),
                }
                if fault.is_some() {
                    break;
                }
            }
            if answers.len() > before {
                clock = Clock::start();
            }
            let replied = answers.len() + usize::from(fault.is_some());
            if answers.len() < end {
                fault = fault
                    .or_else(|| Some(self.death(process, exit?)))
                    .or_else(|| self.overdue(process, &mut clock));
            }

            let over = fault.is_some() || answers.len() == end;
            let due = audit.at.elapsed() >= TICK;
            if !over && !due {
                continue;
            }
            let memory = process.memory(due);
            if let Some(fault) = self.excess(memory, process.output.total() - audit.earlier) {
                return Ok(Some(Setback::Excess { fault, cleared: audit.cleared }));
            }
            if over {
                self.idle = replied == end && exit.is_none();
                return Ok(fault.map(|fault| self.blame(fault, answers.len(), memory)));
            }
            audit.pass(answers.len(), process.output.total());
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
