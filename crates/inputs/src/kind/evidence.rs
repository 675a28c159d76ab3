//! What values show of their sizes.

use crate::bound::{Bound, Bounds};
use crate::range::Range;

/// What values show of their sizes and their axes.
pub struct Observations {
    /// The first statement of a size stands, and checking finds any that differ.
    pub stated: Vec<Option<i64>>,
    pub windows: Vec<Range>,
    pub measures: Vec<u64>,
}

impl Observations {
    /// Notes an integer or a length with these limits.
    pub fn saw(&mut self, extent: Bounds, number: i64) {
        match (extent.axis, extent.low.size) {
            (Some(axis), _) => {
                self.measures[axis] = self.measures[axis].max(number.unsigned_abs());
                self.at_most(extent.low, number);
                self.at_least(extent.high, number);
            }
            (None, Some(size)) => {
                _ = self.stated[size].get_or_insert(extent.low.size_below(number))
            }
            (None, None) => {}
        }
    }

    pub fn saw_count(&mut self, bound: Bound, count: usize) {
        self.saw(Bounds::exactly(bound), count as i64);
    }

    pub fn at_least(&mut self, bound: Bound, number: i64) {
        if let Some(size) = bound.size {
            self.windows[size].low = self.windows[size].low.max(bound.size_above(number));
        }
    }

    fn at_most(&mut self, bound: Bound, number: i64) {
        if let Some(size) = bound.size {
            self.windows[size].high = self.windows[size].high.min(bound.size_below(number));
        }
    }
}
