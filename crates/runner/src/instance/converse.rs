//! Running a whole program in conversation: its standard input is a pipe that stays open.

use std::time::{Duration, Instant};

use wording_model::{Cue, Failure, Partner, Verdict};

use super::watch::{Instance, WholeRun};
use crate::error::Error;
use crate::process::{Clock, Feed, TICK, Termination};

/// A program that has been asleep so long after the last game only waits for its input to end.
const FAREWELL: Duration = Duration::from_millis(20);
const SILENT: &str = "It waits, and so does the judge. Either it has not flushed its output after a line, \
    or it wants a line that it will never get.";

struct Exchange<'a, 'b> {
    partner: &'a mut Partner<'b>,
    feed: &'a mut Feed,
    /// The bytes of standard output that have been heard.
    heard: usize,
    is_over: bool,
    clock: Clock,
    /// How long it has slept since anything was said, and when that was last looked at.
    slept: Duration,
    looked: Instant,
}

impl Instance {
    /// Returns the failure of the program itself, if any. Its moves are the partner's affair.
    pub fn converse(
        &mut self,
        feed: &mut Feed,
        partner: &mut Partner<'_>,
    ) -> Result<Option<Failure>, Error> {
        self.is_idle = false;
        self.process.output.keeps_all_stdout = true;
        feed.clear()?;
        self.process.send(b"\n".into());
        let mut talk = Exchange {
            partner,
            feed,
            heard: 0,
            is_over: false,
            clock: Clock::start(),
            slept: Duration::ZERO,
            looked: Instant::now(),
        };
        let mut goes_on = talk.hear(None);
        let mut run = WholeRun::default();
        while goes_on {
            let is_written = talk.feed.write()?;
            self.process.expect_output();
            let ended = self.follow(is_written, &mut run)?;
            if talk.looked.elapsed() >= TICK {
                run.memory = run.memory.max(self.process.sample_memory());
                talk.look(self.process.threads(true).iter().all(|thread| thread.is_asleep));
            }
            if let Some(failure) = self.excess(run.memory, self.process.output.total()) {
                return Ok(Some(failure));
            }
            goes_on = talk.hear_lines(self.process.output.all_stdout(), ended.is_some());
            if let Some(ending) = ended.filter(|_| goes_on) {
                self.is_idle = !run.is_driver_dead;
                return Ok(run.thrown.or_else(|| self.exit_failure(ending, talk.is_over)));
            }
            if talk.is_over && talk.slept >= FAREWELL {
                break;
            }
            if talk.slept >= self.workspace.containment().time {
                return Ok(Some(Failure::new(Verdict::Timeout, "it may not have flushed", SILENT)));
            }
            if let Some(failure) = self.overdue(&mut talk.clock) {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn exit_failure(&self, ending: Termination, is_over: bool) -> Option<Failure> {
        match ending {
            Termination::Status(0) if is_over => None,
            Termination::Status(0) => {
                Some(Failure::new(Verdict::WrongAnswer, "it ended before the game did", ""))
            }
            _ => Some(self.death(ending)),
        }
    }
}

impl Exchange<'_, '_> {
    /// Hands the partner each new line that is not blank. Returns whether the program may go on.
    fn hear_lines(&mut self, stdout: &[u8], has_ended: bool) -> bool {
        for line in stdout[self.heard..].split_inclusive(|&byte| byte == b'\n') {
            if self.is_over || !has_ended && !line.ends_with(b"\n") {
                break;
            }
            self.heard += line.len();
            let line = String::from_utf8_lossy(line);
            if !line.trim().is_empty() && !self.hear(Some(line.trim())) {
                return false;
            }
        }
        true
    }

    fn hear(&mut self, line: Option<&str>) -> bool {
        let cue = (self.partner)(line);
        self.is_over = matches!(cue, Cue::Finish(_));
        // The time that the partner has taken is not the program's.
        self.clock.forgive_sleep();
        self.slept = Duration::ZERO;
        match cue {
            Cue::Listen(text) | Cue::Finish(text) => self.feed.queue(&text),
            Cue::Stop => return false,
        }
        true
    }

    fn look(&mut self, is_asleep: bool) {
        if is_asleep {
            self.slept += self.looked.elapsed().min(2 * TICK);
        }
        self.looked = Instant::now();
    }
}
