//! The sizes that a test has shown so far, and the lengths that follow from them.

use wording_model::{Length, Shape};

#[derive(Clone, Default)]
pub struct Sizes {
    known: Vec<(usize, i64)>,
}

impl Sizes {
    fn get(&self, index: usize) -> Option<i64> {
        self.known.iter().find(|(known, _)| *known == index).map(|(_, value)| *value)
    }

    /// The first value counts. A later one that differs is for the description to refuse.
    pub fn set(&mut self, index: usize, value: i64) {
        if self.get(index).is_none() {
            self.known.push((index, value));
        }
    }

    /// Learns a size from a length that it ties.
    pub fn observe(&mut self, length: Length, seen: usize) {
        if let Length::Tied { size, times, plus } = length {
            let multiple = i64::try_from(seen).unwrap_or(i64::MAX).saturating_sub(plus);
            if multiple % times == 0 {
                self.set(size, multiple / times);
            }
        }
    }

    /// A size so small that the length would be negative gives no items.
    pub fn length(&self, length: Length) -> Option<usize> {
        match length {
            Length::Fixed(length) => Some(length),
            Length::Tied { size, times, plus } => {
                let length = self.get(size)?.saturating_mul(times).saturating_add(plus);
                Some(usize::try_from(length).unwrap_or(0))
            }
            Length::Free { .. } => None,
        }
    }

    /// How many words a value has, unless only the value tells.
    pub fn width(&self, shape: &Shape) -> Option<usize> {
        match shape {
            Shape::Number | Shape::Size(_) | Shape::Multiple(_) => Some(1),
            Shape::Word(length) => Some(usize::from(self.length(*length) != Some(0))),
            Shape::Sequence(item, length) => match self.length(*length)? {
                0 => Some(0),
                length => Some(length.saturating_mul(self.width(item)?)),
            },
            Shape::Row(fields) => self.total_width(fields),
        }
    }

    pub fn total_width<'a>(&self, shapes: impl IntoIterator<Item = &'a Shape>) -> Option<usize> {
        let add = |sum: usize, shape| Some(sum.saturating_add(self.width(shape)?));
        shapes.into_iter().try_fold(0, add)
    }
}
