//! Limits below those of a problem.

/// What a subject may be given, below the game's own limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caps {
    /// The most items in a list or a row.
    pub items: Option<usize>,
    /// The most letters in one word of a list.
    pub word_length: Option<usize>,
    /// The greatest absolute value of an integer.
    pub magnitude: Option<u64>,
    /// Whether generated positions may have several tests, in a game that allows that.
    pub many_tests: bool,
}

impl Caps {
    /// The lower of each two.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        fn lower<T: Ord>(x: Option<T>, y: Option<T>) -> Option<T> {
            x.into_iter().chain(y).min()
        }
        Self {
            items: lower(self.items, other.items),
            word_length: lower(self.word_length, other.word_length),
            magnitude: lower(self.magnitude, other.magnitude),
            many_tests: self.many_tests || other.many_tests,
        }
    }
}
