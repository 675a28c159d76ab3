//! Chooses how large an aimed input is.

use std::ops::RangeInclusive;

use wording_model::Dice;

use super::{Pattern, Target};
use crate::axis::Grows;
use crate::bound::{Bound, saturated};
use crate::description::Description;

/// The lengths that a target does not concern stay about this short.
const SHORT: u64 = 8;

impl Description {
    /// Ranges that make an input as large as the target needs, and otherwise small.
    pub(super) fn ranges_for(
        &self,
        target: Target<'_>,
        allowed: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Vec<RangeInclusive<u64>> {
        let mut ranges = allowed.to_vec();
        for (range, axis) in ranges.iter_mut().zip(&self.axes) {
            if axis.grows == Grows::Count {
                let short = axis.least.max(*range.start()).saturating_add(SHORT);
                *range = *range.start()..=short.min(*range.end());
            }
        }
        let mut reach = |bound: Bound, number: i64, slack: u64| {
            let Some(axis) = bound.size else { return };
            let end = *allowed[axis].end();
            let start = end.min(bound.size_above(number).max(0) as u64);
            ranges[axis] = start..=end.min(start.saturating_add(slack));
        };
        let (index, needed) = match target {
            Target::Length(bound, length) => {
                reach(bound, length, 0);
                // Whatever bounds it has to grow with it, and gives way by itself only downwards.
                self.make_room(bound, &mut ranges, allowed);
                return ranges;
            }
            Target::Word(index, text) => (index, text.chars().count() as u64),
            Target::Numbers(index, Pattern::Count, count) => (index, count.max(0) as u64),
            Target::Numbers(index, Pattern::Sum, sum) => {
                let axis = self.schema.parameters[index].magnitude;
                let most = axis.map_or(1, |axis| self.most[axis].min(*allowed[axis].end()));
                (index, sum.unsigned_abs().div_ceil(most.max(1)))
            }
            Target::Numbers(index, _, number) => {
                for &ceiling in &self.schema.parameters[index].ceilings {
                    reach(ceiling, number, SHORT);
                }
                return ranges;
            }
        };
        if let Some(length) = self.schema.parameters[index].kind.length() {
            let slack = dice.pick(&[1, 4, needed.saturating_add(1)]);
            reach(length.axis.map_or(length.low, Bound::of_size), saturated(needed), slack);
            if length.axis.is_some() {
                reach(length.high, saturated(needed), slack);
            }
        }
        ranges
    }

    /// If the sizes are tied to each other, lets the others grow as far as this one.
    fn make_room(
        &self,
        length: Bound,
        ranges: &mut [RangeInclusive<u64>],
        allowed: &[RangeInclusive<u64>],
    ) {
        let Some(axis) = length.size else { return };
        let wanted = *ranges[axis].end();
        let needed: Vec<u64> = match self.size_limits.get(axis) {
            Some(limit) => {
                let value = limit.nearest(wanted.into());
                let sizes = self.search().nearest(axis, value, &self.schema.least);
                sizes.into_iter().map(|size| size as u64).collect()
            }
            None => (0..self.size_limits.len())
                .map(|size| if self.schema.is_length(size) { 0 } else { wanted })
                .collect(),
        };
        for (size, needed) in needed.into_iter().enumerate() {
            if size != axis && needed > *ranges[size].start() {
                let end = *allowed[size].end();
                ranges[size] = needed.min(end)..=needed.saturating_add(SHORT).min(end);
            }
        }
    }
}
