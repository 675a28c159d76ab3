//! The ways in which an input can grow, and the caps on them.

use wording_model::Caps;

use crate::bound::Bound;

/// One way in which an input can grow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    /// For reports: `n`, `len(piles)`, `max(piles)`, `nodes`.
    pub name: String,
    /// What it measures.
    pub grows: Grows,
    /// The least that the description allows.
    pub least: u64,
    /// The most that it allows.
    pub most: u64,
}

/// What an [`Axis`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grows {
    /// A size or a length. Of several lengths, the greatest.
    Count,
    /// The greatest absolute value of a parameter's integers.
    Magnitude,
}

/// A length in a description, as a function of the axis that it grows with.
#[derive(Clone, Copy, Debug)]
pub struct Dimension {
    /// Its `size` is the index of an axis. The sizes are the first axes.
    pub length: Bound,
    /// Whether it is the length of a string inside a list.
    pub is_word: bool,
}

impl Dimension {
    pub fn cap(self, caps: Caps) -> Option<usize> {
        if self.is_word { caps.word_length } else { caps.items }
    }
}
