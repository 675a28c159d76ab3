//! Ends the shrinking of a failure within the time that the subject's pace allows.

use std::time::{Duration, Instant};

/// While shrinking a timeout or a memory failure, each attempt may cost a whole limit.
const COSTLY_ATTEMPTS: usize = 5;
/// A case above this weight is too heavy for anyone to read. Shrinking it ends once this share of the
/// time has gone by without a lighter one.
const HEAVY: usize = 400;
const PATIENCE_SHARE: u32 = 5;

pub struct ShrinkClock {
    start: Instant,
    allowed: Duration,
    costly: bool,
    pub attempts: usize,
    /// The least weight that has failed, and since when.
    lightest: (usize, Instant),
}

impl ShrinkClock {
    pub fn start(allowed: Duration, weight: usize, costly: bool) -> Self {
        let start = Instant::now();
        Self { start, allowed, costly, attempts: 0, lightest: (weight, start) }
    }

    pub fn reached(&mut self, weight: usize) {
        if weight < self.lightest.0 {
            self.lightest = (weight, Instant::now());
        }
    }

    pub fn is_up(&self) -> bool {
        let (weight, since) = self.lightest;
        let stalled = match self.costly {
            true => self.attempts >= COSTLY_ATTEMPTS,
            false => weight > HEAVY && since.elapsed() > self.allowed / PATIENCE_SHARE,
        };
        stalled || self.start.elapsed() > self.allowed
    }
}
