//! Running a whole program on one case.

use std::io::{self, Seek, Write};
use std::time::Instant;

use wording_game::Position;

use super::blame::Clock;
use super::wire::{self, Reply};
use super::{Session, Setback};
use crate::process::{Exit, Process, TICK};
use crate::{Error, contest};

impl Session {
    /// Standard input is a file, as in a contest: it can be sized, mapped or left unread.
    pub(super) fn set_input(&mut self, case: &Position) -> io::Result<()> {
        let input = contest::input(case);
        self.stdin.rewind()?;
        self.stdin.write_all(input.as_bytes())?;
        self.stdin.set_len(input.len() as u64)?;
        self.stdin.rewind()
    }

    pub(super) fn run_whole(
        &mut self,
        process: &mut Process,
        answers: &mut Vec<bool>,
    ) -> Result<Option<Setback>, Error> {
        process.send(b"\n".into());
        let mut clock = Clock::start();
        let mut audited = Instant::now();
        let mut thrown = None;
        let mut memory = 0;
        let outcome = loop {
            self.request.check_interrupt()?;
            let died = process.pump(true)?;
            let mut ended = died;
            for reply in wire::take_replies(&mut process.replies) {
                match reply {
                    Reply::Ended { exit, memory: peak } => (ended, memory) = (Some(exit), peak),
                    Reply::Unloadable(message) => return Err(Error::Load(message)),
                    Reply::Fault(fault) => thrown = thrown.or(Some(fault)),
                    _ => thrown = Some(wire::garbled()),
                }
            }
            if ended.is_some() || audited.elapsed() >= TICK {
                memory = memory.max(process.memory(ended.is_none()));
                audited = Instant::now();
            }
            if let Some(fault) = self.excess(memory, process.output.total()) {
                return Ok(Some(Setback::Excess { fault, cleared: answers.len() }));
            }
            if let Some(exit) = ended {
                self.idle = died.is_none();
                break match exit {
                    Exit::Status(0) if clock.late => Err(self.timeout()),
                    Exit::Status(0) => contest::answer(&process.output.stdout()),
                    _ => Err(self.death(process, exit)),
                };
            }
            if let Some(fault) = self.overdue(process, &mut clock) {
                break Err(fault);
            }
        };
        Ok(match thrown.map_or(outcome, Err) {
            Ok(answer) => {
                answers.push(answer);
                None
            }
            Err(fault) => Some(self.blame(fault, answers.len(), memory)),
        })
    }
}
