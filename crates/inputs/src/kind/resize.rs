//! A change of sizes, which every value that they tie has to follow.

use std::ops::Range;

use crate::bound::{Bound, Scope};

/// Sizes that have gone down, and where the values are to lose their items.
pub struct Resize<'a> {
    pub before: &'a [i64],
    pub after: &'a [i64],
    /// The size that is cut, and the first of its items to go. Other sizes lose their last items.
    pub cut: Option<(usize, usize)>,
    /// Whether what refers to the lost items follows those that stay, instead of being dropped or
    /// clamped: an edge moves to a neighbour, and an index goes down with its item.
    pub follows: bool,
    /// Lengths that have fallen short of their bounds on the way.
    pub shortened: Vec<(Bound, usize)>,
}

impl<'a> Resize<'a> {
    /// With it, fitting only mends what an edit has put out of order.
    pub fn none(sizes: &'a [i64]) -> Self {
        Self { before: sizes, after: sizes, cut: None, follows: false, shortened: Vec::new() }
    }

    pub fn scope(&self) -> Scope<'a> {
        Scope::new(self.after, &[])
    }

    /// What a sequence has to lose to be no longer than its bound.
    pub fn excess(&self, bound: Bound, length: usize) -> Range<usize> {
        let kept = if bound.size.is_some() { bound.count(self.after).min(length) } else { length };
        let start = match self.cut {
            Some((size, start)) if bound.size == Some(size) => {
                start.saturating_mul(bound.times as usize).min(kept)
            }
            _ => kept,
        };
        start..start + length - kept
    }

    /// Asks that a bound go down to a length, and returns whether its size is free to.
    pub fn shorten(&mut self, bound: Bound, length: usize) -> bool {
        let is_free = self.cut.is_some_and(|(cut, _)| bound.size.is_some_and(|size| size != cut));
        if is_free {
            self.shortened.push((bound, length));
        }
        is_free
    }
}
