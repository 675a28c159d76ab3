//! One input, and the order in which inputs are simple.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use wording_model::Value;

use crate::bound::Scope;
use crate::kind::{length, weight};
use crate::range::Range;
use crate::schema::Schema;

/// The arguments of one call, which a [`Description`](crate::Description) has made or admitted. It is cheap to clone.
///
/// The simplest input has the fewest items, then the fewest numbers and letters in them, then the
/// plainest: integers near zero, and letters early in their alphabet.
#[derive(Clone, Default)]
pub struct Input(Arc<Shared>);

#[derive(Default)]
struct Shared {
    draft: Draft,
    schema: Arc<Schema>,
}

/// What may become an input.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub values: Vec<Value>,
    pub sizes: Vec<i64>,
}

impl Input {
    pub(crate) fn new(draft: Draft, schema: Arc<Schema>) -> Self {
        Self(Arc::new(Shared { draft, schema }))
    }

    /// One for each parameter.
    pub fn values(&self) -> &[Value] {
        &self.0.draft.values
    }

    /// The number of its integers and letters.
    pub fn weight(&self) -> usize {
        self.values().iter().map(weight).sum()
    }

    /// The length of its longest list or string, or if it has none its greatest absolute integer.
    pub fn size(&self) -> usize {
        let magnitude = |value: &Value| match value {
            Value::Integer(number) => number.unsigned_abs().try_into().unwrap_or(usize::MAX),
            _ => 0,
        };
        let longest = self.values().iter().filter_map(length).max();
        longest.or_else(|| self.values().iter().map(magnitude).max()).unwrap_or(0)
    }

    pub(crate) fn sizes(&self) -> &[i64] {
        &self.0.draft.sizes
    }

    pub(crate) fn draft(&self) -> Draft {
        self.0.draft.clone()
    }

    /// Its integers and letters in one row, each with the range that its bounds give it.
    pub(crate) fn numbers(&self) -> Vec<(Range, i64)> {
        let scope = Scope::new(self.sizes(), &[]);
        let parameters = self.0.schema.parameters.iter().zip(self.values());
        parameters.flat_map(|(parameter, value)| parameter.numbers(value, scope)).collect()
    }

    /// What it is ordered by, for a sort that would otherwise work that out in each comparison.
    pub(crate) fn keyed(self) -> (impl Ord, Self) {
        ((self.items(), self.weight(), self.ranks()), self)
    }

    fn items(&self) -> usize {
        self.values().iter().filter_map(length).sum()
    }

    /// How far its numbers are from zero: in all, and each in turn.
    fn ranks(&self) -> (u128, Vec<u128>) {
        let rank = |number: i64| 2 * u128::from(number.unsigned_abs()) + u128::from(number < 0);
        let ranks: Vec<u128> = self.numbers().into_iter().map(|(_, number)| rank(number)).collect();
        (ranks.iter().sum(), ranks)
    }
}

impl Ord for Input {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        (self.items().cmp(&other.items()))
            .then_with(|| self.weight().cmp(&other.weight()))
            .then_with(|| self.ranks().cmp(&other.ranks()))
            .then_with(|| self.values().cmp(other.values()))
    }
}

impl PartialOrd for Input {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
    }
}

impl Eq for Input {}

impl Hash for Input {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values().hash(state);
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for value in self.values() {
            list.entry(&format_args!("{value}"));
        }
        list.finish()
    }
}
