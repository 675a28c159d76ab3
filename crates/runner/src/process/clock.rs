//! The time of the running case, counted so that the machine's load does not change it.
//!
//! A case is charged with the CPU time of its busiest thread, since a runtime's compilers and
//! collectors work beside it. That is never more than the wall clock shows, so the threads need
//! watching only once the wall clock is past the limit.

use std::time::{Duration, Instant};

use super::pipes::Process;
use super::usage::{TICK, Thread};

/// The time between two looks at the threads.
const INTERVAL: Duration = Duration::from_millis(30);

/// The least sleep that is allowed once the wall clock is past the limit. Otherwise it is two limits.
const LEAST_SLEEP: Duration = Duration::from_secs(1);

/// A case that is neither charged nor asleep, as when it has stopped itself, ends after this many
/// times the sleep that it is allowed.
const PATIENCE: u32 = 30;

pub struct Clock {
    start: Instant,
    /// The threads a tick into the case. Most cases are over by then, and so cost no look.
    baseline: Option<Vec<Thread>>,
    last_look: Instant,
    slept: Duration,
    /// Whether it has been seen past the limit, after which no answer counts.
    pub is_late: bool,
}

impl Clock {
    pub fn start() -> Self {
        let start = Instant::now();
        Self { start, baseline: None, last_look: start, slept: Duration::ZERO, is_late: false }
    }

    /// It has been waiting for us.
    pub fn forgive_sleep(&mut self) {
        self.slept = Duration::ZERO;
    }

    /// By how much the case is over its time, if it is and a look is due.
    pub fn overrun(&mut self, process: &Process, limit: Duration) -> Option<Duration> {
        let wall = self.start.elapsed();
        if wall < TICK {
            return None;
        }
        let baseline = self.baseline.get_or_insert_with(|| process.threads(false));
        let unwatched = self.last_look.elapsed();
        if wall <= limit || unwatched < INTERVAL {
            return None;
        }
        self.last_look = Instant::now();
        let threads = process.threads(true);
        if threads.iter().all(|thread| thread.is_asleep) {
            // After a stall of our own, it may only have been waiting for its case.
            self.slept += unwatched.min(4 * INTERVAL);
        }
        let used = |thread: &Thread| {
            let before = baseline.iter().find(|earlier| earlier.id == thread.id);
            thread
                .cpu_time
                .saturating_sub(before.map_or(Duration::ZERO, |earlier| earlier.cpu_time))
        };
        let sleep = limit.saturating_mul(2).max(LEAST_SLEEP);
        let overruns = [
            threads.iter().map(used).max().and_then(|busiest| busiest.checked_sub(limit)),
            self.slept.checked_sub(sleep),
            wall.checked_sub(sleep.saturating_mul(PATIENCE)),
        ];
        overruns.into_iter().flatten().max().inspect(|_| self.is_late = true)
    }
}
