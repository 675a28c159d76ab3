//! A small random change of a value, which may change sizes too.

use wording_model::Value;

use super::Wish;
use crate::bound::{Bound, Bounds, saturated};
use crate::range::Range;

pub struct Mutation<'a> {
    /// What new parts are drawn with. It has the sizes as they were.
    pub wish: Wish<'a>,
    /// The sizes that all values have to follow afterwards.
    pub sizes: Vec<i64>,
    /// Whether the value is to be repeated or stretched as far as the limits allow.
    pub grows: bool,
}

impl Mutation<'_> {
    /// The counts that a bound can stand for, if its size is free to change.
    pub fn counts(&self, bound: Bound) -> Range {
        let Some(size) = bound.size else { return Range::only(bound.plus) };
        let axis = &self.wish.axes[size];
        Range { low: bound.with(saturated(axis.least)), high: bound.with(saturated(axis.most)) }
    }

    /// The lengths that a list or a string can be given.
    pub fn lengths(&self, length: Bounds) -> Range {
        if length.axis.is_some() { length.range(self.wish.limits) } else { self.counts(length.low) }
    }

    /// Changes the size of a bound, so that it comes to at most this count.
    pub fn resize(&mut self, bound: Bound, count: usize) {
        if let Some(size) = bound.size {
            self.sizes[size] = bound.size_below(count as i64);
        }
    }

    /// Makes the sizes suit a list or a string that has changed.
    pub fn follow(&mut self, length: Bounds, value: &Value) {
        if length.axis.is_none() {
            self.resize(length.low, super::length(value).unwrap_or(0));
        }
    }
}
