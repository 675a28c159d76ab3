//! Asking a program that has no driver, and replies in lines.

use std::time::Instant;

use wording_model::Failure;

use super::watch::Instance;
use crate::error::Error;
use crate::process::{Clock, TICK};

impl Instance {
    /// Sends a request, and hands `take` each of the `lines` that answer it. The time limit is for
    /// one line. A failure belongs to the line after the last that was taken.
    pub fn ask(
        &mut self,
        request: Vec<u8>,
        mut lines: usize,
        mut take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Option<Failure>, Error> {
        self.process.send(request);
        let (mut clock, mut audited) = (Clock::start(), Instant::now());
        loop {
            self.workspace.check_interrupt()?;
            let ending = self.process.pump(lines == 1)?;
            for line in self.process.replies.take(b'\n').split_inclusive(|&byte| byte == b'\n') {
                if let Err(failure) = take(line) {
                    return Ok(Some(failure));
                }
                (lines, clock) = (lines.saturating_sub(1), Clock::start());
            }
            if lines == 0 {
                return Ok(None);
            }
            let mut failure =
                ending.map(|ending| self.death(ending)).or_else(|| self.overdue(&mut clock));
            if audited.elapsed() >= TICK {
                let memory = self.process.sample_memory();
                (failure, audited) = (self.excess(memory, 0).or(failure), Instant::now());
            }
            if failure.is_some() {
                return Ok(failure);
            }
        }
    }
}
