//! How large an input is to be.

use std::ops::RangeInclusive;

use wording_inputs::{Axis, Description, Grows};

/// The greatest measure on each of a description's axes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point(pub Vec<u64>);

impl Point {
    /// It is within the limits, whatever `measure` says.
    pub fn of(description: &Description, measure: impl Fn(usize, &Axis) -> u64) -> Self {
        let axes = description.axes().iter().enumerate();
        Self(
            axes.map(|(index, axis)| measure(index, axis).min(axis.most).max(axis.least)).collect(),
        )
    }

    /// So far above the least on every axis.
    pub fn modest(description: &Description, more: u64) -> Self {
        Self::of(description, |_, axis| axis.least.max(1).saturating_add(more))
    }

    /// Lists of this length, with any values.
    pub fn sized(description: &Description, size: u64) -> Self {
        Self::of(description, |_, axis| if axis.grows == Grows::Count { size } else { axis.most })
    }

    /// The point that lies this share of the way to another. The way is straight on a logarithmic
    /// scale, where work that is a product of sizes stays the same.
    pub fn towards(&self, other: &Self, share: f64) -> Self {
        let between = |(&from, &to): (&u64, &u64)| {
            let measure = (from.max(1) as f64).powf(1.0 - share) * (to.max(1) as f64).powf(share);
            (measure.round() as u64).clamp(from.min(to), from.max(to))
        };
        Self(self.0.iter().zip(&other.0).map(between).collect())
    }

    pub fn covers(&self, measures: &[u64]) -> bool {
        self.0.iter().zip(measures).all(|(own, measure)| measure <= own)
    }

    /// Where to draw from: the last quarter of each axis that `is_pressed`, and all of any other.
    pub fn ranges(
        &self,
        description: &Description,
        is_pressed: impl FnMut(usize) -> bool,
    ) -> Vec<RangeInclusive<u64>> {
        self.ranges_with(description, is_pressed, |most| (most / 4).max(1))
    }

    /// The same, with a pressed axis no more than `slack` below its end.
    pub fn ranges_with(
        &self,
        description: &Description,
        mut is_pressed: impl FnMut(usize) -> bool,
        slack: impl Fn(u64) -> u64,
    ) -> Vec<RangeInclusive<u64>> {
        let range = |(index, (axis, &most)): (usize, (&Axis, &u64))| {
            let most = most.min(axis.most).max(axis.least);
            let least = if is_pressed(index) { most.saturating_sub(slack(most)) } else { 0 };
            least.max(axis.least)..=most
        };
        description.axes().iter().zip(&self.0).enumerate().map(range).collect()
    }
}
