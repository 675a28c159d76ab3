//! Remembers what has been too much for a judge, so that many such inputs do not each take all its
//! time.

use std::sync::Mutex;

use crate::cache::lock;

/// The measures of each input that a judge has given up on, and the budget that it had.
pub struct Ceiling<B>(Mutex<Vec<(Vec<u64>, B)>>);

/// An input about as large as one of them, with no greater budget, gets this share of it.
const SHARE: u32 = 8;
/// It is divided again for each of them, up to so many.
const MOST_FAILURES: usize = 2;

impl<B> Default for Ceiling<B> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<B: Ord> Ceiling<B> {
    pub fn lower(&self, measures: Vec<u64>, budget: B) {
        lock(&self.0).push((measures, budget));
    }

    /// What to divide an input's budget by.
    pub fn divisor(&self, measures: impl FnOnce() -> Vec<u64>, budget: B) -> u32 {
        let failures = lock(&self.0);
        if failures.is_empty() {
            return 1;
        }
        let measures = measures();
        let is_as_large = |(failed, had): &&(Vec<u64>, B)| {
            let mut pairs = measures.iter().zip(failed);
            budget <= *had && pairs.all(|(&measure, &failed)| measure >= failed - failed / 4)
        };
        SHARE.pow(failures.iter().filter(is_as_large).take(MOST_FAILURES).count() as u32)
    }
}
