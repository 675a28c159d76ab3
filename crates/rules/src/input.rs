//! A position of a game from a rules file.

use std::cmp::Ordering;

use crate::domain::Datum;

/// The arguments of one call. It equals any other with the same arguments.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub(crate) data: Vec<Datum>,
    pub(crate) effort: Effort,
}

/// How hard minimax tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// So many moves on a short input, and fewer on a long one, with the help of the shared memo.
    Moves(u64),
    /// As many as the shared memo and any budget can stand for together, from an empty memo. So
    /// whatever was judged in one run is judged again when it is given to another.
    #[default]
    Utmost,
}

impl Input {
    pub(crate) fn new(data: Vec<Datum>, moves: u64) -> Self {
        Self { data, effort: Effort::Moves(moves) }
    }

    pub(crate) fn with_utmost_effort(&self) -> Self {
        Self { data: self.data.clone(), effort: Effort::Utmost }
    }

    /// The length of its longest list, or if it has none its greatest integer.
    pub(crate) fn size(&self) -> usize {
        let lengths = self.data.iter().filter(|it| matches!(it, Datum::List(_)));
        let greatest = || self.numbers().map(i64::unsigned_abs).max().unwrap_or(0);
        let longest = lengths.map(|list| list.items().len()).max();
        longest.unwrap_or_else(|| greatest().try_into().unwrap_or(usize::MAX))
    }

    /// The number of its integers and letters.
    pub(crate) fn weight(&self) -> usize {
        self.numbers().count()
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.data.iter().flat_map(Datum::numbers)
    }
}

/// The fewest items, then the fewest letters in them, then the plainest values.
impl Ord for Input {
    fn cmp(&self, other: &Self) -> Ordering {
        let items = |it: &Self| it.data.iter().map(|datum| datum.items().len()).sum::<usize>();
        let rank = |number: i64| 2 * u128::from(number.unsigned_abs()) + u128::from(number < 0);
        let sum = |it: &Self| it.numbers().map(rank).sum::<u128>();
        (items(self).cmp(&items(other)))
            .then_with(|| self.weight().cmp(&other.weight()))
            .then_with(|| sum(self).cmp(&sum(other)))
            .then_with(|| self.numbers().map(rank).cmp(other.numbers().map(rank)))
            .then_with(|| self.data.cmp(&other.data))
    }
}

impl PartialOrd for Input {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data
    }
}

impl Eq for Input {}
