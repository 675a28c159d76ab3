//! Running a whole program on one case.

use std::string::FromUtf8Error;
use std::time::Instant;

use wording_model::{Failure, Value, Verdict};

use super::watch::{Instance, Stop, WholeRun};
use crate::error::Error;
use crate::process::{Clock, TICK, Termination};

impl Instance {
    /// Runs the program on what is in its standard input, and appends its standard output.
    pub fn run_whole(&mut self, outputs: &mut Vec<Value>) -> Result<Option<Stop>, Error> {
        self.is_idle = false;
        self.process.output.keeps_all_stdout = true;
        self.process.send(b"\n".into());
        let mut clock = Clock::start();
        let mut audited = Instant::now();
        let mut run = WholeRun::default();
        let failure = loop {
            let ended = self.follow(true, &mut run)?;
            if ended.is_some() || audited.elapsed() >= TICK {
                run.memory = run.memory.max(self.process.sample_memory());
                audited = Instant::now();
            }
            if let Some(failure) = self.excess(run.memory, self.process.output.total()) {
                return Ok(Some(Stop::OverLimit { failure, cleared: outputs.len() }));
            }
            if let Some(ending) = ended {
                self.is_idle = !run.is_driver_dead;
                break match ending {
                    Termination::Status(0) => clock.is_late.then(|| self.timeout()),
                    _ => Some(self.death(ending)),
                };
            }
            if let Some(failure) = self.overdue(&mut clock) {
                break Some(failure);
            }
        };
        self.process.output.keeps_all_stdout = false;
        if let Some(failure) = run.thrown.or(failure) {
            return Ok(Some(self.blame(failure, outputs.len(), run.memory)));
        }
        match String::from_utf8(self.process.output.take_stdout()) {
            Ok(stdout) => outputs.push(Value::Text(stdout)),
            Err(error) => return Ok(Some(Stop::Failed(no_text(&error)))),
        }
        Ok(None)
    }
}

fn no_text(error: &FromUtf8Error) -> Failure {
    let place = error.utf8_error().valid_up_to();
    let detail = format!("byte {} of its output is {:#04x}", place + 1, error.as_bytes()[place]);
    Failure::new(Verdict::WrongAnswer, "printed bytes that are not UTF-8", detail)
}
