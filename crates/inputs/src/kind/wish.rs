//! What is asked of a random value.

use std::ops::RangeInclusive;

use super::Hack;
use crate::axis::Axis;
use crate::bound::Scope;
use crate::kind::Spread;

/// No length that is free is drawn above this.
pub const LONGEST: usize = 1_000_000;

/// What a kind is to draw.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    /// What the value must keep to.
    pub limits: Scope<'a>,
    /// What it should keep to: the same, with the upper ends of the ranges.
    pub scope: Scope<'a>,
    pub axes: &'a [Axis],
    pub ranges: &'a [RangeInclusive<u64>],
    /// Whether it is to reach the lower ends of the ranges. In a list, one item is enough.
    pub is_pressed: bool,
    /// Where its integers come from. The items of a list agree on that.
    pub spread: Spread,
    /// About how many integers and letters it may have.
    pub room: usize,
    /// A length that it should have if it can.
    pub length: Option<usize>,
    /// If the integers of a record are to be close, the part of their range that may lie between.
    /// It is negative if the second is the lower.
    pub closeness: Option<i64>,
    /// What its lists of integers are to be, if they can.
    pub hack: Option<Hack>,
    /// If its list is only a supply of items, how many. They are in no pattern, and may repeat.
    pub loose_items: Option<usize>,
}

impl Wish<'_> {
    /// The measure that the value has to reach on an axis.
    pub fn floor(&self, axis: Option<usize>) -> u64 {
        let Some(axis) = axis.filter(|_| self.is_pressed) else { return 0 };
        let floor = *self.ranges[axis].start();
        if floor > self.axes[axis].least { floor } else { 0 }
    }
}
