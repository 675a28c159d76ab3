//! Turning what was seen of a process into a fault.

use std::time::{Duration, Instant};

use super::{Session, Setback, tail};
use crate::process::{Exit, Process};
use crate::request::MIB;
use crate::{Fault, FaultKind};

/// Time past the limit in which to learn how a case that has already failed will end.
const OVERTIME: Duration = Duration::from_secs(4);

/// The time of the running case.
pub struct Clock {
    start: Instant,
    /// Whether it has been seen past the limit, after which no answer counts.
    pub late: bool,
}

impl Clock {
    pub fn start() -> Self {
        Self { start: Instant::now(), late: false }
    }
}

impl Session {
    pub(super) fn memory_allowed(&self) -> u64 {
        self.request.containment.memory.saturating_add(self.plan.overhead)
    }

    /// The fault, if so much memory or output is too much.
    pub(super) fn excess(&self, memory: u64, output: u64) -> Option<Fault> {
        let containment = self.request.containment;
        if memory > self.memory_allowed() {
            Some(Fault::memory(format!("used more than {}", size(containment.memory))))
        } else if output > containment.output {
            let detail = format!("printed more than {}", size(containment.output));
            Some(Fault::new(FaultKind::Output, "output limit", detail))
        } else {
            None
        }
    }

    /// The fault, if the case has had its time.
    ///
    /// Filling a stack or a heap, and then reporting it, can take about as long as the limit. Such
    /// a case gets overtime, so that its verdict does not depend on which comes first.
    pub(super) fn overdue(&self, process: &Process, clock: &mut Clock) -> Option<Fault> {
        let past = clock.start.elapsed().checked_sub(self.request.containment.time)?;
        clock.late = true;
        let ending = process.memory(true) > self.memory_allowed() / 4
            || (self.plan.diagnose)(&process.output.stderr()).is_some();
        (past > OVERTIME || !ending).then(|| self.timeout())
    }

    pub(super) fn timeout(&self) -> Fault {
        let detail = format!("no answer within {:?}", self.request.containment.time);
        Fault::new(FaultKind::Timeout, "time limit", detail)
    }

    pub(super) fn death(&self, process: &Process, exit: Exit) -> Fault {
        let stderr = process.output.stderr();
        match (self.plan.diagnose)(&stderr) {
            Some((_, fault)) => fault,
            None => Fault::crash(exit.to_string(), tail(&stderr)),
        }
    }

    /// Whose fault it is, when the case after `answered` fails in a process holding `memory`.
    pub(super) fn blame(&mut self, fault: Fault, answered: usize, memory: u64) -> Setback {
        // A heap left full by earlier cases also shows as time spent collecting garbage.
        let bloated = memory > self.memory_allowed() / 2;
        if fault.kind == FaultKind::Memory || fault.kind == FaultKind::Timeout && bloated {
            self.idle = false;
            Setback::Excess { fault, cleared: answered }
        } else {
            Setback::Fault(fault)
        }
    }
}

fn size(bytes: u64) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}
