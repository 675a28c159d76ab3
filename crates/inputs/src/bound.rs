//! Limits that may depend on a case's sizes.

use wording_model::Length;

use crate::range::Range;

/// `times * size + plus`, or with no size just `plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub size: Option<usize>,
    /// At least 1, so a bound grows with its size.
    pub times: i64,
    pub plus: i64,
}

impl Bound {
    pub fn constant(number: i64) -> Self {
        Self { size: None, times: 1, plus: number }
    }

    pub fn of_size(size: usize) -> Self {
        Self { size: Some(size), times: 1, plus: 0 }
    }

    pub fn plus(self, number: i64) -> Self {
        Self { plus: self.plus.saturating_add(number), ..self }
    }

    pub fn at(self, sizes: &[i64]) -> i64 {
        self.with(self.size.map_or(0, |size| sizes[size]))
    }

    /// Its value if its size is this.
    pub fn with(self, size: i64) -> i64 {
        saturated(i128::from(self.times) * i128::from(size) + i128::from(self.plus))
    }

    /// Its value as a number of things.
    pub fn count(self, sizes: &[i64]) -> usize {
        self.at(sizes).max(0) as usize
    }

    /// The greatest size at which it is at most `number`.
    pub fn size_below(self, number: i64) -> i64 {
        saturated((i128::from(number) - i128::from(self.plus)).div_euclid(self.times.into()))
    }

    /// The least size at which it is at least `number`.
    pub fn size_above(self, number: i64) -> i64 {
        saturated(-(i128::from(self.plus) - i128::from(number)).div_euclid(self.times.into()))
    }

    pub fn as_length(self) -> Length {
        match self.size {
            Some(size) => Length::Tied { size, times: self.times, plus: self.plus },
            None => Length::Fixed(self.plus as usize),
        }
    }
}

pub fn saturated(number: impl Into<i128>) -> i64 {
    number.into().clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// The limits of an integer or a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: Bound,
    pub high: Bound,
    /// The axis along which it varies. It has none if its bounds are the same.
    pub axis: Option<usize>,
}

impl Bounds {
    pub fn exactly(bound: Bound) -> Self {
        Self { low: bound, high: bound, axis: None }
    }

    pub fn range(self, scope: Scope<'_>) -> Range {
        let range = Range { low: self.low.at(scope.sizes), high: self.high.at(scope.sizes) };
        match self.axis.and_then(|axis| scope.most.get(axis)) {
            Some(&most) => range.up_to(most),
            None => range,
        }
    }
}

/// All that the limits of a value depend on.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub sizes: &'a [i64],
    /// The greatest measure on each axis. If it is empty, only the bounds limit a value.
    pub most: &'a [u64],
    /// Enumeration takes lists of up to so many items, and so many values of a wide integer.
    pub breadth: u64,
    /// Whether a list may be longer than a constant allows.
    pub allows_longer: bool,
}

impl<'a> Scope<'a> {
    pub fn new(sizes: &'a [i64], most: &'a [u64]) -> Self {
        Self { sizes, most, breadth: u64::MAX, allows_longer: false }
    }

    /// The same, with nothing left out of an enumeration.
    pub fn whole(self) -> Self {
        Self { breadth: u64::MAX, ..self }
    }

    pub fn is_whole(self) -> bool {
        self.breadth == u64::MAX
    }
}
