//! Waiting for a driver to be ready.

use std::time::{Duration, Instant};

use wording_model::{Failure, Type};

use super::watch::Instance;
use super::wire::Message;
use crate::error::Error;
use crate::process::Clock;

/// Time for a runtime to start, beyond the time of one case.
const START_UP: Duration = Duration::from_secs(10);

impl Instance {
    /// Gives the width of the rows that strings must fit in, if the driver names one.
    pub fn load(&mut self) -> Result<Option<usize>, Error> {
        let containment = self.workspace.containment();
        let limit = containment.time.saturating_add(START_UP).min(containment.compile_time);
        let (mut clock, mut row_width) = (Clock::start(), None);
        let reason = 'wait: loop {
            let (messages, ending) = self.listen(true)?;
            for message in messages {
                match message {
                    Message::Note(note) => self.notes.push(note),
                    Message::RowWidth(width) => row_width = Some(width),
                    Message::Ready => {
                        // What a driver prints before it is ready has been read by now.
                        self.process.output.clear();
                        self.account(Instant::now());
                        return Ok(row_width);
                    }
                    other => break 'wait other.into_failure(&Type::Text).cause.as_str().to_owned(),
                }
            }
            if let Some(ending) = ending {
                let Failure { cause, detail, .. } = self.death(ending);
                break format!("it ended before the first case ({})\n{detail}", cause.as_str());
            }
            // Less than this is left for the first case to be blamed for, with a proper verdict.
            if self.process.sample_memory() / 4 > self.memory_allowed() {
                break "its top-level code is far over the memory limit".into();
            }
            if clock.overrun(&self.process, limit).is_some() {
                break format!("its top-level code was still running after {limit:?}");
            }
        };
        Err(Error::Load(self.workspace.present(&reason)))
    }
}
